"""The commands that only show something, such as `status`, `history` and `help`."""
