"""The role graph as the database holds it."""

from weakref import WeakKeyDictionary

from ....records.errors import FramegraphError
from ....records.roles import Role, RoleEdge, RoleGraph
from ..querying import Querying

# Every role parameter is resolved against it, and fetching it takes longer than finding a path.
_last_read: WeakKeyDictionary[Querying, tuple[int, RoleGraph]] = WeakKeyDictionary()


def stored_role_graph(graph: Querying) -> RoleGraph:
    generation, known = graph.generation(), _last_read.get(graph)
    if known and known[0] == generation:
        return known[1]
    rows = graph.table("stored-roles").rows
    if not rows:
        raise FramegraphError("There is no role graph. Run `framegraph add roles`.")
    roles = tuple(Role(name, russian, tuple(aliases), match, note) for name, russian, aliases, match, note, _ in rows)
    edges = sorted((position, row[0], *edge) for row in rows for position, *edge in row[-1])
    _last_read[graph] = known = generation, RoleGraph(roles, tuple(RoleEdge(*edge) for _, *edge in edges))
    return known[1]
