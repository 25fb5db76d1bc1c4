"""Be a language server, on standard input and output, for Neovim, Helix, Emacs and others.

Your editor starts it. docs/other-editors.md has the lines that each one needs.
"""

import argparse
import signal
import sys

from foretype.engine.errors import ForetypeError
from foretype.engine.unix import ENDING_SIGNALS

from ..tuning import hurry, stop_hurrying


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="changes nothing; some editors add it")


def run(arguments: argparse.Namespace) -> int:
    if sys.stdin.isatty():
        raise ForetypeError("lsp is started by an editor, not at a terminal (see --help)")
    hurry()
    import logging

    from ..lsp.dispatcher import Dispatcher
    from ..lsp.server import Server
    from ..lsp.wire import Wire

    logging.disable()  # pygls would quote the writer's text, and editors keep what is logged
    server, wire = Server(), Wire()
    for number in ENDING_SIGNALS:
        signal.signal(number, lambda *_: wire.end_soon())
    stop_hurrying()
    status = Dispatcher(server, wire).run()
    wire.close()
    if trouble := server.documents.desk.close():
        raise ForetypeError(trouble)
    return status
