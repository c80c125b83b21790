"""Named queries, and the user's own Cypher."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ...queries.guard import check_read_only
from ...queries.named import NamedQuery, listed_queries, named_query
from ...queries.runner import fetch_packed, fetch_table, plan_packed
from ...records.errors import FramegraphError
from ...records.table import Table
from ...store.database import OutOfMemory, QueryError, Transaction
from ...store.schema import edge_types, node_types
from .connecting import Connecting
from .garbage import collecting_garbage_rarely
from .parameters import resolve_parameters

if TYPE_CHECKING:
    import pandas

QUERY_SECONDS = 60
MAX_ROWS = 3_000_000


class Querying(Connecting):
    def queries(self) -> list[NamedQuery]:
        """The named queries, each with its question, its parameters and its Cypher."""
        return listed_queries()

    def named_query(self, name: str) -> NamedQuery:
        """One of them, or one of the queries that serve framegraph itself."""
        return named_query(name)

    def schema(self) -> Table:
        """Every label and relationship type, with the meaning of each property."""
        nodes = [["node", one.name, None, None, one.description, dict(one.properties)] for one in node_types()]
        edges = [
            ["relationship", one.name, one.start.name, one.end.name, one.description, dict(one.properties)]
            for one in edge_types()
        ]
        return Table(("kind", "name", "start", "end", "description", "properties"), nodes + edges)

    def query(self, name: str, /, **parameters: Any) -> "pandas.DataFrame":
        """Runs a named query: `graph.query("examples", frame="Commerce_buy")`."""
        return self._dataframe(self.table(name, **parameters))

    def table(self, name: str, /, **parameters: Any) -> Table:
        """As `query`, but as plain rows, without importing pandas."""
        query = named_query(name)
        values, notes = resolve_parameters(self, query, parameters)
        with collecting_garbage_rarely():
            try:
                table = self._read(lambda transaction: fetch_packed(transaction, query, values))
            except OutOfMemory:
                table = self._read(lambda transaction: fetch_table(transaction, query.cypher, values))
        if query.when_empty and not table.rows:
            notes += (query.when_empty,)
        return replace(table, notes=notes)

    def plan_query(self, name: str) -> None:
        """Spares a later call the planning, which takes a server that has just started far longer than the answer."""
        query = named_query(name)
        with suppress(FramegraphError):  # The graph may lack what the query's examples name.
            values, _ = resolve_parameters(self, query, {one.name: one.example for one in query.parameters})
            self._read(partial(plan_packed, query=query, parameters=values))

    def cypher(
        self, text: str, parameters: Mapping[str, Any] | None = None, /, *, write: bool = False, **named: Any
    ) -> "pandas.DataFrame":
        """Runs your own Cypher, read-only unless `write` is true. Parameters are keywords or a mapping."""
        return self._dataframe(self.cypher_table(text, {**(parameters or {}), **named}, write=write))

    def cypher_table(
        self,
        text: str,
        parameters: Mapping[str, Any] | None = None,
        *,
        write: bool = False,
        seconds: float = QUERY_SECONDS,
        rows: int | None = None,
    ) -> Table:
        """As `cypher`, but as plain rows. A read stops after `seconds`; with `rows`, the table is cut and says so."""
        values = dict(parameters or {})
        if write:
            return self._store.write_for_user(lambda session: fetch_table(session, text, values, rows))

        def read(transaction: Transaction) -> Table:
            table = fetch_table(transaction, text, values, rows or MAX_ROWS)
            if table.notes and not rows:
                raise FramegraphError(f"The query was stopped at the limit of {MAX_ROWS:,} rows. Narrow it.")
            return table

        try:
            check_read_only(self._store.database, text, values)
            with collecting_garbage_rarely():
                return self._read(read, seconds)
        except QueryError as error:
            if "TimedOut" in error.code:
                raise FramegraphError(f"The query was stopped at its time limit of {seconds:g} s.") from error
            raise

    def _dataframe(self, table: Table) -> "pandas.DataFrame":
        for note in table.notes:
            self.progress.notice(note)
        return table.to_pandas()
