"""What is stored, and the transaction in which it changes."""
