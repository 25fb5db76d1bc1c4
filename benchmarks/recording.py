"""Records the real editor at work, as the moving picture in the README.

    python benchmarks/recording.py

The picture is one SVG. Each state of each row is a group, which CSS shows while it lasts.
"""

import re
import sys
import tempfile
from collections import defaultdict
from html import escape
from itertools import groupby
from pathlib import Path

import pyte

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from terminal import Terminal, new_user  # noqa: E402

LETTER = (
    "Thanks for the quick reply. I would like to talk about it next week.\r"
    "Please let me know if you have any questions.\r\r"
    "Vielen Dank für Ihre Hilfe und Ihre Geduld."
)
COLUMNS, ROWS = 80, 10
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 22, 14
PAPER, INK = "#181a20", "#dee0e6"
LETTER_SECONDS, CHOICE_SECONDS, END_SECONDS = 0.3, 0.7, 3
KEY_NAMES = {"<tab>": "Tab", "<right>": "Right", "<f2>": "F2", "<f3>": "F3", "\r": "Enter"}
# pyte does not know faint text, so its flag for blinking, which the editor never uses, stands in.
pyte.graphics.TEXT[2] = "+blink"


def next_key(terminal, rest):
    """The key that writes most of `rest`, judged by the screen, and how much of it that is."""
    x, y = terminal.cursor
    line = terminal.lines[y].ljust(x)
    begun, ghost = re.search(r"\w*\Z", line[:x])[0], line[x:].partition("  ")[0]
    word = re.match(r" ?[\w']*", ghost)[0]
    choices = [("<right>", ghost)] * (ghost != word) + [("<tab>", word)]
    for key, other in re.findall(r"(F[23]) (\S+)", " ".join(terminal.lines[y : y + 2])):
        choices.append((f"<{key.lower()}>", other.removeprefix(begun)))
    for key, text in choices:
        if len(text) > 1 and (match := re.match(rf"{re.escape(text)}(?!\w) ?", rest)):
            return key, match.end()
    return rest[0], 1


def frames(terminal):
    """Each picture, as the SVG of its rows, and how many seconds it stays."""
    rest = LETTER
    while rest:
        key, length = next_key(terminal, rest)
        seconds = CHOICE_SECONDS if key.startswith("<") else LETTER_SECONDS
        yield [*rows(terminal), caption(KEY_NAMES.get(key, ""))], seconds
        terminal.press(key)
        terminal.read(5)
        while terminal.read(0.3):
            pass
        rest = rest[length:]
    yield [*rows(terminal), caption("")], END_SECONDS


def rows(terminal):
    for y in range(ROWS):
        cells = [terminal.screen.buffer[y][x] for x in range(COLUMNS)]
        runs = groupby(enumerate(cells), lambda entry: entry[1]._replace(data=""))
        row = "".join(run(y, look, list(entries)) for look, entries in runs)
        if y == terminal.cursor[1]:
            row += box(terminal.cursor[0], y, 0.2)
        yield row


def run(y, look, entries):
    x, text = entries[0][0], "".join(cell.data for _, cell in entries)
    backing = box(x, y, len(text)) if look.reverse else ""
    styles = {"b": look.bold, "i": look.italics, "u": look.underscore, "d": look.blink}
    colour = PAPER if look.reverse else INK if look.fg == "default" else f"#{look.fg}"
    return backing + words(x, y, text, colour, " ".join(filter(styles.get, styles)))


def caption(key):
    return words(COLUMNS - len(key) - 1, ROWS - 2, key, "#d7af5f", "b")


def words(x, y, text, colour, classes):
    x, text = x + len(text) - len(text.lstrip()), text.strip()
    place = f'x="{x * CELL_WIDTH}" y="{y * CELL_HEIGHT + 16}" textLength="{len(text) * CELL_WIDTH}"'
    return text and f'<text {place} fill="{colour}" class="{classes}">{escape(text)}</text>'


def box(x, y, columns):
    size = f'width="{columns * CELL_WIDTH:g}" height="{CELL_HEIGHT}"'
    return f'<rect x="{x * CELL_WIDTH}" y="{y * CELL_HEIGHT}" {size} fill="{INK}"/>'


def animation(pictures):
    total, now, shown = sum(seconds for _, seconds in pictures), 0, defaultdict(dict)
    for picture, seconds in pictures:
        for row in filter(None, picture):  # a start overwrites the end at the same moment
            shown[row] |= {
                round(100 * now / total, 2): 1,
                round(100 * (now + seconds) / total, 2): 0,
            }
        now += seconds
    styles, groups = [], []
    for number, (row, changes) in enumerate(shown.items()):
        steps = [next(run) for _, run in groupby(changes.items(), lambda change: change[1])]
        keyframes = "".join(f"{at}%{{opacity:{opacity}}}" for at, opacity in steps)
        styles.append(f"@keyframes r{number}{{{keyframes}}}")
        still = int(row in pictures[-1][0])  # what shows where nothing moves
        groups.append(f'<g style="animation-name:r{number}" class="s{still}">{row}</g>')
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    lines = "\n".join
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"
 viewBox="{-MARGIN} {-MARGIN} {width} {height}" xml:space="preserve">
<style>
text{{font:15px ui-monospace,Menlo,Consolas,monospace;white-space:pre}}
.b{{font-weight:bold}}.i{{font-style:italic}}.u{{text-decoration:underline}}.d{{opacity:.65}}
g{{opacity:0;animation:{total:.1f}s step-end infinite}}
@media(prefers-reduced-motion){{g{{animation-name:none!important}}.s1{{opacity:1}}}}
{lines(styles)}
</style>
<rect x="{-MARGIN}" y="{-MARGIN}" width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
{lines(groups)}
</svg>
"""


def main():
    with tempfile.TemporaryDirectory() as home:
        size, env = {"rows": ROWS, "columns": COLUMNS}, new_user(home) | {"NO_COLOR": ""}
        with Terminal.editor("reply.txt", **size, env=env, cwd=home) as terminal:
            terminal.wait_for("F3")
            (ROOT / "docs" / "editor.svg").write_text(animation(list(frames(terminal))), "utf-8")
            print(terminal)


if __name__ == "__main__":
    main()
