"""Ratings: what counts, that it counts once, and that luck does not."""

import asyncio
import contextlib
import subprocess
import sys
from hashlib import sha256
from random import Random

import pytest
from sqlalchemy import delete, func, select

from tarneeb import Deal, Game, bot
from tarneeb.bots.learned.weights import FOLDER
from tarneeb.coach.performance import performance
from tarneeb.coach.verdicts import Performance
from tarneeb.features.accounts import merges, players
from tarneeb.features.matchmaking import grouping
from tarneeb.features.ratings import cards, queue, reading, scale
from tarneeb.features.ratings.parts import parts_in
from tarneeb.features.ratings.player_data import RatingData
from tarneeb.features.ratings.rater import Rater
from tarneeb.features.ratings.scale import Evidence
from tarneeb.features.ratings.schema import performances, rating_queue
from tarneeb.rules.games import GAMES
from tarneeb.rules.hand import Hand
from tarneeb.store.database import Database
from tarneeb.tables.commands import Leave
from tarneeb.tables.dealing import deal_next
from tarneeb.tables.events import Acted, Bot, Hinted, Minded, Person, Seated
from tests.nodes import node_on
from tests.past_games import begun, keep, play, tables_with
from tests.playing import HTTP, Guest
from tests.reviewing import ONE_WORKER, await_coach
from tests.serving import Server, eventually

TARNEEB = scale.SCALES["tarneeb"]
STAND_IN = Bot("expert", stand_in=True)


def played(hand, levels):
    bots = [*map(bot, levels)]
    while hand.to_act is not None:
        hand = hand.act(bots[hand.to_act].choose(hand.view(hand.to_act)))
    return hand


def rating_after(games):
    return [*scale.ratings_after(games)][-1]


def at_level(rating):
    return Evidence(1.0, rating)


def level_of(preset, mine, others, hands=60):
    deals = (Game.start(preset).deal(Random(seed)).hand for seed in range(hands))
    each = [performance(played(hand, [others, mine, others, others]), 1) for hand in deals]
    weight, weighted, _ = scale.evidence_of(TARNEEB, each)
    return weighted / weight


def test_a_player_is_rated_by_their_own_play_whoever_else_is_at_the_table():
    assert level_of("classic", "hard", "easy", 10) == pytest.approx(scale.HARD)
    for others in ("easy", "hard"):
        assert 1350 < level_of("classic", "normal", others) < 1620


def test_winning_the_game_is_worth_more_than_points():
    """At 40 to 30, making 7 wins. Thirteen would score more if it came off, and may well fail."""
    hands = ["AKQJT98.AK.AK.KQ", "765.QJT9.QJT.AJT", "43.8765.9876.987", "2.432.5432.65432"]
    start = Hand.start("classic", Deal.read(3, hands), (40, 30))
    safe, greedy = (performance(played(start.act(bid), ["hard"] * 4), 0) for bid in (7, 13))
    assert safe.stake == greedy.stake and safe.gain > greedy.gain + 0.1


def test_what_a_bot_did_for_me_is_neither_credited_nor_charged():
    hand = played(Game.start().deal(Random(3)).hand, ["easy"] * 4)
    assert performance(hand, 0).gain < 0 < performance(hand, 0).stake
    assert performance(hand, 0, by_bot=range(len(hand.actions))) == Performance(0.0, 0.0)


def test_the_anchors_belong_to_these_weights():
    """New weights move `hard`. Measure it on this scale, and raise `scale.VERSION`."""
    weights = b"".join(path.read_bytes() for path in sorted(FOLDER.glob("*.npz")))
    assert (scale.VERSION, sha256(weights).hexdigest()[:12]) == (1, "c8edae45e3d7")
    for game in GAMES:
        anchors = [*scale.SCALES[game].anchors.values()]
        assert anchors == sorted(anchors)


def test_a_rating_settles_at_the_level_of_play_and_follows_a_change():
    after = [*scale.ratings_after([at_level(1550)] * 500 + [at_level(1750)] * 150)]
    assert after[0].deviation > after[19].deviation > after[499].deviation > 30
    assert max(each.mean for each in after[:500]) <= 1550 < after[499].mean + 1
    assert after[-1].mean == pytest.approx(1750, abs=10)


