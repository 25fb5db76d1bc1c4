"""The exchanges that take over the keyboard for a moment."""
