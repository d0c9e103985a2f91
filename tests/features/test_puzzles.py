"""Puzzles: sound as shipped, fitted to the solver, and made from their own mistakes."""

import contextlib
from collections import Counter
from datetime import date, timedelta
from random import Random
from statistics import fmean

import pytest

from tarneeb import bot
from tarneeb.coach.judging import judge
from tarneeb.coach.puzzles import mined
from tarneeb.coach.themes import THEMES, theme_of
from tarneeb.features.puzzles import solving
from tarneeb.features.puzzles.mistakes import find
from tarneeb.features.puzzles.schema import mistakes
from tarneeb.rules.games import GAMES, game_of
from tarneeb.store.database import Database
from tests.past_games import keep, tables_with
from tests.playing import HTTP, Guest
from tests.reviewing import ONE_WORKER, await_coach, careless_game
from tests.serving import Server, eventually
from training.puzzles import Miner


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('puzzles') / 'tarneeb.db'}"
    with Server(url, env=ONE_WORKER) as running:
        yield running


def view_of(puzzle):
    return (hand := puzzle.hand()).view(hand.to_act)


def test_every_puzzle_is_one_that_normal_gets_wrong_and_the_coach_can_explain():
    normal, kinds = bot("normal"), Counter()
    for puzzle in mined().values():
        view = view_of(puzzle)
        assert set(puzzle.right) < set(view.legal) and normal.choose(view) not in puzzle.right
        assert puzzle.theme == theme_of(view) and puzzle.reason.code != "numbers"
        kinds[game_of(puzzle.rules["preset"]), puzzle.theme] += 1
    assert kinds.total() >= 1000
    assert min(kinds[game, theme] for game in GAMES for theme in THEMES) >= 20


def test_the_coach_agrees_with_shipped_and_newly_mined_puzzles():
    fresh = next(Miner("classic", each_theme=1, seed=5).puzzles(deals=40))
    for puzzle in [fresh, *Random(0).sample([*mined().values()], 8)]:
        view = view_of(puzzle)
        assert judge(view, puzzle.right[0]).grade == "good"
        assert judge(view, bot("normal").choose(view)).grade != "good"


def test_each_day_has_another_puzzle():
    month = {solving.of_the_day("400", date(2027, 1, 1) + timedelta(n)) for n in range(30)}
    assert len(month) == 30 and {mined()[name].rules["preset"] for name in month} == {"400"}


def test_puzzles_get_harder_for_one_who_solves_them_and_never_repeat(database_url):
    with contextlib.closing(Database(database_url)) as database, database.engine.connect() as db:
        met = {"good": [], "poor": []}
        for who, names in met.items():
            for _ in range(25):
                names.append(solving.next_for(db, who, "tarneeb", None, ""))
                assert solving.attempt(db, who, names[-1], who == "good") is not None
        good, poor = (fmean(mined()[name].difficulty for name in met[who][15:]) for who in met)
        assert good > poor + 150 and len(set(met["good"])) == 25
        assert solving.solver(db, "good")[1:] == (25, 25)
        assert mined()[solving.next_for(db, "good", "400", "leads", "")].theme == "leads"


def test_a_puzzle_shows_one_hand_and_only_its_first_attempt_counts(server):
    name, puzzle = next(each for each in mined().items() if each[1].theme == "defence")
    view, lina = view_of(puzzle), Guest(server)
    posed = HTTP.get(f"{server.url}/app/puzzles/{name}")
    assert tuple(posed.json()["state"]["view"]["hand"]) == view.hand
    assert not [card for card in view.unseen if f'"{card}"' in posed.text]

    def answer(action):
        return lina.ask("POST", f"/app/puzzles/{name}", json={"action": action}).json()

    assert answer("13")["code"] == "illegal"
    first, second = answer(bot("normal").choose(view)), answer(puzzle.right[-1])
    assert (first["solved"], first["best"]) == (False, puzzle.right[0]) and first["change"] < 0
    assert (second["solved"], second["change"], second["level"]) == (True, None, first["level"])
    table = lina.ask("POST", f"/app/puzzles/{name}/practice").json()["id"]
    with contextlib.closing(lina.join(table)) as socket:
        assert socket.state["view"] == posed.json()["state"]["view"]
    assert lina.ask("GET", "/app/puzzles/0000000000").status_code == 404


def test_my_mistakes_come_back_until_i_get_them_right(server):
    lina = Guest(await_coach(server))

    def costs():
        return lina.ask("GET", "/app/puzzles/costs/tarneeb").json()

    def answer(action):
        marked = lina.ask("POST", f"/app/puzzles/{name}", json={"action": action}).json()
        return marked["solved"], marked["comes_back"], costs()["mistakes"]

    with contextlib.closing(Database(server.database_url, beside_server=True)) as database:
        bench = careless_game(lina.id, 3, seed=1)
        keep(database, bench)
        eventually(lambda: not costs()["studying"], 120)
        found = costs()
        lost = lina.ask("GET", "/app/games").json()["trend"]["total"]["lost"]
        points = [cost["points"] for cost in found["themes"]]
        assert found["hands"] == 3 and points == sorted(points, reverse=True)
        assert sum(points) == pytest.approx(lost / 3, abs=0.03) and (due := found["mistakes"])

        name = lina.ask("GET", "/app/puzzles/next/tarneeb?own=1").json()["id"]
        assert Guest(server).ask("GET", f"/app/puzzles/{name}").status_code == 404
        assert lina.ask("GET", f"/app/puzzles/{name}").json()["own"]
        kept = lina.ask("GET", "/app/me/data").json()["mistakes"]
        with database.engine.connect() as db:
            puzzle = find(db, lina.id, name)
        hand = next(h for h in bench.table.game.hands if h.deal.written() == puzzle.hands)
        assert len(kept) == due

        assert answer(hand.actions[len(puzzle.actions)]) == (False, True, due - 1)
        assert answer(puzzle.right[0]) == (True, True, due - 1)  # I had just been shown it.
        with database.engine.connect() as db:
            db.execute(mistakes.update().values(due=mistakes.c.due - 601))
        assert lina.ask("GET", "/app/puzzles/next/tarneeb?own=1").json()["id"] == name
        assert answer(puzzle.right[0]) == (True, False, due - 1)

        lina.ask("POST", "/app/me/erase").raise_for_status()
        assert tables_with(database, [lina.id]) <= {"log"}
