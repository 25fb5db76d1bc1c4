"""Prints the tables of docs/benchmarks.md, with each peer measured in the same run.

    python benchmarks/run.py --texts TEXTS --corpus CORPUS --lmplz PATH [SECTION ...]

TEXTS and CORPUS each hold the folders en and de. A text has a blank line between documents.
Needs Linux; docs/benchmarks.md says where the peers come from.
"""

import argparse
import os
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import accuracy
import adapting
import editor
import growth
import language_server
import large_model
import learning
import savings
import slips
import smoothings
import suggesting
import training

BESIDE = ("What", "foretype", "Beside", "Target")
SECTIONS = {
    "savings": (savings.HEADINGS, savings.rows),
    "accuracy": (accuracy.HEADINGS, accuracy.rows),
    "adapting": (BESIDE, adapting.rows),
    "learning": (BESIDE, learning.rows),
    "suggesting": (BESIDE, suggesting.rows),
    "editor": (BESIDE, lambda _: editor.rows()),
    "language-server": (BESIDE, language_server.rows),
    "large-model": (BESIDE, lambda _: large_model.rows()),
    "slips": (slips.HEADINGS, slips.rows),
    "training": (BESIDE, training.rows),
    "growth": (growth.HEADINGS, growth.rows),
    "smoothings": (smoothings.HEADINGS, smoothings.rows),
    "large": (BESIDE, training.large_rows),
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--texts", type=Path, required=True)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--lmplz", type=Path, help="KenLM's trainer; without it, no comparison")
    inputs = parser.parse_args()
    if unknown := set(inputs.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    for name in inputs.sections or SECTIONS:
        headings, rows = SECTIONS[name]
        print(f"\n## {name}\n\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
        for row in rows(inputs):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
