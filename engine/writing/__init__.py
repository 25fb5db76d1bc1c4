"""The rules of writing, under every front end: edits go in; offers, and edits to apply, come out.

writing.py     one text being written: the door for a front end
mirror.py      such a text in another editor; authorship.py tells what was typed there
desk.py        what the texts of one program share: settings, learnt words, the worker
buffer.py      the text, with its history, and the origin of each character
proposing.py   what fits at the cursor: a shortcut, words, a phrase
offers.py      what is on offer, and what stays on offer
editing.py     its other half: what keys do to the text, by way of
    spacing.py   the space after an accepted word
    aids.py      the space after punctuation, and capitals
    lists.py     Enter in a list, a quote or an indent
    wrapping.py  a message's line breaks; filling.py and leads.py serve reflow.py too
slips.py       which words are marked as slips
blocks.py      indenting and moving lines
predictors.py  the language, and the predictor behind it
large.py       the large model, which no key waits for
learning.py    what is learnt from a saved text; privacy.py says when nothing is
kinds/         mail, commit messages, Markdown and others: which parts are the writer's prose
"""
