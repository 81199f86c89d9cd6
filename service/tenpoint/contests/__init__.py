"""How leagues and challenges go on: seating, rounds, closing and ranking."""
