import gzip
import mailbox
from email.message import EmailMessage

import pytest
from program import output, refusal, run

from foretype.engine.writing.settings import settings_file

REPLY = """\
The café opens tomorrow.

On Monday, 4 May 2026, Bob
wrote:
> Quoted giraffe.

Please come early.
-- \nSigned elephant
"""
OWN_WORDS = {"the", "café", "opens", "tomorrow", "please", "come", "early"}


def mail(body=REPLY, sender="Me <me@example.org>", **options):
    message = EmailMessage()
    message["From"], message["Subject"] = sender, "Header zebra"
    message.set_content(body, **options)
    return message


def stored(profile):
    return {word.word for word in profile.inventory().words}


def test_notes_are_learnt_once_each_in_its_language(profile, tmp_path):
    (tmp_path / "notes.md").write_text(
        "We are meeting in the garden tomorrow.\n\n```\nimport giraffe\n```\n\n"
        "Wir treffen uns morgen früh im Garten.\n"
    )
    assert "1 new sentence (de)" in output("learn", tmp_path)
    assert "Nothing new" in output("learn", tmp_path / "notes.md")
    assert profile.words("en")["garden"] == profile.words("de")["Garten"] == 1
    assert "Garten" not in profile.words("en")
    assert "giraffe" not in stored(profile)


def test_a_mail_gives_only_its_own_plain_body(profile, tmp_path):
    message = mail(charset="iso-8859-1", cte="quoted-printable")
    message.add_alternative("<p>Marked tiger</p>", subtype="html")
    message.add_attachment("Attached lion", filename="a.txt")
    (tmp_path / "one.eml").write_bytes(message.as_bytes().replace(b"\n", b"\r\n"))
    output("learn", tmp_path / "one.eml", "--lang", "en")
    assert stored(profile) == OWN_WORDS


def test_odd_mails_are_read_or_skipped(profile, tmp_path):
    mails = [
        "Content-Type: text/plain; name*\n\nThe café opens.",
        "Content-Type: text/plain; format=flowed; delsp=yes\n\nCome tomor \nrow.",
        "Content-Type: text/plain; charset=x-none\n\nUnreadable giraffe.",
        "Content-Type: message/rfc822\n\nFrom: you\n\nEnclosed walrus.",
        "Content-Type: multipart/mixed\n\nBoundless tiger.",
    ]
    for number, text in enumerate(mails):
        (tmp_path / f"{number}.eml").write_text(text)
    assert "skipped 3 mails" in run("learn", tmp_path, "--lang", "en").stderr
    assert stored(profile) == {"the", "café", "opens", "come", "tomorrow"}


@pytest.mark.parametrize("kind", [mailbox.mbox, mailbox.Maildir])
def test_mailboxes_are_read_and_filtered_by_sender(profile, tmp_path, kind):
    box = kind(tmp_path / "box")
    box.add(mail("Foreign monkey.", "you@example.org"))
    box.add(mail("<p>Marked tiger</p>", subtype="html"))
    box.add(mail("Come early.\n\n-----Original Message-----\nOlder walrus.\n"))
    if kind is mailbox.Maildir:
        (tmp_path / "box" / "dovecot-keywords").write_text("Indexed rhino")
        box = box.add_folder("Sent")
    box.add(mail(cte="base64"))
    box.close()
    result = run("learn", tmp_path / "box", "--lang", "en", "--from", "ME@example.org")
    assert "skipped 1 mail without plain text" in result.stderr
    assert stored(profile) == OWN_WORDS


def test_bad_input_is_refused_before_anything_is_learnt(profile, tmp_path):
    (tmp_path / "good.txt").write_text("Hello there.")
    (tmp_path / "box.gz").write_bytes(gzip.compress(b"From me Mon 10:00\nTo: you\n\nHello.\n"))
    assert "missing.txt" in refusal("learn", tmp_path / "good.txt", tmp_path / "missing.txt")
    assert "unpacked" in refusal("learn", tmp_path / "box.gz")
    assert "'english'" in refusal("learn", tmp_path / "good.txt", "--lang", "english")
    assert not profile.path.exists()


def test_words_shows_all_that_is_stored_and_where(profile, thrice):
    assert str(profile.path) in output("words")
    profile.learn(thrice("Quorbel") + " Ask Wexbord.", "en")
    profile.allow("bollocks")
    summary = output("words")
    assert all(part in summary for part in (str(profile.path), "Quorbel", "Wexbord", "bollocks"))
    rows = set(output("words", "--all").splitlines())
    assert {"en\tQuorbel\t3\toffered", "en\tWexbord\t1\twaiting"} <= rows
    assert output("words", "--all", "--lang", "de") == "*\tbollocks\t0\tallowed\n"


@pytest.mark.parametrize(
    "label",
    ["WLAN-Passwort: ", "Das Masterpasswort lautet:\n\n", "db_password = ", "api_key:\n"],
)
def test_a_label_keeps_its_secret_out_in_any_language(profile, tmp_path, label):
    (tmp_path / "note.txt").write_text(f"Hier ist es.\n{label}the purple monkey is here\n")
    output("learn", tmp_path)
    assert stored(profile) >= {"hier"}
    assert stored(profile).isdisjoint({"purple", "monkey"})


def test_paths_that_are_always_private_are_not_imported(profile, tmp_path):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text('always_private = ["*/diary.txt"]')
    (tmp_path / "diary.txt").write_text("Hidden giraffe.")
    (tmp_path / "note.txt").write_text("Come early.")
    assert "skipped 1 private file" in run("learn", tmp_path).stderr
    assert stored(profile) == {"come", "early"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.eml", "To: you\n\nThe café isn’t open.".encode("cp1252")),
        ("a.eml", "Content-Type: text/plain; charset=us-ascii\n\nThe café isn’t open.".encode()),
        ("a.eml", b"Content-Type: text/plain; charset=ISO-8859-1\n\nThe caf\xe9 isn\x92t open."),
        ("a.eml", "To: you\n\nThe café isn't open.\nOn 4 May, Bob wrote:\n\nGiraffe.".encode()),
        ("17", "X-Mailer: Zebra\nMessage-ID: <1@a>\n\nThe café isn't open.\n-- \nLion".encode()),
        ("a.md", "~~~\ngiraffe\n~~~\n  ```\n  lion\n  ```\n~~~~~\nThe café isn't open.".encode()),
    ],
)
def test_only_the_prose_is_learnt_however_it_is_packed(profile, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    output("learn", tmp_path / name, "--lang", "en")
    assert stored(profile) == {"the", "café", "isn't", "open"}
