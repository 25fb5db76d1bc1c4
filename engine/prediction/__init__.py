"""A model and a text become suggestions."""
