"""The operator's tools: checks, backups, table admin, monitoring and systemd support."""
