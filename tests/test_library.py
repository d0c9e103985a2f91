"""The public API, as a program outside the project uses it."""

import json
import subprocess
import sys
from functools import partial
from random import Random

import numpy as np
import pytest

import tarneeb
from tests import commands


def test_importing_loads_nothing_heavy():
    code = "import sys; from tarneeb import Game, Record, bot; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"numpy", "numba", "asyncio", "rich", "pydantic", "sqlalchemy"}


def test_every_exported_name_is_there():
    assert all(getattr(tarneeb, name) for name in tarneeb.__all__)
    with pytest.raises(AttributeError, match="no attribute 'arena_match'"):
        _ = tarneeb.arena_match


def test_a_match_in_python_is_the_arenas_match():
    rules = tarneeb.preset("400", target=31)
    ours = tarneeb.play_match(tarneeb.bot("normal", 5), "EASY", rules, pairs=8, seed=5)
    given = ["--rules", "400", "--house", "target=31", "--pairs", 8, "--seed", 5, "--jobs", 1]
    theirs = json.loads(commands.tarneeb("arena", "normal", "easy", *given, "--json").stdout)
    assert (ours.points_per_hand, ours.error) == (theirs["points_per_hand"], theirs["error"])
    assert (ours.a, ours.win_rate) == (["Normal", "Normal"], None)


def test_a_bad_bot_is_named():
    class Cheat:
        def choose(self, view, ms=300):
            return "SA"

    with pytest.raises(tarneeb.BotError, match="'Cheat' answered 'SA', which is illegal"):
        tarneeb.play_match(Cheat(), "easy")
    with pytest.raises(tarneeb.BotError, match="a bot is an object with a choose"):
        tarneeb.play_match(Cheat, "easy")
    with pytest.raises(tarneeb.UnreadableError, match="did you mean expert"):
        tarneeb.play_match("easy", "exprt")


def test_a_bots_own_printing_does_not_spoil_the_protocol():
    code = "import tarneeb\nclass Loud:\n def choose(self, view, ms): print('hm'); return '7'\n"
    view = {"rules": {}, "seat": 0, "dealer": 3, "phase": "bid", "to_act": 0, "scores": [0, 0]}
    view |= {"hand": "AKQJT98765432...", "calls": [], "plays": []}
    view["legal"] = ["pass", *map(str, range(7, 14))]
    requests = f'{{"id": 1, "hello": 1}}\n{json.dumps({"id": 2, "view": view})}\n'
    command = [sys.executable, "-c", f"{code}tarneeb.run_bot(Loud())"]
    result = subprocess.run(command, input=requests, capture_output=True, text=True, check=True)
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"id": 1, "name": "Loud", "protocol": 1},
        {"id": 2, "action": "7"},
    ]
    assert result.stderr == "hm\n"


def test_expert_says_what_each_action_is_worth_best_first():
    hands = ["AKQJT98765432...", ".AKQJT98765432..", "..AKQJT98765432.", "...AKQJT98765432"]
    hand = tarneeb.Hand.start("classic", tarneeb.Deal.read(3, hands)).act(13)
    worths = tarneeb.appraise(hand.view(0), layouts=20)
    assert sorted(worths) == sorted(hand.legal)
    assert next(iter(worths)) == "S" and worths["S"].points == 26 > 0 > worths["H"].points
    assert worths["S"].win_chance > 0.5 > worths["H"].win_chance
    with pytest.raises(tarneeb.IllegalActionError, match="not this seat's turn"):
        tarneeb.appraise(hand.view(1))


GAME = tarneeb.Game.start().deal(Random(1))


@pytest.mark.parametrize(
    ("call", "arguments", "complaint"),
    [
        (tarneeb.Game.start, ["classic", 5], "keeps 2 whole scores"),
        (GAME.view, [1.0], "a seat is 0, 1, 2 or 3"),
        (tarneeb.Deal.read, [0, "AK5.QT2..9876543"], "a list of four hands"),
        (tarneeb.Deal.from_deck, [0, ["x"] * 52], "'x' is not a card"),
        (tarneeb.Deal.from_deck, [0, []], "a deck has 52 cards"),
        (tarneeb.Deal.shuffled, [1], "by a random.Random"),
        (tarneeb.Hand.start, ["classic", Random(1)], "starts from a Deal"),
        (tarneeb.Record, [GAME.hand], "a record is of a Game"),
        (tarneeb.Record, [GAME, None], "four players' names"),
        (tarneeb.Record.loads, [{}], "JSON as text"),
        (tarneeb.bot, ["easy", "1"], "seed is a whole number"),
        (tarneeb.bot("easy").choose, [GAME], "a bot takes a View"),
        (tarneeb.appraise, [GAME], "a bot takes a View"),
        (partial(tarneeb.appraise, layouts=1), [GAME.view(2)], "layouts is a whole number from 2"),
        (partial(tarneeb.play_match, games=10), ["easy", "easy"], "pairs says how many"),
    ],
)
def test_a_wrong_argument_is_named(call, arguments, complaint):
    with pytest.raises(tarneeb.TarneebError, match=complaint):
        call(*arguments)


def test_numpys_integers_become_plain_ones():
    game = tarneeb.Game.start("classic", np.array([1, 2])).deal(Random(1)).act(np.int64(7))
    assert tarneeb.Record.loads(tarneeb.Record(game).dumps()).game == game
    assert type(game.view(np.int64(1)).seat) is int
