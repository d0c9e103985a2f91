"""At a friends' table with no clock, nobody can hold the game up, and nothing happens unasked."""

from msgspec.structs import replace

from tarneeb.tables import commands as ask
from tarneeb.tables.context import GONE_AFTER
from tarneeb.tables.deals import Purpose
from tarneeb.tables.delays import ANSWER_WITHIN, NUDGE_AFTER
from tests.tables.bench import A_SUIT_EACH, PEOPLE, Bench


def lina_to_speak():
    return Bench.of_four(A_SUIT_EACH)


def ignore_a_nudge(bench, seat, by="omar"):
    bench.now += NUDGE_AFTER
    bench.do(by, ask.Nudge(seat))
    bench.now += ANSWER_WITHIN


def delays(bench):
    return [(delay.seat, delay.nudged, delay.ms) for delay in bench.state("omar").delays]


def test_an_idle_player_is_nudged_after_30_seconds_and_minded_15_later():
    bench = lina_to_speak()
    assert delays(bench) == [(0, False, 30_000)]
    bench.now += NUDGE_AFTER - 1
    assert bench.refusal("omar", ask.Nudge(0)) == "stale"
    bench.now += 1
    assert bench.refusal("omar", ask.LetBotPlay(0)) == "stale"
    bench.do("omar", ask.Nudge(0))
    bench.now += ANSWER_WITHIN - 1
    bench.do("maya", ask.Nudge(0))  # A second nudge gives them no more time.
    assert delays(bench) == [(0, True, 1000)]
    assert bench.refusal("omar", ask.LetBotPlay(0)) == "stale"
    bench.now += 1
    assert bench.due is None
    bench.do("maya", ask.LetBotPlay(0))
    bench.do("omar", ask.LetBotPlay(0))
    assert (delays(bench), bench.wait_for_due(), bench.table.ply) == ([], "move", 1)


def test_only_another_player_nudges_and_only_whoever_is_awaited():
    bench = lina_to_speak()
    bench.now += NUDGE_AFTER
    bench.arrive("watcher")
    assert bench.refusal("watcher", ask.Nudge(0)) == "forbidden"
    assert bench.refusal("lina", ask.Nudge(0)) == "forbidden"
    assert bench.refusal("omar", ask.Nudge(2)) == "stale"


def test_a_move_answers_a_nudge():
    bench = lina_to_speak()
    ignore_a_nudge(bench, 0)
    bench.act("7")
    assert bench.refusal("omar", ask.LetBotPlay(0)) == "stale"
    bench.act("pass", "pass", "pass")
    assert delays(bench) == [(0, False, 30_000)]


def test_a_bot_plays_for_an_idle_player_over_deals_until_they_take_the_seat_back():
    bench = lina_to_speak()
    ignore_a_nudge(bench, 0)
    bench.do("omar", ask.LetBotPlay(0))
    bench.play_the_deal()
    for who in PEOPLE[1:]:
        bench.do(who, ask.Ready(2))
    ready = bench.now
    assert (bench.wait_for_due(), bench.now, bench.table.seats[0].minded) == ("deal", ready, True)
    bench.do("lina", ask.TakeBack())
    assert not bench.table.seats[0].minded


def test_waiting_for_someone_who_is_gone_can_be_undone_at_any_time():
    bench = lina_to_speak()
    bench.depart("lina")
    bench.now += GONE_AFTER
    bench.do("omar", ask.Wait(0))
    sitter = bench.state("omar").seats[0]
    assert (sitter.gone, sitter.waited) == (False, True)
    bench.do("maya", ask.LetBotPlay(0))
    assert bench.table.seats[0].minded


def test_a_clock_set_in_play_gives_the_current_turn_its_whole_time():
    bench = lina_to_speak()
    bench.now += 500
    bench.do("lina", ask.Configure(clock=15))
    assert (delays(bench), bench.due.kind) == ([], "clock")
    assert 15 <= bench.due.at - bench.now < 17
    bench.do("lina", ask.Configure(clock=None))
    assert bench.due is None


def test_a_guest_becomes_host_in_place_of_one_who_ignores_a_nudge():
    bench = Bench()
    bench.arrive("omar")
    bench.do("omar", ask.Sit())
    assert bench.refusal("omar", ask.TakeOver()) == "stale"
    ignore_a_nudge(bench, 0)
    assert bench.due is None
    bench.do("omar", ask.TakeOver())
    assert (bench.table.host, bench.table.seat_of("lina")) == ("omar", 0)


def test_a_host_who_answers_a_nudge_stays_the_host():
    bench = Bench()
    bench.arrive("omar")
    bench.do("omar", ask.Sit())
    ignore_a_nudge(bench, 0)
    bench.do("lina", ask.Postpone())
    assert bench.refusal("omar", ask.TakeOver()) == "stale"


def test_friends_play_their_rematch_with_a_bot_for_whoever_ignores_a_nudge():
    bench = Bench.of_four(rules={"target": 31})
    bench.play_the_game()
    assert delays(bench) == []
    for who in PEOPLE[1:]:
        bench.do(who, ask.Rematch())
    ignore_a_nudge(bench, 0)
    assert bench.due is None
    bench.do("omar", ask.LetBotPlay(0))
    assert bench.wait_for_due() == "rematch"
    assert (bench.table.seat_of("lina"), bench.table.seats[0].minded) == (0, True)


def test_time_while_the_table_slept_counts_against_nobody():
    bench = lina_to_speak()
    ignore_a_nudge(bench, 0)
    bench.now = bench.awake = bench.now + 600
    assert delays(bench) == [(0, False, 30_000)]
    assert bench.refusal("omar", ask.LetBotPlay(0)) == "stale"


def test_a_league_match_takes_no_bot_while_a_whole_pair_is_away():
    bench = lina_to_speak()
    bench.table = replace(bench.table, purpose=Purpose(needs_both_teams=True))
    bench.depart(PEOPLE[0]), bench.depart(PEOPLE[2])
    bench.now += GONE_AFTER
    assert bench.refusal(PEOPLE[1], ask.LetBotPlay(0)) == "forbidden"
    bench.arrive(PEOPLE[2])
    bench.do(PEOPLE[1], ask.LetBotPlay(0))
    assert bench.table.seats[0].minded
