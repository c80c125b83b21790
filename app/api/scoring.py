"""Scoring and labelling roles."""

from .framebank import FrameBank


class Scoring(FrameBank):
    pass
