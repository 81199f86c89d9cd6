"""How a game goes on: deals, moves, robots, votes and turns that run out."""
