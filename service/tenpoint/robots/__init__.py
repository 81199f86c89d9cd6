"""Computer players. A robot is given one seat's view and the score, and nothing else."""
