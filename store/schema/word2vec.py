"""What only the word2vec method stores."""

from .types import NodeType

UNIT_VECTOR = NodeType(
    "UnitVector",
    "A lexical unit's FEE vector, mapped into the joint space of a word2vec comparison.",
    {
        "comparison": "The name of the comparison's `Result`",
        "resource": "The corpus",
        "unit": "The lexical unit's name; the target's lemma where the corpus names no units",
        "frames": "The frames that it is annotated with",
        "vector": "Comparable only with the `JointVector`s of the same comparison",
        "origin": "Always `computed`",
    },
    ("comparison",),
)
