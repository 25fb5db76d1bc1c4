import shutil
from pathlib import Path

import pytest
from program import FORETYPE

from foretype.engine.writing.desk import Desk
from foretype.engine.writing.writing import Writing

NAME = "neomutt-host-1000-42-123"
HEADER = """From: Tom Berg <tom@example.org>
To: Priya Raman <priya@example.org>
Subject: Re: Quorbel
In-Reply-To: <1@example.org>

"""
QUOTE = """On Mon, Jan 04, 2027 at 10:00:00AM +0000, Priya Raman wrote:
> Have you had time to read the Halvorsen contract?
"""
SIGNATURE = "\n-- \nTom Berg\n"
DRAFT = HEADER + QUOTE + SIGNATURE
SENTENCE = "This sentence has a number of words, and goes on for long enough to be wrapped."
WRAPPED = SENTENCE.replace(" wrapped", "\nwrapped")


def offers(draft, keys=""):
    writing = Writing(Desk(), draft, path=Path(NAME))
    writing.begin()
    for key in keys:
        writing.type(key)
    return [suggestion.text for suggestion in writing.offer().suggestions]


@pytest.mark.parametrize(
    ("draft", "opened"),
    [
        (DRAFT, f"{HEADER}|\n\n{QUOTE}{SIGNATURE}"),
        (HEADER + SIGNATURE, f"{HEADER}|{SIGNATURE}"),
        (QUOTE, f"|\n\n{QUOTE}"),
        ("To: a@example.org\r\n\r\n> Hi\r\n", "To: a@example.org\r\n\r\n|\r\n\r\n> Hi\r\n"),
        ("Note: no header\n\nbut prose", "|Note: no header\n\nbut prose"),
    ],
)
@pytest.mark.parametrize("name", [NAME, "aerc-compose-123.eml"])
def test_writing_begins_in_the_body_and_unused_room_is_not_saved(edit, draft, opened, name):
    editor = edit(draft, name=name)
    assert (editor.text, editor.editor.session.modified) == (opened, False)
    editor.press("<ctrl-end>x<ctrl-s>")
    assert Path(name).read_bytes() == f"{draft}x".encode()


def test_what_is_not_the_writers_looks_different(edit):
    editor = edit(DRAFT, name=NAME).press("<f4>Mine")
    assert editor.in_style("header").startswith("From: Tom Berg")
    assert editor.in_style("subject") == "Re: Quorbel"
    assert editor.in_style("quote") == QUOTE.replace("\n", "")
    assert editor.in_style("signature") == "-- Tom Berg"


@pytest.mark.parametrize(
    ("draft", "keys", "first"),
    [
        (DRAFT, "", "Hi"),
        (DRAFT, "Hi ", "Priya"),
        (DRAFT, "Good morning ", "Priya"),
        (DRAFT, "Dear Dr. ", "Raman"),
        (DRAFT, "Sehr geehrte Frau ", "Raman"),
        (QUOTE, "Dear ", "Priya"),
        ("Am 04.01.27 um 10:00 schrieb Jonas Weiß:\n> Wie geht es dir?\n", "Hallo ", "Jonas"),
        ("Am 04.01.27 um 10:00 schrieb Jonas Weiß:\n> Wie geht es dir?\n", "", "Hallo"),
        ('To: "RAMAN, Dr. Priya (Sales)" <p@example.org>\n\n', "Hi ", "Priya"),
        ("To: =?utf-8?q?J=C3=BCrgen_Ott?= <j@example.org>\n\n", "Hi ", "Jürgen"),
        ("To: priya.raman@example.org\n\n", "Hi ", "Priya"),
        ("To: priya.raman@example.org <priya.raman@example.org>\n\n", "Hi ", "Priya"),
        (DRAFT, "Yes, I read the Hal", "Halvorsen"),
        (DRAFT, "About Quo", "Quorbel"),
    ],
)
def test_names_come_from_the_draft(draft, keys, first):
    assert offers(draft, keys)[0] == first


