"""Tells a slip from a word that is merely unknown, and finds what was meant.

neighbours.py  the known words one slip away, and how likely that slip is
speller.py     weighs them in their context, against the word being right
"""
