"""Slips, as diagnostics with fixes. They are sought while the writer pauses."""

from collections.abc import Callable, Iterator

from lsprotocol import types

from foretype.engine.writing.slips import Slip

from .documents import OpenDocument

_PAUSE, _GLANCE = 0.25, 0.03  # seconds before the search starts, and between looks at it
_REACH = 15_000  # characters on each side of the last change; the editor does not say what it shows
_MOST_SELECTED = 2000  # characters that are judged while a request for fixes waits


class Diagnostics:
    def __init__(self, publish: Callable[[types.PublishDiagnosticsParams], None]) -> None:
        self._publish = publish
        self._due: dict[str, OpenDocument] = {}  # the latest last
        self._marked: set[str] = set()
        self._is_searching = False

    @property
    def delay(self) -> float | None:
        """How long no message must come, before `go_on` is of use."""
        return None if not self._due else _GLANCE if self._is_searching else _PAUSE

    def renew(self, document: OpenDocument) -> None:
        self._due.pop(document.uri, None)
        self._due[document.uri], self._is_searching = document, False

    def remove(self, uri: str) -> None:
        self._due.pop(uri, None)
        self._show(uri, [])

    def go_on(self) -> None:
        """One step, which never waits. The diagnostics are sent once all words are judged."""
        uri, document = self._due.popitem()
        writing = document.mirror.writing
        cursor = writing.buffer.cursor
        start = max(0, min(cursor - _REACH, len(writing.buffer.text) - 2 * _REACH))
        near = start, start + 2 * _REACH
        self._is_searching = not writing.desk.worker.is_idle or writing.slips.check(*near)
        if self._is_searching:
            self._due[uri] = document
        else:
            self._show(uri, [_diagnostic(document, slip) for slip in writing.slips.known(*near)])

    def _show(self, uri: str, found: list[types.Diagnostic]) -> None:
        if found or uri in self._marked:
            self._publish(types.PublishDiagnosticsParams(uri, found))
        (self._marked.add if found else self._marked.discard)(uri)


def fixes(document: OpenDocument, start: int, end: int) -> Iterator[types.CodeAction]:
    """The corrections of the slips that touch a range."""
    slips = document.mirror.writing.slips
    for slip in slips.between(start - 1, min(end, start + _MOST_SELECTED) + 1):
        diagnostic = _diagnostic(document, slip)
        for word in slip.corrections:
            yield types.CodeAction(
                f"Correct to “{word}”",
                kind=types.CodeActionKind.QuickFix,
                diagnostics=[diagnostic],
                is_preferred=word == slip.corrections[0],
                edit=types.WorkspaceEdit({document.uri: [types.TextEdit(diagnostic.range, word)]}),
            )


def _diagnostic(document: OpenDocument, slip: Slip) -> types.Diagnostic:
    return types.Diagnostic(
        document.lines.range(slip.start, slip.end),
        f"Did you mean “{slip.corrections[0]}”?",
        severity=types.DiagnosticSeverity.Hint,
        source="foretype",
    )
