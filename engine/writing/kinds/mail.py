"""A draft that a mail program hands to an editor."""

import re

from .plain import Plain


class Mail(Plain):
    FILES = re.compile(
        r"""(neo)?mutt-.+-\w+ | (neo)?mutt\w{6} | .+\.eml    # mutt; aerc, alot and others
        | pico\.\d+ | snd\.\d+ | \.letter.* | \.followup | \.article.*    # alpine, elm, news
        | \.gitsendemail\.msg\..+ | reportbug-.+ | sup\.compose.*""",
        re.VERBOSE,
    )
    IS_MESSAGE = True
