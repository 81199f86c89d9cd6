"""What channels hand in: a message, from its text to its commands, or an event."""
