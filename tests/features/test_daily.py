"""The daily deals: the same for everyone, one attempt each, and secret until they are played."""

import asyncio
import contextlib
import subprocess
import sys
from datetime import date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from tarneeb import Deal, Game
from tarneeb.coach.swings import swings
from tarneeb.features.accounts import players
from tarneeb.features.daily import attempts, days, deals, standings
from tarneeb.features.daily.deals import Outcome, Slot
from tarneeb.features.moderation import bans, listing
from tarneeb.rules.hand import Hand
from tarneeb.server.workers.repeatable import RepeatableBot
from tarneeb.store.database import Database
from tarneeb.store.schema import bot_answers, log
from tarneeb.tables.refusals import RefusedError
from tests import daily_deals
from tests.daily_deals import keep_deals, next_deal, play_table
from tests.past_games import tables_with
from tests.playing import HTTP, Guest, Socket
from tests.reviewing import ONE_WORKER, await_coach, figure
from tests.serving import Server, eventually

DAY = date(2027, 1, 31)


def zone_at(hour):
    """A zone in which it is now that hour, so that no test meets midnight."""
    offset = (hour - datetime.now(ZoneInfo("UTC")).hour + 12) % 24 - 12
    return f"Etc/GMT{-offset:+d}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('daily') / 'tarneeb.db'}"
    with Server(url, env=ONE_WORKER | {"TARNEEB_TIME_ZONE": zone_at(12)}) as running:
        yield await_coach(running)


@pytest.fixture
def beside(server):
    with contextlib.closing(Database(server.database_url, beside_server=True)) as database:
        yield database


@pytest.fixture
def db(database_url):
    with contextlib.closing(Database(database_url)) as database, database.engine.connect() as db:
        keep_deals(database, DAY)
        yield db


def record(guest, table):
    return guest.ask("GET", f"/api/v1/tables/{table}/record")


@pytest.mark.parametrize("preset", deals.PRESETS)
def test_two_who_play_alike_meet_the_same_cards_and_answers(server, beside, preset):
    lina, omar = Guest(server, "Lina"), Guest(server, "Omar")
    first = next_deal(lina, preset)
    assert first["number"] == 1 and next_deal(lina, preset) == first
    one = play_table(lina, first["table"])
    asked = figure(server, 'tarneeb_coach_seconds_count{job="repeatable"}')
    other = play_table(omar, next_deal(omar, preset)["table"])
    assert figure(server, 'tarneeb_coach_seconds_count{job="repeatable"}') == asked > 0
    assert one["view"] == other["view"] and one["result"]["hands"] == other["result"]["hands"]
    assert [seat["bot"] for seat in one["seats"]] == [None, "expert", "expert", "expert"]
    assert not any(one["view"]["scores"]) and figure(server, "tarneeb_bot_fallbacks_total") == 0

    with beside.engine.connect() as db:
        deal = deals.stored(db, Slot(date.fromisoformat(first["date"]), preset, 1))
    points = one["result"]["points"]
    gain = sum(points[::2]) - sum(points[1::2]) - deal.expert.lead
    lines = {line["player"]: line for line in daily_deals.standings(lina, first["date"], preset)}
    expected = {"player": lina.id, "name": "Lina", "points": [gain, *[None] * 5], "total": gain}
    assert lines[lina.id] == expected and lines[omar.id]["total"] == gain

    start = Hand.start(preset, Deal.read(deal.dealer, deal.hands, deal.turned))
    found = swings(start, 0)
    assert deal.expert.bidder is not None and sum(map(bool, found)) >= 3 and max(found) >= 5


def test_six_deals_and_then_no_more(server):
    lina = Guest(server)
    for number in range(1, 7):
        deal = next_deal(lina)
        assert deal["number"] == number
        play_table(lina, deal["table"])
    assert next_deal(lina) == {"date": deal["date"], "number": None, "table": None}
    page = lina.ask("GET", "/app/daily/today/classic").json()
    assert page["streak"] == 1 and all(tile["gain"] is not None for tile in page["deals"])


def test_nothing_shows_a_deal_to_someone_who_has_not_finished_it(server):
    lina, omar = Guest(server), Guest(server)
    deal = next_deal(lina)
    assert record(lina, deal["table"]).status_code == 403
    game = play_table(lina, deal["table"])["game"]
    hand = {"game": game, "hand": 0, "seat": 1, "at": 0}
    ways = [
        ("GET", f"/api/v1/tables/{deal['table']}/record", None),
        ("GET", f"/api/v1/games/{game}/record", None),
        ("GET", f"/app/games/{game}/replay", None),
        ("POST", "/app/reviews", hand),
        ("POST", "/app/practice", hand),
        ("GET", f"/app/daily/{deal['date']}/classic/1", None),
    ]

    def watching():
        with contextlib.closing(Socket(server, deal["table"])) as socket:
            socket.send("hello", token=omar.token)
            return socket.read().get("code", "admitted")

    def answers(guest):
        return {guest.ask(method, path, json=body).status_code for method, path, body in ways}

    assert {HTTP.request(m, server.url + path, json=b).status_code for m, path, b in ways[:4]} == {
        403
    }
    assert (answers(omar), watching()) == ({403}, "forbidden")
    his = next_deal(omar)["table"]
    with contextlib.closing(omar.join(his)) as socket:
        socket.act()
    assert (answers(omar), watching()) == ({403}, "forbidden")
    play_table(omar, his)
    assert (answers(omar), watching()) == ({200}, "admitted")


