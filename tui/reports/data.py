"""Reports for other programs."""

import json
import sys


def print_json(report: object) -> None:
    """Dataclasses become objects. The output is ASCII, so it holds no terminal commands."""
    json.dump(report, sys.stdout, indent=2, default=vars, allow_nan=False)
    print()
