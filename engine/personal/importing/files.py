"""Learns from notes and mail. Mail that cannot be shown to be the user's own stays out."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...corpus.blocks import read_blocks
from ...corpus.parallel import cores
from ...errors import ForetypeError
from ...progress import Progress
from ..profile import Profile
from ..prose.own import enclosed_mails, unfinished_end
from ..prose.replies import attributions
from ..submission import LanguageChoice, Submission
from .mail import address_in
from .survey import ImportRules, Survey

_SENDERS_SHOWN = 3
_WORTH_A_PROCESS = 5_000_000  # bytes; with fewer, starting one takes longer than it saves


def learn_files(
    profile: Profile,
    paths: Sequence[Path],
    language: LanguageChoice,
    rules: ImportRules,
    progress: Progress,
) -> Counter[str]:
    """Returns the number of sentences in each language. Notes say what was skipped, and why."""
    survey = Survey(paths, rules, progress)
    texts = _texts(survey, rules, progress)
    size = sum(source.size for source in survey.notes) + sum(box.size for box in survey.mailboxes)
    learnt = profile.learn_all(texts, language, parallel=size > _WORTH_A_PROCESS and cores() > 1)
    for (thing, reason), count in survey.skipped.items():
        progress.note(f"skipped {count:,} {thing}{'s' * (count > 1)} {reason}".rstrip())
    return learnt


def _texts(survey: Survey, rules: ImportRules, progress: Progress) -> Iterator[Submission]:
    """The senders are settled before any text is given out, while a helping process starts."""
    senders = set(map(address_in, rules.senders)) or _only_sender(survey, progress)
    yield from _notes(survey, progress)
    yield from _mails(survey, senders)


def _only_sender(survey: Survey, progress: Progress) -> set[str]:
    """The user's address, if all mail is from one sender, as in a folder of sent mail.

    Otherwise no mail is learnt. That is an error, unless there are more notes than mails.
    """
    senders, was_received = Counter[str](), False
    for mail in survey.mails("Finding the senders"):
        senders[mail.sender] += 1
        was_received |= mail.was_received
    named = [(sender, count) for sender, count in senders.most_common() if sender]
    if len(named) <= 1 and not was_received:
        if named:
            progress.note(f"took the mail from {named[0][0]} for yours")
        return {named[0][0] if named else ""}
    shown = [f"{sender} ({count:,})" for sender, count in named[:_SENDERS_SHOWN]]
    others = [f"{len(named) - len(shown):,} more"] * (len(named) > len(shown))
    question = f"the mail is from {', '.join(shown + others) or 'others'}; name yours with --from"
    if senders.total() >= len(survey.notes):
        raise ForetypeError(question)
    progress.note(question)
    return set()


def _notes(survey: Survey, progress: Progress) -> Iterator[Submission]:
    """A long file comes in blocks. Each is read after the end of the one before, its `lead`."""
    file = lead = ""
    for block in read_blocks(survey.notes, progress, "Learning notes"):
        previous, file = file, os.path.realpath(survey.notes[block.source].path)
        text = lead + block.text if file == previous else block.text
        for _ in enclosed_mails(block.text, attributions(block.text), in_mail=False):
            survey.skipped["quoted mail", "in notes, with the text up to the next heading"] += 1
        yield Submission(text, file=file)
        lead = unfinished_end(text)  # its sentences have counted for this file, and won't again


def _mails(survey: Survey, senders: set[str]) -> Iterator[Submission]:
    for mail in survey.mails("Learning mail"):
        if mail.sender not in senders:
            survey.skipped["mail", "from others" if mail.sender else "with no sender"] += 1
        elif mail.is_automatic:
            survey.skipped["mail", "marked as automatic or as spam"] += 1
        elif (body := mail.body()) is None:
            survey.skipped["mail", "without text"] += 1
        else:
            yield Submission(body, mail=mail.identity)
