"""Making the notices that wait for one address into a letter: one outgoing message."""
