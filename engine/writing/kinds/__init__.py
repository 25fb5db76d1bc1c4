"""One module for each kind of text.

`plain` has their interface, `parts` the roles that a stretch of text can have, and `choosing`
lists them.
"""