@pytest.mark.parametrize("level", [900, 1500, 2000])
def test_walking_out_always_costs(level):
    stayed = [at_level(level)] * 10
    left = rating_after([*stayed, Evidence(0.0, 0.0, walked_out=True)])
    assert left.mean < rating_after(stayed).mean - 15


def parts(bench, **now_called):
    ids = {who: who for who in ("lina", "omar", "sami")} | now_called
    found = parts_in(bench.log[2:], ids)[1]
    return {who: "walked out" if p.walked_out and p.rated else p.rated for who, p in found.items()}


def with_omar():
    return play(begun(["lina", "omar", None, None]), 1)


def test_a_finished_game_counts_and_an_unfinished_one_does_not():
    bench = with_omar()
    assert parts(bench) == {"lina": False, "omar": False}
    assert parts(play(bench)) == {"lina": True, "omar": True}
    bench.store([Seated(0, STAND_IN)])
    assert parts(bench) == {"lina": True, "omar": True}


def test_only_walking_out_on_people_counts():
    (bench := with_omar()).store([Seated(0, STAND_IN)])
    bench.store([Seated(1, STAND_IN)])
    assert parts(bench) == {"lina": "walked out", "omar": False}


def test_leaving_after_the_others_have_gone_is_their_walking_out_and_not_mine():
    (bench := with_omar()).arrive("lina")
    bench.store([*deal_next(bench.table, bench.random_hex), Minded(1, by_bot=True)])
    bench.do("lina", Leave())
    assert parts(bench) == {"lina": False, "omar": "walked out"}


def test_coming_back_or_moving_to_another_browser_is_no_walking_out():
    (bench := with_omar()).store([Seated(0, STAND_IN)])
    bench.store([Seated(0, Person("lina"))])
    assert parts(play(bench))["lina"] is True
    (bench := with_omar()).store([Seated(0, Person("sami"))])
    assert parts(play(bench)) == {"lina": False, "omar": True, "sami": True}
    assert parts(bench, sami="lina") == {"lina": True, "omar": True}


def test_closing_the_page_and_letting_a_bot_finish_is_walking_out():
    (bench := with_omar()).store([Minded(0, by_bot=True)])
    while bench.table.status == "playing":
        if (seat := bench.table.game.to_act) is None:
            bench.store(deal_next(bench.table, bench.random_hex))
        else:
            bench.store([Acted(bench.sensible(), by_bot=seat != 1)])
    assert parts(bench) == {"lina": "walked out", "omar": True}


def test_a_hint_unrates_the_game_but_not_for_someone_who_had_walked_out():
    (bench := with_omar()).store([Seated(0, STAND_IN)])
    bench.store([*deal_next(bench.table, bench.random_hex), Hinted()])
    assert parts(play(bench)) == {"lina": "walked out", "omar": False}


def test_a_program_is_not_rated():
    (bench := with_omar()).store([Seated(1, Person("omar", program=True))])
    assert parts(play(bench)) == {"lina": True, "omar": False}


def test_chance_is_what_shuffles_give():
    rng = Random(0)
    runs = [[Deal.shuffled(rng).hands[0] for _ in range(30)] for _ in range(400)]
    lucks = [cards.against_chance(cards.holdings(run)) for run in runs]
    for name, expected in (("points", 10), ("aces", 1), ("longest", 4.9)):
        each = [getattr(luck, name) for luck in lucks]
        assert each[0].expected == pytest.approx(expected, abs=0.01)
        assert 0.92 < sum(abs(e.mean - e.expected) <= e.spread for e in each) / 400 < 0.98


def rater_on(database):
    node = node_on(database)

    async def measure(hand, seat, by_bot):
        return Performance(-0.01 * (seat + 1), 0.015)

    node.workers.performance = measure
    return Rater(node)


