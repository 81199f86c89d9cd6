"""Written by scripts/fit_robot_odds.py. Run that in place of editing this."""

SLOPE = {"bid": 0.64, "taken": 0.6}
"""For each way of scoring, the slope of `odds.win_chance`."""
