import pytest

ENCLOSING = [
    "On Mon, 4 May 2026 at 10:02, Pat Doe <\npat@example.org> wrote:",
    "On Monday, 4 May 2026, Pat\nwrote:",
    "    On Monday, May 4, 2026, 10:02:11 AM GMT+2, Pat Doe <pat@example.org> wrote:",
    "Am 04.05.2026 um 10:02 hat Pat Doe Folgendes geschrieben:",
    "Am 04.05.26 um 10:02 schrieb Pat Doe:",
    "De : Pat Doe\nEnvoyé : lundi 4 mai 2026 10:02\nÀ : Moi\nObjet : Salut",
    "Forwarded message from Pat Doe on Mon May 4, 2026 at 10:02 AM:",
    "-----Original Message-----\nFrom: Pat",
    "---------- Forwarded message ---------\nFrom: Pat <p@example.org>\nDate: Mon",
    "From: Pat Doe\nSent: Monday\nTo: Me\nSubject: Hi",
    "*Von:* Pat Doe\n*Gesendet:* Montag\n*An:* Ich",
    "Le 4 mai 2026 à 10:02, Pat Doe <pat@example.org> a écrit :",
    "El lun, 4 may 2026 a las 10:02, Pat Doe (<pat@example.org>) escribió:",
    "пн, 4 мая 2026 г. в 10:02, Pat Doe <pat@example.org>:",
    "2026-05-04 10:02 GMT+02:00 Pat Doe <pat@example.org>:",
    "Pat Doe <pat@example.org> schrieb am Mo., 4. Mai 2026, 10:02:",
    "Begin forwarded message:",
    "Pat Doe wrote:",
    "Den 4 maj 2026 kl. 10:02 skrev Pat Doe <pat@example.org>:",
    "Van: Pat Doe <pat@example.org>\nVerzonden: maandag\nAan: Mij",
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("attribution", ENCLOSING)
def test_only_the_reply_above_an_unmarked_quote_is_stored(profile, stored, attribution, line_end):
    profile.learn(f"Come early.\n\n{attribution}\n\nTheir giraffe.\n".replace("\n", line_end), "en")
    assert stored() == {"come", "early"}


@pytest.mark.parametrize(
    "between",
    [
        "On Monday we meet at 10:30. Bring this:",
        "As the poet wrote:",
        "From: here to there",
        "Thanks\n\nBest regards,\nTom",
        "The key point is simple.",
        "We pass the house.",
        "Say ```this``` aloud.",
    ],
)
def test_ordinary_lines_hide_nothing_below_them(profile, stored, between):
    profile.learn(f"Come early.\n\n{between}\n\nBring a giraffe.\n", "en")
    assert "giraffe" in stored()


@pytest.mark.parametrize(
    "foreign",
    [
        "> Their giraffe.",
        "On 4 May, Pat wrote:\n> Their giraffe.",
        "```python\ngiraffe\n\nlion\n```",
        "````\n```\ngiraffe\n```\n````",
        "- ~~~\n  giraffe\n  ~~~",
        "  -----BEGIN KEY-----\n  giraffe\n  -----END KEY-----",
        "Subject: giraffe",
        "Pat Doe wrote:\n\nTheir giraffe.\n# Next",
    ],
)
def test_no_caller_gets_quotes_or_code_into_the_store(profile, stored, foreign):
    profile.learn(f"Come early.\n{foreign}\nLeave late.", "en")
    assert stored() == {"come", "early", "leave", "late"}


@pytest.mark.parametrize(
    "secret",
    [
        "Passwords:\n- giraffe\n\n- Marmotglen lion.\n",
        "Passwords:\n\nbank giraffe\nmail Marmotglen\n",
        "## Password\n\nMarmotglen\n",
        "## Passwords for work\n\ngiraffe\n\nlion\n",
        "Password\n========\ngiraffe\n",
        "**PIN**\ngiraffe\n",
        "| Site | Password | Note |\n|---|---|---|\n| bank | giraffe | lion |\n",
        "Wifi key: Marmotglen",
        "The password for the bank is giraffe.",
        "The wifi key is Marmotglen.",
        "wifiKey = giraffe",
        '"api_key": "giraffe"',
        "Password: giraffe. lion",
        "WLAN-Schlu\u0308ssel: giraffe",
        "My password is\nMarmotglen.",
    ],
)
def test_what_a_label_announces_is_not_stored(profile, stored, secret):
    profile.learn(f"{secret}\nWe leave late.", "en")
    assert stored().isdisjoint({"giraffe", "lion", "marmotglen"})
    assert "leave" in stored()


@pytest.mark.parametrize(
    ("text", "learnt"),
    [
        ("Opened. «Typed here.» Pasted.", {"typed", "here"}),
        ("Half«way there» and «back ag»ain", {"there", "back"}),
        ("```\nold\n\n«giraffe»\n```\n«Mine.»", {"mine"}),
        ("-----BEGIN KEY-----\n" + "QUJD\n" * 99 + "«giraffe»", set()),
        ("Passwords:\n" + "- one\n" * 99 + "- «giraffe»", set()),
        ("Your PIN is «Marmotglen»", set()),
        ("> Theirs «giraffe»\n«Mine.»", {"mine"}),
        ("On 4 May, Pat wrote:\n\n«Mine.»", {"mine"}),
    ],
    ids=range(8),
)
def test_a_typed_span_is_judged_by_its_place_in_the_whole_text(profile, stored, text, learnt):
    edges = [at - n for n, at in enumerate(i for i, mark in enumerate(text) if mark in "«»")]
    spans = list(zip(edges[::2], edges[1::2], strict=True))
    profile.learn(text.replace("«", "").replace("»", ""), "en", typed=spans)
    assert stored() == learnt


def test_no_phrase_reaches_across_what_was_left_out(profile):
    profile.learn("Red fox runs. Blue bird", "en", typed=[(0, 4), (8, 13)])
    profile.learn("Old. New one.", "en", typed=[(5, 13)])
    assert profile.successors("en", ("red",)) == []
    assert dict(profile.successors("en", (".",))) == {"red": 1, "new": 1}
