"""What players are told: the story, the prompts and the letters that carry them."""
