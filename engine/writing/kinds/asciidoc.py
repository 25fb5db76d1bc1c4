"""AsciiDoc: prose, less listings, comments, attributes and the targets of macros."""

from .plain import FENCE, Plain


class Asciidoc(Plain):
    SUFFIXES = "adoc asciidoc"
    LANGUAGE_IDS = "asciidoc adoc asciidoctor"
    PARTS = rf"""
          {FENCE}
        | (?P<code> ^(?P<fence> -{{4,}}+ | \.{{4,}}+ | \+{{4,}}+ | /{{4,}}+ ) \r?$
                    (?s:.*?) (?: ^(?P=fence)(?=\r?$) | \Z ) )
        | (?P<comment> ^// [^\r\n]*+ )
        | (?P<header> ^ (?: :!?\w | \[ | [a-z]++::\S | [=*_]{{4}} | \|=== ) [^\r\n]*+ )
        | (?P<markup> ^ (?: =++[ ] | \.++[ ] | (?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):[ ] ) )
        | (?P<code> `[^`\r\n]*+`? | <<[^>\r\n]*+>*+ | \{{[\w-]*+\}}? )
        | (?P<markup> \b(?:link|xref|https?|mailto|footnote): [^\s\[]*+ \[ )
        | (?P<code> \b(?:link|xref|image|kbd|pass|stem|latexmath): (?=\S) [^\s\[]*+
                    (?: \[[^\]\r\n]*+\]? )? )
    """
