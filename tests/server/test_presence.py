import time

from tarneeb.server.live.presence import Presence
from tarneeb.tables.context import Visitor
from tests.tables.bench import Bench


def test_a_host_with_no_seat_is_absent_only_from_when_they_left(monkeypatch):
    table = Bench(["open"] * 4).table
    presence = Presence(table)
    presence.elsewhere = {"lina": Visitor(0)}
    presence.update(table)
    later = time.time() + 500
    monkeypatch.setattr(time, "time", lambda: later)
    presence.elsewhere = {}
    presence.update(table)
    assert presence.context().absent_since("lina") == later
