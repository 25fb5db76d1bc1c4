"""Tells the writer's own prose from quotes, code and secrets."""
