"""Tournaments on a server: their tables, their secrecy, and every way in which a match ends."""

import contextlib
import secrets

import pytest

from tarneeb import Record
from tarneeb.features.tournaments import storage
from tarneeb.records.verify import check_deals
from tarneeb.store.database import Database
from tests.cups import Cup
from tests.pads import contract
from tests.past_games import tables_with
from tests.playing import HTTP, Guest, Socket
from tests.serving import Server, eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('cups') / 'tarneeb.db'}") as running:
        yield running


@pytest.fixture
def beside(server):
    with contextlib.closing(Database(server.database_url, beside_server=True)) as database:
        yield database


def reaches(cup, status):
    eventually(lambda: cup.state()["status"] == status)
    return cup.state()


def results(cup, round_=-1):
    return [match["result"] for match in cup.page()["rounds"][round_]["matches"]]


def wins(cup):
    by_pair = {tuple(line["players"]): line["wins"] for line in cup.state()["standings"]}
    return [by_pair[a.id, b.id] for a, b in zip(cup.players[::2], cup.players[1::2], strict=True)]


def let_days_pass(database, cup, days):
    def earlier(tournament):
        latest = tournament.rounds[-1]
        latest.began -= days * 86400
        latest.ended = latest.ended and latest.ended - days * 86400

    with database.engine.connect() as db:
        storage.change(db, cup.id, earlier)


def test_a_duplicate_round_is_secret_until_it_is_over_and_can_then_be_verified(database_url):
    with Server(database_url) as server:
        cup = Cup(server, 4, rounds=2, hands=3, duplicate=True, rules={"preset": "400"})
        promised = cup.page()["commitments"]
        assert cup.players[0].ask("POST", f"/api/v1/tournaments/{cup.id}/rounds").status_code == 403
        assert cup.begin().json()["round"] == 1 and cup.begin().json()["code"] == "stale"
        table, rival = cup.state(cup.players[0])["table"], cup.players[4]
        first = cup.play(cup.players[:4])[0]
        assert eventually(lambda: results(cup)[0]) == {"how": "played", "scores": None}

        ways = [f"/api/v1/tables/{table}/record", f"/app/games/{first['game']}/replay"]
        for guest in (rival, cup.organiser):
            assert {guest.ask("GET", way).status_code for way in ways} == {403}
            assert table not in guest.ask("GET", f"/app/tournaments/{cup.id}").text
        with contextlib.closing(Socket(server, table)) as socket:
            socket.send("hello", token=rival.token)
            assert socket.read()["code"] == "forbidden"

        second = cup.play(cup.players[4:])[0]
        state = reaches(cup, "between")
        games = (HTTP.get(f"{server.url}/api/v1/games/{s['game']}/record") for s in (first, second))
        one, other = (Record.loads(game.text) for game in games)
        assert [hand.deal for hand in one.game.hands] == [hand.deal for hand in other.game.hands]
        assert [hand.scores for hand in one.game.hands] == [(0, 0, 0, 0)] * 3
        assert first["result"]["totals"] == [
            *map(sum, zip(*(h.points for h in one.game.hands), strict=True))
        ]
        assert {finding.status for finding in check_deals(one)} == {"verified"}
        assert [notes.proof.commitment for notes in one.notes.values()] == promised
        # The same cards and the same play: whoever scored more, all four pairs are level.
        assert [(line["wins"], line["points"]) for line in state["standings"]] == [(0.5, 0)] * 4

        cup.begin()
        later = cup.play(cup.players)
        assert later[0]["result"]["hands"] != first["result"]["hands"]
        assert reaches(cup, "finished")["table"] is None


def test_a_match_allows_no_hint_no_leaving_and_no_rematch_and_is_worth_its_lead(server):
    cup = Cup(server, 3, format="round_robin", hands=2)
    cup.begin()
    playing = [guest for guest in cup.players if cup.state(guest)["table"]]
    with cup.sit(playing[0]) as socket:
        assert socket.state["status"] == "waiting" and not socket.state["free"]
        assert (
            {socket.refusal("leave"), socket.refusal("rematch")}
            == {socket.refusal("swap", seats=[0, 1])}
            == {"forbidden"}
        )
    last = cup.play(playing)[0]
    assert not last["can_hint"] and last["next_deal"]["number"] == 3
    ours, theirs = (last["result"]["totals"][(last["you"] + side) % 2] for side in (0, 1))
    lines = {line["players"][0]: line for line in reaches(cup, "between")["standings"]}
    assert lines[playing[0].id]["points"] == ours - theirs and sum(wins(cup)) == 2


