"""The mail channel: IMAP to read, SMTP to send."""
