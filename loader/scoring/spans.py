"""Turns annotated sentences into items. An item is a span of a target, found again by its text and position."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from ...records.corpus import Sentence, Span
from ...records.scoring import Items
from ..corpora.reading import Notes


def span_items(source: str, sentences: Iterable[Sentence], notes: Notes) -> Items:
    """Positions leave out white space, so that two files match however they are tokenised."""
    ids, roles, places, frames, groups, words = [], [], [], [], [], []
    digests: set[str] = set()
    seen: Counter[str] = Counter()
    unexpressed = 0
    for number, sentence in enumerate(sentences, 1):
        text = sentence.text
        letters = _letters(text)
        digest = hashlib.blake2b(letters.encode(), digest_size=6).hexdigest()
        only_spaces = letters == text.replace(" ", "")
        digests.add(digest)
        for annotation in sentence.annotations:
            target = f"{digest}:{_position(text, annotation.target, only_spaces)}"
            seen[target] += 1
            if seen[target] > 1:
                target += f"#{seen[target]}"
            rows: dict[str, int] = {}
            for element, start, end, *_ in annotation.fills:
                if start is None or end is None:
                    unexpressed += 1
                elif (place := _position(text, ((start, end),), only_spaces)) in rows:
                    roles[rows[place]] += f" - {element}"
                else:
                    rows[place] = len(ids)
                    ids.append(f"{target}:{place}")
                    roles.append(element)
                    words.append(text[start:end])
            places += [number] * len(rows)
            frames += [annotation.frame] * len(rows)
            groups += [digest] * len(rows)
    said = notes.lines()
    if unexpressed:
        said.append(f"null instantiations, which have no span and are not scored: {unexpressed:,}.")
    if repeated := seen.total() - len(seen):
        said.append(f"targets that are repeated in the same text, matched in the order of the file: {repeated:,}.")
    in_frames = frames if any(frames) else None
    return Items(source, ids, roles, places, "sentence", in_frames, groups, words, frozenset(digests), tuple(said))


def _letters(text: str) -> str:
    return unicodedata.normalize("NFC", "".join(text.split()))


def _position(text: str, spans: Sequence[Span], only_spaces: bool) -> str:
    if only_spaces and len(spans) == 1:
        start, end = spans[0]
        return f"{start - text.count(' ', 0, start)}-{end - text.count(' ', 0, end)}"
    ends: list[int] = []
    for start, end in sorted(spans):
        first = len(_letters(text[:start]))
        last = first + len(_letters(text[start:end]))
        if ends and ends[-1] >= first:
            ends[-1] = max(ends[-1], last)
        else:
            ends += first, last
    return "-".join(map(str, ends))
