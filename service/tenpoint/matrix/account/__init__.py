"""The bot's own Matrix account: its homeserver, login, device, cross-signing and profile."""
