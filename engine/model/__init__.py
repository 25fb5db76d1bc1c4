"""A trained model: its file, vocabulary, back-off n-grams and context network."""
