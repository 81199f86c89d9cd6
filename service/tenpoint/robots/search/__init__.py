"""How the expert decides: it samples the hidden cards, and plays each move out."""
