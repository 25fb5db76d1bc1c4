"""Markdown: prose, less its code, front matter, tags and the targets of links."""

from .plain import FENCE, Plain


class Markdown(Plain):
    SUFFIXES = "md markdown mdown mkd mdx qmd rmd"
    LANGUAGE_IDS = "markdown mdx quarto rmd pandoc gfm"
    PARTS = rf"""
          {FENCE}
        | (?P<code> ^[ \t]*+ (?P<fence>~~~++) (?s:.*?) (?: ^[ \t]*+(?P=fence)~*+ | \Z ) )
        | (?P<header> \A (?P<fence>---|\+\+\+) \r?\n (?=\w+[ ]?[:=]) (?s:.{{,1500}}?) ^(?P=fence) )
        | (?P<code> (?P<fence>`++) [^\n]{{1,500}}? (?P=fence) )
        | (?P<markup> \]\( [^()\n]{{,500}}+ \) | </?[a-z][^<>\n]{{,500}}+> )
    """
