"""What the expert can teach: a hint with its reason, and a review of a scored hand."""
