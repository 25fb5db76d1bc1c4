import bz2
import gzip
import lzma
import textwrap
import unicodedata

import pytest
from corpora import as_text, sentences, trained
from program import output, refusal, run

from foretype.engine import ForetypeError, Predictor
from foretype.engine.corpus import blocks, numbering
from foretype.engine.training import shards

TEXT = "Schöne Grüße aus Köln.\nIt isn't far, she said: „groß“.\n\nDie Straße ist breit.\n" * 3


def first(model, text):
    return Predictor.load(model.file.path).suggest(text)[0].text


def ngrams(model):
    return [[part.tolist() for part in level] for level in model.ngrams.levels]


def content(model):
    return model.file.path.read_bytes()


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        unicodedata.normalize("NFD", TEXT).encode(),
        TEXT.replace("'", "’").encode(),
        TEXT.replace("far", "f\0ar\x1a", 1).encode(),
        TEXT.rstrip().encode(),
        TEXT.replace("\n", " \n\n").encode(),
    ],
    ids=range(10),
)
def test_files_as_people_save_them_give_the_same_model(tmp_path, saved):
    assert content(trained(tmp_path, saved, name="saved")) == content(trained(tmp_path, TEXT))


@pytest.mark.parametrize(("suffix", "packer"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_archives_in_folders(tmp_path, suffix, packer):
    (folder := tmp_path / "corpus" / "deep").mkdir(parents=True)
    (archive := folder / f"a.txt.{suffix}").write_bytes(packer.compress(TEXT.encode()))
    (folder / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    command = ("train", folder.parent, "--lang", "xx", "--output", model := tmp_path / "m")
    assert "picture.png: not a text file" in run(*command).stderr
    assert model.read_bytes() == (before := content(trained(tmp_path, TEXT)))

    archive.write_bytes(archive.read_bytes()[:-20])
    assert refusal(*command).endswith(f"{archive}: the archive is truncated")
    assert model.read_bytes() == before


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "No such file"),
        (b"", "empty"),
        (bytes(range(256)) * 9, "not a text file"),
        (b" \n12 ...\n", "no words"),
    ],
    ids=range(4),
)
def test_bad_files_are_named_and_leave_nothing_behind(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "bad.txt").write_bytes(data)
    line = refusal("train", tmp_path / "bad.txt", "--lang", "en", "--output", tmp_path / "m")
    assert cause in line and "bad.txt" in line
    assert {path.name for path in tmp_path.iterdir()} <= {"bad.txt"}

    before = content(old := trained(tmp_path, TEXT))
    assert cause in refusal(
        "train", tmp_path / "bad.txt", "--lang", "en", "--output", old.file.path
    )
    assert content(old) == before


def test_broken_bytes_are_counted_and_spoil_no_other_word(tmp_path):
    (tmp_path / "a.txt").write_bytes(TEXT.encode().replace(b" aus ", b" \xff aus ", 2))
    result = run("train", tmp_path / "a.txt", "--lang", "de", "--output", tmp_path / "m")
    assert "2 bytes are not UTF-8" in result.stderr
    offered = output("suggest", "--model", tmp_path / "m", "-k", "99", "")
    assert "Grüße" in offered and "Ã" not in offered


@pytest.mark.parametrize("width", [50, 72])
def test_sentences_carry_over_hard_wraps(tmp_path, width):
    prose = as_text(sentences(200)).replace("\n", " ")
    wrapped = trained(tmp_path, textwrap.fill(prose, width), name="wrapped")
    assert ngrams(wrapped) == ngrams(trained(tmp_path, prose))


def test_messages_stay_apart(tmp_path):
    messages = as_text(line * 2 for line in sentences(200))
    bare = trained(tmp_path, messages.replace(".", ""), name="bare")
    assert ngrams(bare) == ngrams(trained(tmp_path, messages))


