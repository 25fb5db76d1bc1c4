"""Typst: prose, less code, mathematics, comments, labels and references."""

from .plain import FENCE, Plain

# Brackets of any kind, with what they hold. One that is still open ends with its paragraph.
_GROUP = r"""(?P<group> [({\[]
    (?: "[^"\n]*+" | [^(){}\[\]\n] | \n(?!\r?\n(?![ \t)}\]])) | (?&group) )*+ [)}\]]? )"""


class Typst(Plain):
    SUFFIXES = "typ"
    LANGUAGE_IDS = "typst"
    PARTS = rf"""
          (?(DEFINE) {_GROUP} ) {FENCE}
        | \\.  # an escaped mark begins nothing
        | (?P<comment> (?<!:)//[^\r\n]*+ | /\* (?s:.*?) (?: \*/ | \Z ) )
        | (?P<code> `[^`\r\n]*+`? | \$ (?: \\. | [^$\n] | \n(?!\r?$) )*+ \$? )
        | (?P<header> \#(?:set|let|show|import|include)\b (?: (?&group) | [^\r\n] )*+ )
        | (?P<markup> \# [\w.-]++ (?:(?=\()(?&group))? \[ | \] | ^[ \t]*+ =++ [ ] )
        | (?P<code> \#(?:if|for|while)\b (?: (?=[({{])(?&group) | [^\[\r\n] )*+ ) (?P<markup> \[ )?
        | (?P<code> (?<![\w/])\# (?: [\w-]++ | \.(?=\w) | (?=[({{])(?&group) )*+ )
        | (?P<code> (?<!\w)@[\w:-]*+ | <[\w:.-]++>? )
    """
