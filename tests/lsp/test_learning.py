"""What the server stores, and the commands that change the store."""

import os
import signal

import pytest
from lsp_client import Client
from program import output

from foretype.engine import Profile


def thrice(name):
    return f"We met {name}. Ask {name} about it. Thank {name}, too.\n"


def learnt():
    return {word for word in Profile().words("en") if word.startswith("Qu")}


def test_saving_learns_what_was_typed_or_accepted_and_nothing_else(client, tmp_path):
    client.initialize()
    note = client.open(tmp_path / "note.txt", thrice("Quopened"))
    note.paste(thrice("Qupasted"))
    note.type("We met Quorbel. Ask Quor")
    note.accept("Quorbel")
    note.type(" about it. Thank Quor")
    note.accept("Quorbel")
    note.type(", too.\n")
    note.reload(note.text.replace(" about", "\nabout") + thrice("Qureloaded"))
    note.save()
    note.type(thrice("Qunsaved"))
    note.close()
    for name, mode in [("diary.txt", 0o600), ("diary.txt.gpg", 0o644)]:
        secret = client.open(tmp_path / name)
        secret.type(thrice("Quprivate"))
        (tmp_path / name).touch(mode)
        secret.save()
    remote = client.open("scp://elsewhere/note.txt")
    declined = client.open(tmp_path / "other.txt")
    declined.choose("Learn nothing from this text")
    for other in (remote, declined):
        other.type(thrice("Quprivate"))
        other.save()
    assert "Quorbel" in client.open(tmp_path / "next.txt", "I saw Quor").labels()
    client.finish()
    assert learnt() == {"Quorbel"}
    assert "Quorbel" in output("suggest", "I saw Quor")


def test_a_save_counts_although_the_editor_is_gone(client, tmp_path):
    client.process.stdout.close()
    client.ask("initialize", capabilities={})
    note = client.open(tmp_path / "note.txt")
    note.type(thrice("Quorbel"))
    note.save()
    client.process.stdin.close()
    client.process.wait()
    assert client.process.stderr.read() == b""
    assert learnt() == {"Quorbel"}


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM])
def test_a_save_counts_although_a_signal_overtakes_it(client, tmp_path, ending):
    """Emacs hangs up on its servers as it quits, however lately it has written to them."""
    client.initialize()
    note = client.open(tmp_path / "note.txt")
    note.type(thrice("Quorbel"))
    note.items()
    client.process.send_signal(signal.SIGSTOP)
    os.waitpid(client.process.pid, os.WUNTRACED)
    note.save()
    client.process.send_signal(ending)
    client.process.send_signal(signal.SIGCONT)
    assert client.process.wait() == 1
    assert learnt() == {"Quorbel"}


def test_settings_that_cannot_be_looked_at_are_not_taken_for_none(home):
    (home / "config").mkdir(exist_ok=True)
    (home / "config/foretype").symlink_to("foretype")  # root may look at anything but a loop
    with Client() as client:
        client.initialize()
        client.finish()
    assert "settings.toml" in client.messages[0] and "nothing is learnt" in client.messages[0]


def test_broken_settings_are_named_and_nothing_is_learnt(write_settings, tmp_path):
    write_settings('always_privat = ["*"]')
    with Client() as client:
        client.initialize()
        note = client.open(tmp_path / "note.txt")
        note.type(thrice("Quorbel") + "Thank you very ")
        note.save()
        assert note.labels()[0] == "much"
        client.finish()
    assert "did you mean always_private?" in client.messages[0]
    assert not learnt()


def test_words_are_forgotten_and_allowed_here_and_by_other_programs(client):
    client.initialize()
    note = client.open("untitled:1", "Thank you very ")
    source = client.open("untitled:2", "So mu‸ch")
    assert "much" in note.labels()
    source.choose("Never suggest “much”")
    assert "much" not in note.labels() and Profile().is_forgotten("much")
    source.choose("Always suggest “much”")
    assert "much" in note.labels()
    Profile().forget("much")
    assert "much" not in note.labels()
