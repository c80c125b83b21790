"""Relations that FrameNet may lack, and frames for constructions."""

from .comparing import Comparing


class Suggesting(Comparing):
    pass
