"""A draft that a mail program hands to an editor."""

from .plain import Plain


class Mail(Plain):
    NAMES = r"""(neo)?mutt-.+-\w+ | (neo)?mutt\w{6} | .+\.eml    # mutt; aerc, alot and others
        | pico\.\d+ | snd\.\d+ | \.letter.* | \.followup | \.article.*    # alpine, elm, news
        | \.gitsendemail\.msg\..+ | reportbug-.+ | sup\.compose.*"""
    SUFFIXES = ""
    LANGUAGE_IDS = "mail email eml message"
    IS_MESSAGE = True
