"""Public tables, matched tables, and the line for a seat."""

import pytest

from tarneeb.tables import commands as ask
from tarneeb.tables.chores import MATCH_STARTS_WITHIN
from tarneeb.tables.dealing import open_match
from tarneeb.tables.events import Bot, Minded, Person
from tarneeb.tables.room import GONE_AFTER
from tarneeb.tables.seating import free_seats, may_stay
from tarneeb.tables.table import replayed
from tests.tables.bench import PEOPLE, Bench


def two_and_two_bots(**terms):
    bench = Bench(["me", "normal", "open", "normal"])
    bench.do("lina", ask.Configure(**terms))
    bench.arrive("maya")
    bench.do("maya", ask.Sit())
    bench.do("lina", ask.Start())
    return bench


def play_the_deal(bench):
    while (seat := bench.table.game.to_act) is not None:
        sitter = bench.table.seats[seat]
        if isinstance(sitter, Person) and not sitter.minded:
            bench.act(bench.sensible())
        else:
            assert bench.wait_for_chore() == "move"


def matched():
    return Bench.opened_by(open_match, {"target": 31}, [Person(who) for who in PEOPLE])


@pytest.mark.parametrize(("asked", "clock"), [(None, 30), (15, 15), (3600, 60)])
def test_a_public_table_always_has_a_short_clock(asked, clock):
    bench = Bench()
    bench.do("lina", ask.Configure(public=True))
    bench.do("lina", ask.Configure(clock=asked))
    assert bench.table.clock == clock


def test_a_game_that_began_in_private_stays_so():
    bench = two_and_two_bots()
    assert bench.refusal("lina", ask.Configure(public=True)) == "forbidden"
    assert bench.refusal("maya", ask.Configure(hints=True)) == "forbidden"


def test_the_terms_outlast_the_start_of_a_game():
    bench = two_and_two_bots(public=True, hints=True, watching=False)
    table = replayed(bench.log[-1:])
    assert (table.public, table.hints, table.watching) == (True, True, False)


def test_a_newcomer_takes_a_bots_seat_only_between_hands():
    bench = two_and_two_bots(public=True)
    assert bench.refusal("omar", ask.Sit(1)) == "table_full"
    play_the_deal(bench)
    bench.do("omar", ask.Sit(1))
    assert bench.table.seats[1] == Person("omar")
    assert bench.refusal("omar", ask.Sit(3)) == "forbidden"


def test_a_seat_that_a_bot_only_minds_is_not_free():
    bench = two_and_two_bots(public=True)
    bench.depart("maya")
    bench.store([Minded(2, by_bot=True)])
    play_the_deal(bench)
    assert free_seats(bench.table) == [1, 3]
    assert bench.refusal("omar", ask.Sit(2)) == "seat_taken"
    bench.arrive("lina's other browser", asks=2)
    assert bench.refusal("lina", ask.GiveSeat(2, "lina's other browser")) == "forbidden"


def test_at_a_private_table_only_a_seat_that_someone_left_is_free():
    bench = two_and_two_bots()
    assert free_seats(bench.table) == []
    bench.do("maya", ask.Leave())
    assert free_seats(bench.table) == [2]


def test_the_line_is_seated_in_order_before_the_next_deal():
    bench = two_and_two_bots(public=True, pace="instant")
    for who, queued in [("third", 3.0), ("first", 1.0), ("idle", None), ("second", 2.0)]:
        bench.arrive(who, queued=queued)
    play_the_deal(bench)
    assert [bench.wait_for_chore() for _ in range(3)] == ["seat", "seat", "deal"]
    assert [seat.id for seat in bench.table.seats] == ["lina", "first", "maya", "second"]


def test_with_watching_off_only_those_on_their_way_to_a_seat_stay():
    waiting = Bench()
    waiting.do("lina", ask.Configure(watching=False))
    assert may_stay(waiting.table, "omar", queued=False)
    public = two_and_two_bots(public=True, watching=False).table
    assert may_stay(public, "omar", queued=True)
    assert not may_stay(public, "omar", queued=False)
    private = two_and_two_bots(watching=False).table
    assert may_stay(private, "maya", queued=False)
    assert not may_stay(private, "omar", queued=True)


def test_a_matched_table_starts_once_all_have_come_and_sent_their_seeds():
    bench = matched()
    for who in PEOPLE:
        assert bench.chore.at == bench.now + MATCH_STARTS_WITHIN
        bench.arrive(who)
        bench.do(who, ask.Seed(1, "1" * 64))
    assert (bench.chore.at, bench.wait_for_chore()) == (1000.0, "start")
    assert (bench.table.status, bench.table.public, bench.table.clock) == ("playing", True, 30)


def test_a_bot_minds_the_seat_of_someone_who_never_came_to_their_match():
    bench = matched()
    bench.arrive("omar")
    assert bench.wait_for_chore() == "start"
    assert [seat.minded for seat in bench.table.seats] == [False, False, True, True]


def test_a_matched_table_that_loses_someone_before_it_starts_gains_a_host():
    bench = matched()
    bench.do("omar", ask.Leave())
    assert (bench.table.seats[1], bench.table.host) == (None, "lina")


@pytest.mark.parametrize("public", [True, False])
def test_only_among_strangers_does_an_absent_guest_lose_their_seat_before_a_game(public):
    bench = Bench()
    bench.do("lina", ask.Configure(public=public))
    bench.arrive("omar")
    bench.do("omar", ask.Sit(1))
    bench.depart("omar")
    if public:
        assert (bench.wait_for_chore(), bench.now) == ("unseat", 1000 + GONE_AFTER)
    assert bench.chore is None
    assert bench.table.seats[1] == (None if public else Person("omar"))


def test_strangers_play_their_rematch_without_those_who_have_gone():
    bench = two_and_two_bots(public=True, pace="instant", rules={"target": 31})
    while bench.table.status == "playing":
        play_the_deal(bench)
        if bench.table.status == "playing":
            bench.wait_for_chore()
    bench.depart("maya")
    bench.do("lina", ask.Rematch())
    assert bench.wait_for_chore() == "rematch"
    assert replayed(bench.log[-1:]).seats[2] == Bot("expert", stand_in=True)
