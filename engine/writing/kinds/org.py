"""Org: prose, less source blocks, keywords, drawers, dates and the targets of links."""

from .plain import Plain


class Org(Plain):
    SUFFIXES = "org"
    LANGUAGE_IDS = "org"
    PARTS = r"""
          (?P<code> ^[ \t]*+ (?i: \#\+begin_(?P<name>src|example|export|comment)\b
                    (?s:.*?) (?: ^[ \t]*+ \#\+end_(?P=name) | \Z ) ) )
        | (?P<header> ^[ \t]*+ :(?:PROPERTIES|LOGBOOK): (?s:.*?) (?: ^[ \t]*+ :END: | \Z ) )
        | (?P<markup> ^[ \t]*+ (?i: \#\+(?:title|subtitle|caption): ) [ ] )
        | (?P<header> ^[ \t]*+ (?: \#\+ | (?:SCHEDULED|DEADLINE|CLOSED): ) [^\r\n]*+ )
        | (?P<comment> ^[ \t]*+ \#(?!\S) [^\r\n]*+ )
        | (?P<code> ^[ \t]*+ :(?!\S) [^\r\n]*+ )
        | (?P<markup> ^\*++[ ] (?:(?:TODO|DONE)[ ])? (?:\[\#\w\][ ])? )
        | (?P<markup> \[\[ [^\]\r\n]*+ \]\[ | \]\] )
        | (?P<code> \[\[ [^\]\r\n]*+ \]*+ | [<\[] \d{4}-\d\d-\d\d [^>\]\r\n]*+ [>\]]? )
        | (?P<code> (?<![^\s(]) (?P<mark>[=~])
                    (?: \S[^\r\n]{0,200}? (?P=mark)(?!\w) | [^\W\d]\S*+ ) )
        | (?P<code> (?<!\S) :\w[\w@:]*+ (?=\r?$) | \\[(\[] [^\r\n]*? (?: \\[)\]] | (?=\r?$) ) )
    """
