"""Games that were played in a browser, as the server takes them in."""

import asyncio
import json
import secrets
import time
from contextlib import closing

import pytest

from tarneeb.features.ratings.rater import Rater
from tarneeb.features.ratings.schema import performances
from tarneeb.store.database import Database
from tests.nodes import node_on
from tests.offline.games import a_game, my_turn, over
from tests.playing import HTTP, Guest
from tests.serving import Server


@pytest.fixture(scope="module")
def record():
    sitting = a_game().until(my_turn)
    sitting.store(sitting.at_table("note_hint", ply=sitting.state["ply"])["answer"])
    return json.loads(sitting.until(over).shown["record"])


def put(guest, game_id, record, at=1000):
    url, headers = (
        f"{guest.server.url}/app/records/{game_id}",
        {"Authorization": f"Bearer {guest.token}"},
    )
    return HTTP.put(url, params={"at": at}, json=record, headers=headers)


def test_a_game_is_listed_once_for_its_player_and_can_be_read_back(database_url, record):
    with Server(database_url) as server:
        lina, omar, game = Guest(server, "Lina"), Guest(server), secrets.token_hex(12)
        assert [put(who, game, record).status_code for who in (lina, lina, omar)] == [204, 204, 400]
        [listed] = lina.ask("GET", "/app/games").json()["games"]
        assert (listed["id"], listed["at"], listed["part_of"]) == (game, 1000, "offline")
        assert listed["outcome"] in ("won", "lost") and listed["reviewable"]
        assert omar.ask("GET", "/app/games").json()["games"] == []
        assert lina.ask("GET", "/app/me").json()["tables"] == []

        stored = lina.ask("GET", f"/api/v1/games/{game}/record").json()
        assert stored == record | {"players": ["Lina", *record["players"][1:]]}
        assert any("hinted" in hand for hand in stored["hands"])
        assert lina.ask("GET", f"/app/games/{game}/replay").json()["you"] == 0

        assert put(lina, secrets.token_hex(12), record, at=2**39).status_code == 204
        assert lina.ask("GET", "/app/games").json()["games"][0]["at"] <= time.time()


def test_only_a_whole_legal_game_is_believed(sqlite_url, record):
    *earlier, last = record["hands"]
    false = [
        record | {"hands": earlier},
        record | {"hands": [*earlier, last | {"actions": last["actions"][:-1]}]},
        record | {"hands": [*earlier, last | {"actions": last["actions"][::-1]}]},
        record | {"hands": [last], "start_scores": [30, 30]},
        record | {"players": ["", "Omar", "hard bot", "hard bot"]},
        record | {"hands": []},
        [],
    ]
    with Server(sqlite_url) as server:
        guest = Guest(server)
        codes = [put(guest, secrets.token_hex(12), each).json()["code"] for each in false]
        assert codes == ["bad_record"] * len(false)

        socket = guest.join(guest.open_table())
        socket.send("start")
        taken = socket.until(lambda state: state["game"])["game"]
        assert put(guest, taken, record).json()["code"] == "bad_record"
        socket.close()
        assert [game["part_of"] for game in guest.ask("GET", "/app/games").json()["games"]] == [""]


def test_it_is_not_rated_even_when_every_stored_game_is_measured_again(sqlite_url, record):
    game = secrets.token_hex(12)
    with Server(sqlite_url) as server:
        put(Guest(server), game, record).raise_for_status()
    with closing(Database(sqlite_url)) as database:
        asyncio.run(Rater(node_on(database)).measure(game))
        with database.engine.connect() as db:
            assert db.execute(performances.select()).all() == []
