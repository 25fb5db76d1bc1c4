"""Pretrained language models: adding one, and running it. Its libraries are the `large` extra.

`adding` fetches a model from the `hub`, and has it prepared as a `graph` on the user's `shelf`.
Prediction puts `queries` to it: through `direct` in this process, or `background` in another.
"""