def test_a_deal_waits_for_me_and_allows_no_hint_no_leaving_and_no_second_go(server):
    lina = Guest(server)
    table = next_deal(lina)["table"]
    with contextlib.closing(lina.join(table)) as socket:
        socket.act()
        state = socket.my_turn()
        hint = lina.ask("POST", f"/app/tables/{table}/hint", json={"ply": state["ply"]})
        assert hint.json()["code"] == "forbidden" and not state["can_hint"]
        asked = {"leave": {}, "rematch": {}, "configure": {"hints": True}}
        assert {socket.refusal(kind, **more) for kind, more in asked.items()} == {"forbidden"}
    with contextlib.closing(lina.join(next_deal(lina)["table"])) as socket:
        assert socket.state["view"] == state["view"]


def test_bad_requests_name_their_cause(server):
    lina = Guest(server)
    today = date.fromisoformat(next_deal(lina)["date"])
    refusals = {
        ("GET", f"/api/v1/daily/{today + timedelta(1)}/classic"): "not_found",
        ("POST", f"/app/daily/{today + timedelta(1)}/classic/1"): "not_found",
        ("GET", "/api/v1/daily/31-01-2027/classic"): "malformed",
        ("GET", f"/api/v1/daily/{today}/chess"): "bad_rules",
        ("POST", f"/app/daily/{today}/classic/2"): "stale",
        ("POST", f"/app/daily/{today - timedelta(31)}/classic/1"): "stale",
    }
    assert {way: lina.ask(*way, json={}).json()["code"] for way in refusals} == refusals


def test_an_earlier_day_is_played_unranked(server):
    lina = Guest(server)
    day = date.fromisoformat(next_deal(lina)["date"]) - timedelta(3)
    opened = lina.ask("POST", f"/app/daily/{day}/classic/1", json={"pace": "instant"})
    play_table(lina, opened.json()["table"])
    result = lina.ask("GET", f"/app/daily/{day}/classic/1").json()
    assert (result["ranked"], result["next"], daily_deals.standings(lina, day)) == (False, 2, [])
    earlier = {each["day"]: each for each in lina.ask("GET", "/app/daily/earlier/classic").json()}
    assert earlier[str(day)] == {"day": str(day), "played": 1, "total": result["gain"]}
    assert lina.ask("GET", "/app/daily/today/classic").json()["streak"] == 0


def test_the_operator_unlists_and_the_player_downloads_and_erases(server, beside):
    lina = Guest(server, "Rude name")
    deal = next_deal(lina)
    play_table(lina, deal["table"])

    def listed_after(*flags):
        command = ["unlist", lina.id.upper(), "--database", server.database_url, *flags]
        subprocess.run([sys.executable, "-m", "tarneeb", *command], check=True, capture_output=True)
        return lina.id in [line["player"] for line in daily_deals.standings(lina, deal["date"])]

    assert (listed_after("--undo"), listed_after()) == (True, False)
    data = lina.ask("GET", "/app/me/data").json()
    assert [each["number"] for each in data["daily_deals"]] == [1] and data["unlisted"]
    lina.ask("POST", "/app/me/erase").raise_for_status()
    assert tables_with(beside, [lina.id]) <= {"log"}


def test_a_deal_begun_before_midnight_is_finished_after_it_on_another_node(postgres_url):
    """These two zones are a day apart at every hour."""
    before = Server(postgres_url, env=ONE_WORKER | {"TARNEEB_TIME_ZONE": "Etc/GMT+11"})
    after = Server(postgres_url, env=ONE_WORKER | {"TARNEEB_TIME_ZONE": "Etc/GMT-13"})
    after.launch()
    with before, after:
        lina, omar = Guest(await_coach(before)), Guest(before)
        deal = next_deal(lina)
        with contextlib.closing(lina.join(deal["table"])) as socket:
            socket.act()
        his = next_deal(omar)["table"]
        assert record(Guest(before), deal["table"]).status_code == 403
        assert record(Guest(after), deal["table"]).status_code == 200

        lina.server = omar.server = await_coach(after)
        assert lina.ask("GET", "/app/daily/today/classic").json()["unfinished"] == deal["date"]
        hers = play_table(lina, deal["table"])
        # He has still to finish it, so the end of the day opens nothing to him.
        assert record(omar, deal["table"]).status_code == 403
        assert play_table(omar, his, before)["view"] == hers["view"]
        eventually(lambda: len(daily_deals.standings(lina, deal["date"])) == 2)


