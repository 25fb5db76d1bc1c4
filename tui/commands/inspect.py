"""Look inside the model: what it makes of a text, and why.

  next TEXT WORD...   the probability of each WORD coming after TEXT
  why TEXT [WORD]     the back-off steps and the sources behind WORD, or the first suggestion
  score TEXT          the n-grams' probability of each token, and of the whole
  tokens TEXT         the tokens that TEXT is cleaned into

examples:
  foretype inspect next "I would like a cup of" tea soup cheese sand
  foretype inspect why "Thanks for the" --json
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from foretype.engine.errors import ForetypeError

from ..printable import printable
from ..reports.data import print_json

if TYPE_CHECKING:
    from foretype.engine.analysis.inspection import Explanation, Score


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("question", choices=("next", "why", "score", "tokens"), help="see above")
    add("text", metavar="TEXT", help="the text")
    add("words", nargs="*", metavar="WORD", help="for next and why")
    add("--lang", help="a language; by default that of the text")
    add("--model", type=Path, metavar="FILE", help="a model file in place of a language's")
    add("--json", action="store_true", help="print the answer as JSON")


def run(arguments: Namespace) -> None:
    from foretype.engine.analysis import inspection

    text, words, model = (
        arguments.text,
        arguments.words,
        arguments.model or arguments.lang or "auto",
    )
    answer: object
    match arguments.question, words:
        case "next", [_, *_]:
            answer = chances = inspection.probabilities(text, words, model)
            ranked = sorted(chances, key=chances.__getitem__, reverse=True)
            lines = [f"{printable(word)}\t{chances[word]:.3g}" for word in ranked]
        case "why", [] | [_]:
            answer = inspection.explain(text, words[0] if words else None, model)
            lines = _explanation(answer)
        case "score", []:
            answer = inspection.score(text, model)
            lines = _score(answer)
        case "tokens", []:
            answer = inspection.tokens(text, model)
            lines = [printable(" ".join(answer))]
        case "next", _:
            raise ForetypeError("next needs the words to compare, after the text")
        case _:
            raise ForetypeError(f"{words[-1]!r} is one word too many: put the text in quotes")
    if arguments.json:
        print_json(answer)
    else:
        print(*lines, sep="\n")


def _score(score: Score) -> list[str]:
    lines = [f"{printable(t.token)}\t{t.probability:.3g}\t{t.order}-gram" for t in score.tokens]
    perplexity = f", perplexity {score.perplexity:.1f}" if score.perplexity else ""
    return [*lines, f"log10 {score.log10:.3f}{perplexity}"]


def _explanation(found: Explanation) -> list[str]:
    lines = [f"The n-grams give {found.word!r} {found.by_ngrams:.3g}:"]
    for step in found.steps:
        ngram = " ".join([*step.context, found.word])
        state = "is stored with" if step.found else "is not stored, so back off by"
        lines.append(f"  {ngram!r} {state} {step.factor:.3g}")
    lines.append(f"Given that a word comes, the mixture gives it {found.probability:.3g}:")
    lines += [
        f"  {p.source:<14}{p.probability:<10.3g}with weight {p.weight:.3f}" for p in found.parts
    ]
    return [*map(printable, lines)]
