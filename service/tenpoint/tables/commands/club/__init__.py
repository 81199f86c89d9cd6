"""The commands that run a club: a room's game, its tables, a league and a challenge."""
