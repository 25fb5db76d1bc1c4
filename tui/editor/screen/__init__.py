"""Draws the editor: its state goes in, rows of styled text come out."""
