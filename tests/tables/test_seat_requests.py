"""Getting a seat back from another browser."""

import pytest
from msgspec.structs import replace

from tarneeb.tables import commands as ask
from tarneeb.tables.context import GONE_AFTER
from tarneeb.tables.events import Person
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.seat_requests import UNOPPOSED_AFTER, pending
from tests.tables.bench import Bench


def askers(bench):
    return [(request.asker, request.judges) for request in pending(bench.table, bench.context)]


def test_a_seat_given_back_in_mid_deal_sees_cards_from_the_next_deal_on():
    bench = Bench.of_four()
    bench.depart("omar")
    bench.arrive("omar again", asks=1)
    assert bench.refusal("omar again", ask.GiveSeat("omar again")) == "forbidden"
    bench.do("maya", ask.GiveSeat("omar again"))

    assert bench.state("omar").you is None
    assert bench.refusal("omar again", ask.TakeBack()) == "forbidden"
    while bench.table.game.to_act is not None:
        state = bench.state("omar again")
        assert (state.you, state.blind, state.view.hand, state.view.legal) == (1, True, (), ())
        bench.wait_for_due() if bench.table.game.to_act == 1 else bench.act(bench.sensible())
    assert bench.wait_for_due() == "deal"
    state = bench.state("omar again")
    assert (state.blind, state.seats[1].minded, len(state.view.hand)) == (False, False, 13)


def test_only_its_owner_gives_away_a_seat_that_is_being_played():
    bench = Bench.of_four()
    bench.arrive("omar again", asks=1)
    assert bench.refusal("lina", ask.GiveSeat("omar again")) == "forbidden"
    assert bench.due is None
    bench.do("omar", ask.GiveSeat("omar again"))
    assert bench.table.seat_of("omar again") == 1


def test_a_refusal_ends_one_request_and_leaves_the_real_owners():
    bench = Bench.of_four()
    bench.depart("omar")
    bench.arrive("stranger", asks=1)
    bench.now += 1
    bench.arrive("omar again", asks=1)
    bench.do("lina", ask.RefuseSeat("stranger"))
    assert askers(bench) == [("omar again", ["lina", "maya", "sami"])]
    assert bench.refusal("maya", ask.GiveSeat("stranger")) == "stale"
    bench.now += 1
    bench.arrive("stranger", asks=1)
    assert [asker for asker, _ in askers(bench)] == ["omar again", "stranger"]


def test_among_bots_a_seat_goes_to_whoever_asks_once_its_owner_is_gone():
    bench = Bench(["me", "easy", "easy", "easy"])
    bench.do("lina", ask.Start())
    bench.depart("lina")
    bench.arrive("lina again", asks=0)
    assert (bench.wait_for_due(), bench.now) == ("grant", 1000 + GONE_AFTER)
    assert (bench.table.seat_of("lina again"), bench.table.host) == (0, "lina again")
    assert bench.state("lina again").blind


def test_an_owner_who_was_only_reloading_keeps_the_seat():
    bench = Bench(["me", "easy", "easy", "easy"])
    bench.do("lina", ask.Start())
    bench.depart("lina")
    bench.arrive("stranger", asks=0)
    bench.arrive("lina")
    assert askers(bench) == [("stranger", ["lina"])]
    assert bench.due is None or bench.due.kind == "move"


@pytest.mark.parametrize(
    ("first_browser_open", "wait"), [(False, GONE_AFTER), (True, UNOPPOSED_AFTER)]
)
def test_a_host_seated_twice_ends_up_with_her_one_seat(first_browser_open, wait):
    bench = Bench()
    bench.arrive("lina again")
    bench.do("lina again", ask.Sit())
    if not first_browser_open:
        bench.depart("lina")
    bench.arrive("lina again", asks=0)
    assert (bench.wait_for_due(), bench.now) == ("grant", 1000 + wait)
    assert bench.table.seats == (Person("lina again", taken_from="lina"), None, None, None)
    assert bench.table.host == "lina again"


def test_nobody_asks_among_strangers_for_a_bots_seat_or_from_a_seat_in_play():
    public = Bench()
    public.do("lina", ask.Configure(public=True))
    for bench, asker, seat, code in [
        (public, "omar", 0, "forbidden"),
        (Bench.of_four(), "omar", 0, "forbidden"),
        (Bench(["me", "easy", "open", "open"]), "omar", 1, "stale"),
        (Bench(), "lina", 0, "stale"),
    ]:
        with pytest.raises(RefusedError) as refused:
            bench.arrive(asker, asks=seat)
        assert refused.value.code == code


def test_a_request_follows_its_person_when_seats_are_swapped():
    bench = Bench()
    bench.arrive("lina again", asks=0)
    bench.do("lina", ask.Sit(3))
    bench.do("lina", ask.GiveSeat("lina again"))
    assert bench.table.seats == (None, None, None, Person("lina again"))


def test_a_seat_taken_while_nobody_was_there_goes_straight_back_to_its_owner():
    bench = Bench.of_four()
    for who in list(bench.here):
        bench.depart(who)
    bench.arrive("stranger", asks=0)
    assert (bench.wait_for_due(), bench.table.host) == ("grant", "stranger")
    bench.arrive("stranger")
    bench.arrive("stranger again", asks=0)
    bench.do("stranger", ask.GiveSeat("stranger again"))
    bench.arrive("stranger again")
    bench.arrive("lina", asks=0)
    asked = bench.now
    while bench.wait_for_due() != "grant":  # a bot's move may be due first
        pass
    assert (bench.now, bench.table.host) == (asked, "lina")
    assert bench.table.seats[0].taken_from is None


def test_silence_counts_only_while_the_request_is_shown_and_never_after_a_refusal():
    bench = Bench()
    bench.arrive("stranger", asks=0)
    bench.now += 60
    bench.here["stranger"] = replace(bench.here["stranger"], since=bench.now)
    assert bench.due.at == bench.now + UNOPPOSED_AFTER
    bench.do("lina", ask.RefuseSeat("stranger"))
    bench.arrive("stranger", asks=0)
    assert bench.due is None
