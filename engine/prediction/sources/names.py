"""A name that this text has given in full is completed from its first part."""

import numpy as np

from ...model.vocabulary import CAPITAL, case_of
from ..chances import Chances, blend, listed
from ..context import Context
from .source import Source

# The mixture has learnt that a first name mostly comes again alone. But the word after it is then
# short and hard to guess, whereas the surname saves many keys. This share puts it first.
_SHARE = 0.2


class FullNames(Source):
    name = "names"

    def revise(self, context: Context, chances: Chances) -> Chances:
        tokens, common = context.history, chances.common

        def is_name(word: int) -> bool:
            is_rare = common.place(word) == common.rare_place
            return is_rare and case_of(context.symbols[word]) == CAPITAL

        if not is_name(last := tokens.item(-1)):
            return chances
        successors = tokens[1:][tokens[:-1] == last]
        if not (len(successors) and is_name(successors.item(-1))):
            return chances
        surname = listed(common, successors[-1:], np.ones(1, np.float32))
        return blend([(1 - _SHARE, chances), (_SHARE, surname)])
