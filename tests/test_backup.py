import gzip

import pytest
from framegraph import FramegraphError, InputError
from support.servers import empty, rows, snapshot

OWN_WORK = r"""
    MATCH (frame:Frame {name: 'Giving'}) SET frame.checked = true
    CREATE (frame)<-[:`MY ``LINK` {weight: 0.5}]-(:`Odd \ label`:Note {
      day: date('2020-02-29'), at: datetime('2020-10-25T02:30:00.123456789+03:00[Europe/Riga]') ,
      offset: datetime('2020-01-01T10:00+05:30'), local: localdatetime('2020-01-01T10:00'), clock: time('10:00+01:00'),
      span: duration('P1M2DT3.5S'), place: point({latitude: 1.0, longitude: 2.0}), days: [date('2021-01-01')],
      none: [], whole: 1.0, large: 9007199254740993, bytes: $bytes, text: '😀\n'}), ()"""


def test_a_backup_restores_everything(framenet, mini_framenet, tmp_path):
    framenet.cypher(OWN_WORK, write=True, bytes=b"\0\xff")
    framenet.cypher("CREATE INDEX own_index FOR (n:Note) ON n.day", write=True)
    zoned = "MATCH (n:Note) RETURN toString(n.at), valueType(n.day), valueType(n.span)"
    before, typed, file = snapshot(framenet), rows(framenet, zoned), tmp_path / "graph.jsonl.gz"
    framenet.backup(file)
    with pytest.raises(FramegraphError, match="exists"):
        framenet.backup(file)
    with pytest.raises(FramegraphError, match="empty graph only"):
        framenet.restore(file)
    empty(framenet)
    framenet.cypher("DROP INDEX own_index", write=True)

    lines = gzip.decompress(file.read_bytes()).splitlines(keepends=True)
    for damaged in (b"not gzip", file.read_bytes()[:-100], gzip.compress(b"".join(lines[:-1])), gzip.compress(b"[1]")):
        (tmp_path / "damaged").write_bytes(damaged)
        with pytest.raises(InputError, match="damaged or cut short"):
            framenet.restore(tmp_path / "damaged")
        assert snapshot(framenet) == []

    framenet.restore(file)
    assert (snapshot(framenet), rows(framenet, zoned)) == (before, typed)
    framenet.cypher("DROP INDEX own_index", write=True)
    framenet.add(mini_framenet)
    assert "already in the graph" in framenet.progress.text


def test_a_backup_of_a_newer_format_is_refused(graph, tmp_path):
    (tmp_path / "newer").write_bytes(gzip.compress(b'{"framegraph_backup": 999}'))
    with pytest.raises(FramegraphError, match="This backup has format 999"):
        graph.restore(tmp_path / "newer")
