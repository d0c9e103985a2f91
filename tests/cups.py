"""Tournaments for tests: as documents, and on a server."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

from tarneeb.features.tournaments import entries, rounds
from tarneeb.features.tournaments.model import Terms, Tournament
from tests.playing import Guest

TERMS = {"name": "Cup", "rules": {"preset": "classic"}, "format": "swiss", "rounds": None}
TERMS |= {"hands": 1, "duplicate": False, "pace": "instant", "clock": None, "real_cards": False}
TERMS |= {"days": None, "grace": 180, "absent": "bot", "odd": "bye"}


def field_of(pairs, **terms):
    terms = Terms(**TERMS | terms)
    cup = Tournament("c" * 20, terms, "organiser", None, rounds.new_secrets(terms))
    for pair in range(pairs):
        entries.enter(cup, f"b{pair}", entries.enter(cup, f"a{pair}", None))
    return cup


class Cup:
    """`players` are in their order of entry, so each two are a pair."""

    def __init__(self, server, pairs, organiser=None, **terms):
        self.organiser = organiser or Guest(server, "Organiser")
        made = self.organiser.ask("POST", "/app/tournaments", json=TERMS | terms)
        self.id = made.raise_for_status().json()["id"]
        self.players = [Guest(server, f"P{number}") for number in range(2 * pairs)]
        for first, second in zip(self.players[::2], self.players[1::2], strict=True):
            self.enter(second, self.enter(first).json()["pair"]).raise_for_status()

    @classmethod
    def at(cls, server, cup_id):
        """One that somebody else has made."""
        cup = cls.__new__(cls)
        cup.id, cup.organiser, cup.players = cup_id, Guest(server), []
        return cup

    def enter(self, guest, pair=None):
        return guest.ask("POST", f"/api/v1/tournaments/{self.id}/entries", json={"pair": pair})

    def state(self, guest=None):
        return (guest or self.organiser).ask("GET", f"/api/v1/tournaments/{self.id}").json()

    def page(self):
        return self.run("GET", "?whole=true").json()

    def run(self, method, path, guest=None, **body):
        asker = guest or self.organiser
        return asker.ask(method, f"/app/tournaments/{self.id}{path}", json=body or None)

    def begin(self):
        return self.organiser.ask("POST", f"/api/v1/tournaments/{self.id}/rounds")

    def sit(self, guest):
        return contextlib.closing(guest.join(self.state(guest)["table"]))

    def play(self, guests):
        """Their matches, to the end. Gives each one's last state."""

        def play(guest):
            with self.sit(guest) as socket:
                return socket.play_until(lambda state: state["status"] == "finished")

        with ThreadPoolExecutor(len(guests)) as threads:
            return list(threads.map(play, guests))
