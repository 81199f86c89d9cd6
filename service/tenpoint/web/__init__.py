"""The card table in a browser. It draws a seat's view, and hands each tap on as a message."""
