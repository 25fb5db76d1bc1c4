"""The writer's own words: what is learnt from their text, and the store that keeps it."""
