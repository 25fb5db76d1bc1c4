"""What the actions do to the editor, one module for each group of them."""
