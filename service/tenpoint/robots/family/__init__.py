"""Rules of thumb for any variant of Pitch. The standard game has faster ones, in `heuristics`."""
