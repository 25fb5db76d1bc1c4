"""Commands, and the code actions that lead to them."""

from collections.abc import Callable, Iterator

from lsprotocol import types

from foretype.engine.errors import ForetypeError
from foretype.engine.model.catalogue import installed
from foretype.engine.text.language import language
from foretype.engine.writing.predictors import AUTOMATIC
from foretype.engine.writing.settings import problem_with

from .completing import ACCEPTED
from .documents import Documents, OpenDocument

FORGET, ALLOW = "foretype.forget", "foretype.allow"
LANGUAGE, PRIVATE = "foretype.language", "foretype.private"


def forget(documents: Documents, word: str) -> str:
    documents.profile.forget(word)
    return f"Forgot {word}. To undo: foretype allow {word}"


def allow(documents: Documents, word: str) -> str:
    documents.profile.allow(word)
    return f"Allowed {word}"


def pin_language(documents: Documents, uri: str, code: str) -> None:
    if code != AUTOMATIC and (problem := problem_with("language", code)):
        raise ForetypeError(problem)
    documents[uri].mirror.writing.use_model(code)


def toggle_private(documents: Documents, uri: str) -> str:
    (mirror := documents[uri].mirror).toggle_private()
    return "Private: nothing is learnt" if mirror.writing.private else "Learning on save"


def confirm_accepted(documents: Documents, uri: str) -> None:
    documents[uri].mirror.confirm_accepted()


# Each takes strings, and may return something to tell the writer.
COMMANDS: dict[str, Callable[..., str | None]] = {
    FORGET: forget,
    ALLOW: allow,
    LANGUAGE: pin_language,
    PRIVATE: toggle_private,
    ACCEPTED: confirm_accepted,
}
CHANGING_WORDS = (FORGET, ALLOW, LANGUAGE)  # after these, offers and slips are found anew


def on_request(document: OpenDocument, cursor: int) -> Iterator[types.CodeAction]:
    """These fit anywhere, so they are not volunteered."""
    writing, uri = document.mirror.writing, document.uri
    if not writing.kind.IS_PROSE:
        return
    if word := document.mirror.word_at(cursor):
        yield _action(f"Always suggest “{word}”", ALLOW, word)
        yield _action(f"Never suggest “{word}”", FORGET, word)
    names = {code: f"Suggest only {language(code).name}" for code in installed()}
    for model, title in (names | {AUTOMATIC: "Follow the text's language"}).items():
        if model != writing.predictors.model:
            yield _action(title, LANGUAGE, uri, model)
    yield _action(f"Learn {'again' if writing.private else 'nothing'} from this text", PRIVATE, uri)


def _action(title: str, command: str, *arguments: str) -> types.CodeAction:
    return types.CodeAction(title, command=types.Command(title, command, arguments=arguments))
