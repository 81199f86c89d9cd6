"""Making the notices that wait for one address into one outgoing message."""
