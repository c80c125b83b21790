"""What `suggest` and `link` compute."""

from .frames import FRAME
from .types import EdgeType

MAY_RELATE_TO = EdgeType(
    "MAY_RELATE_TO",
    FRAME,
    FRAME,
    "A suggestion for a relation that FrameNet lacks. It is none of FrameNet's, and counts in no path or abstractness.",
    {
        "origin": "`computed`",
        "rank": "From 1 to 10 among the first frame's suggestions",
        "score": "Its share among all candidates for the first frame, from 0 to 1",
        "relation": "The likeliest relationship type; null where the release has too few relations to learn from",
        "source": "The name of the frame at which that relationship would start",
        "target": "The name of the frame at which it would end",
        "relation_probability": "Of that type and direction, if the two are related",
        "reasons": "The evidence, in words",
    },
)
