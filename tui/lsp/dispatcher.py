"""The messages from `initialize` to `exit`. Each request gets one reply, whatever it holds.

pygls' own loop cannot see ahead to a cancellation, and leaves some requests unanswered: broken
ones, and those after `shutdown`.
"""

import json
from itertools import islice

from lsprotocol import types
from lsprotocol.types import ErrorCodes, LSPErrorCodes
from pygls.exceptions import JsonRpcException

from .server import Server
from .wire import UNREADABLE, Message, Wire

_SIGHT = 500  # how many waiting messages are searched for one that makes a request needless
# The answer to a request for suggestions that a later one has overtaken.
_NOTHING = {
    types.TEXT_DOCUMENT_COMPLETION: {"isIncomplete": True, "items": []},
    types.TEXT_DOCUMENT_INLINE_COMPLETION: {"items": []},
}


class Dispatcher:
    def __init__(self, server: Server, wire: Wire) -> None:
        self._server, self._wire = server, wire
        self._is_shut_down = False
        server.protocol.set_writer(wire, include_headers=False)

    def run(self) -> int:
        """Returns the exit status."""
        while True:
            if (message := self._wire.next(self._server.diagnostics.delay)) is None:
                self._server.diagnostics.go_on()
            elif message.get("method") == types.EXIT:
                return 0 if self._is_shut_down else 1
            else:
                self._take(message)

    def _take(self, message: Message) -> None:
        method, is_request = message.get("method"), "id" in message
        if message is UNREADABLE:
            return self._refuse(message, ErrorCodes.ParseError, "the message is not JSON")
        if method is None and ("result" in message or "error" in message):
            return None  # this server asks nothing
        if (
            not isinstance(method, str)
            or message.get("jsonrpc") != "2.0"
            or not isinstance(message.get("id", 0), int | str)
        ):
            return self._refuse(message, ErrorCodes.InvalidRequest, "not a JSON-RPC 2.0 request")
        if objection := self._objection(message):
            return self._refuse(message, *objection) if is_request else None
        if is_request and method in _NOTHING and self._is_overtaken(message):
            return self._reply(message, result=_NOTHING[method])
        return self._hand_over(message)

    def _objection(self, message: Message) -> tuple[int, str] | None:
        method, protocol = message["method"], self._server.protocol
        if self._is_shut_down:
            return ErrorCodes.InvalidRequest, "the server is shut down"
        if self._server.is_initialized and method == types.INITIALIZE:
            return ErrorCodes.InvalidRequest, "the server is initialized already"
        if not self._server.is_initialized and method != types.INITIALIZE:
            return ErrorCodes.ServerNotInitialized, "initialize must come first"
        if method not in protocol.fm.features and method not in protocol.fm.builtin_features:
            return ErrorCodes.MethodNotFound, f"no such method: {method}"
        if ("id" in message) != hasattr(protocol.get_message_type(method), "id"):
            return ErrorCodes.InvalidRequest, f"{method} is a notification"
        if "id" in message and self._is_cancelled(message):
            return LSPErrorCodes.RequestCancelled, "cancelled"
        return None

    def _hand_over(self, message: Message) -> None:
        protocol = self._server.protocol
        if message["method"] == types.SHUTDOWN:
            message.pop("params", None)  # it has none, but some clients send an empty object
            self._is_shut_down = True
        try:
            structured = protocol.structure_message(message)
        except JsonRpcException:
            problem = f"wrong parameters for {message['method']}"
            if "id" in message:
                self._refuse(message, ErrorCodes.InvalidParams, problem)
            else:
                self._server.warn(problem)
        else:
            protocol.handle_message(structured)

    def _is_cancelled(self, request: Message) -> bool:
        return any(
            later.get("method") == types.CANCEL_REQUEST
            and later.get("params") == {"id": request["id"]}
            for later in islice(self._wire.waiting, _SIGHT)
        )

    def _is_overtaken(self, request: Message) -> bool:
        """Whether the document has changed since, and the same is asked again."""
        uri, has_changed = _uri(request), False
        for later in islice(self._wire.waiting, _SIGHT):
            if _uri(later) == uri:
                if has_changed and later.get("method") == request["method"]:
                    return True
                has_changed |= later.get("method") == types.TEXT_DOCUMENT_DID_CHANGE
        return False

    def _refuse(self, request: Message, code: int, reason: str) -> None:
        self._reply(request, error={"code": code, "message": reason})

    def _reply(self, request: Message, **outcome: object) -> None:
        reply = {"jsonrpc": "2.0", "id": request.get("id"), **outcome}
        self._wire.write(json.dumps(reply).encode())


def _uri(message: Message) -> object:
    try:
        return message["params"]["textDocument"]["uri"]
    except KeyError, TypeError:
        return None