def test_a_whole_game_against_a_pair_of_bots(server):
    cup = Cup(server, 1, hands=None, odd="bots", rules={"preset": "classic", "target": 31})
    assert cup.begin().json()["code"] == "seats_open"
    cup.enter(single := Guest(server))
    cup.begin()
    last = cup.play([*cup.players, single])[0]
    assert [seat["bot"] for seat in last["seats"]].count("hard") == 1
    best = reaches(cup, "finished")["standings"][0]
    assert (cup.players[0].id in best["players"]) == (last["result"]["winner"] == 0)


def test_after_the_grace_period_the_pair_that_came_wins_and_nobody_if_nobody_did(server):
    cup = Cup(server, 4, absent="forfeit", grace=3)
    cup.begin()
    with cup.sit(cup.players[0]), cup.sit(cup.players[2]), cup.sit(cup.players[3]) as socket:
        assert socket.until(lambda state: state["status"] == "finished")["stopped"]
    reaches(cup, "between")
    assert wins(cup) == [0, 1, 0, 0]


def test_after_the_grace_period_bots_play_for_the_absent_if_so_chosen(server):
    cup = Cup(server, 2, grace=2)
    cup.begin()
    [last] = cup.play(cup.players[:1])
    assert [seat["minded"] for seat in last["seats"]] == [False, True, True, True]
    reaches(cup, "finished")
    assert results(cup)[0]["how"] == "played"


def test_the_organiser_substitutes_in_mid_deal_withdraws_corrects_and_finishes_early(server):
    cup, newcomer = Cup(server, 4, hands=8), Guest(server, "Newcomer")
    cup.begin()
    with contextlib.ExitStack() as stack:
        sockets = [stack.enter_context(cup.sit(guest)) for guest in cup.players]
        for socket in sockets:
            socket.until(lambda state: state["status"] == "playing")
        old = cup.players[1]
        assert cup.run("POST", f"/players/{old.id}", old, by="bot").status_code == 403
        link = cup.run("POST", f"/players/{old.id}", by="link").json()["invitation"]
        assert cup.enter(cup.players[5], link).status_code == 403
        cup.enter(newcomer, link).raise_for_status()
        sockets[1].until(lambda state: state["you"] is None)
        with cup.sit(newcomer) as socket:
            state = socket.until(lambda state: state["you"] == 2)
            assert state["blind"] and not state["view"]["hand"] and not cup.state(old)["table"]

        cup.run("DELETE", f"/players/{cup.players[4].id}?begun=true").raise_for_status()
        assert sockets[6].until(lambda state: state["status"] == "finished")["view"] is None
        cup.run("PUT", "/rounds/1/1", scores=[31, -8]).raise_for_status()
        sockets[0].until(lambda state: state["stopped"])
    for _ in range(2):
        cup.run("PUT", "/rounds/1/1", scores=[-8, 31]).raise_for_status()
    match = cup.page()["rounds"][0]["matches"][0]
    assert (match["wins"], match["replaced"]) == ([0, 1], [{"how": "typed", "scores": [31, -8]}])

    for _ in range(2):
        cup.run("PUT", "/rounds/2").raise_for_status()
    assert cup.state(cup.players[4])["table"] is None and cup.state()["round"] == 2
    cup.run("POST", "/finish").raise_for_status()
    assert cup.state(newcomer)["status"] == "finished" and cup.begin().json()["code"] == "stale"


def test_a_league_goes_on_by_itself_when_its_days_are_up(server, beside):
    cup = Cup(server, 4, days=7, absent="forfeit")
    cup.begin()
    cup.run("POST", "/arrival", cup.players[2]).raise_for_status()
    let_days_pass(beside, cup, 6)
    cup.play(cup.players[4:])
    eventually(lambda: results(cup)[1])
    assert results(cup)[0] is None
    let_days_pass(beside, cup, 1)
    eventually(lambda: cup.state()["status"] == "between", 60)
    assert wins(cup)[:2] == [0, 1]
    let_days_pass(beside, cup, 1)
    assert reaches(cup, "playing")["round"] == 2


