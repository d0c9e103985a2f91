"""Days as the host counts them."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

DAY = timedelta(days=1)
EARLIER_DAYS = 30
"""How many days back the deals can still be begun."""


class Calendar(NamedTuple):
    """With no zone, it follows this computer's clock."""

    zone: tzinfo | None

    def day_at(self, at: float) -> date:
        return datetime.fromtimestamp(at, self.zone).date()

    def today(self) -> date:
        return datetime.now(self.zone).date()

    def end_of(self, day: date) -> float:
        return datetime.combine(day + DAY, time(), self.zone).timestamp()


def streak(days: list[date], today: date) -> int:
    """Of days played, latest first. It stands until a whole day has been missed."""
    first = today if today in days else today - DAY
    past = [day for day in days if day <= first]
    return next((n for n, day in enumerate(past) if day != first - n * DAY), len(past))
