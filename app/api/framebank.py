"""The role graph and the Russian FrameBank."""

from .adding import Adding


class FrameBank(Adding):
    pass
