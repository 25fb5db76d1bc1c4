"""reStructuredText: prose, less literal blocks, roles, comments and most directives."""

from .plain import Plain

_OF_PROSE = """
    note | tip | hint | warning | important | caution | attention | danger | error | admonition
    | seealso | todo | topic | sidebar | rubric | epigraph | versionadded | versionchanged"""
_INDENTED = r"(?: [\r\n]++ (?P=indent)[ \t] [^\r\n]*+ )*+"


class Rst(Plain):
    SUFFIXES = "rst rest"
    LANGUAGE_IDS = "rst restructuredtext"
    PARTS = rf"""
          (?P<markup> ^[ \t]*+ \.\.[ ] (?: (?:{_OF_PROSE}) :: | \[[^\]\n]++\] ) [ ]? )
        | (?P<code> ^(?P<indent>[ \t]*+) \.\. (?!\S) [^\r\n]*+ {_INDENTED} )
        | (?P<code> ::(?=\r?$) (?<= ^(?P<indent>[ \t]*) \S.* ) {_INDENTED} )
        | (?P<code> ^[ \t]*+ >>> [^\r\n]*+ (?: \r?\n [^\r\n]++ )*+ )
        | (?P<header> ^ (?P<mark>[=~^"'`*+#-]) (?P=mark){{2,}}+ (?=\r?$) )
        | (?P<code> (?::[\w:+-]{1, 40}+)? (?P<fence>``?+)
                    (?: [^`]{{1,200}}+ (?P=fence) _*+ | [^`\r\n]*+ ) )
        | (?P<markup> ^[ \t]*+ :\w[^:\n]{{0,80}}+: [ ] )
        | (?P<code> (?<!\S) :\w[\w:+-]*+ )
    """
