"""The commands that apply to their sender at every table, such as `quiet` and `away`."""
