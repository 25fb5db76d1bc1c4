"""Source code in another editor: only its comments are prose.

A mark begins a comment only with space on both sides and outside a string, so that doubt means
silence.
"""

from .parts import Role
from .plain import Plain

_STRINGS = r'''(?P<code>
      (?P<quotes> """ | \'\'\' | ` ) (?s: \\. | . )*? (?: (?P=quotes) | \Z )
    | " (?: \\. | [^"\r\n] )*+ "?
    | (?<![&<]) ' (?: \\. | [^'\r\n] )*+ '?
)'''
_BLOCK = r"""(?P<markup> (?<!\S) /\*[*!]?+ (?=\s) [ ]? )
    (?P<prose> (?: (?!\*/)[^\r\n] )*+ )
    (?: (?P<markup> \r?\n [ \t]*+ (?:\*(?!/)[ ]?)? ) (?P<prose> (?: (?!\*/)[^\r\n] )*+ ) )*+"""


def _line_comment(mark: str) -> str:
    return rf"(?P<markup> (?<!\S) (?:{mark}) [ \t] ) (?P<prose> [^\r\n]*+ ) | (?:{mark}) [^\r\n]*+"


class _Program(Plain):
    SUFFIXES = ""  # in our own editor, these files are `Data`
    REST = Role.CODE


class HashComments(_Program):
    LANGUAGE_IDS = "python ruby perl r julia elixir nix sh bash zsh fish shellscript"
    PARTS = " | ".join([_line_comment(r"\#++"), _STRINGS])


class SlashComments(_Program):
    LANGUAGE_IDS = """c cpp c++ objective-c cs csharp c-sharp java kotlin scala swift go rust zig
        dart php javascript js jsx javascriptreact typescript tsx typescriptreact"""
    PARTS = " | ".join([_line_comment("//[/!]?+"), _BLOCK, _STRINGS])


class DashComments(_Program):
    LANGUAGE_IDS = "lua sql haskell elm"
    PARTS = " | ".join([_line_comment("--++"), _STRINGS])
