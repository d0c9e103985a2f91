"""A transfer link joins two guests' games, pads, seats and browsers."""

import json
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

from tarneeb.features.accounts import merges
from tarneeb.features.moderation import bans
from tarneeb.store.database import Database
from tests.past_games import begin_a_pad, begun, keep, play, tables_with
from tests.playing import Guest
from tests.serving import Server, eventually


@pytest.fixture
def database(server):
    with closing(Database(server.database_url, beside_server=True)) as opened:
        yield opened


def link_of(guest):
    return guest.ask("POST", "/app/me/transfer").json()


def take(guest, link):
    return guest.ask("POST", "/app/transfer", json=link)


def games_of(guest):
    return {game["id"]: game for game in guest.ask("GET", "/app/games").json()["games"]}


def test_both_players_games_pads_and_seats_are_one_players_on_every_node(database_url):
    with ExitStack() as stack:
        shared = database_url.startswith("postgresql")
        servers = [Server(database_url) for _ in range(1 + shared)]
        servers[-1].launch()
        one, other = [stack.enter_context(server) for server in servers] * (2 - shared)
        database = stack.enter_context(closing(Database(database_url, beside_server=True)))
        phone, laptop = Guest(one, "Rima"), Guest(one, "R")
        games = [keep(database, play(begun([who.id, None, None, None]))) for who in (phone, laptop)]
        pads = {begin_a_pad(phone), begin_a_pad(laptop)}
        socket = laptop.join(table := laptop.open_table(), other)
        socket.send("start")
        state = socket.my_turn()

        link = link_of(phone)
        preview = laptop.ask("POST", "/app/transfer/preview", json=link).json()
        assert (preview["name"], preview["joining"]["games"]) == ("Rima", 2)
        assert (len(preview["joining"]["pads"]), preview["joining"]["seats"]) == (1, 1)
        assert len(games_of(phone)) == 1, "looking changes nothing"
        taken = take(laptop, link).json()
        assert (taken["id"], taken["name"], taken["former"]) == (phone.id, "Rima", [laptop.id])
        assert take(laptop, link).json() == taken, "an answer that was lost can be asked for again"
        assert take(Guest(other), link).status_code == 404

        with pytest.raises(ConnectionClosed):
            while True:
                socket.read()
        for browser in (phone, laptop):
            assert games_of(browser).keys() == {*games, state["game"]}
            assert {pad["id"] for pad in browser.ask("GET", "/app/pads").json()} == pads
            with closing(browser.join(table, other)) as back:
                assert (back.state["you"], back.state["host"]) == (0, True)
                assert back.state["view"]["hand"] == state["view"]["hand"]
        replay = phone.ask("GET", f"/app/games/{games[1]}/replay").json()
        assert replay["players"][replay["you"]]["name"] == "Rima"

        assert laptop.ask("POST", "/app/me/erase").status_code == 204
        eventually(lambda: tables_with(database, [phone.id, laptop.id, "Rima"]) == {"log"})
        assert phone.ask("GET", "/app/me").status_code == 401


def test_a_game_that_both_played_in_is_listed_and_downloaded_once(server, database):
    phone, laptop = Guest(server), Guest(server, "Rima")
    bench = play(begun([laptop.id, phone.id, None, None]))
    game = keep(database, bench)
    assert take(laptop, link_of(phone)).json()["name"] == "Rima"
    assert [(id_, one["you"]) for id_, one in games_of(phone).items()] == [(game, 1)]
    data = phone.ask("GET", "/app/me/data").json()
    assert (len(data["games"]), data["former_ids"]) == (1, [laptop.id])
    assert laptop.token not in json.dumps(data)


def test_two_players_who_take_each_others_links_end_as_one(server):
    phone, laptop = Guest(server), Guest(server)
    links = link_of(phone), link_of(laptop)
    take(laptop, links[0]).raise_for_status()
    assert take(phone, links[1]).status_code == 404
    assert {who.ask("GET", "/app/me").json()["id"] for who in (phone, laptop)} == {phone.id}


def test_a_link_opened_where_it_was_made_stays_good(server):
    phone, laptop = Guest(server), Guest(server)
    link = link_of(phone)
    assert phone.ask("POST", "/app/transfer/preview", json=link).json()["already"]
    take(phone, link).raise_for_status()
    assert take(laptop, link).json()["id"] == phone.id


def test_a_merge_that_was_cut_short_is_finished_unasked(server, database):
    phone, laptop = Guest(server), Guest(server)
    pad = begin_a_pad(laptop)
    with database.engine.connect() as db:
        assert merges.decide(db, laptop.id, phone.id)
        assert not merges.decide(db, phone.id, laptop.id)
    eventually(lambda: [one["id"] for one in phone.ask("GET", "/app/pads").json()] == [pad])


def test_a_barred_player_cannot_merge_their_way_out(server, database):
    phone, barred = Guest(server), Guest(server)
    with database.engine.connect() as db:
        bans.ban(db, barred.id)
    assert take(barred, link_of(phone)).json()["code"] == "barred"
