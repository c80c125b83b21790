"""Search, notebooks and export."""

from .entries import Entries
from .exporting import Exporting
from .searching import Searching


class Workbench(Searching, Entries, Exporting):
    pass
