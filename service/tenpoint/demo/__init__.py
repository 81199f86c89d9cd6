"""`tenpoint demo`: a real homeserver, the real daemon and a chat in the terminal."""
