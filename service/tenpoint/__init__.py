"""10-Point Pitch by correspondence. Of the Python modules, only `tenpoint.pitch` is public."""
