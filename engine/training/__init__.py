"""Files become tokens, tokens counts, and counts a model."""
