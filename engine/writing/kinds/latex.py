"""LaTeX: prose, less the preamble, comments, mathematics, commands and most of their arguments."""

from .plain import Plain

_NOT_PROSE = r"""
    equation | align | alignat | flalign | gather | multline | eqnarray | displaymath | math
    | [vVB]erbatim | lstlisting | minted | alltt | algorithmic | tikzpicture | comment"""
_OF_PROSE = r"""
    part | chapter | (?:sub)*section | (?:sub)?paragraph | (?:frame)?(?:sub)?title | caption
    | footnote | marginpar | thanks | todo | opening | closing | emph | text(?:bf|it|sl|sc|sf|rm)
    | underline | alert | enquote | mbox | href\{[^{}\n]*+\}"""
# An argument or a formula that is still open ends with its line or paragraph.
_ARGUMENT = r"\[ [^\]\r\n]*+ \]? | \{ (?: [^{}\r\n]++ | \{[^{}\r\n]*+\}? )*+ \}?"
_IN_PARAGRAPH = r"(?: \\. | [^\r\n] | \r?\n(?![ \t]*+\r?$) )"


class Latex(Plain):
    SUFFIXES = "tex ltx latex"
    LANGUAGE_IDS = "latex tex plaintex plain-tex context"
    PARTS = rf"""
          (?P<header> \\documentclass (?s:.*?) (?: \\begin\{{document\}} | \Z ) )
        | (?P<comment> %[^\r\n]*+ )
        | (?P<code> \\begin\{{ (?P<name> (?:{_NOT_PROSE}) \*? ) \}}
                    (?s:.*?) (?: \\end\{{(?P=name)\}} | \Z ) )
        | (?P<code> (?P<dollars>\$\$?+) {_IN_PARAGRAPH}*? (?: (?P=dollars) | (?!{_IN_PARAGRAPH}) ) )
        | (?P<code> \\[(\[] {_IN_PARAGRAPH}*? (?: \\[)\]] | (?!{_IN_PARAGRAPH}) ) )
        | (?P<code> \\verb\*? (?P<mark>[^\w\s]) [^\r\n]*? (?: (?P=mark) | (?=\r?$) ) )
        | (?P<markup> \\(?:{_OF_PROSE}) \*? (?:\[[^\]\n]*+\])? \{{ | \\item[ ] | \\\\ | [{{}}] )
        | (?P<header> \\(?:begin|end|label) (?:{_ARGUMENT})++ )
        | (?P<code> \\ (?: [A-Za-z@]++ \*? (?:{_ARGUMENT})*+ | [^\r\n]? ) )
    """
