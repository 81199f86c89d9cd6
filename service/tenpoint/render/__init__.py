"""Letters into words and pictures."""
