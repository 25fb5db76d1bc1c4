import codecs
import gzip
import json
import random
import unicodedata
from collections import Counter

import pytest
from program import output, refusal

from foretype.engine.analysis.exploration import explore
from foretype.engine.training import shards

ENGLISH = """\
The cat sleeps on the mat. The cat sleeps, and the dog barks!
One of the dogs ate 3 of the cakes.

Quorbel likes one of them.
"""
GERMAN = "Wir grüßen die Gäste und freuen uns sehr.\nDas ist ein schöner Tag.\n"
FRENCH = "Nous avons mangé ensemble hier soir chez mes parents.\n"


@pytest.fixture
def corpus(tmp_path):
    folder = tmp_path / "corpus"
    folder.mkdir()
    (folder / "a.txt").write_text(ENGLISH)
    (folder / "b.txt.gz").write_bytes(gzip.compress((GERMAN + FRENCH).encode()))
    return folder


def counts(entries):
    return {" ".join(entry["words"]): entry["count"] for entry in entries}


def test_figures_that_can_be_checked_on_paper(corpus):
    report = json.loads(output("explore", corpus, "--json", "--top", 20))
    total, (english, other) = report["total"], report["sources"]
    keys = ("size", "lines", "sentences", "words", "words_per_sentence")
    assert [english[key] for key in keys] == [len(ENGLISH), 3, 4, 26, 6.5]
    assert (total["files"], total["lines"], total["sentences"], total["words"]) == (2, 6, 7, 48)

    words, bigrams, trigrams, _ = english["ngrams"]
    assert words["distinct"] == 16
    assert words["commonest"][0] == {"words": ["the"], "count": 6, "probability": 6 / 26}
    assert {"words": ["of", "the"], "count": 2, "probability": 2 / 3} in bigrams["commonest"]
    assert counts(bigrams["without_stop_words"]) == {"cat sleeps": 2}
    assert counts(trigrams["commonest"]) == {"the cat sleeps": 2}

    coverage = english["coverage"]
    assert (coverage["words_for_half"], coverage["words_for_nine_tenths"]) == (4, 14)
    assert list(coverage["cuts"][1].values()) == [2, 5, 5 / 16, 15 / 26]
    assert counts(english["not_in_dictionary"]) == {"Quorbel": 1}
    assert english["languages"] == {"de": 0, "en": 1, "neither": 0}
    assert other["languages"] == {"de": 2 / 3, "en": 0, "neither": 1 / 3}
    assert "die" not in counts(other["ngrams"][0]["without_stop_words"])


