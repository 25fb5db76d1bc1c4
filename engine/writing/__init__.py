"""The rules of writing, under every front end: edits go in; offers, and edits to apply, come out.

writing.py     one text being written: the door for a front end
desk.py        what the texts of one program share: settings, learnt words, the worker
buffer.py      the text, with its history, and the origin of each character
proposing.py   what fits at the cursor: a shortcut, words, a phrase
offers.py      what is on offer, and what stays on offer
spacing.py     the space after an accepted word
predictors.py  the language, and the predictor behind it
large.py       the large model, which no key waits for
learning.py    what is learnt from a saved text; privacy.py says when nothing is
kinds/         plain text, mail, commit messages: which parts are the writer's prose
"""
