"""Real editors on a terminal, set up with the snippets of the docs. Each is skipped if missing."""

import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from program import FORETYPE
from terminal import Terminal
from wcwidth import wcswidth

from foretype.engine import Profile

PAGE = (Path(__file__).parents[2] / "docs/other-editors.md").read_text("utf-8")
DRAFT = "neomutt-host-1000-12-345"


def snippets(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def needs(program, oldest):
    version = ()
    if shutil.which(program):
        printed = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
        version = tuple(map(int, re.findall(r"\d+", printed)[:2]))
    return pytest.mark.skipif(version < oldest, reason=f"needs {program} {oldest}")


class Editor(Terminal):
    def __init__(self, *command):
        path = f"{Path(FORETYPE).parent}{os.pathsep}{os.environ['PATH']}"
        super().__init__(*command, env={"PATH": path}, cwd=Path.home())

    def write(self, text):
        """Key by key, as an editor reports what arrives at once like a paste."""
        for key in text:
            x, _ = self.cursor
            self.press(key)
            self.wait_until(lambda x=x: self.cursor[0] == x + 1, f"{key!r} to show")

    def see(self, pattern):
        self.wait_until(lambda: re.search(pattern, str(self), re.MULTILINE), pattern)

    def escape(self, sign):
        """And wait, so that the next key is not taken for one with Alt."""
        self.press("<escape>")
        self.see(sign)


def place(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


@pytest.fixture(autouse=True)
def shortcut(home):
    place(home / "config/foretype/settings.toml", '[shortcuts]\nbrg = "Best regards,\\nPat"')


def assert_learnt(*words):
    """The server may outlive the editor for a moment."""
    deadline = time.monotonic() + 30
    while not set(words) <= set(Profile().words("en")):
        assert time.monotonic() < deadline, Profile().words("en")
        time.sleep(0.05)


@needs("nvim", (0, 12))
def test_neovim_with_ghost_text(home):
    server, ghost, _ = snippets("lua")
    place(home / "config/nvim/init.lua", server + ghost)
    draft = place(home / DRAFT, "Subject: Hello\n\n😀 Thank you very \n")
    with Editor("nvim", "+$", draft) as editor:
        editor.see("Thank you very")
        editor.wait_until(lambda: attached(editor), "the server")
        editor.press("A")
        editor.see("very much")
        editor.press("mu<tab>")  # before Neovim asks again
        end = wcswidth("😀 Thank you very much")
        editor.wait_until(lambda: editor.cursor[0] == end)
        editor.see(r"very much \w+")
        following = editor.lines[2].split()[5].rstrip(".,!")
        editor.press("<tab>")
        editor.wait_until(lambda: editor.cursor[0] == end + 1 + len(following))
        editor.press("<ctrl-u>")
        editor.wait_until(lambda: "much" not in str(editor))
        editor.press("<enter>Please let me know if you have ")
        editor.see("have any questions")
        editor.press("<shift-tab>")
        editor.wait_until(lambda: editor.cursor[0] > len("Please let me know if you have any q"))
        editor.press("<enter>brg<ctrl-x><ctrl-o>")
        editor.see("Best regards, Pat +Text")
        editor.press("<ctrl-y>")
        editor.see("^Pat")
        editor.escape(r"\A(?![\s\S]*INSERT)")
        editor.press(":wq<enter>")
        assert editor.wait_for_exit() == 0
    assert "😀 Thank you very \nPlease let me know if you have any questions" in draft.read_text()
    assert draft.read_text().endswith("\nBest regards,\nPat\n")
    assert_learnt("questions")


def attached(editor):
    editor.press(":lua print('clients', #vim.lsp.get_clients { bufnr = 0 })<enter>")
    editor.read(0.2)
    return "clients 1" in str(editor)


@needs("nvim", (0, 12))
def test_neovim_with_the_menu(home):
    server, _, menu = snippets("lua")
    place(home / "config/nvim/init.lua", server + menu)
    message = place(home / "COMMIT_EDITMSG", "\n# Lines starting with '#' are ignored.\n#\n")
    with Editor("nvim", message) as editor:
        editor.see("Lines starting")
        editor.wait_until(lambda: attached(editor), "the server")
        editor.press("i")
        editor.see("INSERT")
        editor.write("Parcels: I will recie")
        editor.see(r"recie\n.*receive +Text")
        editor.press("<ctrl-n>")
        editor.see("will receive")
        editor.write(" teh box")
        editor.escape(r"\A(?![\s\S]*INSERT)")
        editor.see("^H Parcels")
        editor.press("bbgra")
        editor.see("1: Correct to “the”")
        editor.press("1<enter>")
        editor.see("receive the box")
        editor.press(":wq<enter>")
        assert editor.wait_for_exit() == 0
    assert message.read_text().startswith("Parcels: I will receive the box\n#")
    assert_learnt("receive")


@needs("hx", (25, 7))
@pytest.mark.parametrize("name", ["note.txt", DRAFT])
def test_helix(home, name):
    place(home / "config/helix/languages.toml", *snippets("toml"))
    path = place(home / name, "Thank you very\r\n")
    with Editor("hx", path) as editor:
        editor.see("Thank you very")
        editor.press("A")
        editor.wait_until(lambda: has_list(editor), "the server")
        editor.see(r"very\n.* much +text")
        editor.press("<tab><enter>")
        editor.see(r"very much\n.* for +text")
        editor.write(", I will recie")
        editor.see(r"recie\n.* receive +text")
        editor.press("<tab>")
        editor.see("will receive")
        editor.write(" it")
        editor.escape("NOR")
        editor.press(":wq<enter>")
        assert editor.wait_for_exit() == 0
    assert path.read_bytes() == b"Thank you very much, I will receive it\r\n"
    assert_learnt("receive")


def has_list(editor):
    """Helix asks only when a key is typed, which may be before the server has started."""
    editor.press(" ")
    deadline = time.monotonic() + 0.5
    while time.monotonic() < deadline:
        editor.read(0.05)
        if "much" in str(editor):
            return True
    editor.press("<backspace>")
    return False


@needs("emacs", (30, 1))
def test_emacs(home):
    place(home / ".emacs.d/early-init.el", "(setq native-comp-jit-compilation nil)")
    place(home / ".emacs.d/init.el", "(setq inhibit-startup-screen t)\n" + snippets("elisp")[0])
    draft = place(home / DRAFT, "")
    with Editor("emacs", "-nw", draft) as editor:
        editor.see("Connected")
        editor.write("Thank you very ")
        editor.see("very much")
        editor.press("<tab>")
        editor.wait_until(lambda: editor.lines[1][: editor.cursor[0]].endswith("much"))
        editor.write(", I will recie")
        editor.press("\x1b<tab>")
        editor.see("^receive Text")
        editor.press("\x1b[1;3B\x1b<enter>")
        editor.see("will receive")
        editor.press("<ctrl-x><ctrl-s><ctrl-x><ctrl-c>")
        assert editor.wait_for_exit() == 0
    assert draft.read_text() == "Thank you very much, I will receive\n"
    assert_learnt("thank", "receive")