@pytest.mark.parametrize(
    ("draft", "keys", "unfit"),
    [
        (DRAFT, "Hi,\nIn-", "In-Reply-To"),
        ("To: info@example.org\n\n", "Hi ", "Info"),
        ('To: ,<@"\nCc: (\n\n', "Hi ", ""),
        pytest.param(f"To: {'(' * 1500}\n\n", "Hi ", "", id="nested comments"),
    ],
)
def test_what_is_no_name_is_not_offered(draft, keys, unfit):
    assert unfit not in offers(draft, keys)


@pytest.mark.parametrize(
    ("keys", "body"),
    [
        (SENTENCE, WRAPPED),
        (SENTENCE + "<ctrl-w>" * 3, SENTENCE[:-9]),
        (SENTENCE + "<ctrl-home>" + "<down>" * 2 + "<ctrl-delete>" * 2, SENTENCE[13:]),
        (SENTENCE + "<home><backspace> ", WRAPPED.replace("be\n", "be \n")),
        (SENTENCE[:-9] + " hel<tab>.", SENTENCE[:-9] + "\nhelp."),
        ("- " + SENTENCE, "- " + WRAPPED.replace("\n", "\n  ")),
        ("See https://example.org/" + "x" * 70, "See\nhttps://example.org/" + "x" * 70),
        ("    " + SENTENCE, "    " + SENTENCE),
    ],
)
def test_the_body_is_wrapped_while_typing(edit, keys, body):
    header = "To: a@example.org\n\n"
    assert edit(header, name=NAME).press(keys, slowly=False).editor.buffer.text == header + body


def test_nothing_else_is_wrapped(edit, configure):
    subject = edit("Subject: \n\n", name=NAME).press(f"<ctrl-home><end>{SENTENCE}", slowly=False)
    assert SENTENCE in subject.text
    assert SENTENCE in edit().press(SENTENCE, slowly=False).text
    configure("wrap = false")
    assert SENTENCE in edit("", name=NAME).press(SENTENCE, slowly=False).text


def test_enter_beneath_a_quote_begins_a_reply_and_inside_one_keeps_it(edit):
    editor = edit("Hi\n> one two", name=NAME).press("<ctrl-end><enter>x")
    assert editor.press("<up><end><ctrl-left><left><enter>").text == "Hi\n> one\n> |two\nx"


@pytest.mark.skipif(not shutil.which("neomutt"), reason="needs neomutt")
def test_a_reply_in_neomutt(start, tmp_path):
    Path("inbox").write_text(
        "From priya@example.org Mon Jan  4 10:00:00 2027\n"
        "From: Priya Raman <priya@example.org>\nTo: tom@example.org\nSubject: Contract\n"
        "Date: Mon, 4 Jan 2027 10:00:00 +0000\n\nHave you read the Halvorsen contract?\n"
    )
    Path("send").write_text(f"#!/bin/sh\ncat > {tmp_path}/sending && mv {tmp_path}/sending sent\n")
    Path("send").chmod(0o755)
    guide = (Path(__file__).parents[2] / "docs/mail.md").read_text("utf-8")
    documented = guide.partition("```muttrc\n")[2].partition("```")[0]
    Path("muttrc").write_text(
        documented.replace('"foretype"', f'"{FORETYPE}"')
        + f'set sendmail="{tmp_path}/send" from="tom@example.org" folder="{tmp_path}" copy=no\n'
        + "set fast_reply include=yes\n"
    )
    terminal = start(
        "-n", "-F", "muttrc", "-f", "inbox", program="neomutt", env={"HOME": str(tmp_path)}
    )
    terminal.wait_for("Contract")
    terminal.press("r")
    terminal.wait_for("F1 help")
    terminal.press(f"Hi <tab>,<enter><enter>I read the Hal<tab>contract. {SENTENCE}<ctrl-d>")
    terminal.wait_for("Attachments")
    terminal.press("y")
    terminal.wait_until(Path("sent").exists)
    body = Path("sent").read_text().partition("\n\n")[2].splitlines()
    assert body[0] == "Hi Priya,"
    assert " ".join(body[2:4]) == f"I read the Halvorsen contract. {SENTENCE}"
    assert max(map(len, body)) <= 72
    assert body[4] == "" and body[5].endswith("Priya Raman wrote:")
