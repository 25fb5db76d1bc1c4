"""Measures: what a corpus holds, and how well a model predicts a text."""
