"""A table that is given its deals and its purpose."""

from random import Random

import pytest

from tarneeb import Deal
from tarneeb.rules.games import PRESETS
from tarneeb.server.game_events import event_of
from tarneeb.tables import commands
from tarneeb.tables.deals import Purpose, SetDeal, SetDeals
from tarneeb.tables.events import Bot, Person
from tarneeb.tables.opening import opening
from tarneeb.tables.table import replayed
from tests.tables.bench import Bench

DEALS = [Deal.shuffled(Random(seed)) for seed in range(2)]
GIVEN = SetDeals(2, tuple(SetDeal(tuple(d.written()), tuple(h[0] for h in d.hands)) for d in DEALS))
ONCE = Purpose(rematch="refused", fixed_seats=True)


def table_of(name, seed=0):
    bench = Bench(seed=seed)
    seats, rules = (Person("lina"), *[Bot("normal")] * 3), {"preset": name, "target": 61}
    bench.table, bench.log = None, []
    bench.store([opening(rules, seats, bench.random_hex, deals=GIVEN, purpose=ONCE)])
    assert bench.wait_for_due() == "start"
    return bench


@pytest.mark.parametrize("name", PRESETS)
def test_every_table_deals_the_given_cards_and_ends_after_the_last(name):
    one, other = table_of(name, seed=1), table_of(name, seed=2)
    for bench in (one, other):
        bench.play_the_game()
    table = one.table
    assert table.game == other.table.game
    assert [hand.deal.hands for hand in table.game.hands] == [deal.hands for deal in DEALS]
    assert (table.game.hands[0].deal.dealer, table.status, table.game.winner) == (
        2,
        "finished",
        None,
    )
    assert event_of("t", one.log[-1][1], table).kind == "finished"
    assert replayed(one.log[1:]) == table, "the game's own snapshot holds the deals"


def test_no_proof_is_claimed_and_no_deal_is_shown_before_its_turn():
    bench = table_of("classic")
    bench.play_the_deal()
    state = bench.state("lina")
    assert (state.shuffles, state.result.proof, state.result.number) == (False, None, 1)
    assert not any(hand.encode() in bench.sent_to("lina") for hand in GIVEN.deals[1].hands)


def test_its_purpose_keeps_the_seats_and_refuses_a_rematch():
    bench = table_of("classic")
    bench.play_the_game()
    bench.arrive("omar")
    assert bench.refusal("omar", commands.Sit()) == "table_full"
    assert bench.refusal("lina", commands.Rematch()) == "forbidden"
    assert bench.due is None


@pytest.mark.parametrize("rematch", ["new_game", "restart"])
def test_set_deals_cannot_be_played_twice(rematch):
    with pytest.raises(ValueError, match="has no"):
        opening({}, (None,) * 4, Bench().random_hex, deals=GIVEN, purpose=Purpose(rematch))
