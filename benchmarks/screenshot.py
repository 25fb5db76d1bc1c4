"""Captures the real editor, mid-sentence, as the picture in the README.

python benchmarks/screenshot.py
"""

import io
import re
import sys
import tempfile
from pathlib import Path

import pyte
from rich.console import Console
from rich.style import Style
from rich.terminal_theme import TerminalTheme
from rich.text import Text

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from terminal import Terminal, new_user  # noqa: E402

DARK = TerminalTheme((24, 26, 32), (222, 224, 230), [(128, 128, 128)] * 8)
LETTER = (
    "Hello,\r\rThanks for the quick reply. The new draft is much better, and I would like to "
    "discuss the details with the rest of the team next week.\r\r"
    "Please let me know if you have any "
)
# pyte does not know faint text, so its flag for blinking, which the editor never uses, stands in.
pyte.graphics.TEXT[2] = "+blink"


def press(terminal, keys):
    terminal.press(keys)
    terminal.read(5)
    while terminal.read(0.05):
        pass


def write(terminal, text):
    """Type `text`, and accept each word as soon as it is highlighted."""
    for word, gap in re.findall(r"(\w+)(\W*)", text):
        for typed, letter in enumerate(word):
            x, y = terminal.cursor
            if terminal.lines[y][x:].partition("  ")[0] == word[typed:]:
                gap = "\t" + gap.removeprefix(" ")
                break
            press(terminal, letter)
        press(terminal, gap)


def picture(terminal, theme=DARK):
    """What the terminal shows, as SVG."""
    screen = terminal.screen
    console = Console(record=True, width=screen.columns, file=io.StringIO())
    for y in range(screen.lines):
        line = Text()
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            at_cursor = (x, y) == terminal.cursor and not screen.cursor.hidden
            style = Style(
                color=None if cell.fg == "default" else f"#{cell.fg}",
                bold=cell.bold,
                dim=cell.blink,
                italic=cell.italics,
                underline=cell.underscore,
                reverse=cell.reverse != at_cursor,
            )
            line.append(cell.data, style)
        console.print(line)
    return console.export_svg(title="foretype", theme=theme, unique_id="foretype")


def main():
    with tempfile.TemporaryDirectory() as home:
        env = new_user(home) | {"NO_COLOR": ""}
        with Terminal.editor("reply.txt", rows=9, columns=86, env=env, cwd=home) as terminal:
            terminal.wait_for("F3")
            write(terminal, LETTER)
            press(terminal, "qu")
            # The fonts that rich names on the web are left to the reader's own monospace.
            svg = re.sub(r"\s*@font-face \{.*?\}", "", picture(terminal), flags=re.DOTALL)
            (ROOT / "docs" / "editor.svg").write_text(svg)
            print(terminal)


if __name__ == "__main__":
    main()
