"""Finds the writer's texts in notes, mail and word lists that exist already."""
