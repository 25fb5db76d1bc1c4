"""Text becomes tokens, by the same rules for training and for typing."""
