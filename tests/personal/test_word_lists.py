import pytest
from program import output, refusal, run


def test_words_shows_all_that_is_stored_and_where(profile, thrice):
    assert str(profile.path) in output("words")
    profile.learn(thrice("Quorbel") + " Ask Wexbord.", "en")
    profile.allow("bollocks")
    summary = output("words")
    assert all(part in summary for part in (str(profile.path), "Quorbel", "Wexbord", "bollocks"))
    rows = set(output("words", "--all").splitlines())
    assert {"en\tQuorbel\t3\toffered", "en\tWexbord\t1\twaiting"} <= rows
    assert output("words", "--all", "--lang", "de") == "*\tbollocks\t0\tallowed\n"


def test_words_takes_a_language_with_a_region_as_learn_does(profile, thrice):
    profile.learn(thrice("Quorbel"), "en-GB")
    assert "Quorbel" in output("words", "--all", "--lang", "en-GB")


def test_the_summary_shows_only_the_start_of_a_long_list(profile):
    profile.allow(*(f"zorb{a}{b}" for a in "abcdefgh" for b in "abcdefgh"))
    summary = output("words")
    assert "zorbaa" in summary and "--all" in summary and "zorbhh" not in summary


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.txt", "Quorbel\r\n\r\nwüxford\r\n".encode("utf-8-sig")),
        ("de.dic", "2\n\tA comment\nQuorbel/SM po:noun\nwüxford\tst:x\n".encode()),
        (".hunspell_de_DE", "Quorbel/Anna\n*zorb\nwüxford\n".encode()),
        (".aspell.de.pws", "personal_ws-1.1 de 2 iso-8859-1\nQuorbel\nwüxford\n".encode("latin1")),
        ("de.add", "/encoding=cp850\n#orb\nQuorbel/=\nzorb/!\nwüxford/?\n".encode("cp850")),
    ],
)
def test_the_lists_of_spelling_checkers_are_allowed(profile, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert "2 listed words" in output("allow", "--file", tmp_path / name)
    assert profile.inventory().allowed == ["Quorbel", "wüxford"]


def test_a_list_lifts_no_block_and_says_what_it_skips(profile, tmp_path):
    profile.forget("zorb")
    (tmp_path / "list.txt").write_text("Quorbel\nzorb\nbollocks\ntwo words\n")
    notes = run("allow", tmp_path / "list.txt").stderr
    assert "skipped: 1" in notes and "allows: 2" in notes
    assert profile.inventory().allowed == ["Quorbel"]
    assert "missing" in refusal("allow", "--file", tmp_path / "missing")


def test_words_writes_a_list_of_what_the_models_lack(profile, thrice):
    profile.learn(thrice("Quorbel") + " Ask Wexbord.", "en")
    profile.allow("marmotglen")
    assert output("words", "--list") == "marmotglen\nQuorbel\n"
