"""Where the text comes from and goes to, and how it survives a crash."""
