"""How well suggestions fit the writer: learnt words, typing mistakes, changes of language."""

import random
import string
import tempfile
from functools import partial
from pathlib import Path

import regex
from measuring import LANGUAGES, texts, typed

from foretype.engine import Predictor, Profile

WORD = regex.compile(r"(?<!\S)\pL+(?=[\s.,!?]|$)")


def rows(inputs):
    yield learning(texts(inputs, "en")["commits"])
    documents = {
        language: [d for text in texts(inputs, language).values() for d in text if WORD.search(d)]
        for language in LANGUAGES
    }
    for language, own in documents.items():
        yield f"Offered despite a mistake, {language}", f"{forgiven(own, language):.1%}", "", "75%"
    yield "Language right within three words", f"{changes_followed(documents):.1%}", "", "95%"
    for language, own in documents.items():
        share = wrong_language(own, language)
        yield f"Language wrong in one-language text, {language}", f"{share:.2%}", "", "under 0.5%"


def learning(messages):
    first, second = messages[: len(messages) // 2], messages[len(messages) // 2 :]
    with tempfile.TemporaryDirectory() as folder:
        profile = Profile(Path(folder) / "words")
        profile.learn("\n\n".join(first), "en")
        after, before = (
            typed(second, partial(Predictor.load, "en", profile=p)).keys_saved
            for p in (profile, None)
        )
    ours = f"{after:.1%}, {100 * (after - before):+.1f} points"
    return "Keys saved after learning half of the commits", ours, f"{before:.1%}", "+2 points"


def mistyped(word, chance):
    """A wrong, missing, extra or swapped letter among the first five."""
    while True:
        at, letter = chance.randrange(5), chance.choice(string.ascii_lowercase)
        left, right = word[:at].lower(), word[at:].lower()
        swapped = right[1] + right[0] + right[2:]
        wrong = left + chance.choice([letter + right[1:], right[1:], letter + right, swapped])
        if wrong[:5] != word[:5].lower():
            return wrong.capitalize() if word[0].isupper() else wrong


def forgiven(documents, language, count=1000):
    """Of words of eight letters or more: the share offered from the mistake to letter seven."""
    chance, predictor, found = random.Random(0), Predictor.load(language), 0
    words = [word for d in documents for word in WORD.finditer(d) if len(word[0]) >= 8]
    for word in chance.sample(words, count):
        before, wrong = word.string[: word.start()], mistyped(word[0], chance)
        first = next(n for n in range(1, 8) if wrong[:n].lower() != word[0][:n].lower())
        offers = (s.text for n in range(first, 8) for s in predictor.suggest(before + wrong[:n]))
        found += word[0] in offers
    return found / count


def languages_after_words(predictor, start, document):
    for word in WORD.finditer(document):
        predictor.suggest(f"{start}{document[: word.end()]} ")
        yield predictor.language


def changes_followed(documents, count=1000):
    chance, predictor, followed = random.Random(0), Predictor.load(context=False), 0
    long = {code: [d for d in own if len(WORD.findall(d)) >= 3] for code, own in documents.items()}
    for _ in range(count):
        old, new = chance.sample(LANGUAGES, 2)
        start = chance.choice(long[old]) + "\n\n"
        judged = languages_after_words(predictor, start, chance.choice(long[new]))
        followed += [next(judged) for _ in range(3)][-1] == new
    return followed / count


def wrong_language(documents, language):
    predictor = Predictor.load(prefer=language, context=False)
    judged = [code for d in documents for code in languages_after_words(predictor, "", d)]
    return 1 - judged.count(language) / len(judged)
