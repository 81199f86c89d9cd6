class Problem(Exception):
    """Something that the operator must mend. Its message is one line, and says how."""
