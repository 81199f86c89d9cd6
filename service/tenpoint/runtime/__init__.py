"""Runs the tables on the store: transactions, timers, robots and deliveries."""
