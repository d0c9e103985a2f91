"""Hints, reviews and practice, on real servers with a real worker."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import msgspec
import pytest

from tarneeb import Record
from tarneeb.coach.decisions import decisions
from tarneeb.coach.judging import advise, judge
from tarneeb.features.reviews import analyses
from tarneeb.records.views import read_view
from tarneeb.server import limits
from tarneeb.store.database import Database
from tarneeb.tables.dealing import deal_next
from tarneeb.tables.events import Acted
from tarneeb.tables.table import replayed
from tests.past_games import keep
from tests.playing import HTTP, Guest
from tests.reviewing import ONE_WORKER, await_coach, careless_game, figure
from tests.serving import Server, eventually

MADE = 'tarneeb_reviews_total{outcome="made"}'
# So that a test can use up the allowance of an address of its own.
STRICT = {"TARNEEB_RATE_LIMITS": "on", "TARNEEB_TRUSTED_PROXY": "127.0.0.1"}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('reviews') / 'tarneeb.db'}"


@pytest.fixture(scope="module")
def coached(url):
    with Server(url, env=ONE_WORKER | STRICT) as running:
        yield await_coach(running)


@pytest.fixture(scope="module")
def database(url, coached):
    with closing(Database(url, beside_server=True)) as opened:
        yield opened


def ask_review(server, headers=None, **body):
    body = {"hand": 0, "seat": 0} | body
    return HTTP.post(f"{server.url}/app/reviews", json=body, headers=headers)


def review(server, **body):
    lines = ask_review(server, **body).raise_for_status().text.splitlines()
    return {line["at"]: line["judgement"] for line in map(json.loads, lines)}


def as_sent(value):
    return json.loads(msgspec.json.encode(value))


def played(bench):
    """The index of the first hand that was not thrown in, and that hand."""
    return next((at, hand) for at, hand in enumerate(bench.table.game.hands) if not hand.thrown_in)


def hint(guest, table, ply):
    return guest.ask("POST", f"/app/tables/{table}/hint", json={"ply": ply})


def test_a_hint_is_the_coachs_advice_on_my_view_and_only_on_my_turn(coached):
    lina, stranger = Guest(coached), Guest(coached)
    table = lina.open_table()
    with closing(lina.join(table)) as socket:
        socket.send("start")
        state = socket.my_turn()
        ply = state["ply"]
        assert hint(stranger, table, ply).json()["code"] == "forbidden"
        assert hint(lina, table, ply + 1).json()["code"] == "stale"
        assert HTTP.post(f"{coached.url}/app/tables/{table}/hint", json={}).status_code == 401
        assert socket.settle()["hinted"] == []
        assert hint(lina, table, ply).json() == as_sent(advise(read_view(state["view"])))
        codes = [hint(lina, table, ply + 1).json()["code"] for _ in range(2 * limits.HINTS.at_once)]
        assert "rate_limited" in codes


def test_with_people_a_hint_needs_the_hosts_leave_and_everyone_sees_it(coached):
    guests = [Guest(coached) for _ in range(4)]
    table = guests[0].open_table(["me", "open", "open", "open"])
    sockets = [guest.join(table) for guest in guests]
    for seat, socket in enumerate(sockets):
        socket.send("sit", seat=seat)
        socket.settle()
    sockets[0].send("start")
    state = sockets[0].until(lambda state: state["view"])
    seat, ply = state["view"]["to_act"], state["ply"]
    assert hint(guests[seat], table, ply).json()["code"] == "forbidden"
    sockets[0].send("configure", hints=True)
    sockets[0].until(lambda state: state["hints"])
    assert hint(guests[seat - 1], table, ply).json()["code"] == "not_your_turn"
    advice = hint(guests[seat], table, ply).json()
    for socket in sockets:
        assert socket.until(lambda state: state["hinted"])["hinted"] == [seat]
        assert advice["reason"]["en"] not in json.dumps(socket.heard, ensure_ascii=False)
        socket.close()


@pytest.mark.parametrize("preset", ["classic", "400"])
def test_a_review_is_the_coachs_judgement_made_once_and_charted(coached, database, preset):
    lina = Guest(coached, "Lina")
    bench = careless_game(lina.id, 1, seed=1, preset=preset)
    game, (index, hand) = keep(database, bench), played(bench)
    made = figure(coached, MADE)
    with ThreadPoolExecutor() as pool:
        first, *others = pool.map(lambda _: review(coached, game=game, hand=index), range(3))
    assert others == [first, first]
    last = list(decisions(hand, 0))[-1]
    assert first[last.at] == as_sent(judge(last.view, last.action))

    replay = lina.ask("GET", f"/app/games/{game}/replay").json()
    turns = replay["hands"][index]["turns"]
    assert list(first) == [at for at, turn in enumerate(turns) if turn["seat"] == 0]
    assert [turn["seat"] for turn in turns if turn["by_bot"] or turn["hinted"]] == [0, 0]
    mine = [each for at, each in first.items() if turns[at]["choice"] and not turns[at]["by_bot"]]
    lost = sum(each["loss"] for each in mine)
    assert lost > 0
    with database.engine.connect() as db:
        assert analyses.losses_in(db, [game]) == {(game, index, 0): pytest.approx(lost)}

    record = HTTP.get(f"{coached.url}/api/v1/games/{game}/record").content
    from_file = HTTP.post(f"{coached.url}/app/records", content=record).json()
    assert from_file["hands"][index]["turns"] == turns
    assert from_file["chances"] == replay["chances"] is not None
    assert review(coached, record=from_file["hands"][index]["record"]) == first
    assert figure(coached, MADE) == made + 1


def test_my_games_has_its_hands_reviewed_without_counting_a_bots_play(coached, database):
    lina = Guest(coached)
    bench = careless_game(lina.id, 1, seed=2)
    for seq, change in bench.log:  # The same game, with a bot playing all of it for her.
        events = [Acted(e.action, True) if isinstance(e, Acted) else e for e in change.events]
        bench.log[seq - 1] = seq, msgspec.structs.replace(change, events=events)
    bench.table = replayed(bench.log)
    game = keep(database, bench)
    assert lina.ask("GET", "/app/games").json()["trend"]["reviewing"]
    losses = eventually(lambda: asyncio.run(database.run(analyses.losses_in, [game])))
    assert losses == {(game, played(bench)[0], 0): None}


def test_reviews_on_their_way_are_not_kept_for_a_player_who_erases(coached, database):
    lina, omar = Guest(coached), Guest(coached)
    benches = [careless_game(lina.id, 2, seed=seed) for seed in (3, 4)]
    hers = [keep(database, bench) for bench in benches]
    his = keep(database, careless_game(omar.id, 1, seed=1))
    assert lina.ask("GET", "/app/games").json()["trend"]["reviewing"]
    eventually(lambda: figure(coached, "tarneeb_coach_questions"))
    lina.ask("POST", "/app/me/erase").raise_for_status()
    omar.ask("GET", "/app/games")  # His wait behind hers.
    eventually(lambda: asyncio.run(database.run(analyses.losses_in, [his])))
    keys = [analyses.key_of(hand, 0) for bench in benches for hand in bench.table.game.hands]
    with database.engine.connect() as db:
        assert analyses.losses_in(db, hers) == {}
        assert not any(analyses.kept(db, key) for key in keys)


def test_nothing_tells_of_the_hand_in_play(coached, database):
    """Two games that differ only in that hand must look exactly alike."""
    lina, answers = Guest(coached, "Lina"), []
    for cards_played in (0, 40):
        bench = careless_game(lina.id, 1, seed=1)
        finished = len(bench.table.game.hands)
        bench.table = msgspec.structs.replace(bench.table, secret=f"{cards_played:064}")
        bench.store(deal_next(bench.table, bench.random_hex))
        while len(bench.table.game.hand.plays) < cards_played:
            bench.store([Acted(bench.sensible())])
        game = keep(database, bench, summed_up=False)
        place = {"game": game, "hand": finished, "seat": 0}
        asked = [
            HTTP.get(f"{coached.url}/app/games/{game}/replay"),
            HTTP.get(f"{coached.url}/api/v1/games/{game}/record"),
            ask_review(coached, **place),
            lina.ask("POST", "/app/practice", json=place | {"at": 0}),
        ]
        assert [answer.status_code for answer in asked] == [200, 200, 404, 404]
        assert ask_review(coached, game=game, hand=-1).json()["code"] == "malformed"
        answers.append((bench.table.game.hand.deal, [answer.text for answer in asked]))
    (one_deal, one), (other_deal, other) = answers
    assert one_deal != other_deal
    assert one == other


def test_a_games_link_leads_to_its_table_only_for_its_players(coached):
    lina, stranger = Guest(coached, "Lina"), Guest(coached)
    table = lina.open_table()
    with closing(lina.join(table)) as socket:
        socket.send("start")
        game = socket.play_until(lambda state: state["sheet"])["game"]
    path = f"/app/games/{game}/replay"
    mine = lina.ask("GET", path).json()
    assert (mine["table"], mine["players"][mine["you"]]["name"]) == (table, "Lina")
    for answer in (stranger.ask("GET", path), HTTP.get(coached.url + path)):
        assert answer.json()["you"] is None
        assert table not in answer.text and lina.id not in answer.text
    for wrong in (table, "0" * 24, "%00"):
        assert HTTP.get(f"{coached.url}/app/games/{wrong}/replay").json()["code"] == "not_found"


def test_practice_begins_just_before_the_decision_and_shows_only_my_cards(coached, database):
    lina = Guest(coached)
    bench = careless_game(lina.id, 1, seed=1)
    game, (index, hand) = keep(database, bench), played(bench)
    decision = list(decisions(hand, 1))[-1]
    place = {"game": game, "hand": index, "seat": 1, "at": decision.at}
    table = lina.ask("POST", "/app/practice", json=place).json()["id"]
    with closing(lina.join(table)) as socket:
        assert socket.state["practice"]
        assert read_view(socket.state["view"]) == decision.view
        assert socket.play_until(lambda state: state["status"] == "finished")["result"]
    over = lina.ask("POST", "/app/practice", json=place | {"at": len(hand.actions)})
    assert over.json()["code"] == "malformed"


def record_of(bench, **changes):
    return json.loads(Record(bench.table.game).dumps()) | changes


def test_a_bad_file_is_told_what_is_wrong_with_it(coached):
    good = record_of(careless_game("lina", 1, seed=1))
    revoked = json.loads(json.dumps(good))
    revoked["hands"][-1]["actions"][-1] = revoked["hands"][-1]["actions"][-2]
    passed = good["hands"][0] | {"actions": ["pass"] * 4}
    for data, code, told in [
        (b"", "bad_record", "empty"),
        (b"\x89PNG\xff", "bad_record", "not Unicode"),
        (b"[" * 5000, "bad_record", "nested"),
        (b'{"hello": 1}', "bad_record", "not a game record"),
        (json.dumps(revoked).encode(), "bad_record", r"hand \d: action \d+"),
        (json.dumps(good | {"hands": [passed] * 501}).encode(), "bad_record", "500 hands"),
        (b" " * (limits.RECORD_BYTES + 1), "too_large", "at most"),
    ]:
        problem = HTTP.post(f"{coached.url}/app/records", content=data).json()
        assert problem["code"] == code and re.search(told, problem["message"]), problem
    assert ask_review(coached, record="{}").json()["code"] == "bad_record"


def test_a_file_may_be_oddly_saved_oddly_named_and_far_behind(coached):
    names = ["<b>" + "ش" * 99, "a\u202eb", "", "hard bot"]
    odd = record_of(careless_game("lina", 1, seed=1), players=names, start_scores=[-(10**9), 0])
    data = json.dumps(odd, indent=4).encode("utf-16")
    replay = HTTP.post(f"{coached.url}/app/records", content=data).json()
    assert [player["name"] for player in replay["players"]] == ["<b>" + "ش" * 13, "ab", "", ""]
    assert Record.loads(replay["record"]) == Record.loads(data)
    judged = review(coached, record=replay["hands"][-1]["record"])
    assert all(each["win_chance"] < 0.01 for each in judged.values())


def test_new_reviews_are_limited_and_kept_ones_are_free(coached, database):
    bench = careless_game("lina", 1, seed=1)
    place = {"game": keep(database, bench), "hand": played(bench)[0]}
    review(coached, **place)
    greedy = {"X-Forwarded-For": "192.0.2.1"}
    large = b" " * limits.RECORD_BYTES

    def once_spent(seat):
        for content in (large, b""):
            upload = partial(HTTP.post, f"{coached.url}/app/records", content=content)
            assert any(upload(headers=greedy).status_code == 429 for _ in range(30))
        return ask_review(coached, greedy, seat=seat, **place).status_code

    assert once_spent(0) == 200
    # The allowance comes back bit by bit, so one may slip through.
    assert 429 in map(once_spent, (1, 2, 3))


def test_a_review_made_on_one_node_is_kept_for_a_node_with_no_coach(postgres_url):
    bare = Server(postgres_url)
    bare.launch()
    with (
        Server(postgres_url, env=ONE_WORKER) as one,
        bare,
        closing(Database(postgres_url)) as store,
    ):
        bench = careless_game("lina", 1, seed=1, preset="syrian41")
        game, (index, hand) = keep(store, bench), played(bench)
        assert ask_review(bare, game=game, hand=index).json()["code"] == "no_coach"
        replay = HTTP.get(f"{bare.url}/app/games/{game}/replay").json()
        assert (len(replay["hands"]), replay["chances"]) == (index + 1, None)
        made = review(await_coach(one), game=game, hand=index)
        assert review(bare, game=game, hand=index) == made

        with store.engine.connect() as db:
            assert not analyses.claim(db, analyses.key_of(hand, 0), 1e12)
            assert analyses.claim(db, "another", 100.0)
            assert not analyses.claim(db, "another", 101.0)
            assert analyses.claim(db, "another", 101.0 + analyses.CLAIM_SECONDS)
