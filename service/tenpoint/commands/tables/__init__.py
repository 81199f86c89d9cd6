"""The commands that open a table, fill its seats, pause it and end it."""
