"""A player's message, from its text to the handlers of its commands."""
