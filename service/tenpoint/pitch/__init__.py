"""The card game itself: no I/O, no clock and no global randomness.

This package is public. Its modules' names that don't begin with `_` keep working in later releases.
"""
