"""How a game goes on: deals, moves, robots, votes, turns that run out, and the news of them."""
