"""The program that runs a large model for `background`: pickled queries in, answers out.

It ends when its input does, and so never outlives the program that started it. If it fails, its
last answer is the reason.
"""

import pickle
import sys
from pathlib import Path

from ..unix import give_way
from .causes import first_line
from .shelf import read_prepared

_NICENESS = 5  # on a busy machine, the writer's keys come first


def serve(folder: Path) -> None:
    from .model import LargeModel  # here, so that a failed import is reported too

    model = LargeModel(read_prepared(folder))
    while True:
        _send(pickle.load(sys.stdin.buffer).put_to(model))


def _send(answer: object) -> None:
    pickle.dump(answer, sys.stdout.buffer, pickle.HIGHEST_PROTOCOL)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    give_way(_NICENESS)
    try:
        serve(Path(sys.argv[1]))
    except EOFError:
        pass
    except Exception as error:
        _send(first_line(error))
