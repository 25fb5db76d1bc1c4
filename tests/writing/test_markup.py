"""Where typesetting languages and source code hold prose. ✓ marks such a place, and ✗ another."""

import re
from pathlib import PurePath

import pytest

from foretype.engine.writing.kinds.choosing import kind_of

SAMPLES = {
    "latex": r"""\documentclass{art✗icle}
\usepackage{✗
\begin{document}
\section*{The be✓} We sho✓ \emph{a ne✓} \cite[✗]{kn✗} in 5\% of✓ % a rem✗
\begin{ite✗}
\item ✓If $a + ✗b$ th✓ \(x✗\) or \[ y✗ \] and \verb|a ✗| so✓ \sec✗
\begin{align*} x ✗

y ✗\end{align*} it co✓ \$5 an✓ \href{http://a✗}{the si✓}\\ an✓ \ref{fi✗
an open✓ $x + ✗

Then ✓""",
    "typst": """#set text(
  lang: "e✗",

  size: ✗1pt)
= The be✓
We sho✓ *a ne✓* $a + ✗b$ at https://a.org so✓ // a rem✗
#emph[a ne✓] and✓ #image("a ✗") and✓ @kn✗ <la✗> `a ✗` \\# an✓ #na✗
#link("a✗")[the si✓] #if a == ✗ [the✓] /* a
rem✗ */ an✓
```py
a ✗
```
#let f(x) = ✗
#table(a, ✗

Then ✓""",
    "rst": """The be✓
======

We sho✓ ``a ✗`` and✓ :func:`na✗` so✓::

    a = ✗

    ✗
Then ✓

.. code-block:: py✗

   a ✗
✓
.. note:: Mind the✓

   And the✓::

       a ✗

   So th✓
.. a rem✗
   ark✗

:Author: The✓

>>> a ✗
b ✗

An open✓ :fu✗ ``a ✗""",
    "asciidoc": """= The be✓
:toc: le✗

We sho✓ `a ✗` and✓ {na✗} <<la✗>> link:a.html[the si✓] image:a✗
// a rem✗
[source,py✗]
----
a ✗

----
include::pa✗
NOTE: Mind the✓
....
a ✗""",
    "org": """#+title: The be✓
#+options: to✗
* TODO Call the✓ :ta✗
SCHEDULED: <✗
:PROPERTIES:
:ID: a✗
:END:
We sho✓ =a ✗b= and✓ ~co✗~ [[fi✗][the si✓]] if a = b th✓ [[ta✗
# a rem✗
: fixed ✗
#+BEGIN_SRC python
a ✗
#+END_SRC
Then ✓""",
    "python": '''#!/usr/bin/env py✗
# ✓We sho✓
a = "b # c✗" + 'd # e✗' + f✗  # it's the✓
"""A text
# in a str✗
"""
#✗
✗b = "open # an✗''',
    "rust": """/// We sho✓
fn a<'a>(b: &'a str✗) { // it's the✓
    let c = "http:// ex✗"; let d = '"'; // and✓
    /* A blo✓
     * goes o✓ */ e✗
    let f = "open // an✗""",
    "lua": "a = b✗ -- We sho✓\nc = '-- d✗'",
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("language_id", SAMPLES)
def test_words_are_offered_in_prose_alone(language_id, newline):
    sample = SAMPLES[language_id].replace("\n", newline)
    first, *pieces = re.split("[✓✗]", sample)
    text, found, cursor = first + "".join(pieces), first, len(first)
    kind = kind_of(None, language_id)(text)
    for piece in pieces:
        found += ("✓" if kind.surroundings(text, cursor) else "✗") + piece
        cursor += len(piece)
    assert found == sample


@pytest.mark.parametrize("name", ["a.tex", "a.typ", "a.rst", "a.adoc", "a.org"])
def test_a_suffix_is_enough(name):
    assert kind_of(PurePath(name)) in {kind_of(None, language_id) for language_id in SAMPLES}


def test_a_sentence_goes_on_through_markup():
    text = r"Thank you \emph{very} "
    assert kind_of(None, "latex")(text).surroundings(text, len(text)).before == "Thank you very "
