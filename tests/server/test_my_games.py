"""Listing, downloading and erasing a player's games, on real servers."""

import json
import secrets
from contextlib import closing

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from tarneeb import Record
from tarneeb.club import bans
from tarneeb.store.database import Database
from tarneeb.store.schema import metadata
from tests.playing import HTTP, Guest
from tests.serving import Server, eventually


def play_a_hand_together(host, friend, friends_server=None):
    table = host.open_table(["me", "normal", "open", "normal"])
    sockets = host.join(table), friend.join(table, friends_server)
    sockets[1].send("sit", seat=2)
    sockets[0].until(lambda state: state["seats"][2])
    sockets[0].send("start")
    while True:
        state = sockets[0].until(lambda now: now["view"] and now["view"]["to_act"] in (0, 2))
        if state["sheet"]:
            return state["game"], sockets
        sockets[state["view"]["to_act"] // 2].act()
        sockets[0].until(lambda later, ply=state["ply"]: later["ply"] > ply)


def begin_a_pad(guest):
    pad = secrets.token_hex(10)
    terms = {"id": "a" * 12, "game": "b" * 12, "rules": {}, "names": ["Teta", "", "", ""]}
    edits = [{"type": "set_up", "dealer": 0} | terms]
    guest.ask("POST", f"/app/pads/{pad}", json={"edits": edits}).raise_for_status()
    return pad


def test_a_player_lists_and_downloads_their_games_and_no_hand_in_play(server):
    lina, omar = Guest(server, 'Lina "L"'), Guest(server, "عمر")
    assert lina.ask("GET", "/app/games").json()["games"] == []
    game_id, sockets = play_a_hand_together(lina, omar)
    pad = begin_a_pad(omar)

    answer = omar.ask("GET", "/app/games?page=9").json()
    (game,) = answer["games"]
    assert (answer["page"], answer["trend"]["total"]["finished"]) == (1, 0)
    assert (game["id"], game["outcome"], game["you"]) == (game_id, "unfinished", 2)
    assert [seat["name"] for seat in game["seats"]] == ['Lina "L"', "", "عمر", ""]
    assert omar.ask("GET", "/app/games?page=0").json()["code"] == "malformed"

    data = omar.ask("GET", "/app/me/data").json()
    (saved,) = data["games"]
    record = Record.loads(json.dumps(saved["record"]))
    assert (data["name"], record.players[0]) == ("عمر", 'Lina "L"')
    assert [kept["id"] for kept in data["score_pads"]] == [pad]
    assert {hand.phase for hand in record.game.hands} == {"over"}
    assert list(record.game.scores) == game["scores"]
    assert omar.token not in json.dumps(data)
    for path in ("/app/games", "/app/me/data"):
        assert HTTP.get(server.url + path).status_code == 401
    for socket in sockets:
        socket.close()


def test_erasing_reaches_every_node_spares_the_game_and_is_open_to_the_barred(postgres_url):
    one, other = Server(postgres_url), Server(postgres_url)
    one.launch()
    with other, one, closing(Database(postgres_url)) as database, database.engine.connect() as db:
        lina, omar, sami = Guest(one, "Lina"), Guest(one, "Omar"), Guest(one, "Sami")
        game_id, (hers, his) = play_a_hand_together(lina, omar, other)
        record = HTTP.get(f"{one.url}/api/v1/games/{game_id}/record").json()
        begin_a_pad(omar)
        key = omar.ask("POST", "/app/me/transfer").json()["key"]

        erased = omar.ask("POST", "/app/me/erase")
        assert erased.status_code == 204
        assert 'tarneeb=""' in erased.headers["set-cookie"]
        with pytest.raises(ConnectionClosed):
            while True:
                his.read()
        hers.until(lambda state: state["seats"][2]["bot"])
        hers.close()
        assert omar.ask("GET", "/app/me").status_code == 401
        assert HTTP.post(f"{other.url}/app/transfer", json={"key": key}).status_code == 404

        after = HTTP.get(f"{other.url}/api/v1/games/{game_id}/record").json()
        assert after["players"] == ["Lina", "normal bot", "", "normal bot"]
        assert after["hands"][: len(record["hands"])] == record["hands"]
        assert lina.ask("GET", "/app/games").json()["games"][0]["seats"][2]["name"] == ""
        for name, table in metadata.tables.items():
            rows = db.execute(select(table)).all()
            assert "Omar" not in repr(rows) and "Teta" not in repr(rows), name
            assert all(omar.id not in row for row in rows), name

        bans.ban(db, sami.id)
        eventually(lambda: sami.ask("GET", "/app/games").json().get("code") == "barred")
        assert sami.ask("GET", "/app/me/data").json()["name"] == "Sami"
        assert sami.ask("POST", "/app/me/erase").status_code == 204
