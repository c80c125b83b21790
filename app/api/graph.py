"""`Graph`, and how to open one."""

from ...records.progress import Progress
from .building import Building
from .scoring import Scoring
from .settings import PathLike, Settings
from .suggesting import Suggesting
from .upkeep import Upkeep
from .workbench import Workbench


class Graph(Building, Suggesting, Scoring, Workbench, Upkeep):
    """One graph, with a method for each command. Tables are DataFrames."""


def open(home: PathLike | None = None, *, uri: str | None = None, progress: Progress | None = None) -> Graph:
    """The graph in the folder `home`, or on your own Neo4j at `uri`.

    They default to FRAMEGRAPH_HOME and FRAMEGRAPH_URI. The managed server starts when it is first needed.
    """
    return Graph(Settings.from_environment(home, uri), progress)
