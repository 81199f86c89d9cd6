"""What the operator relies on: checks, backups, health pages and systemd."""
