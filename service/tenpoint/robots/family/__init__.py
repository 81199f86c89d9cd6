"""Rules of thumb for any game of the family. The standard hand has faster ones, in `heuristics`."""
