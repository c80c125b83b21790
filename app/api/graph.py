"""`Graph`, and how to open one."""

from typing import Any

from ...records.progress import Progress
from ...records.table import Table
from .building import Building
from .comparison.analyses import Analyses
from .comparison.evaluating import Evaluating
from .framebank.labelling import Labelling
from .framebank.linking import Linking
from .scoring.scoring import Scoring
from .settings import PathLike, Settings
from .suggesting import Suggesting
from .upkeep import Upkeep
from .word2vec.checks import Word2vecChecks
from .workbench.entries import Entries
from .workbench.exporting import Exporting
from .workbench.searching import Searching


class Graph(
    Building,
    Suggesting,
    Analyses,
    Evaluating,
    Word2vecChecks,
    Linking,
    Labelling,
    Scoring,
    Searching,
    Entries,
    Exporting,
    Upkeep,
):
    """One graph, with a method for each command. Tables are DataFrames."""


class TableGraph(Graph):
    """For the command line and the dashboard. A table stays a `Table`, which needs no pandas and keeps its notes."""

    def _dataframe(self, table: Table) -> Any:
        return table


def open(home: PathLike | None = None, *, uri: str | None = None, progress: Progress | None = None) -> Graph:
    """The graph in the folder `home`, or on your own Neo4j at `uri`.

    They default to FRAMEGRAPH_HOME and FRAMEGRAPH_URI. The managed server starts when it is first needed.
    """
    return Graph(Settings.from_environment(home, uri), progress)
