"""Offline games, put straight into a browser's storage and read from it."""

import json
from random import Random

import msgspec
from msgspec.structs import replace

from tarneeb.offline.tables import ME, open_game
from tarneeb.rules.cards import DECK
from tarneeb.rules.deal import Deal
from tarneeb.tables.deals import SetDeal, SetDeals
from tarneeb.tables.events import Person

_STORE = """async ([key, value]) => {
  const done = (request) => new Promise((give) => (request.onsuccess = () => give(request.result)));
  const opening = indexedDB.open("tarneeb");
  opening.onupgradeneeded = () => opening.result.createObjectStore("v1");
  const store = (await done(opening)).transaction("v1", "readwrite").objectStore("v1");
  return done(value ? store.put(value, key) : key ? store.get(key) : store.getAllKeys());
}"""


def stored(page, key=None, value=None):
    """Writes a value, or reads one, or lists the keys."""
    return page.evaluate(_STORE, [key, value])


def playing_itself(preset, deals):
    """A saved table with no pauses and seeded deals, where `hard` also plays for its person."""
    rng = Random(preset)
    dealt = [Deal.from_deck(0, rng.sample(DECK, len(DECK))) for _ in range(deals)]
    given = (
        SetDeal(tuple(each.written()), tuple(hand[0] for hand in each.hands)) for each in dealt
    )
    opened = open_game({"preset": preset}, ["hard"] * 3, "instant")
    seats = Person(ME, minded=True, idle=True), *opened.seats[1:]
    opened = replace(opened, seats=seats, set_deals=SetDeals(0, tuple(given)))
    events = json.loads(msgspec.json.encode([opened]))
    return {"first": 1, "log": [{"at": 0, "events": events}], "resume": None}
