"""`suggest` on a real graph."""

import json

import pytest
from framegraph.records.errors import FramegraphError, UnknownName
from support.mini_framenet import FRAMES, RELATIONS


def test_suggestions_stand_apart_from_framenets_relations(framenet, cli):
    assert "framegraph suggest" in framenet.table("missing-relations").notes[0]
    abstractness = framenet.table("abstractness").rows
    relations = framenet.table("relations", frame="Commerce_buy").rows

    found = framenet.suggest()

    related = {frozenset((sub, sup)) for _, sub, sup, _ in RELATIONS}
    unrelated = {(a, b) for a in FRAMES for b in FRAMES if a != b and frozenset((a, b)) not in related}
    assert set(zip(found.frame, found.other, strict=True)) == unrelated
    for _, rows in found.groupby("frame"):
        assert list(rows["rank"]) == list(range(1, len(rows) + 1))
        assert rows.score.is_monotonic_decreasing
    first = found[found.frame == "Commerce_buy"].iloc[0]
    assert (first.other, first.origin) == ("Commerce_sell", "computed")
    assert {"shared core elements: Goods", "both are related to Commerce_goods-transfer"} <= set(first.reasons)
    assert "too few relations to learn from" in framenet.progress.text
    assert framenet.table("abstractness").rows == abstractness
    assert framenet.table("relations", frame="Commerce_buy").rows == relations
    assert len(framenet.table("likeliest-relations").rows) == len(unrelated) // 2

    revision = framenet.contents()["suggested relations"].revision
    assert len(json.loads(cli("suggest", "--format", "json").stdout)) == len(found)
    assert framenet.contents()["suggested relations"].revision == revision
    with pytest.raises(UnknownName, match="Commerce_buy"):
        framenet.query("missing-relations", frame="Comerce_buy")
    with pytest.raises(FramegraphError, match="seed must be"):
        framenet.suggest(seed=-1)
    framenet.remove("framenet")
    assert not framenet.contents()
    with pytest.raises(FramegraphError, match="add framenet"):
        framenet.suggest()
