"""Public tables, matched tables, and the line for a seat."""

import pytest

from tarneeb.tables import commands as ask
from tarneeb.tables.admission import may_wait_inside, may_wait_outside, may_watch
from tarneeb.tables.context import GONE_AFTER
from tarneeb.tables.due import (
    FULL_STARTS_WITHIN,
    MATCH_STARTS_WITHIN,
    REMATCH_WITHIN,
    STARTS_WITHIN,
)
from tarneeb.tables.events import Bot, Configured, Minded, Person
from tarneeb.tables.opening import open_match
from tarneeb.tables.seating import free_seats
from tarneeb.tables.table import replayed
from tests.tables.bench import PEOPLE, Bench


def two_and_two_bots(**terms):
    bench = Bench(["me", "normal", "open", "normal"])
    bench.do("lina", ask.Configure(**terms))
    bench.arrive("maya")
    bench.do("maya", ask.Sit())
    bench.do("lina", ask.Start())
    return bench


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
    bench.play_the_deal()
    bench.do("omar", ask.Sit(1))
    assert bench.table.seats[1] == Person("omar")
    assert bench.refusal("omar", ask.Sit(3)) == "forbidden"


def test_a_seat_that_a_bot_only_minds_is_not_free():
    bench = two_and_two_bots(public=True)
    bench.depart("maya")
    bench.store([Minded(2, by_bot=True)])
    bench.play_the_deal()
    assert free_seats(bench.table) == [1, 3]
    assert bench.refusal("omar", ask.Sit(2)) == "seat_taken"


def test_a_late_friend_takes_a_bots_seat_when_the_hand_ends():
    bench = two_and_two_bots()
    bench.arrive("omar", queued=bench.now)
    assert bench.state("omar").free == [1, 3]
    bench.play_the_deal()
    assert (bench.wait_for_due(), bench.table.seats[1]) == ("seat", Person("omar"))


def test_a_host_who_keeps_the_bots_still_lets_a_seat_that_someone_left_be_taken():
    bench = two_and_two_bots(joining=False)
    assert free_seats(bench.table) == []
    bench.do("maya", ask.Leave())
    assert free_seats(bench.table) == [2]


def test_the_line_is_seated_in_order_before_the_next_deal():
    bench = two_and_two_bots(public=True, pace="instant")
    for who, queued in [("third", 3.0), ("first", 1.0), ("idle", None), ("second", 2.0)]:
        bench.arrive(who, queued=queued)
    bench.play_the_deal()
    assert [bench.wait_for_due() for _ in range(3)] == ["seat", "seat", "deal"]
    assert [seat.id for seat in bench.table.seats] == ["lina", "first", "maya", "second"]


def test_with_watching_off_only_those_on_their_way_to_a_seat_stay():
    waiting = Bench()
    waiting.do("lina", ask.Configure(watching=False))
    assert may_watch(waiting.table, "omar")
    checks = (may_watch, may_wait_inside, may_wait_outside)
    public = two_and_two_bots(public=True, watching=False).table
    assert [check(public, "omar") for check in checks] == [False, True, False]
    private = two_and_two_bots(watching=False).table
    assert [check(private, "omar") for check in checks] == [False, False, True]
    assert may_watch(private, "maya")


def test_a_matched_table_starts_once_all_have_come_and_sent_their_seeds():
    bench = matched()
    for who in PEOPLE:
        assert bench.due.at == bench.now + MATCH_STARTS_WITHIN
        bench.arrive(who)
        bench.do(who, ask.Seed(1, "1" * 64))
    assert (bench.due.at, bench.wait_for_due()) == (1000.0, "start")
    assert (bench.table.status, bench.table.public, bench.table.clock) == ("playing", True, 30)


def test_a_bot_minds_the_seat_of_someone_who_never_came_to_their_match():
    bench = matched()
    bench.arrive("omar")
    assert bench.wait_for_due() == "start"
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
        assert (bench.wait_for_due(), bench.now) == ("unseat", 1000 + GONE_AFTER)
    assert bench.due is None
    assert bench.table.seats[1] == (None if public else Person("omar"))


def test_strangers_play_their_rematch_without_those_who_have_gone():
    bench = two_and_two_bots(public=True, pace="instant", rules={"target": 31})
    bench.play_the_game()
    bench.depart("maya")
    bench.do("lina", ask.Rematch())
    assert bench.wait_for_due() == "rematch"
    assert replayed(bench.log[-1:]).seats[2] == Bot("expert", stand_in=True)


def test_an_idle_stranger_holds_up_the_rematch_for_30_seconds_and_loses_the_seat():
    bench = two_and_two_bots(public=True, rules={"target": 31})
    bench.play_the_game()
    assert bench.due is None
    bench.do("maya", ask.Rematch())
    asked = bench.now
    assert bench.state("lina").ms_left == 30_000
    assert (bench.wait_for_due(), bench.now) == ("rematch", asked + REMATCH_WITHIN)
    table = replayed(bench.log[-1:])
    assert (table.seats[0], table.host) == (Bot("expert", stand_in=True), "maya")


@pytest.mark.parametrize(("guests", "wait"), [(1, STARTS_WITHIN), (3, FULL_STARTS_WITHIN)])
def test_a_public_table_starts_without_its_idle_host(guests, wait):
    bench = Bench()
    bench.do("lina", ask.Configure(public=True))
    assert bench.due is None
    for who in PEOPLE[1 : 1 + guests]:
        bench.now += 5
        bench.arrive(who)
        bench.do(who, ask.Sit())
    last_came = bench.now
    assert (bench.wait_for_due(), bench.now) == ("start", last_came + wait)
    assert bench.table.status == "playing"
    assert bench.table.seats.count(Bot("expert")) == 3 - guests


def test_a_public_host_may_wait_for_more_people_only_while_a_seat_is_open():
    bench = Bench(["me", "open", "open", "easy"])
    bench.do("lina", ask.Configure(public=True))
    bench.arrive("omar")
    bench.do("omar", ask.Sit())
    bench.now += 80
    assert bench.refusal("omar", ask.Postpone()) == "forbidden"
    bench.do("lina", ask.Postpone())
    assert bench.due.at == bench.now + STARTS_WITHIN
    bench.do("lina", ask.AddBot(1, "easy"))
    assert bench.refusal("lina", ask.Postpone()) == "stale"


def test_strangers_keep_the_clock_that_they_sat_down_to():
    assert two_and_two_bots(public=True).refusal("lina", ask.Configure(clock=15)) == "forbidden"


def test_a_table_that_the_first_release_closed_to_watchers_stays_closed_to_late_friends():
    bench = two_and_two_bots()
    bench.store([Configured({}, "normal", None, public=False, hints=False, watching=False)])
    assert free_seats(bench.table) == []
