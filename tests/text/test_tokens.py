import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foretype.engine.text import markers
from foretype.engine.text.encoder import tokenise
from foretype.engine.text.language import language
from foretype.engine.text.tokens import word_begun

LONG = "We walked along the river for most of the afternoon until the end of"


def tokens(text, code="en"):
    return " ".join(tokenise(text, language(code))[1:])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It isn’t  so, is it??", "It isn't so , is it ?"),
        ('"Fine." (Really.) Go', "Fine . ( Really . Go"),
        ("Ask Dr. Who, e.g. now", "Ask Dr Who , e.g. now"),
        ("I have 3. So do I. Yes", "I have <number> . So do I . Yes"),
        ("x86 $5.30 10% 3rd", "<number> <number> <number> <number>"),
        ("https://a.org/b?c=1, me@a.org.", "<address> , <address> ."),
        ("src/a .gitignore", "<address> <address>"),
        ("**bold** `snake_case` well-known", "bold snake_case well-known"),
        ("wait... no--yes & ©", "wait … no - yes <symbol> <symbol>"),
        ("Fine :) so 👍🏽 is 👨‍👩‍👧 and ❤️", "Fine ! so ! is ! and !"),
        ("Prices rose.[3] Then", "Prices rose . Then"),
        ("plan B. Ask J. Doe for the avg. size", "plan B . Ask J Doe for the avg size"),
        ("input/output, km/h", "input <symbol> output , km <symbol> h"),
        ("/usr/lo a/b/c docs/index io/main.py", "<address> <address> <address> <address>"),
        ("soft\u00adhyphen of\ufb01ce", "softhyphen office"),
    ],
)  # fmt: skip
def test_english(text, expected):
    assert tokens(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("am 3. Mai 2020. Gut", "am <ordinal> Mai <number> . Gut"),
        ("auf Seite 5. Sein 5. Buch", "auf Seite <number> . Sein <ordinal> Buch"),
        ("Obst, z. B. Äpfel bzw. Birnen usw., ja", "Obst , z B Äpfel bzw Birnen usw , ja"),
        ("Leser*innen Leser:innen E-Mail-Adresse", "Leser*innen Leser:innen E-Mail-Adresse"),
        ("„Mu\u0308nchen“", "München"),
    ],
)
def test_german(text, expected):
    assert tokens(text, "de") == expected


@pytest.mark.parametrize(
    ("text", "break_"),
    [
        (f"{LONG} the\nnext", ""),
        (f"{LONG} many\nnext", ""),
        (f"{LONG} the\r\nnext", ""),
        (f"> {LONG} the\n> next", ""),
        (f"> {LONG} the\nnext", "<line>"),
        (f"# {LONG} many\nnext", "<line>"),
        (f"- {LONG} many\nnext", "<line>"),
        (f"{LONG} many\n- next", "<line>"),
        ("A heading\nnext", "<line>"),
        (f"{LONG} the\n\nnext", "<paragraph>"),
    ],
)
def test_line_breaks(text, break_):
    *_, before, last = tokens(text).split()
    assert (before if before in markers.NAMES else "", last) == (break_, "next")


PIECES = [
    *["the", "Haus", "don't", "isn’t", "Mu\u0308n", "Dr.", "z. B.", "e.g.", "3.", "12,5", "I"],
    *[
        "a@b.de",
        "x/y",
        "x/",
        "plan B.",
        "E-Mail",
        LONG,
        "😀",
        "- ",
        "> ",
        "# ",
        "\n",
        "\n",
        "\n\n",
        "\r\n",
    ],
    *'.,!?:()"„“*—…',
    *" " * 12,
]
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@given(texts, st.sampled_from(["en", "de"]))
def test_typing_sees_at_each_word_the_context_that_training_saw(text, code):
    for cursor in range(len(text) + 1):
        before = text[:cursor]
        chunk = "" if not before or before[-1].isspace() else before.split()[-1]
        if word_begun(chunk) == "":
            *trained_on, word = tokenise(before + "Wort", language(code))
            assert (tokenise(before, language(code)), word) == (trained_on, "Wort")


@given(texts, st.sampled_from(["en", "de"]))
def test_later_text_never_changes_earlier_tokens(text, code):
    whole = tokenise(text, language(code))
    for cursor in range(1, len(text)):
        if text[cursor - 1].isspace() and text[cursor].isalpha():
            seen = tokenise(text[:cursor], language(code))
            assert seen == whole[: len(seen)]


@given(st.text())
def test_any_text_gives_the_same_tokens_composed_or_not(text):
    assert tokens(unicodedata.normalize("NFD", text)) == tokens(text)


@pytest.mark.parametrize(
    ("code", "blocked", "harmless"),
    [
        ("en", "Fucking bullshit ASS half-ass dick's", "gay Sussex class Scunthorpe Dickens"),
        ("de", "Scheiße Arschloch verfickt Schlampe", "dick lesbisch Marsch Tischlampe Knigge"),
    ],
)  # fmt: skip
def test_blocked_words(code, blocked, harmless):
    words = f"{blocked} {harmless}".split()
    assert list(filter(language(code).blocks, words)) == blocked.split()
