"""All that surrounds the cards: commands, seats, turns and clocks. It knows no channel."""
