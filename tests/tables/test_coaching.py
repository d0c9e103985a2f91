"""Hints at a table, and practice tables."""

from random import Random

import pytest

from tarneeb import Game
from tarneeb.records.views import write_view
from tarneeb.tables import commands as ask
from tarneeb.tables.events import Acted
from tarneeb.tables.opening import open_practice
from tarneeb.tables.score_lines import Sheet
from tarneeb.tables.seating import free_seats
from tarneeb.tables.table import replayed
from tests.tables.bench import NORMAL, PEOPLE, Bench


def test_among_people_a_hint_needs_the_hosts_leave_and_is_seen_by_all():
    bench = Bench.of_four()
    bench.act("7")
    seat = bench.table.game.to_act
    asker, hint = PEOPLE[seat], ask.AskHint(1)
    assert bench.refusal(asker, hint) == "forbidden"
    assert not bench.state(asker).can_hint
    bench.do("lina", ask.Configure(hints=True))
    assert bench.refusal(PEOPLE[seat - 1], hint) == "not_your_turn"
    assert bench.refusal(asker, ask.AskHint(0)) == "stale"
    assert bench.refusal("a spectator", hint) == "forbidden"
    bench.do(asker, hint)
    bench.do(asker, hint)
    assert {bench.state(who).hinted for who in PEOPLE} == {(seat,)}
    bench.store([Acted("pass", by_bot=True)])
    assert (bench.table.notes[0].hinted, bench.table.notes[0].by_bot) == ((1,), (1,))
    bench.finish_the_deal()
    bench.wait_for_due()
    assert bench.state(asker).hinted == ()


def test_against_bots_hints_are_always_there():
    bench = Bench(["me", "easy", "easy", "easy"])
    bench.do("lina", ask.Start())
    assert bench.state("lina").can_hint
    assert not bench.state("a spectator").can_hint


@pytest.mark.parametrize(("preset", "scores"), [("classic", (12, -7)), ("400", (31, 2, 0, -4))])
def test_a_practice_table_plays_one_hand_on_and_can_go_back(preset, scores):
    game, rng = Game.start(preset, scores), Random(1)
    while not game.hands or len(game.hand.plays) < 6:
        game = (
            game.deal(rng)
            if game.to_act is None
            else game.act(NORMAL.choose(game.view(game.to_act)))
        )
    start, sheet = game.hand, Sheet()
    bench = Bench.opened_by(open_practice, "lina", start.to_act, start, "normal")
    assert vars(bench.state("lina").view) == write_view(start.view(start.to_act))
    while bench.table.status == "playing":
        if bench.table.game.to_act == start.to_act:
            bench.act(bench.sensible())
        else:
            bench.wait_for_due()
    sheet.follow(bench.table)
    assert (sheet.result.proof, sum(sheet.result.tricks), bench.due) == (None, 13, None)
    assert free_seats(bench.table) == []

    ply = bench.table.ply
    assert bench.refusal("omar", ask.Rematch()) == "forbidden"
    bench.do("lina", ask.Rematch())
    sheet.follow(bench.table)
    assert (bench.table.game.hand, bench.table.ply, sheet.result) == (start, ply + 1, None)
    assert replayed(bench.log) == bench.table
