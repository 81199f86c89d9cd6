"""The commands that run a league or a challenge."""
