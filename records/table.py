"""Rows under named columns: what a query returns, without the cost of importing pandas."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[Any]]
    notes: tuple[str, ...] = ()
    """What a reader of the rows must also know, such as why there are none."""
    cypher: str | None = None
    parameters: Mapping[str, Any] = field(default_factory=dict)

    computed: bool = False
    """The rows are not those of `cypher`, but were computed from them."""

    def dicts(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def column(self, name: str) -> list[Any]:
        index = self.columns.index(name)
        return [row[index] for row in self.rows]

    def without(self, *names: str) -> "Table":
        kept = [index for index, name in enumerate(self.columns) if name not in names]
        rows = [[row[index] for index in kept] for row in self.rows]
        return replace(self, columns=[self.columns[index] for index in kept], rows=rows)

    def to_pandas(self) -> "pandas.DataFrame":
        """The rows as a DataFrame, with `notes`, `cypher` and `parameters` in its `attrs`."""
        import pandas

        frame = pandas.DataFrame(list(self.rows), columns=pandas.Index(self.columns))
        frame.attrs.update(notes=self.notes, cypher=self.cypher, parameters=dict(self.parameters))
        return frame
