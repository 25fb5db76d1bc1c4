"""Every front end drives the same core."""

import ast
import json
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest
from lsp_client import Client
from program import output
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from terminal import Terminal

from foretype.engine import Predictor, Profile
from foretype.tui.completer import ForetypeCompleter

ROOT = Path(__file__).parents[2]


@pytest.fixture
def profile():
    profile = Profile()
    profile.learn("We met Quorbel. Ask Quorbel about it. Thank Quorbel, too.", "en")
    profile.forget("much")
    return profile


def from_command(text, *options):
    return [
        found["text"].strip() for found in json.loads(output("suggest", "--json", text, *options))
    ]


def from_completer(text, profile):
    completer = ForetypeCompleter(Predictor.load(profile=profile))
    return [c.text.strip() for c in completer.get_completions(Document(text), CompleteEvent())]


def from_server(text):
    with Client() as client:
        client.initialize()
        return client.open("untitled:1", text).labels()


def from_editor(text, folder):
    """A word follows the cursor's space, so that all three stand on the row beneath."""
    (folder / "note.txt").write_text(f"{text} .")
    with Terminal.editor(folder / "note.txt") as terminal:
        terminal.press("<end><left><left>")
        terminal.wait_until(lambda: terminal.cursor[0] == len(text) and "F3" in terminal.lines[1])
        return re.findall(r"(?:Tab|F2|F3) (\S+)", terminal.lines[1])


@pytest.mark.parametrize("text", ["Thank you very ", "I saw Qu", "Ja, das ist gut,"])
def test_every_front_end_has_the_same_offers(profile, tmp_path, text):
    offers = from_command(text)
    assert len(offers) == 3 and "much" not in offers
    assert offers == from_completer(text, profile) == from_editor(text, tmp_path)
    assert offers == from_server(text)


def test_the_command_uses_learnt_words_unless_the_bare_model_is_asked_for(profile):
    assert "Quorbel" in from_command("I saw Quor")
    assert "Quorbel" not in from_command("I saw Quor", "--bare")
    assert "much" in from_command("Thank you very ", "--bare")


def imported(path, package):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))


def test_no_modules_import_each_other_in_a_circle():
    imports = {}
    for path in (*ROOT.glob("engine/*/**/*.py"), *ROOT.glob("tui/**/*.py")):
        package = ".".join(["foretype", *path.relative_to(ROOT).parent.parts])
        imports[f"{package}.{path.stem}"] = set(imported(path, package))
    assert "foretype.engine.writing.writing" in imports["foretype.tui.completer"]
    TopologicalSorter(imports).prepare()  # raises CycleError
