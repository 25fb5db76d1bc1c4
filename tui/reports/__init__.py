"""Reports, laid out once as figures, and drawn in the terminal or as a web page."""