def test_a_server_without_workers_says_that_it_has_no_daily_deals(sqlite_url):
    with Server(sqlite_url) as server:
        lina = Guest(server)
        assert lina.ask("POST", "/api/v1/daily", json={}).json()["code"] == "no_coach"
        assert lina.ask("GET", "/app/daily/today/400").json()["has_bots"] is False


def test_the_bot_waits_for_a_worker_and_the_first_stored_answer_stands(database_url):
    view = (game := Game.start().deal(Random(1))).view(game.to_act)

    class Workers:
        def __init__(self, *answers):
            self.answers = [*answers]

        async def choose_repeatably(self, *_):
            await asyncio.sleep(0.05)
            if (answer := self.answers.pop(0)) is None:
                raise RefusedError("coach_busy", "")
            return answer

    async def ask(database):
        nodes = [RepeatableBot(database, Workers(None, bid)) for bid in ("11", "12", "13")]
        together = await asyncio.gather(*(node.choose(view) for node in nodes))
        return {*together, await RepeatableBot(database, Workers()).choose(view)}

    with contextlib.closing(Database(database_url)) as database:
        [answer] = asyncio.run(ask(database))
        with database.engine.connect() as db:
            assert db.scalars(select(bot_answers.c.action)).all() == [answer]
    assert answer in ("11", "12", "13")


def enter(db, name, *gains, player=None, in_time=True):
    player = player or players.create(db, name)[0].id
    for number, gain in enumerate(gains, 1):
        attempt = attempts.begin(db, player, Slot(DAY, "classic", number), ranked=True)
        for _ in range(2):
            attempts.finish(db, attempt, "game", Outcome(0, 7, "S", 1, 8, 9 + gain), in_time)
    return player


def test_standings_show_the_leaders_and_those_around_me(db):
    ids = [enter(db, f"P{total}", total) for total in range(30, 0, -1)]
    enter(db, "Twin", 3, 2)
    enter(db, "Late", 99, in_time=False)
    listing.set_listed(db, ids[0], False)
    bans.ban(db, ids[1])
    shown = standings.around(db, standings.Field(DAY, "classic"), ids[-5])
    assert shown.players == 29
    assert [(line.place, line.name) for line in shown.lines] == [
        *((place, f"P{29 - place}") for place in range(1, 11)),
        *((23, "P6"), (24, "Twin"), (24, "P5"), (26, "P4"), (27, "P3")),
    ]
    count, shared = standings.outcomes(db, Slot(DAY, "classic", 1), Outcome(0, 7, "S", 1, 8, 12))
    assert count == 31 and max(shared, key=lambda each: each.players).outcome.lead == 12


def test_a_merge_keeps_the_attempt_that_was_begun_first(db):
    scout = enter(db, "Scout", -5)
    lina = enter(db, "Lina", 10, 4)
    enter(db, "", -5, 20, 1, player=scout)
    for _ in range(2):
        attempts.move(db, scout, lina)
    [line] = standings.page(db, standings.Field(DAY, "classic"), None, 10)
    assert (line.player, line.points, line.total) == (lina, [-5, 4, 1, None, None, None], 0)


@pytest.mark.parametrize("peeked", [False, True])
def test_a_merge_never_gives_a_second_go_at_a_finished_deal(db, peeked):
    phone, _ = players.create(db, "")
    table = attempts.begin(db, phone.id, Slot(DAY, "classic", 1), ranked=True).table_id
    if peeked:
        db.execute(log.insert(), {"table_id": table, "seq": 2, "game_id": "dealt", "change": ""})
    lina = enter(db, "Lina", 10)
    attempts.move(db, phone.id, lina)
    assert [(each.gain, each.ranked) for each in attempts.find(db)] == [(10, not peeked)]
    assert standings.days_played(db, lina) == ([] if peeked else [DAY])


@pytest.mark.parametrize(
    ("ago", "streak"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0), ([-1, 0], 1)]
)
def test_a_streak_stands_until_a_whole_day_is_missed(ago, streak):
    assert days.streak([DAY - timedelta(back) for back in ago], DAY) == streak


def test_the_day_turns_at_the_hosts_midnight_even_when_the_clocks_skip_it():
    beirut, skipped = days.Calendar(ZoneInfo("Asia/Beirut")), date(2026, 3, 29)
    turn = beirut.end_of(skipped - timedelta(1))
    assert (beirut.day_at(turn - 1), beirut.day_at(turn)) == (skipped - timedelta(1), skipped)
    assert beirut.end_of(skipped) - turn == 23 * 3600