def test_with_real_cards_a_table_reports_through_the_score_pad(server):
    cup = Cup(server, 1, real_cards=True, hands=2)
    cup.run("POST", "/names", names=["=Teta"]).raise_for_status()
    assert cup.begin().json()["code"] == "seats_open"
    cup.run("POST", "/names", names=["Jiddo"])
    cup.begin().raise_for_status()
    keeper, partner = cup.players
    assert cup.state(keeper)["table"] is None
    assert cup.run("POST", "/rounds/1/1/pad", Guest(server)).status_code == 403
    pad = cup.run("POST", "/rounds/1/1/pad", keeper).json()["id"]
    assert cup.run("POST", "/rounds/1/1/pad", partner).json()["id"] == pad
    for tricks in (9, 3):
        assert cup.state()["status"] == "playing"
        edit = {"type": "write", "id": (hand := secrets.token_hex(10)), "game": pad, "hand": hand}
        edit["written"] = contract(0, 7, tricks)
        view = keeper.ask("POST", f"/app/pads/{pad}", json={"edits": [edit]}).json()
    assert view["games"][0]["names"] == ["P0", "=Teta", "P1", "Jiddo"]
    reaches(cup, "finished")
    assert results(cup) == [{"how": "played", "scores": [2, 10]}]
    edit |= {"id": secrets.token_hex(10), "written": contract(0, 7, 8)}
    keeper.ask("POST", f"/app/pads/{pad}", json={"edits": [edit]}).raise_for_status()
    eventually(lambda: results(cup) == [{"how": "played", "scores": [17, 0]}])
    assert cup.page()["rounds"][0]["matches"][0]["replaced"][0]["scores"] == [2, 10]


def test_erasure_and_merging_leave_a_tournament_sound(server, beside):
    cup = Cup(server, 2)
    cup.begin()
    erased, merged, laptop = cup.players[0], cup.players[2], Guest(server)
    assert erased.ask("GET", "/app/me/data").json()["tournaments"][0]["id"] == cup.id
    for guest in (erased, cup.organiser):
        guest.ask("POST", "/app/me/erase").raise_for_status()
    merged.ask("POST", "/app/transfer", json=laptop.ask("POST", "/app/me/transfer").json())
    cup.organiser = cup.players[1]
    assert cup.page()["organiser"] and tables_with(beside, [erased.id]) <= {"log"}
    last = cup.play([cup.players[1], laptop, cup.players[3]])[0]
    assert last["seats"][0]["bot"] == "hard" and reaches(cup, "finished")


def test_someone_who_is_replaced_sees_no_more_of_the_sealed_deals(server):
    cup = Cup(server, 2, duplicate=True, hands=2)
    cup.begin()
    old = cup.players[0]
    with contextlib.ExitStack() as stack:
        socket, *_ = [stack.enter_context(cup.sit(guest)) for guest in cup.players]
        socket.until(lambda state: state["status"] == "playing")
        cup.run("POST", f"/players/{old.id}", by="bot").raise_for_status()
        assert socket.next("error")["code"] == "no_watching"
    assert [game["record"] for game in old.ask("GET", "/app/me/data").json()["games"]] == [None]


def test_two_at_one_table_who_become_one_player_leave_a_bot_in_the_spare_seat(server):
    cup = Cup(server, 2)
    cup.begin()
    merged, kept, *others = cup.players
    with cup.sit(kept):
        merged.ask("POST", "/app/transfer", json=kept.ask("POST", "/app/me/transfer").json())
    assert cup.play([kept, *others])[0]["seats"][0]["bot"] == "hard"


def test_at_the_deadline_a_pad_counts_as_far_as_it_has_got(server, beside):
    cup = Cup(server, 2, real_cards=True, hands=3)
    cup.begin()
    pad, hand = cup.run("POST", "/rounds/1/1/pad").json()["id"], secrets.token_hex(10)
    edit = {"type": "write", "id": hand, "game": pad, "hand": hand, "written": contract(1, 7, 9)}
    cup.organiser.ask("POST", f"/app/pads/{pad}", json={"edits": [edit]}).raise_for_status()
    let_days_pass(beside, cup, 1)
    reaches(cup, "finished")
    assert results(cup) == [{"how": "stopped", "scores": [0, 9]}]


def test_bad_requests_name_their_cause(server):
    lina = Guest(server)
    wishes = {
        "malformed": [{"duplicate": True}, {"rounds": 16}, {"hands": 25}, {"format": "cup"}],
        "bad_name": [{"name": " "}, {"name": "x" * 41}],
        "bad_rules": [{"rules": {"preset": "bridge"}}],
    }
    for code, bodies in wishes.items():
        for body in bodies:
            assert lina.ask("POST", "/api/v1/tournaments", json=body).json()["code"] == code
    assert lina.ask("GET", f"/api/v1/tournaments/{'0' * 20}").status_code == 404
    assert Cup(server, 0).enter(lina, "no such pair").status_code == 404
