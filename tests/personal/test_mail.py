import gzip
import mailbox
from email.message import EmailMessage

import pytest
from program import output, refusal, run

from foretype.engine import ForetypeError
from foretype.engine.personal.importing import files, mailboxes
from foretype.engine.personal.importing.files import learn_files
from foretype.engine.personal.importing.survey import ImportRules
from foretype.engine.progress import Progress

ME = "me@example.org"
OWN_WORDS = {"the", "café", "opens", "tomorrow"}
REPLY = "The café\n\nOn Monday, 4 May 2026, Bob\nwrote:\n> Giraffe.\n\nOpens tomorrow.\n-- \nLion\n"
SEPARATOR = b"From me@example.org Mon May  4 10:00:00 2026\n"


def mail(body=REPLY, sender=f"Me <{ME}>", **options):
    message = EmailMessage()
    message["From"], message["Subject"] = sender, "Header zebra"
    message.set_content(body, **options)
    return message


MINE, THEIRS = mail().as_bytes(), mail("Foreign monkey.", "pat@example.org").as_bytes()
DKIM = b"DKIM-Signature: v=1;\n" + (b"\t" + b"b" * 70 + b"\n") * 40


def emlx(data):
    return b"%d      \n%b<?xml version='1.0'?><plist>rhino</plist>" % (len(data), data)


@pytest.fixture
def learn(profile, tmp_path):
    def learn(contents, senders=(ME,)):
        for name, data in contents.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data)
            (tmp_path / name).chmod(0o600)
        rules = ImportRules(
            senders, is_private=lambda path: not senders and path.suffix == ".private"
        )
        return learn_files(profile, [tmp_path], "en", rules, Progress()).total()

    return learn


@pytest.mark.parametrize(
    "contents",
    [
        {"box": SEPARATOR + THEIRS + b"\n" + SEPARATOR + MINE},
        {"box": (SEPARATOR + MINE + SEPARATOR + THEIRS).replace(b"\n", b"\r\n")},
        {"box": b"From \n" + MINE + b"\nFrom \n" + THEIRS},
        {"box": b"\n" + SEPARATOR + MINE + b"\n" + SEPARATOR + THEIRS},
        {"box": b"\xef\xbb\xbf" + SEPARATOR + MINE + b"\nFrom - Mon May 04 10:00 2026\n" + THEIRS},
        {"box.gz": gzip.compress(SEPARATOR + MINE + b"\n" + SEPARATOR + THEIRS)},
        {"a.mbox/1.emlx": emlx(MINE), "a.mbox/2.emlx": emlx(THEIRS), "a.mbox/x.txt": b"Rhino."},
        {"mh/1": DKIM + MINE, "mh/2": DKIM + THEIRS, "mh/.mh_sequences": b"cur: 1"},
        {"Sent": SEPARATOR + MINE, "Sent.msf": b'// <!-- <mdb:mork:z v="1.4"/> -->\n(rhino)'},
        {"a.eml": MINE, "b.txt": "Von:\tPat Doe\nGesendet:\tMontag\n\nMonkey.".encode("utf-16")},
        {"a.eml": MINE, "b.txt": b"From:\tPat Doe\r\nSent:\tMonday\r\n\r\nMonkey.", "c": b"Rhino."},
        {"a.eml": MINE, "b.eml": THEIRS.replace(b"From: pat", b'From: "me@example.org" <pat')},
        {"a.eml": MINE, "b.eml": b"Auto-Submitted: auto-replied\n" + mail("Monkey.").as_bytes()},
        {"a.eml": MINE.replace(b"Me <me@example.org>", b"me@example.org <ME+x@example.org>")},
    ],
    ids=range(14),
)
def test_of_any_store_only_the_users_own_mail_is_learnt(learn, stored, contents):
    assert learn(contents) == 2
    assert stored() == OWN_WORDS
    assert learn(contents) == 0


def test_a_maildir_that_is_named_is_read_although_its_inbox_is_empty(stored, tmp_path):
    mailbox.Maildir(tmp_path / "Maildir").add_folder("Sent").add(mail())
    output("learn", tmp_path / "Maildir", "--lang", "en")
    assert stored() == OWN_WORDS


def test_a_maildir_is_read_with_its_hidden_folders_and_without_its_indexes(learn, stored, tmp_path):
    box = mailbox.Maildir(tmp_path / "Maildir")
    box.add_folder("Sent").add(mail(cte="base64"))
    learn({"Maildir/dovecot-keywords": b"Indexed rhino"}, senders=())
    assert stored() == OWN_WORDS


def test_each_mail_counts_once_wherever_its_copies_lie(learn, profile, monkeypatch):
    monkeypatch.setattr(mailboxes, "_READ", 700)
    monkeypatch.setattr(mailboxes, "START", 400)
    box = b"".join(SEPARATOR + b"Message-ID: <%d@a>\n" % n + MINE + b"\n" for n in range(30))
    learn({"sent": box, "all": box})
    assert profile.words("en")["tomorrow"] == 30


