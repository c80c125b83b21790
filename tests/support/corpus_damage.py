"""Random damage to a corpus file, and what must hold of whatever a reader still makes of it."""

import re
from pathlib import Path

from framegraph.loader.corpora.readers import choose_reader
from framegraph.loader.corpora.reading import Reading
from framegraph.loader.files import SourceFile

_PIECES = re.compile(rb'[\w.\x80-\xff-]+|"[^"\n]{0,12}"|.', re.DOTALL)
_INTRUDERS = [
    *rb'_ Y O - 0 -1 2 99 1-2 2-1 1.1 B- I-X | [ ] [[ ]] [] {} "" " null true 1e999 NaN \ud800 = ; # a#2 &#0;'.split(),
    *(b"", b" ", b"\t", b"\n", b"\n\n", b"\r", b"\0", b"\xff", "İ\u2028²".encode(), b"9" * 5000, b"[" * 5000),
    *(b'<s id="s1"/>', b"<sentence/>", b"<target/>", b"<fe/>", b"# global.columns = ID FORM FRAME\n", b"# text = \n"),
]


def damaged(content, chance):
    pieces = content.splitlines(keepends=True) if chance.random() < 0.2 else _PIECES.findall(content)
    for _ in range(chance.choice((1, 1, 2, 3))):
        at = chance.randrange(len(pieces))
        other = chance.choice(chance.choice((pieces, _INTRUDERS)))
        pieces[at] = chance.choice((other, other, pieces[at] + other, b""))
    return b"".join(pieces)


def check_survives(name, content):
    """Raises the reader's refusal, or an AssertionError for a record that the graph must not get."""
    choice = choose_reader(name, [SourceFile(name, Path(name), None, content)])
    for sentence in choice.reader.read(choice.files, Reading()):
        assert sentence.text.encode()
        spans = [token[:2] for token in sentence.tokens]
        for annotation in sentence.annotations:
            assert annotation.frame.encode() and annotation.target
            assert all(fill.element.encode() and (fill.null_type or fill.end) for fill in annotation.fills)
            spans += [*annotation.target, *(fill[1:3] for fill in annotation.fills if fill.start is not None)]
        assert all(type(start) is int and 0 <= start < end <= len(sentence.text) for start, end in spans)
