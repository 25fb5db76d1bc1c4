"""A recipe's rules for its words: dictionaries, the long tail, and one source's pet words."""

import shutil

import pytest

from foretype.engine import ForetypeError
from foretype.engine.model.model import open_model
from foretype.engine.training import long_tail
from foretype.engine.training.recipe import Recipe
from foretype.engine.training.train import train

needs_hunspell = pytest.mark.skipif(not shutil.which("hunspell"), reason="needs Hunspell")
DICTIONARY = "wir sitzen auf der die für Terrasse Straße Fußgänger Garten wandern".split()
PLAIN = "wir sitzen auf der Terrasse\n" * 3000 + "wir sitzen für die Straße\n" * 50


@pytest.fixture
def build(tmp_path):
    (tmp_path / "words.aff").write_text("SET UTF-8\n")
    (tmp_path / "words.dic").write_text("\n".join([str(len(DICTIONARY)), *DICTIONARY]), "utf-8")

    def build(*texts, **fields):
        paths = [tmp_path / f"{number}.txt" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, "utf-8")
        train(paths, Recipe("de", least_count=1, **fields), tmp_path / "model")
        return open_model(tmp_path / "model").vocabulary

    build.dictionaries = [str(tmp_path / "words")]
    return build


@needs_hunspell
def test_a_slip_is_dropped_and_a_well_attested_name_is_kept(build):
    text = PLAIN + "auf der Terasse\nfür Quorbel\n"
    words = build(text, text, text + "für Zorblatt\n", dictionaries=build.dictionaries)
    kept = [word for word in ("Terasse", "Quorbel", "Zorblatt") if words.forms(word)]
    assert kept == ["Quorbel"]


@needs_hunspell
def test_a_plain_spelling_counts_for_the_right_one(build):
    words = build(PLAIN + "fuer die Strasse\n" * 25, dictionaries=build.dictionaries)
    assert not words.forms("fuer") and not words.forms("Strasse")
    assert words.frequency_of("für") == pytest.approx(words.frequency_of("die"), rel=0.01)


@needs_hunspell
def test_the_long_tail_gets_its_case_and_sharp_s(build, monkeypatch):
    listed = dict.fromkeys(["fussgänger", "garten", "wandern", "wanderrn"], 1e-6)
    monkeypatch.setattr(long_tail, "listed_frequencies", lambda language: listed)
    words = build(PLAIN, dictionaries=build.dictionaries, long_tail=True)
    assert set(words) - set(build(PLAIN)) == {"Fußgänger", "Garten", "wandern"}


def test_a_missing_dictionary_is_named(build):
    with pytest.raises(ForetypeError, match="hunspell and its dictionary xx_XX"):
        build(PLAIN, dictionaries=["xx_XX"])


def test_a_word_that_only_one_source_is_full_of_is_damped(build):
    texts = PLAIN + "wir Präsidentin\n" * 2000, PLAIN + "wir Präsidentin\n" * 10
    plain, damped = (build(*texts, peculiar=limit) for limit in (None, 12))
    assert damped.frequency_of("Präsidentin") < plain.frequency_of("Präsidentin") / 20
    assert damped.frequency_of("Straße") == plain.frequency_of("Straße")


def test_files_of_one_family_are_one_witness_wherever_they_stand(build):
    texts = PLAIN + "im Garten\n", PLAIN + "wir wandern\n", PLAIN + "wir wandern im Garten\n"
    words = set(build(*texts, least_sources=2, weights={"[02].txt": 1}))
    assert "wandern" in words and "Garten" not in words


def test_everyday_words_need_no_source(build, tmp_path):
    (tmp_path / "everyday").write_text("Kostenstelle\n")
    assert "Kostenstelle" in list(build(PLAIN, everyday=tmp_path / "everyday"))
