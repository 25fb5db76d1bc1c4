"""What each method of the protocol does."""

from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from inspect import signature
from operator import attrgetter

from lsprotocol import types
from pygls.exceptions import FeatureRequestError, JsonRpcException, JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer

from foretype.engine.errors import ForetypeError
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.predictors import AUTOMATIC
from foretype.engine.writing.settings import Settings, load_settings, problem_with

from . import actions, completing
from .diagnostics import Diagnostics, fixes
from .documents import Documents, OpenDocument

_SNIPPETS = attrgetter("text_document.completion.completion_item.snippet_support")


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("foretype", version("foretype"))
        try:
            settings, self.wrong_settings = load_settings(), None
        except (ForetypeError, OSError) as error:
            settings, self.wrong_settings = Settings(), f"{error} (so nothing is learnt)"
        self.documents = Documents(Desk(settings, personal=True))
        self.documents.are_private = bool(self.wrong_settings)  # as those settings may say
        self.is_initialized = False
        self.diagnostics = Diagnostics(self.text_document_publish_diagnostics)
        self.has_snippets = False
        self._warned: set[str | None] = {None}
        builtin = self.protocol.fm.builtin_features
        for method in [name for name in builtin if name not in (types.INITIALIZE, types.SHUTDOWN)]:
            del builtin[method]  # they keep a copy of each document, and split it at every key
        for method, (handler, options) in _METHODS.items():
            self.feature(method, options)(handler)
        for name, command in actions.COMMANDS.items():
            self.protocol.fm.commands[name] = command  # to be announced; `_execute` runs them

    def warn(self, *troubles: str | None) -> None:
        """Each is said once."""
        for trouble in troubles:
            if trouble not in self._warned:
                self._warned.add(trouble)
                self.tell(str(trouble), types.MessageType.Warning)

    def tell(self, news: str, kind: types.MessageType = types.MessageType.Info) -> None:
        self.window_show_message(types.ShowMessageParams(kind, f"foretype: {news}"))

    def report_server_error(self, error: Exception, source: object) -> None:
        if source is not FeatureRequestError:  # a request's reply says what went wrong
            self.warn(str(error))

    def report_on(self, document: OpenDocument) -> None:
        model = document.mirror.writing.predictors.warning
        desk = self.documents.desk
        self.warn(model, desk.large.warning, desk.trouble)


def _initialize(ls: Server, params: types.InitializeParams) -> None:
    documents, desk = ls.documents, ls.documents.desk
    documents.encoding = ls.workspace.position_encoding or documents.encoding
    with suppress(AttributeError):  # each level is optional
        ls.has_snippets = bool(_SNIPPETS(params.capabilities))
    ls.warn(ls.wrong_settings)
    options = params.initialization_options
    for name, value in options.items() if isinstance(options, dict) else ():
        if name not in ("language", "suggestions"):
            ls.warn(f"no option {name}: there are language and suggestions")
        elif (name, value) != ("language", AUTOMATIC) and (problem := problem_with(name, value)):
            ls.warn(f"option {name}: {problem}")
        elif name == "language":
            documents.model = value
        else:
            desk.settings = desk.settings._replace(suggestions=value)
    ls.is_initialized = True


def _shut_down(ls: Server, _: None) -> None:
    """The editor may kill the server once it has the reply."""
    for document in ls.documents:
        ls.diagnostics.remove(document.uri)
    ls.warn(ls.documents.desk.close())


def _open(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    ls.diagnostics.renew(ls.documents.open(params.text_document))


def _change(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    document = ls.documents[params.text_document.uri]
    for change in params.content_changes:
        document.change(change.text, getattr(change, "range", None))
    ls.diagnostics.renew(document)


def _save(ls: Server, params: types.DidSaveTextDocumentParams) -> None:
    document = ls.documents.in_use(params.text_document.uri)
    if params.text is not None and params.text != document.mirror.buffer.text:
        document.change(params.text)  # a change went astray
    document.mirror.saved()


def _close(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.documents.close(params.text_document.uri)
    ls.diagnostics.remove(params.text_document.uri)


def _complete(ls: Server, params: types.CompletionParams) -> types.CompletionList:
    document = ls.documents.in_use(params.text_document.uri)
    found = completing.listed(document, params.position, ls.has_snippets)
    ls.report_on(document)
    return found


def _complete_inline(
    ls: Server, params: types.InlineCompletionParams
) -> types.InlineCompletionList:
    document = ls.documents.in_use(params.text_document.uri)
    found = completing.ghosts(document, params.position)
    ls.report_on(document)
    return found


def _list_actions(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    document, context = ls.documents[params.text_document.uri], params.context
    start, end = document.lines.span(params.range)
    found: list[types.CodeAction] = []
    if not context.only or types.CodeActionKind.QuickFix in context.only:
        found += fixes(document, start, end)
    if not context.only and context.trigger_kind != types.CodeActionTriggerKind.Automatic:
        found += actions.on_request(document, start)
    return found


def _execute(ls: Server, params: types.ExecuteCommandParams) -> None:
    command, arguments = actions.COMMANDS.get(params.command), params.arguments or ()
    if not command:
        raise JsonRpcInvalidParams(f"no such command: {params.command}")
    _, *names = signature(command).parameters
    if [type(argument) for argument in arguments] != [str] * len(names):
        raise JsonRpcInvalidParams(f"{params.command} takes these strings: {', '.join(names)}")
    try:
        if news := command(ls.documents, *arguments):
            ls.tell(news)
    except ForetypeError as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed) from None
    for document in ls.documents if params.command in actions.CHANGING_WORDS else ():
        document.mirror.reconsider()
        ls.diagnostics.renew(document)


_METHODS: dict[str, tuple[Callable[..., object], object]] = {
    types.INITIALIZE: (_initialize, None),
    types.SHUTDOWN: (_shut_down, None),
    types.TEXT_DOCUMENT_DID_OPEN: (_open, None),
    types.TEXT_DOCUMENT_DID_CHANGE: (_change, None),
    types.TEXT_DOCUMENT_DID_SAVE: (_save, types.SaveOptions(include_text=True)),
    types.TEXT_DOCUMENT_DID_CLOSE: (_close, None),
    types.TEXT_DOCUMENT_COMPLETION: (_complete, types.CompletionOptions(completing.TRIGGERS)),
    types.TEXT_DOCUMENT_INLINE_COMPLETION: (_complete_inline, types.InlineCompletionOptions()),
    types.TEXT_DOCUMENT_CODE_ACTION: (_list_actions, None),
    types.WORKSPACE_EXECUTE_COMMAND: (_execute, None),
}
