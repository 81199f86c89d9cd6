"""The commands of a turn: moves, moves sent ahead, `undo` and `hint`."""
