"""10-Point Pitch by correspondence, in Matrix rooms and by email."""
