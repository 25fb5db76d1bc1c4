"""Tokens that give context but are never offered. Their ids are the same in every model."""

NAMES = (
    *("<paragraph>", "<line>", ".", "?", "!"),  # a sentence starts after each of these
    *("<unk>", ",", ":", ";", "(", ")", "-", "…"),
    *("<number>", "<ordinal>", "<address>", "<symbol>"),
)
PARAGRAPH, LINE, STOP, QUESTION, EXCLAMATION, UNKNOWN, COMMA, COLON = range(8)

# The n-grams see one marker for all the boundaries, which both ends and starts a sentence.
SENTENCE = EXCLAMATION
BOUNDARIES = frozenset(NAMES[: SENTENCE + 1])
FIRST_WORD = len(NAMES)
