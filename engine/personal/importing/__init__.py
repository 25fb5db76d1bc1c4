"""Finds the writer's texts in notes and mail that exist already."""
