"""Figures printed in Sikos and Padó (2018), to set beside ours."""

from typing import NamedTuple


class GridRow(NamedTuple):
    negative: int
    alpha: float
    window: int
    epochs: int
    paper_r1: float
    paper_r5: float | None = None
    paper_r10: float | None = None


GRIDS = {
    "framenet": (
        GridRow(5, 0.025, 2, 10, 0.481, 0.701, 0.766),
        GridRow(10, 0.025, 5, 20, 0.832, 0.951, 0.970),
        GridRow(10, 0.05, 2, 20, 0.733, 0.923, 0.957),
        GridRow(20, 0.025, 2, 30, 0.931, 0.987, 0.993),
        GridRow(20, 0.025, 2, 35, 0.929, 0.990, 0.994),
        GridRow(30, 0.025, 2, 30, 0.912, 0.988, 0.993),
    ),
    "salsa": (
        GridRow(5, 0.025, 2, 10, 0.408),
        GridRow(10, 0.025, 2, 20, 0.843),
        GridRow(10, 0.05, 2, 20, 0.938),
        GridRow(20, 0.025, 5, 20, 0.904),
        GridRow(20, 0.025, 2, 35, 0.965, 0.979, 0.986),
        GridRow(30, 0.025, 2, 30, 0.931),
    ),
}
COMMERCE_BUY_NEIGHBOURS = (
    "Commerce_sell",
    "Getting",
    "Supply",
    "Importing",
    "Degree_of_processing",
    "Transfer",
    "Import_export",
    "Receiving",
    "Amassing",
    "Cause_motion",
)
