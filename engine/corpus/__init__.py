"""Files and folders become blocks of text, and those a stream of numbered tokens."""
