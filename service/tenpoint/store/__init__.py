"""The database: its rows, its migrations, the inbox and the outbox."""
