"""How quickly notes and a large mailbox are learnt, and in how much memory."""

import os
import re
import tempfile
from pathlib import Path
from unittest.mock import patch

from measuring import FORETYPE, time_and_memory

from foretype.engine.corpus.blocks import read_blocks
from foretype.engine.corpus.sources import find_sources
from foretype.engine.progress import Progress

TARGET = "3 MB a second"
NOTES = [("English", 3), ("English", 30), ("English", 100), ("German", 30)]  # megabytes
MAILS = [("English", 10_000), ("English", 100_000), ("German", 30_000)]
LINE = re.compile(r"(.{1,72})(?: |$)")
MAIL = """From me@example.org Mon May  4 10:00:00 2026
From: Me <me@example.org>
To: You <you@example.org>
Subject: Re: Number {number}
Date: Mon, 4 May 2026 10:00:00 +0200
Message-ID: <{number}@example.org>
MIME-Version: 1.0
Content-Type: text/plain; charset=utf-8

Hello,

{own}

Best,
Me

On Mon, 4 May 2026 at 09:00, You <you@example.org> wrote:
> {quoted}

"""


def rows(inputs):
    english = read(inputs, "en", "reddit_selfposts", "hc_blogs", "hc_news", "wikipedia_en")
    german = read(inputs, "de", "codealltag_travels", "codealltag_finance")
    texts = {"English": english, "German": german}
    with tempfile.TemporaryDirectory() as folder:
        for name, size in NOTES:
            notes = Path(folder, f"{name}-{size}")
            notes.write_text(texts[name][: size * 10**6], "utf-8")
            yield f"Learning {size} MB of {name} notes", learning(notes), "", TARGET
        for name, count in MAILS:
            write_mailbox(box := Path(folder, f"{name}-{count}.mbox"), texts[name], count)
            yield f"Learning a mailbox of {count:,} {name} replies", learning(box), "", TARGET


def read(inputs, language, *names):
    sources = find_sources([inputs.corpus / language / f"{n}.txt.xz" for n in names], Progress())
    return "".join(block.text for block in read_blocks(sources, Progress()))


def learning(path):
    """Into an empty store, with the language judged."""
    with patch.dict(os.environ, XDG_DATA_HOME=f"{path}.data"):
        seconds, memory = time_and_memory(FORETYPE, "learn", path)
    speed = path.stat().st_size / 1e6 / seconds
    return f"{seconds:.1f} s, {speed:.1f} MB a second, {memory / 1e6:.0f} MB of memory"


def write_mailbox(path, text, count):
    paragraphs = [LINE.findall(line) for line in text.split("\n") if len(line) > 150]
    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            own, quoted = (paragraphs[at % len(paragraphs)] for at in (number, -number))
            file.write(MAIL.format(number=number, own="\n".join(own), quoted="\n> ".join(quoted)))
