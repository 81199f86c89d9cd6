"""End-to-end encryption, and which of a player's devices are trusted."""