def test_a_game_counts_once_however_often_and_wherever_it_is_measured(database_url):
    with contextlib.closing(Database(database_url)) as database, database.engine.connect() as db:
        lina, omar, gone = (players.create(db, "")[0].id for _ in range(3))
        game = keep(database, play(begun([lina, omar, gone, None])))
        players.erase(db, gone)

        async def on_three_nodes():
            await asyncio.gather(*(rater_on(database).measure(game) for _ in range(3)))

        asyncio.run(on_three_nodes())
        once = reading.my_rating(db, lina, "tarneeb", True)
        asyncio.run(on_three_nodes())
        assert once.games == 1 and reading.my_rating(db, lina, "tarneeb", True) == once
        assert reading.my_rating(db, lina, "400", True).history == []
        assert set(db.scalars(select(performances.c.player_id))) == {lina, omar}

        merges.decide(db, omar, lina)
        merges.move(db, omar, [RatingData(None).move])
        assert queue.take(db)[0] == game
        asyncio.run(on_three_nodes())
        assert db.scalars(select(performances.c.player_id)).all() == [lina]


def test_a_game_that_is_queued_again_while_it_is_measured_is_measured_again(database_url):
    with contextlib.closing(Database(database_url)) as database, database.engine.connect() as db:
        queue.add(db, "old", 1.0), queue.add(db, "new", 2.0), queue.add(db, "later", 9e9)
        taken = queue.take(db)
        assert (taken[0], queue.take(db)[0], queue.take(db)) == ("new", "old", None)
        queue.add(db, "new", 3.0)
        queue.done(db, *taken)
        queue.done(db, *queue.take(db))
        assert set(db.scalars(select(rating_queue.c.game_id))) == {"old", "later"}


def test_from_a_game_to_a_rating_at_a_public_table_and_back_from_the_log(sqlite_url):
    with (
        Server(sqlite_url, env=ONE_WORKER) as server,
        contextlib.closing(Database(sqlite_url, beside_server=True)) as database,
    ):
        lina = Guest(await_coach(server))
        table = lina.open_table(rules={"preset": "classic", "target": 31})
        with contextlib.closing(lina.join(table)) as socket:
            socket.send("start")
            last = socket.play_until(lambda state: state["status"] == "finished")

        def mine():
            found = lina.ask("GET", "/app/ratings/tarneeb").json()
            return found if found["games"] else None

        rated = eventually(mine)
        assert rated["cards"]["deals"] == last["next_deal"]["number"] - 1
        rating = rated["history"][-1]["rating"]
        assert last["seats"][0]["rating"] is None

        public = lina.ask("POST", "/app/lobby", json={"rules": {"preset": "classic"}}).json()["id"]
        with contextlib.closing(lina.join(public)) as socket:
            socket.until(lambda state: state["seats"][0]["rating"] == rating)
            [listed] = eventually(lambda: HTTP.get(f"{server.url}/app/lobby").json()["tables"])
            assert listed["seats"][0]["rating"] == rating

        with database.engine.connect() as db:
            eventually(lambda: not db.scalar(select(func.count()).select_from(rating_queue)))
            db.execute(delete(performances))
        command = [sys.executable, "-m", "tarneeb", "rerate", "--database", sqlite_url]
        assert "queued: 1." in subprocess.run(command, capture_output=True, text=True).stdout
        assert eventually(mine) == rated

        data = lina.ask("GET", "/app/me/data").json()
        assert data["ratings"]["tarneeb"]["rating"] == rating and len(data["performances"]) == 1
        lina.ask("POST", "/app/me/erase").raise_for_status()
        assert tables_with(database, [lina.id]) <= {"log"}


def seekers(*ratings, seen=100.0):
    return [
        (grouping.Seeker(f"p{at}", "", "classic", None, None, at, seen, None, None, rating),)
        for at, rating in enumerate(ratings)
    ]


def first_table(waiting):
    groups = grouping.groups(waiting)
    return [party[0].rating for party in grouping.by_rating(next(groups), groups, now=100.5)]


def test_quick_match_prefers_near_ratings_among_those_who_have_a_table_anyway():
    crowd = seekers(1800, 1200, 1250, 1750, 1300, 1850, None, 1700)
    assert first_table(crowd) == [1800, 1750, 1850, 1700]
    # Taking the fifth, sixth or seventh would leave someone earlier waiting for more to come.
    assert first_table(crowd[:7]) == [1800, 1200, 1250, 1750]
    # Nor is anyone moved beside a page that may have died.
    silent = (crowd[5][0]._replace(seen=98.0),)
    assert first_table([*crowd[:5], silent, *crowd[6:]]) == [1800, 1200, 1250, 1750]
