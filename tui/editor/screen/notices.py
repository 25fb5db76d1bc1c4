"""The rows above the status line: a message, a question or a prompt."""

from ..dialogs.prompt import Prompt
from ..dialogs.question import Question
from ..key_names import key_label
from ..text.columns import drawn, width_of
from ..text.rows import row_from
from .canvas import Styled, line_width, split

_ROOMY = 60  # columns
_WITHOUT_CHORDS = "(or ← →, Enter)"


def message_lines(text: str, columns: int) -> list[Styled]:
    lines, start = [], 0
    while start < len(text):
        row = row_from(text, start, max(1, columns - 1))
        lines.append([("class:message", drawn(text[row.start : row.end]))])
        start = row.following
    return lines


def question_lines(question: Question, columns: int, height: int) -> list[Styled]:
    """The answers always show, and as much of the question as there is room for."""
    answers: list[Styled] = [[]]
    for index, answer in enumerate(question.answers):
        style = "class:selection" * (index == question.chosen)
        label = key_label(answer.key).replace("Ctrl-", "^" if columns < _ROOMY else "Ctrl-")
        entry = [(f"class:key bold {style}", label), (style, f" {answer.title}"), ("", "  ")]
        if line_width(answers[-1] + entry) > columns + 2:
            answers.append([])
        answers[-1] += entry
    if line_width(answers[-1]) + len(_WITHOUT_CHORDS) < columns:
        answers[-1].append(("class:guide", _WITHOUT_CHORDS))
    return message_lines(question.text, columns)[: max(1, height - len(answers))] + answers


def prompt_lines(prompt: Prompt, columns: int) -> tuple[list[Styled], int]:
    """The rows, and the cursor's column in the last. A long entry scrolls sideways."""
    label, entry = f"{prompt.label}: ", prompt.line
    column = width_of(entry.text[: entry.cursor])
    scrolled = max(0, len(label) + column - columns + 1)
    line = [("class:key bold", label), *split([("", drawn(entry.text))], scrolled)[1]]
    return [*message_lines(prompt.note, columns), line], len(label) + column - scrolled
