import re
import shlex
from pathlib import Path

import pytest
from program import output

ROOT = Path(__file__).parents[1]


def examples(kind):
    found = re.findall(rf"```{kind}\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    assert found
    return found


@pytest.mark.parametrize("code", examples("python"))
def test_python_examples(code):
    assert "assert" in code
    exec(code, {})


@pytest.mark.parametrize("session", examples("console"))
def test_commands_print_what_is_shown(session):
    command, shown = session.split("\n", 1)
    assert output(*shlex.split(command.removeprefix("$ foretype"))) == shown


def test_the_docs_link_to_files_that_exist():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!https:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
