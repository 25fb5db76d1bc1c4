"""The text as rows and columns, and searching and reflowing it."""
