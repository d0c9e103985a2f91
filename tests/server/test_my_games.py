"""Listing, downloading and erasing a player's games, on real servers."""

import json
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

from tarneeb import Record
from tarneeb.features.moderation import bans
from tarneeb.features.reviews import analyses
from tarneeb.store.database import Database
from tests.past_games import begin_a_pad, keep_review, tables_with
from tests.playing import HTTP, Guest
from tests.schema import metadata
from tests.serving import Server, eventually

# Each database table that holds something of a player, and where their download has it.
PERSONAL = {
    "players": "name",
    "tokens": "devices",
    "bans": "barred",
    "sittings": "tables",
    "pads": "score_pads",
    "seekers": "quick_match",
    "log": "games",
    "history": "games",
    "analyses": "games",
    "losses": "games",
    "aliases": None,  # The hash of a transfer key, for ten minutes.
    "presence": None,  # While they are connected.
    "listings": None,  # While they sit at a public table.
}
# The tests in tests/features download and erase these.
PERSONAL_ELSEWHERE = {
    *("daily_attempts", "daily_totals", "unlisted", "performances", "puzzle_attempts"),
    *("studied_hands", "mistakes", "passkeys", "recovery_codes", "challenges"),
    *(
        "members",
        "removed_members",
        "group_games",
        "group_pads",
        "tournaments",
        "tournament_players",
    ),
}
# Only several nodes have these, and they are written a moment late.
FLEETING = {"presence", "listings"}
IMPERSONAL = {
    "groups",
    "group_tables",
    "push_keys",
    "attendance",
    "bot_answers",
    "daily_deals",
    "puzzle_shifts",
    "rating_queue",
    "nodes",
    "outbox",
    "unstarted",
}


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


def test_every_database_table_is_known_to_be_personal_or_not():
    """One that names players belongs in its feature's player_data.py and in `PERSONAL`."""
    assert set(metadata.tables) == PERSONAL.keys() | PERSONAL_ELSEWHERE | IMPERSONAL
    for name in IMPERSONAL:
        assert not [column for column in metadata.tables[name].c if "player" in column.name]


def test_all_that_is_kept_is_downloaded_and_erased_on_every_node_and_the_game_stays(database_url):
    with ExitStack() as stack:
        shared = database_url.startswith("postgresql")
        servers = [Server(database_url) for _ in range(1 + shared)]
        servers[-1].launch()
        one, other = [stack.enter_context(server) for server in servers] * (2 - shared)
        database = stack.enter_context(closing(Database(database_url, beside_server=True)))

        lina, omar = Guest(one, "Lina"), Guest(one, "Omar")
        game_id, (hers, his) = play_a_hand_together(lina, omar, other)
        table = omar.ask("GET", "/app/me").json()["tables"][0]["id"]
        his.send("say", text="It was me")
        hers.next("said")
        record = HTTP.get(f"{one.url}/api/v1/games/{game_id}/record").json()
        game = Record.loads(json.dumps(record)).game
        played = next(index for index, hand in enumerate(game.hands) if not hand.thrown_in)
        for seat, lost in ((0, 1.5), (2, 2.5)):
            keep_review(database, game_id, game, played, seat, lost)
        pad = begin_a_pad(omar)
        omar.ask("POST", "/app/match", json={"with_friend": True}).raise_for_status()
        public = omar.ask("POST", "/app/lobby", json={"rules": {}}).json()["id"]
        stack.callback(omar.join(public, other).close)
        key = omar.ask("POST", "/app/me/transfer").json()["key"]
        traces = omar.id, "Omar", "Teta", analyses.key_of(game.hands[played], 2)
        assert tables_with(database, traces) - FLEETING == PERSONAL.keys() - FLEETING - {"bans"}
        if shared:
            eventually(lambda: tables_with(database, traces) >= FLEETING)

        data = omar.ask("GET", "/app/me/data").json()
        assert set(filter(None, PERSONAL.values())) <= data.keys()
        assert (data["devices"], data["barred"], data["tables"]) == (1, False, [public, table])
        assert data["quick_match"]["preset"] == "classic"
        hand = data["games"][0]["my_hands"][0]
        assert (hand["seat"], hand["points_lost"], hand["review"][0]["loss"]) == (2, 2.5, 2.5)

        erased = omar.ask("POST", "/app/me/erase")
        assert erased.status_code == 204
        assert 'tarneeb=""' in erased.headers["set-cookie"]
        with pytest.raises(ConnectionClosed):
            while True:
                his.read()
        hers.until(lambda state: state["seats"][2]["bot"])
        eventually(lambda: tables_with(database, traces) == {"log"})
        assert tables_with(database, traces[1:]) == set()
        for server in servers:
            socket = lina.join(table, server)
            socket.settle()
            socket.close()
            assert "Omar" not in repr(socket.heard) and "It was me" not in repr(socket.heard)
        hers.close()
        assert omar.ask("GET", "/app/me").status_code == 401
        assert HTTP.post(f"{other.url}/app/transfer", json={"key": key}).status_code == 404
        assert HTTP.get(f"{other.url}/app/pads/{pad}").status_code == 404

        after = HTTP.get(f"{other.url}/api/v1/games/{game_id}/record").json()
        assert after["players"] == ["Lina", "normal bot", "", "normal bot"]
        assert after["hands"][: len(record["hands"])] == record["hands"]
        past = lina.ask("GET", "/app/games").json()
        assert past["games"][0]["seats"][2]["name"] == ""
        assert past["trend"]["total"]["lost"] == 1.5


def test_a_barred_player_may_download_and_erase(server):
    sami = Guest(server, "Sami")
    with closing(Database(server.database_url, beside_server=True)) as database:
        with database.engine.connect() as db:
            bans.ban(db, sami.id)
        eventually(lambda: sami.ask("GET", "/app/games").json().get("code") == "barred")
        assert sami.ask("GET", "/app/me/data").json()["barred"]
        assert sami.ask("POST", "/app/me/erase").status_code == 204
        assert tables_with(database, [sami.id]) == set()


def test_a_game_in_its_first_hand_is_listed_with_the_way_back_while_there_is_one(server):
    lina = Guest(server, "Lina")
    with closing(lina.join(table := lina.open_table())) as socket:
        socket.send("start")
        socket.my_turn()
        (game,) = lina.ask("GET", "/app/games").json()["games"]
        assert (game["outcome"], game["hands"], game["reviewable"]) == ("unfinished", 0, False)
        assert game["table"] == table
        socket.play_until(lambda state: state["status"] == "finished")
    (game,) = lina.ask("GET", "/app/games").json()["games"]
    assert (game["table"], game["reviewable"]) == (None, True)