def test_a_line_longer_than_a_block_loses_no_word(tmp_path, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", 1000)
    model = trained(tmp_path, "one two three " * 2000)
    assert (model.header["words"], first(model, "one two ")) == (6000, "three")


@pytest.mark.parametrize(
    ("code", "text", "typed", "word"),
    [
        ("ru", "Мы идём домой. Они идут в школу. Мы идём домой.", "Мы идём ", "домой"),
        ("fi", "Hyvää päivää kaikille. Hyvää yötä. Kiitos paljon.", "Kiitos ", "paljon"),
    ],
)
def test_three_sentences_in_any_language_make_a_model(tmp_path, code, text, typed, word):
    assert first(trained(tmp_path, text, language=code), typed) == word


@pytest.mark.parametrize("order", [4, 5])
def test_memory_processes_and_shards_never_change_the_model(tmp_path, monkeypatch, order):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", 10_000)
    texts = [as_text(sentences(1500, seed, words=500)) for seed in (1, 2)]
    recipe = {"order": order, "size": 100_000, "weights": {"*-0.txt": 2}}
    plain = content(trained(tmp_path, *texts, **recipe))
    monkeypatch.setattr(numbering, "_WORTH_PROCESSES", 20_000)
    monkeypatch.setattr(shards, "_SHARD_ROWS", 500)
    monkeypatch.setattr(shards, "_BATCH_ROWS", 3000)
    monkeypatch.setattr(shards, "_LIMB_BITS", 32)  # as with a large vocabulary
    assert content(trained(tmp_path, *texts, memory=1000, **recipe)) == plain


RUSSIAN = "Вчера мы долго гуляли в парке.\nПогода была хорошая, и дети играли у реки.\n" * 3
LATE = "Plain words come first.\n" * 400


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((RUSSIAN, name) for name in ("koi8-r", "cp1251", "cp866", "iso8859-5", "utf-16-le")),
        (LATE + RUSSIAN, "cp1251"),
        ("Le cœur de ma sœur coûte 5 €.\nNous mangeons des œufs à la crème.\n", "iso8859-15"),
        ("Wczoraj długo spacerowaliśmy nad rzeką. Pogoda była piękna.\n", "cp1250"),
        (TEXT, "utf-16-be"),
    ],
    ids=range(9),
)
def test_other_encodings_give_the_same_model(tmp_path, text, encoding):
    saved = trained(tmp_path, text.encode(encoding), name="saved")
    assert content(saved) == content(trained(tmp_path, text))


def test_colour_codes_are_dropped(tmp_path):
    coloured = TEXT.replace("Grüße", "\x1b[1;31mGrü\x1b[0mße\x1b(B\x1b[m")
    assert content(trained(tmp_path, coloured, name="saved")) == content(trained(tmp_path, TEXT))


def test_an_encoding_can_be_named(tmp_path):
    (tmp_path / "a.txt").write_bytes(TEXT.encode("mac-roman"))
    command = ("train", tmp_path / "a.txt", "--lang", "xx", "--output", tmp_path / "m")
    output(*command, "--encoding", "mac-roman")
    assert (tmp_path / "m").read_bytes() == content(trained(tmp_path, TEXT))
    assert "check --encoding" in refusal(*command, "--encoding", "ascii")
    assert "not an encoding" in refusal(*command, "--encoding", "base64")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("\n<!doctype html><title>Hello</title>", "HTML"),
        ("<div><p>Hello there</p></div>", "HTML"),
        (r"{\rtf1\ansi Gr\'fc\'dfe}", "RTF"),
        ('{"text": "Gr\\u00fc"}\n{"text": "b"}\n', "JSON lines"),
        ('[\n {"text": "a"}]', "JSON"),
    ],
)
def test_a_format_that_is_not_prose_is_named(tmp_path, text, name):
    with pytest.raises(ForetypeError, match=f"this is {name}, not plain text"):
        trained(tmp_path, text)


def test_a_private_text_makes_a_private_model(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    (tmp_path / "a.txt").chmod(0o600)
    (tmp_path / "loop").symlink_to("loop")
    command = ("train", tmp_path / "a.txt", "--lang", "xx", "--output", tmp_path / "m", "--arpa")
    assert "loop" in refusal(*command, tmp_path / "loop")
    output(*command, tmp_path / "arpa")
    assert {(tmp_path / name).stat().st_mode & 0o777 for name in ("m", "arpa")} == {0o600}
