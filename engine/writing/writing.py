"""One text being written. A front end reports what the writer does, and shows what is on offer."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import ForetypeError
from ..text.language import Language, language
from .desk import Desk
from .editing import Editing
from .kinds.choosing import kind_of
from .kinds.plain import Surroundings
from .learning import Saved
from .offers import Offer, Offers
from .origins import Origin, typed_spans
from .predictors import Predictors
from .privacy import is_private
from .proposing import likely_texts, offer_at, phrase_search
from .shortcuts import store_shortcut
from .slips import Slips

if TYPE_CHECKING:
    from ..prediction.predictor import Predictor


class Writing(Editing):
    """Adds suggestions, slips and learning to the editing of a text."""

    def __init__(
        self,
        desk: Desk,
        text: str = "",
        *,
        path: Path | None = None,
        model: str | os.PathLike[str] | Predictor | None = None,
        private: bool = False,
        language_id: str = "",
    ) -> None:
        """`language_id` is what another editor takes the text for."""
        super().__init__(desk, text, private)
        self.predictors = Predictors(desk, model)
        self.slips = Slips(self)
        self.offers = Offers(self.buffer, partial(offer_at, self), desk.settings.suggestions)
        self._large_version = desk.large.version  # when an offer was last taken to be shown
        self.belong_to(path, language_id)
        self.offers.enabled = self.kind.IS_PROSE
        self.predictors.answered = self.kind.answered(text)

    @property
    def language(self) -> Language:
        return language(self.predictors.language)

    def belong_to(self, path: Path | None, language_id: str = "") -> None:
        """The file decides the kind of text, and can make it private."""
        self._path = path
        self.kind = kind_of(path, language_id, self.buffer.text)(self.buffer.text)
        self.private |= is_private(path, self.desk.settings)

    def offer(self) -> Offer:
        """What is on offer now. It waits for a model that is still loading."""
        self.desk.worker.wait()
        return self.offers.current()

    def offer_to_show(self) -> Offer:
        """The offer for the next picture, made anew if the large model has just got ready.

        `offer` never does that, so that accepting takes what the writer saw.
        """
        if (version := self.desk.large.version) != self._large_version:
            self._large_version = version
            self.offers.reconsider()
        return self.offer()

    def foresee(self) -> None:
        """Have the large model get ready for the next word."""
        self.desk.large.foresee(likely_texts(self, self.offer()), self.language.code)

    def look_ahead(self) -> None:
        """In the background, get ready for the next word and search for the offer's phrase.

        The next key ends that search.
        """
        self.foresee()
        if find := self._ask_for_phrase():

            def find_patiently(interrupted: Callable[[], bool]) -> bool:
                with self.desk.large.awaited(interrupted):
                    return find(interrupted)

            self.desk.worker.start_spare(find_patiently)

    def offer_with_phrase(self) -> Offer:
        """Searches for the phrase now, if `look_ahead` has not found it yet."""
        if find := self._ask_for_phrase():
            find(lambda: False)
        return self.offer()

    def offer_between(self, before: str, after: str = "") -> Offer:
        """For a front end that gets whole texts, and never learns of the keys."""
        self.buffer.reset(before + after)
        self.move(len(before))
        offer = self.offer()
        if trouble := self.predictors.trouble:
            raise ForetypeError(trouble)
        return offer

    def accept(self, slot: int | None = None) -> bool:
        """Take a suggestion, by default the highlighted one. Returns whether there was one."""
        offer = self.offer()
        slot = offer.highlight if slot is None else slot
        if slot >= len(offer.suggestions):
            return False
        words, start, *_ = offer.suggestions[slot]
        self._take(words, start, Origin.GIVEN if offer.has_shortcut and not slot else self._origin)
        return True

    def accept_phrase(self) -> bool:
        """Take the first suggestion with its phrase. Returns whether there was a phrase."""
        offer = self.offer()
        if not (word := offer.leading_word):
            return False
        if word.text not in self.offers.phrases:  # the keys came too fast for `look_ahead`
            offer = self.offer_with_phrase()
        if offer.phrase:
            self._take(word.text + offer.phrase, word.start, self._origin)
        return bool(offer.phrase)

    def add_shortcut(self, name: str) -> None:
        """Make `name` stand for the selection from now on."""
        text, settings = self.buffer.selected.replace("\r\n", "\n"), self.desk.settings
        store_shortcut(name, text)
        self.desk.settings = settings._replace(shortcuts={**settings.shortcuts, name: text})

    def move_highlight(self, step: int) -> None:
        self.desk.worker.wait()
        self.offers.move_highlight(step)
        self._count(0)

    def forget(self) -> str | None:
        """Never offer the highlighted word again, unless that is undone. Returns the word."""
        if not (suggestion := self.offer().highlighted) or not (profile := self.desk.profile):
            return None
        forgotten = profile.forget(word := suggestion.text.strip())

        def restore() -> None:
            self.desk.worker.wait()
            profile.restore(forgotten)

        self.buffer.history.record_action(self.buffer.cursor, restore)
        self.offers.reset()
        return word

    def use_model(self, model: str) -> None:
        self.predictors.use(model)
        self.offers.reset()

    def prepare(self) -> None:
        """Have the predictor load and read the text in the background."""
        seen = self.kind.surroundings(self.buffer.text, self.buffer.cursor)
        self.desk.worker.start(partial(self.predictors.suggest, seen or Surroundings(0, "", ""), 1))

    def learn(self) -> None:
        """The text was saved: learn what was typed since the last time, in the background."""
        buffer, desk = self.buffer, self.desk
        spans = () if self.private else typed_spans(buffer.text, buffer.origins)
        typed = [prose for span in spans for prose in self.kind.prose(buffer.text, *span)]
        buffer.origins = buffer.origins.replace(bytes([Origin.TYPED]), bytes([Origin.GIVEN]))
        if (typed or desk.learner.trouble) and desk.profile:
            saved = Saved(buffer.text, typed, self._path, self.predictors.language_of)
            self.predictors.release_pages()
            desk.worker.start(partial(desk.learner.learn, saved, desk.profile))
            self.prepare()  # or the next key would wait while the new counts are read

    def _ask_for_phrase(self) -> Callable[[Callable[[], bool]], bool] | None:
        """The work that finds the phrase on offer, unless that is known or there can be none."""
        word, phrases = self.offer().leading_word, self.offers.phrases
        if not word or phrases.get(word.text) is not None:
            return None
        if not (search := phrase_search(self, word)):
            return None
        phrases[word.text] = None

        def find(interrupted: Callable[[], bool]) -> bool:
            phrase = search(interrupted)
            if not interrupted():
                phrases[word.text] = phrase
            return bool(phrases[word.text])

        return find
