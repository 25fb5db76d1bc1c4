"""The sources of evidence, one a file. `source.py` has their interface, `roster.py` their order."""
