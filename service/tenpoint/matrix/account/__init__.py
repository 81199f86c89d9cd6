"""The bot's own account: its homeserver, login, device, signature and profile."""
