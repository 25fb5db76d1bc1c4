"""The text as rows and columns, and searching it."""
