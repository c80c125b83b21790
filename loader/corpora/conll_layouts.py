"""Tells which column of a CoNLL sentence is which."""

import re
from collections.abc import Sequence
from typing import NamedTuple

BLANK = frozenset(("_", "", "-"))
NO_ROLE = BLANK | {"O", "*"}
SPAN_TAG = re.compile(r"([BIES])-(.+)")
MIN_COLUMNS = 10
_MARKS = BLANK | {"Y"}


class Layout(NamedTuple):
    """Columns count from 0. Of several columns for one thing, the first that is filled counts."""

    frame: int
    roles: int
    """The first role column. There is one for each target, up to the end of the line."""
    mark: int | None = None
    unit: int | None = None
    form: int = 1
    lemma: tuple[int, ...] = (2,)
    pos: tuple[int, ...] = (3, 4)
    relation: tuple[int, ...] = (7,)
    misc: int | None = None

    @property
    def width(self) -> int:
        """How many columns it needs, roles aside."""
        return 1 + max(self.frame, self.form, self.mark or 0, self.unit or 0, *self.lemma, *self.pos, *self.relation)


CONLL_2009 = Layout(13, 14, mark=12, lemma=(2, 3), pos=(4, 5), relation=(10, 11))
OPEN_SESAME = Layout(13, 14, unit=12, lemma=(2, 3), pos=(5, 4), relation=())
LATVIAN = Layout(10, 11, mark=9)
CONLLU_MARKED = Layout(11, 12, mark=10, misc=9)
CONLLU = Layout(10, 11, misc=9)


def layout_of(columns: Sequence[Sequence[str]]) -> Layout:
    width = len(columns)

    def marks(index: int) -> bool:
        return index + 1 < width and "Y" in columns[index] and _MARKS.issuperset(columns[index])

    for layout in (LATVIAN, CONLLU_MARKED, CONLL_2009):
        if layout.mark and marks(layout.mark):
            return layout
    if width == 15 and all(tag == "O" or SPAN_TAG.match(tag) for tag in columns[14]):
        units = [unit for unit in columns[12] if unit not in BLANK]
        if all("." in unit for unit in units):
            return OPEN_SESAME
    heads_as_in_conllu = all(head.isdigit() for head in columns[6])
    if width >= 14 and BLANK.issuperset(columns[12]) and not heads_as_in_conllu:
        return CONLL_2009
    return CONLLU


def declared_layout(names: Sequence[str]) -> Layout | None:
    """From the `global.columns` line of CoNLL-U Plus. None if it names no form or no frame."""
    plain = [name.upper().rpartition(":")[2] for name in names]

    def found(*wanted: str) -> tuple[int, ...]:
        return tuple(plain.index(name) for name in wanted if name in plain)

    def first(*wanted: str) -> int | None:
        return next(iter(found(*wanted)), None)

    form, frame = first("FORM"), first("FRAME", "PRED")
    if form is None or frame is None:
        return None
    return Layout(
        frame,
        first("ROLE", "ROLES", "FE", "FES", "ELEMENT", "ELEMENTS", "APRED", "APREDS", "ARGS") or len(plain),
        mark=first("FILLPRED"),
        unit=first("LU", "UNIT"),
        form=form,
        lemma=found("LEMMA", "PLEMMA"),
        pos=found("UPOS", "POS", "XPOS", "PPOS"),
        relation=found("DEPREL", "PDEPREL"),
        misc=first("MISC"),
    )
