"""Turn clocks: when they fall due, what stops them, and reminders."""