def test_other_processes_change_nothing(learn, stored, monkeypatch):
    monkeypatch.setattr(files, "_WORTH_A_PROCESS", 0)
    assert learn({"box": SEPARATOR + THEIRS + b"\n" + SEPARATOR + MINE}) == 2
    assert stored() == OWN_WORDS


def test_several_senders_are_listed_and_nothing_is_stored(profile, stored, tmp_path):
    (tmp_path / "box").write_bytes(SEPARATOR + MINE + (b"\n" + SEPARATOR + THEIRS) * 2)
    line = refusal("learn", tmp_path / "box")
    assert "pat@example.org (2), me@example.org (1)" in line and "--from" in line
    assert not profile.path.exists()
    assert "skipped 2 mails from others" in run("learn", tmp_path / "box", "--from", ME).stderr
    assert stored() == OWN_WORDS


def test_mail_that_was_received_is_not_taken_for_the_users(learn):
    with pytest.raises(ForetypeError, match="--from"):
        learn({"a.eml": b"Delivered-To: me@example.org\n" + THEIRS}, senders=())


def with_parts():
    message = mail("The café", charset="iso-8859-1", cte="quoted-printable")
    message.add_alternative("<p>Marked tiger</p>", subtype="html")
    message.add_attachment(b"GIF", "image", "gif", disposition="inline")
    message.add_attachment("opens tomorrow.", disposition="inline")
    message.add_attachment("Attached lion", filename="a.txt")
    message.add_attachment(mail("Enclosed walrus."), disposition="inline")
    return message.as_bytes().partition(b"\n")[2]


def html(rest):
    page = "<html><head><style>p {a: b}</style></head><p>The caf&eacute;<br>o<b>pens</b>\ntomorrow"
    return f"Content-Type: text/html\n\n{page}{rest}".encode()


@pytest.mark.parametrize(
    "rest",
    [
        with_parts(),
        b"Content-Type: text/plain; name*\n\nThe caf\xc3\xa9 opens tomorrow.",
        b"Content-Type: text/plain; charset=unknown-8bit\n\nThe caf\xe9 opens tomorrow.",
        "Content-Type: text/plain; format=flowed; delsp=yes\n\n"
        "> Giraffe \nThe café opens tomor \nrow.\n-- \nLion".encode(),
        "\nThe café opens tomorrow.\n\nSent from my phone\n".encode(),
        html("<div>On 4 May, Pat wrote:</div><blockquote><blockquote>A</blockquote>B</blockquote>"),
        html("<div class='gmail_quote'><div>Giraffe</div>lion</div><div id=Signature>Rhino</div>"),
        html("<hr><div id='divRplyFwdMsg'><b>Fra:</b> Pat</div><div>Giraffe</div>"),
        html("<div><b>From:</b> Pat<br><b>Sent:</b> Monday</div><p>Giraffe</p>"),
        html("<iframe><p class='lion'>Giraffe</p></iframe><noframes><p>Rhino</p></noframes>"),
        html("<![if !lion]><![rhino]><!--[if mso]><p>Giraffe</p><![endif]-->"),
        html("").replace(b"</head>", b"<body>"),
        html("").replace(b"</head>", b""),
    ],
    ids=range(13),
)
def test_the_users_text_is_found_however_it_is_packed(learn, stored, rest):
    learn({"a.eml": f"From: {ME}\n".encode() + rest})
    assert stored() == OWN_WORDS


def test_a_line_that_starts_with_from_is_no_quote_and_no_separator(learn, stored):
    body = b"\n>From home.\n\nFrom work\nsoon: yes\n\n>Giraffe\n>From lions\n"
    learn({"box": SEPARATOR + f"From: {ME}\n".encode() + body})
    assert stored() == {"from", "home", "work", "soon", "yes"}


def test_the_summary_counts_mail_without_text(stored, tmp_path):
    kinds = ["message/rfc822\n\nFrom: you\n\nWalrus.", "multipart/mixed\n\nBoundless tiger."]
    for number, text in enumerate(kinds):
        (tmp_path / f"{number}.eml").write_text(f"Content-Type: {text}")
    assert "skipped 2 mails without text" in run("learn", tmp_path, "--lang", "en").stderr
    assert stored() == set()


@pytest.mark.parametrize(
    "header",
    [
        b"Content-Disposition: inline; filename*=idna''%ff",
        b"Content-Type: multipart/mixed; boundary*=undefined''a",
        b"Content-Type: text/plain; name*=\0''a",
    ],
    ids=range(3),
)
def test_a_mail_that_the_parser_refuses_costs_no_other(learn, stored, header):
    learn({"a.eml": b"From: me@example.org\n%b\n\nGiraffe." % header, "b.eml": MINE})
    assert stored() == OWN_WORDS
