"""Daily deals put straight into a database, and played through the public routes."""

import contextlib
from datetime import date
from random import Random

from tarneeb import Deal
from tarneeb.features.daily import deals
from tarneeb.features.daily.deals import DailyDeal, Outcome, Slot

# Expert's team made 8 in each, and took 9.
EXPERT = Outcome(0, 8, "S", 1, 9, 9)


def keep_deals(database, day: date, preset="classic"):
    with database.engine.connect() as db:
        for number in deals.NUMBERS:
            deal = Deal.shuffled(Random(number), dealer=3)
            chosen = DailyDeal(3, tuple(deal.written()), deal.turned, EXPERT)
            deals.store(db, Slot(day, preset, number), chosen)


def next_deal(guest, preset="classic"):
    body = {"preset": preset, "pace": "instant"}
    return guest.ask("POST", "/api/v1/daily", json=body).raise_for_status().json()


def play_table(guest, table, server=None):
    """As `normal` would. Gives the last state."""
    with contextlib.closing(guest.join(table, server)) as socket:
        return socket.play_until(lambda state: state["status"] == "finished")


def standings(guest, day, preset="classic"):
    answer = guest.ask("GET", f"/api/v1/daily/{day}/{preset}")
    return answer.raise_for_status().json()["standings"]
