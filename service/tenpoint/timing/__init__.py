"""Turn clocks: deadlines, what stops a clock, reminders, and when a seat may be given away."""
