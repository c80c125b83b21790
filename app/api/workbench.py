"""Search, notebooks and export."""

from .corpora import Corpora


class Workbench(Corpora):
    pass
