"""A player with a past, for the pages that show one."""

import time
from datetime import date

from msgspec import json

from tarneeb.features.accounts import players
from tarneeb.features.daily import attempts
from tarneeb.features.daily.deals import Outcome, Slot
from tarneeb.features.puzzles.schema import studied_hands
from tarneeb.features.ratings.schema import performances
from tests.daily_deals import keep_deals

OTHERS = {"Rima": [5, 0, 12, 0], "W" * 16: [-4] * 6, "عبدالرحمن الشيشي": [0, -11], "": [3]}


def give_a_past(database, guest):
    today = date.fromisoformat(guest.ask("GET", "/app/daily/today/classic").json()["day"])
    keep_deals(database, today)
    with database.engine.connect() as db:
        field = {players.create(db, name)[0].id: gains for name, gains in OTHERS.items()}
        for who, gains in (field | {guest.id: [3, 0, -9, 14]}).items():
            for number, gain in enumerate(gains, 1):
                attempt = attempts.begin(db, who, Slot(today, "classic", number), ranked=True)
                outcome = Outcome(gain % 4, 8, "H", 1, 9, 9 + gain)
                attempts.finish(db, attempt, "0" * 24, outcome, in_time=True)
        for game in range(31):
            mine = {"player_id": guest.id, "game_id": str(game), "game": "tarneeb"}
            mine["at"] = time.time() - (31 - game) * 150_000
            level = 1480 + 8 * game + 150 * (game * 7 % 3 - 1)
            rated = {"version": 1, "weight": 1, "weighted": level, "walked_out": False}
            cards = {"deals": 8, "points": 79, "aces": 8, "longest": 39}
            db.execute(performances.insert(), mine | rated | cards)
            costs = json.encode({"leads": 0.9, "bidding": 0.5, "defence": 0.2}).decode()
            db.execute(studied_hands.insert(), mine | {"hand": 0, "costs": costs})
