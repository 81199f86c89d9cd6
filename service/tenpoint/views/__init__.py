"""What a reader may see of a table: the public part, and one player's own cards."""