@pytest.mark.parametrize("seed", range(3))
def test_ngrams_are_those_of_a_plain_count(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(shards, "_SHARD_ROWS", 60)
    rng = random.Random(seed)
    words = [f"w{a}{b}" for a in "abcdefghijklm" for b in "abcdefghijklm"]
    weights = [1 / rank**1.5 for rank in range(1, len(words) + 1)]
    parts = [[rng.choices(words, weights, k=rng.randint(1, 9)) for _ in range(200)] for _ in "ab"]
    for name, runs in zip("ab", parts, strict=True):
        text = "".join(" ".join(run) + rng.choice([". ", ", ", "\n\n", " 7 "]) for run in runs)
        (tmp_path / name).write_text(text)
    found = explore([tmp_path], top=7, language="xx")
    for summary, runs in zip(
        [*found.sources, found.total], [*parts, parts[0] + parts[1]], strict=True
    ):
        plain = Counter(
            tuple(run[at : at + n])
            for run in runs
            for at in range(len(run))
            for n in range(min(4, len(run) - at) + 1)
        )
        for order in summary.ngrams:
            expected = sorted((n for g, n in plain.items() if len(g) == order.order), reverse=True)
            assert order.distinct == len(expected)
            assert [entry.count for entry in order.commonest] == expected[:7]
            for entry in order.commonest:
                gram = tuple(entry.words)
                assert entry.probability == plain[gram] / plain[gram[:-1]]


def test_a_file_gives_the_same_however_it_was_saved(tmp_path):
    saved = {
        "clean": GERMAN.encode(),
        "notepad": codecs.BOM_UTF8 + GERMAN.replace("\n", "\r\n").encode(),
        "utf16": GERMAN.encode("utf-16"),
        "windows": GERMAN.encode("cp1252"),
        "decomposed": unicodedata.normalize("NFD", GERMAN).encode(),
    }
    for name, data in saved.items():
        (tmp_path / name).write_bytes(data)
    first, *others = (vars(s) | {"name": "", "size": 0} for s in explore([tmp_path], 20).sources)
    assert others == [first] * 4


def test_a_dictionary_file_takes_the_place_of_the_model(corpus, tmp_path):
    (tmp_path / "en.dic").write_text("3\nThe/S\nof\nquorbel\n")
    found = explore([corpus / "a.txt"], 30, dictionary=tmp_path / "en.dic")
    lacking = {entry.words[0] for entry in found.total.not_in_dictionary}
    assert "cat" in lacking
    assert not lacking & {"the", "of", "Quorbel"}


def test_a_dictionary_is_read_in_the_encoding_that_its_affix_file_names(tmp_path):
    (tmp_path / "text").write_text("Qőzűr és Quorbel.", "utf-8")
    (tmp_path / "hu.aff").write_text("SET ISO8859-2\n")
    (tmp_path / "hu.dic").write_text("2\nqőzűr/A\nés\n", "iso8859-2")
    found = explore([tmp_path / "text"], dictionary=tmp_path / "hu.dic")
    assert [entry.words for entry in found.total.not_in_dictionary] == [["Quorbel"]]


def test_the_total_drops_the_stop_words_of_every_source(tmp_path):
    (tmp_path / "en").write_text("The cat is on the mat.")
    (tmp_path / "de").write_text(GERMAN * 20)
    words = explore([tmp_path], 30).total.ngrams[0].without_stop_words
    assert {"the", "die", "cat", "Tag"} & {entry.words[0] for entry in words} == {"cat", "Tag"}


def test_many_files_are_reported_by_folder(tmp_path):
    for number in range(52):
        (folder := tmp_path / "ab"[number % 2]).mkdir(exist_ok=True)
        (folder / f"{number}.txt").write_text("Hello there.")
    assert [(s.files, s.words) for s in explore([tmp_path], 3).sources] == [(26, 52)] * 2


def test_the_reports_show_names_as_text(corpus, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    (corpus / "[red]<b>\x1b[2J.txt").write_text("12 34")
    report = output("explore", corpus, "--each")
    assert "[red]<b>␛[2J.txt" in report
    assert report.count("P(the | of) = 0.667") == 2
    assert max(map(len, report.splitlines())) <= 80
    output("explore", corpus, "--html", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert "[red]&lt;b&gt;␛[2J.txt" in page
    assert "P(the | of) = 0.667" in page
    assert not any(reference in page for reference in ("<b>", "src=", "href=", "url("))


def test_bad_input_gets_one_line_and_leaves_no_page(corpus, tmp_path):
    (tmp_path / "numbers").write_text("1 2 3")
    page = tmp_path / "out" / "report.html"
    assert "report.html" in refusal("explore", corpus, "--html", page)
    page.parent.mkdir()
    assert "no words" in refusal("explore", tmp_path / "numbers", "--html", page)
    assert list(page.parent.iterdir()) == []
    assert "not replaced" in refusal("explore", corpus, "--html", corpus / "a.txt")
    assert "--top" in refusal("explore", corpus, "--top", "0")


def test_names_do_not_make_a_line_foreign(tmp_path):
    signed = (
        f"{GERMAN}Viele Grüße, Quorbel Wexbord\nZorvin Brelquast\n\n{FRENCH}Vrellik\nкак дела\n"
    )
    (tmp_path / "mail.txt").write_text(signed)
    assert explore([tmp_path], 3).total.languages == {"de": 4 / 7, "en": 0, "neither": 3 / 7}
