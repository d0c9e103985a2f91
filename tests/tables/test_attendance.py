import time

from tarneeb.server.live.attendance import Attendance
from tarneeb.tables.room import Visitor
from tests.tables.bench import Bench


def test_a_host_with_no_seat_is_absent_only_from_when_they_left(monkeypatch):
    table = Bench(["open"] * 4).table
    attendance = Attendance(table)
    attendance.elsewhere = {"lina": Visitor(0)}
    attendance.take_stock(table)
    later = time.time() + 500
    monkeypatch.setattr(time, "time", lambda: later)
    attendance.elsewhere = {}
    attendance.take_stock(table)
    assert attendance.room().absent_since("lina") == later
