"""The rules of writing, under every front end: edits go in; offers, and edits to apply, come out.

A text
    writing.py      one text being written: where a front end starts
    mirror.py       such a text in another editor; authorship.py tells what was typed there
    buffer.py       its characters and cursor, with history.py for undo
    origins.py      where each character came from
    kinds/          mail, commit messages, Markdown and others: which parts are the writer's prose

What keys do to it
    editing.py      typing, deleting and accepting, by way of the next four
    spacing.py      the space after an accepted word
    aids.py         the space after punctuation, and capitals
    lists.py        Enter in a list, a quote or an indent
    wrapping.py     a message's line breaks; reflow.py makes them on request, both by filling.py
    whole_lines.py  indenting and moving lines
    motions.py      positions by character, word and line; leads.py reads a line's start

What is offered
    proposing.py    what fits at the cursor: words, a phrase, or one of shortcuts.py
    offers.py       what is on offer, and what stays on offer
    predictors.py   the language, and the predictor behind it
    slips.py        which words are marked as slips

What all texts share
    desk.py         holds the rest, and the learnt words
    settings.py     the user's settings file
    worker.py       the thread for work that no key should wait for
    large.py        the large model
    learning.py     what is learnt from a saved text; privacy.py says when nothing is
"""
