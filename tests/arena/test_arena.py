import json
import os
import shlex
import signal
import subprocess
import sys
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from tarneeb import BotError, Record, bot, preset
from tarneeb.arena import match as matches
from tarneeb.arena import program
from tarneeb.arena.entrants import Entrant
from tarneeb.arena.match import Match, Pair, play_pair
from tarneeb.arena.result import write_result
from tarneeb.arena.tally import Tally, timing
from tarneeb.rules.game import team_lead
from tests.cards import after
from tests.commands import TARNEEB, complaint, tarneeb
from tests.serving import eventually

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups")


def faulty(*args):
    script = Path(__file__).with_name("faulty_bot.py")
    return shlex.join(map(str, [sys.executable, script, *args]))


def arena(*args):
    result = tarneeb("arena", *args, "--json")
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def match_of(*levels, name="classic", **options):
    return Match(tuple(map(Entrant, levels)), preset(name), **options)


def running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize(("name", "games"), [("classic", False), ("400", False), ("classic", True)])
def test_equal_bots_tie_on_every_pair(name, games):
    match = match_of(*["normal"] * 4, name=name, games=games)
    assert [play_pair(match, [bot()] * 4, number).margin for number in range(3)] == [0, 0, 0]


def test_each_team_gets_the_cards_that_the_other_had():
    class Watcher:
        def __init__(self):
            self.hands = []

        def choose(self, view, ms):
            if view.phase == "bid":
                self.hands.append(view.hand)
            return bot().choose(view)

    a, b, c, d = bots = [Watcher() for _ in range(4)]
    play_pair(match_of(*"abcd", name="400"), bots, 0)
    assert (a.hands, c.hands) == (b.hands[::-1], d.hands[::-1])
    assert len({*a.hands, *c.hands}) == 4


def test_a_game_that_never_ends_is_given_up():
    class Passer:
        def choose(self, view, ms):
            return "pass"

    pair = play_pair(match_of(*"abab", games=True), [Passer()] * 4, 0)
    assert (pair.margin, pair.unfinished, pair.thrown_in) == (0, 2, 2 * matches.MOST_DEALS)


def test_the_standard_error_is_over_pairs():
    hands, games = Tally(match_of(*"abab")), Tally(match_of(*"abab", games=True))
    for margin in (1, 1, 1, -1):
        hands.add(Pair(0, margin, deals=2))
        games.add(Pair(0, margin, deals=20, thrown_in=1))
    assert [write_result(hands.result())[key] for key in ("points_per_hand", "error")] == [0.5, 0.5]
    assert [write_result(games.result())[key] for key in ("win_rate", "error", "thrown_in")] == [
        0.75,
        0.25,
        0.05,
    ]


def test_timing():
    assert timing(Counter({1.0: 98, 5.0: 1, 97.0: 1})) == {"mean": 2, "p99": 5, "max": 97}


def test_the_result_depends_on_the_seed_and_not_on_jobs_or_on_how_a_bot_is_run():
    outside = shlex.join([*TARNEEB, "bot", "normal"])
    common = "easy", "--pairs", 12, "--rules", "400"
    results = [
        arena("normal", *common, "--jobs", 2),
        arena("normal", *common, "--jobs", 1, "--a-partner", outside),
        arena("normal", *common, "--jobs", 1, "--seed", 2),
    ]
    first, same, other = ((result["points_per_hand"], result["error"]) for result in results)
    assert first == same != other
    assert (results[1]["a"], results[1]["b"]) == (["normal", outside], ["easy", "easy"])


def test_the_report_names_the_stronger_side():
    report = tarneeb(
        "arena", faulty("none"), "normal", "--games", "--pairs", 10, "--jobs", 1
    ).stdout
    assert "B: normal (" in report
    assert "A wins 0.0% ± 0.0% of games. B is stronger" in report


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("hang", "hung: it gave no answer in 0.1 s"),
        ("crash", "crashed: it exited with status 3"),
        ("chatter", "wrote 'thinking...', not a JSON object"),
        ("mute", "with no action"),
        ("error", "reported an error: 'out of ideas'"),
        ("id", "gave id 0 to request 2"),
    ],
)
def test_a_programs_fault_is_reported_with_its_name(fault, message, monkeypatch):
    if fault == "hang":
        monkeypatch.setattr(program, "GRACE_SECONDS", 0.1)
    with closing(program.Program(Entrant.read(faulty(fault)))) as player:
        player.greet()
        with pytest.raises(BotError, match=f"faulty_bot.py'? {fault}. .*{message}"):
            player.choose(after().view(0), ms=0)


@posix_only
def test_an_illegal_answer_ends_the_match_and_leaves_nothing_running(tmp_path):
    result = tarneeb("arena", "normal", faulty("illegal", tmp_path), "--jobs", 2)
    assert f"illegal {tmp_path}' answered '14', which is illegal" in complaint(result)
    pids = [int(file.name) for file in tmp_path.iterdir()]
    assert pids
    eventually(lambda: not any(map(running, pids)))


@posix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_stopping_the_arena_leaves_nothing_running(stop, tmp_path):
    command = [*TARNEEB, "arena", faulty("hang", tmp_path), "easy", "--ms", "600000", "--jobs", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        eventually(lambda: any(tmp_path.iterdir()))
        family = psutil.Process(process.pid).children(recursive=True)
        # A terminal signals the whole group; a kill reaches only the one process.
        (os.kill if stop == "SIGKILL" else os.killpg)(process.pid, getattr(signal, stop))
        assert b"Traceback" not in process.communicate()[1]
    assert len(family) >= 4
    eventually(lambda: not any(running(member.pid) for member in family))


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["normal", "esy"], "no level or program 'esy'; did you mean easy?"),
        (["normal", "'open"], "cannot read the command"),
        (["normal", "easy", "--rules", "bridge"], "there is no preset 'bridge'"),
    ],
)
def test_bad_input(args, message):
    assert message in complaint(tarneeb("arena", *args))


def test_the_pairs_that_cost_the_most_are_saved_as_records_and_never_overwritten(tmp_path):
    given = ["arena", "easy", "normal", "--pairs", 30, "--jobs", 1, "--json", "--save", tmp_path]
    result = tarneeb(*given)
    assert json.loads(result.stdout)["pairs"] == 30
    assert "worst-01-seats-02.json" in result.stderr
    records = [Record.load(file) for file in sorted(tmp_path.iterdir())]
    margins = []
    for first, second in zip(records[::2], records[1::2], strict=True):
        assert first.game.hand.deal == second.game.hand.deal
        assert first.players[0] == second.players[1] == "A"
        margins.append((team_lead(first.game.scores) - team_lead(second.game.scores)) / 2)
    match = Match((Entrant("easy"), Entrant("normal")) * 2, preset(), 30)
    every = [play_pair(match, [bot("easy", 1), bot("normal")] * 2, n).margin for n in range(30)]
    assert margins == sorted(every)[:10]
    assert "earlier match" in complaint(tarneeb(*given))
