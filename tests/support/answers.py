"""A named query's answer in a form to compare with a literal."""


def answer(graph, query, columns, /, **parameters):
    """The given columns of each row: tuples, or bare values if there is one column."""
    table = graph.table(query, **parameters)
    picked = [table.column(name) for name in columns.split()]
    return picked[0] if len(picked) == 1 else list(zip(*picked, strict=True))
