"""The role graph as the database holds it."""

from ...records.roles import ROLES, Role, RoleEdge, RoleGraph
from .querying import Querying


def stored_role_graph(graph: Querying) -> RoleGraph:
    rows = graph.table("stored-roles").rows
    if not rows:
        graph.resource(ROLES)
    roles = tuple(Role(name, russian, tuple(aliases), match, note) for name, russian, aliases, match, note, _ in rows)
    edges = sorted((position, row[0], *edge) for row in rows for position, *edge in row[-1])
    return RoleGraph(roles, tuple(RoleEdge(*edge) for _, *edge in edges))
