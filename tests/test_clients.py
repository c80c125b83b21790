"""The official driver and py2neo as clients, with the code of docs/clients.md."""

import framegraph
from support.manual import ROOT, blocks


def test_both_clients_read_the_graph(framenet, monkeypatch):
    monkeypatch.setattr(framegraph, "open", lambda: framenet)
    opening, driver, py2neo, named = (
        one.code for one in blocks(ROOT / "docs" / "clients.md") if one.language == "python"
    )
    names = {}
    exec(opening, names)
    for code in (driver, py2neo):
        exec(code, names)
        assert names.pop("parents") == ["Getting"]
    exec(named, names)
    assert names["examples"] == framenet.table("examples", frame="Commerce_buy").dicts()
