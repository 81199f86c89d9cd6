"""The commands. `registry` lists them all, and names each one's handler."""
