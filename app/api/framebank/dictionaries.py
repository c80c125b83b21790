"""The role graph and the Russian FrameBank."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ....records.framebank import DICTIONARY, Adjunct, Construction, Realisation, Slot
from ....records.roles import RoleGraph
from ..adding import Adding
from .dictionary_links import dictionaries_in
from .stored_roles import stored_role_graph

if TYPE_CHECKING:
    import pandas


class FrameBank(Adding):
    def role_graph(self) -> RoleGraph:
        """The loaded role graph, to resolve names and labels and to collapse roles."""
        return stored_role_graph(self)

    def role_path(self, source: str, target: str) -> "pandas.DataFrame":
        """Every shortest path between two roles, in the notation of Lyashevskaya and Kashkin 2014."""
        return self.query("role-path", source=source, target=target)

    def role_distance(
        self, source: str | None = None, target: str | None = None, *, depth: int | None = None
    ) -> "pandas.DataFrame":
        """Path length, common ancestor and similarity measures: of two roles, of one with all, or of all pairs."""
        return self.query("role-distance", source=source, target=target, depth=depth)

    def repulsion(
        self,
        source: str | None = None,
        target: str | None = None,
        *,
        resource: str = DICTIONARY,
        depth: int | None = None,
        plain: bool = False,
        min_verbs: int | None = None,
    ) -> "pandas.DataFrame":
        """How strongly a dictionary's verbs tell roles apart: two roles, one from all, or all pairs."""
        options = {"resource": resource, "depth": depth, "plain": plain, "min_verbs": min_verbs}
        return self.query("repulsion", source=source, target=target, **options)

    def constructions(
        self,
        verb: str | None = None,
        *,
        role: str | None = None,
        form: str | None = None,
        semantic_class: str | None = None,
        rank: str | None = None,
        depth: int | None = None,
        resource: str = DICTIONARY,
        stubs: bool = False,
    ) -> "pandas.DataFrame":
        """Searches a dictionary. `role`, `form`, `semantic_class` and `rank` must all hold of one slot."""
        slot = {"role": role, "form": form, "class": semantic_class, "rank": rank, "depth": depth}
        return self.query("constructions", verb=verb, resource=resource, stubs=stubs, **slot)

    def construction_graph(
        self, verb: str | None = None, *, kind: str | None = None, resource: str = DICTIONARY
    ) -> "pandas.DataFrame":
        """The edges from constructions to their bases, each with its kind, origin and reason."""
        return self.query("construction-graph", verb=verb, kind=kind, resource=resource)

    def dictionaries(self) -> list[str]:
        """The names of the dictionaries in the graph."""
        return dictionaries_in(self.contents())

    def construction_records(
        self, resource: str = DICTIONARY, *, stubs: bool = True, examples: bool = True
    ) -> list[Construction]:
        """A dictionary's constructions with their slots and, with `examples`, their adjuncts and realisations."""
        table = self.table("whole-constructions", resource=resource, stubs=stubs, examples=examples)
        for note in table.notes:
            self.progress.notice(note)
        return [
            Construction(
                **described,
                lexemes=tuple(sorted(lemma for lemma, _ in lexemes)),
                verbs=tuple(sorted(lemma for lemma, is_verb in lexemes if is_verb)),
                slots=tuple(Slot(*row) for row in _in_order(slots)),
                constants=tuple(Slot(*row) for row in _in_order(constants)),
                adjuncts=tuple(Adjunct(*row) for row in _in_order(adjuncts)),
                realisations=tuple(Realisation(*row) for row in _in_order(realisations)),
            )
            for described, lexemes, slots, constants, adjuncts, realisations in table.rows
        ]


def _in_order(rows: Sequence[Sequence[Any]]) -> list[Sequence[Any]]:
    return sorted(rows, key=lambda row: [(value is None, value) for value in row])
