"""Search, notebooks and export."""

from .searching import Searching


class Workbench(Searching):
    pass
