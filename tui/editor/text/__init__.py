"""The text and the rules for editing it. Nothing here needs a terminal."""
