"""Whether time grows faster than the input: each job on a usual input, and on ten times as much.

The texts are not those of the other sections, to which the code was tuned.
"""

import base64
import html
import json
import lzma
import os
import tempfile
import textwrap
from collections.abc import Callable
from contextlib import chdir
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from measuring import FORETYPE, run, seconds

from foretype.engine import Predictor, Profile
from foretype.engine.analysis.exploration import explore
from foretype.engine.model.model import open_model
from foretype.engine.training.recipe import Recipe
from foretype.engine.training.train import train

HEADINGS = ("Job", "Usual input", "Time", "On ten times as much", "Ratio")
HEADERS = "From: Me <me@example.org>\nTo: you@example.org\nMessage-ID: <{}@example.org>\n"
HTML = "Content-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: base64\n"


class Inputs:
    """Each method writes `input`, a file or folder of some size, or fills the user's folders."""

    def __init__(self, corpus):
        self._corpus = corpus

    def _read(self, name, size):
        with lzma.open(self._corpus / f"{name}.txt.xz", "rt", encoding="utf-8") as file:
            return file.read(size)

    @cached_property
    def _paragraphs(self):
        return [line for line in self._read("en/hc_blogs", 12_000_000).split("\n") if line]

    def _documents(self, count):
        """Of three paragraphs each."""
        paragraphs = self._paragraphs
        return [[paragraphs[(3 * n + k) % len(paragraphs)] for k in range(3)] for n in range(count)]

    def _mails(self, count):
        for number, paragraphs in enumerate(self._documents(count)):
            yield HEADERS.format(number) + "\n" + "\n\n".join(map(textwrap.fill, paragraphs)) + "\n"

    def text(self, kilobytes):
        write("input", self._read("en/hc_blogs", 1000 * kilobytes))

    def german(self, kilobytes):
        write("input", self._read("de/wikipedia_core", 1000 * kilobytes))

    def one_line(self, kilobytes):
        write("input", self._read("en/hc_blogs", 1000 * kilobytes).replace("\n", " "))

    def folder(self, count):
        for number, paragraphs in enumerate(self._documents(count)):
            write(f"input/{number % 30}/{number}.md", "# Note\n\n" + "\n\n".join(paragraphs))

    def mbox(self, count):
        separator = "\nFrom me@example.org Mon May  4 10:00:00 2026\n"
        write("input", "".join(separator + mail for mail in self._mails(count)))

    def maildir(self, count):
        Path("input/new").mkdir(parents=True)
        for number, mail in enumerate(self._mails(count)):
            write(f"input/cur/{number}", mail)

    def html_mail(self, count):
        for number, paragraphs in enumerate(self._documents(count)):
            page = "".join(f'<p style="margin:0"><i>{html.escape(p)}</i></p>' for p in paragraphs)
            body = base64.encodebytes(f"<html><body>{page}</body></html>".encode()).decode()
            write(f"input/{number}.eml", f"{HEADERS.format(number)}{HTML}\n{body}")

    def commit_messages(self, count):
        messages = self._read("en/commit_messages", 400 * count).split("\n\n")[:count]
        wrapped = ("\n\n".join(map(textwrap.fill, m.split("\n"))) for m in messages)
        write("input", "\n\n".join(wrapped))

    def word_list(self, count):
        words = [word for word in open_model("de").vocabulary if word.isalpha()]
        write("input", "\n".join(words[:: len(words) // count][:count]))

    def store(self, kilobytes):
        self.text(kilobytes)
        run(FORETYPE, "learn", "input")

    def allowed(self, count):
        self.word_list(count)
        run(FORETYPE, "allow", "--file", "input")

    def shortcuts(self, count):
        texts = (json.dumps(text[0][:80], ensure_ascii=False) for text in self._documents(count))
        rows = (f"name{number} = {text}" for number, text in enumerate(texts))
        write("config/foretype/settings.toml", "\n".join(["[shortcuts]", *rows]))

    def models(self, count):
        self.text(100)
        run(FORETYPE, "train", "input", "--lang", "en", "--output", "model")
        Path("data/foretype/models").mkdir(parents=True)
        for number in range(count):
            os.link("model", f"data/foretype/models/x{number}.msgpack")


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")


class Case(NamedTuple):
    write_input: Callable
    size: int  # the usual one
    unit: str
    jobs: list  # in this order: the arguments of commands, and functions that use the library


def learn_text():
    """`Profile.learn`"""
    Profile().learn(Path("input").read_text("utf-8"), "en")


def first_suggestion():
    """The first `suggest` with a `Profile`"""
    Predictor.load("en", profile=Profile()).suggest("I would like ")


def list_words():
    """`Profile.inventory`, `words` and `successors`"""
    (profile := Profile()).inventory()
    profile.words("en")
    profile.successors("en", ("the",))


def forget_and_restore():
    """`Profile.forget` and `restore`"""
    (profile := Profile()).restore(profile.forget("people"))


def allow_words():
    """`Profile.allow`"""
    Profile().allow(*Path("input").read_text("utf-8").split())


def explore_text():
    """The library's `explore`"""
    explore(["input"])


def train_text():
    """The library's `train`"""
    train([Path("input")], Recipe("en"), Path("model"))


LEARN, TRAIN = "learn input", "train input --lang en -o model"
OPTIONS = ["--order 5", "--sample 50% --smoothing absolute", "--memory 1M", "--arpa arpa"]
USES_OF_A_STORE = [
    *(LEARN, "words", "words --all", "words --list", first_suggestion, list_words),
    *(forget_and_restore, "forget time", "allow time", "forget --all --yes"),
]
CASES = [
    Case(Inputs.text, 500, "kB of notes", [LEARN]),
    Case(Inputs.text, 500, "kB of notes", [learn_text]),
    Case(Inputs.german, 500, "kB of German", [LEARN, "explore input"]),
    Case(Inputs.one_line, 500, "kB in one line", [LEARN, TRAIN]),
    Case(Inputs.folder, 1000, "notes", [LEARN, "explore input", TRAIN]),
    Case(Inputs.mbox, 1000, "mails in an mbox", [LEARN]),
    Case(Inputs.maildir, 1000, "mails in a Maildir", [LEARN]),
    Case(Inputs.html_mail, 1000, "HTML mails", [f"{LEARN} --from me@example.org"]),
    Case(Inputs.commit_messages, 2000, "commit messages", [LEARN]),
    Case(Inputs.store, 1000, "kB already learnt", USES_OF_A_STORE),
    Case(Inputs.word_list, 10_000, "listed words", ["allow --file input", allow_words]),
    Case(Inputs.allowed, 10_000, "allowed words", ["words", first_suggestion, "forget time"]),
    Case(Inputs.shortcuts, 100, "shortcuts", ["shortcuts", "shortcuts new text"]),
    Case(Inputs.text, 1000, "kB", ["explore input --html page.html", explore_text]),
    Case(Inputs.text, 1000, "kB", [TRAIN, train_text, *(f"{TRAIN} {o}" for o in OPTIONS)]),
    Case(Inputs.text, 1000, "kB", [f"{TRAIN} --held-out 5% --words 2000"]),
    Case(Inputs.models, 3, "models", ["models --verify"]),
    Case(Inputs.text, 10, "kB", ["evaluate input --lang en --words all"]),
]


def rows(inputs):
    written = Inputs(inputs.corpus.resolve())
    for case in CASES:
        usual, large = (timed(case, written, size) for size in (case.size, 10 * case.size))
        for job, short, long in zip(case.jobs, usual, large, strict=True):
            name = f"`{job}`" if isinstance(job, str) else job.__doc__
            times = f"{short:.2f} s", f"{long:.2f} s", f"{long / short:.1f}"
            yield name, f"{case.size:,} {case.unit}", *times


def timed(case, written, size):
    """The seconds of each job, for a new user."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        homes = {"XDG_DATA_HOME": f"{folder}/data", "XDG_CONFIG_HOME": f"{folder}/config"}
        with patch.dict(os.environ, homes):
            case.write_input(written, size)
            return [
                seconds(run, FORETYPE, *job.split()) if isinstance(job, str) else seconds(job)
                for job in case.jobs
            ]
