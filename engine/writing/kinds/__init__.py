"""One module for each kind of text. `choosing` lists them, and `plain` has their interface."""
