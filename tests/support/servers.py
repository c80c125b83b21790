"""The server that the tests share."""

from contextlib import contextmanager
from dataclasses import replace

from framegraph import Graph, Progress
from framegraph.app.api.settings import Settings


class Notices(Progress):
    def __init__(self):
        self.text = ""

    def notice(self, message):
        self.text += message + "\n"


@contextmanager
def start_test_server(home):
    settings = replace(Settings.from_environment(home), data=())
    with Graph(settings, Notices()) as graph:
        try:
            graph.connection()
            yield settings, "the managed server"
        finally:
            graph.down()


def empty(graph):
    graph.cypher_table("MATCH (n) WHERE NOT n:Framegraph DETACH DELETE n", write=True)
    graph.cypher_table("MATCH (state:Framegraph {part: 'state'}) REMOVE state.removed", write=True)


def rows(graph, cypher, **parameters):
    """A query's rows as a set of tuples, to compare with a literal set."""

    def hashable(value):
        return tuple(map(hashable, value)) if isinstance(value, list) else value

    return {hashable(row) for row in graph.cypher_table(cypher, parameters).rows}
