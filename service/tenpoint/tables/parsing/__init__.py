"""Cards, moves, options and dates, as people type them."""
