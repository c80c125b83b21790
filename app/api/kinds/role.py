"""A role by any of its names, or a label that names several. Several become a list."""

from ....records.errors import UnknownName
from ....records.role_labels import fold_name, parse_label
from ..framebank.stored_roles import stored_role_graph
from ..parameters import Resolved
from ..querying import Querying


def resolve(graph: Querying, text: str) -> Resolved:
    roles = stored_role_graph(graph)
    label = parse_label(text)
    names, notes = [], []
    for typed in label.roles or (text,):
        try:
            names.append(roles.role(typed).name)
            notes += roles.remarks(typed)
        except UnknownName:
            unplaced = [
                name for name in graph.table("unplaced-roles").column("role") if fold_name(name) == fold_name(typed)
            ]
            if not unplaced:
                raise
            names += unplaced
            notes.append(f"{typed} is unplaced: a dictionary uses it, but the role graph lacks it.")
    names = list(dict.fromkeys(names))
    if len(names) > 1:
        notes.append(f"{text} names {' and '.join(names)}. Each is taken in turn.")
    if label.metaphorical:
        notes.append("A metaphorical role is taken as the role itself.")
    return Resolved(names if len(names) > 1 else names[0], tuple(notes))
