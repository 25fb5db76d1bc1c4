"""The SQLite file of learnt words and phrases."""
