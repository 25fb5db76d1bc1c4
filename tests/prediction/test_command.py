import json

import pytest
from corpora import trained
from program import output, refusal


def test_json_has_the_four_fields():
    first, _ = json.loads(output("suggest", "--json", "-k", "2", "Thank you very mu"))
    assert first == {"text": "much", "start": 15, "probability": pytest.approx(1, 0.1), "order": 4}


def test_each_line_of_input_gets_a_line_in_its_language():
    lines = output("suggest", stdin="\ufeffThank you very \r\nx86\nMit freundlichen ").splitlines()
    assert [line.split("\t")[0] for line in lines] == ["much", "", "Grüßen"]


def test_the_settings_can_pin_a_language(home):
    (folder := home / "config" / "foretype").mkdir(parents=True)
    (folder / "settings.toml").write_text('language = "de"\npin_language = true')
    text = "I would like to thank you all for the wund"
    assert output("suggest", text) == output("suggest", "--lang", "de", text)
    assert output("suggest", text) != output("suggest", "--lang", "en", text)


@pytest.mark.parametrize(
    ("setting", "text", "word", "other"),
    [
        ('language = "en-GB"', "We need to organ", "organise", "organize"),
        ('spelling = "en-GB"', "We need to organ", "organise", "organize"),
        ('spelling = ["en-GB", "de-CH"]', "Danke für die Antwort. Viele Grü", "Grüsse", "Grüße"),
    ],
)
def test_the_settings_choose_a_spelling(home, setting, text, word, other):
    (folder := home / "config" / "foretype").mkdir(parents=True)
    (folder / "settings.toml").write_text(setting)
    offered = output("suggest", text).split()
    assert word in offered and other not in offered


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (None, "no such model"),
        (lambda data: b"", "truncated"),
        (lambda data: data[:60], "truncated"),
        (lambda data: data[:-1], "truncated"),
        (lambda data: b"Dear all, this is a letter.", "not a foretype model"),
        (lambda data: data.replace(b"version\x01", b"version\x02", 1), "newer"),
        (lambda data: data.replace(b"heads", b"heaps", 1), "damaged"),
        (lambda data: data.replace(b"three\n", b"thr\xff\xff\n", 1), "damaged"),
    ],
)
def test_each_kind_of_bad_model_has_its_message(tmp_path, spoil, cause):
    if spoil:
        good = trained(tmp_path, "one two three.").file.path.read_bytes()
        (tmp_path / "bad").write_bytes(spoil(good))
    line = refusal("suggest", "--model", tmp_path / "bad", "one two ")
    assert cause in line and str(tmp_path / "bad") in line


def test_an_unknown_language_is_answered_with_the_known_ones():
    assert "de, en" in refusal("suggest", "--lang", "xx", "a")
