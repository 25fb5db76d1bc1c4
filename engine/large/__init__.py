"""Pretrained language models: adding one, and running it. Its libraries are the `large` extra."""
