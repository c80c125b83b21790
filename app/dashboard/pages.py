"""The pages, in the order of the menu. Each is the function `show` of the module that has its name under views/."""

from typing import NamedTuple


class Page(NamedTuple):
    name: str
    title: str
    icon: str
    needs: str | None = "framenet"
    """The resource without which it has nothing to show."""
    queries: bool = True
    """Queries wait for a writer, so such a page steps back while the graph is written."""


HOME = "overview"
"""Streamlit serves it at / alone."""

MENU = {
    "": (
        Page(HOME, "Overview", "home", None, queries=False),
        Page("search", "Search", "search", None),
        Page("cypher", "Cypher", "terminal", None),
    ),
    "FrameNet": (
        Page("frame", "Frame", "account_tree"),
        Page("element", "Frame element", "label"),
        Page("unit", "Lexical unit", "match_word"),
        Page("valence", "Valence", "pattern"),
        Page("paths", "Paths", "route"),
        Page("abstractness", "Abstractness", "bar_chart"),
        Page("neighbours", "Nearest frames", "scatter_plot"),
        Page("suggestions", "Suggestions", "lightbulb"),
    ),
    "Languages": (
        Page("compare", "Compare", "compare_arrows"),
        Page("evidence", "Evidence", "fact_check"),
        Page("languages", "All languages", "translate"),
        Page("identify", "Identify", "manage_search"),
        Page("upload", "Add a corpus", "upload", queries=False),
    ),
    "FrameBank": (
        Page("roles", "Roles", "lan", "roles"),
        Page("constructions", "Constructions", "schema", "roles"),
        Page("repulsion", "Repulsion", "grid_on", "roles"),
        Page("score", "Score", "grading", None),
        Page("label", "Label", "sell", "roles"),
    ),
}
