"""10-Point Pitch by correspondence. The public interface is the command line."""
