import pytest

from tarneeb.tables import commands as ask
from tarneeb.tables.events import Bot, Person
from tarneeb.tables.refusals import RefusedError
from tests.tables.bench import Bench


def test_the_first_friend_sits_opposite_the_host_and_a_fifth_finds_the_table_full():
    bench = Bench()
    for friend in ("omar", "maya", "sami"):
        bench.do(friend, ask.Sit())
    assert [sitter.id for sitter in bench.table.seats] == ["lina", "maya", "omar", "sami"]
    assert bench.refusal("nour", ask.Sit()) == "table_full"
    assert bench.refusal("nour", ask.Sit(1)) == "seat_taken"


def test_moving_to_an_open_seat_frees_the_old_one():
    bench = Bench()
    bench.do("lina", ask.Sit(3))
    assert bench.table.seats == (None, None, None, Person("lina"))


def test_a_seats_first_seed_stands_whoever_sits_there_and_a_bot_has_none():
    bench = Bench(("me", "open", "easy", "easy"))
    bench.do("lina", ask.Seed(1, "a" * 64))
    bench.do("lina", ask.Swap((0, 2)))
    bench.do("lina", ask.Seed(1, "b" * 64))
    assert bench.table.proof().seeds == ("-", "-", "b" * 64, "-")
    bench.do("omar", ask.Sit(1))
    bench.do("omar", ask.Swap((1, 0)))
    assert bench.refusal("omar", ask.Seed(1, "c" * 64)) == "stale"
    bench.do("lina", ask.Start())
    assert bench.table.notes[0].proof.seeds == ("a" * 64, "-", "b" * 64, "-")
    assert bench.table.seeds == (None,) * 4


def test_a_guest_may_swap_with_a_bot_but_only_the_host_moves_other_people():
    bench = Bench(("me", "easy", "open", "open"))
    bench.do("omar", ask.Sit(2))
    bench.do("omar", ask.Swap((2, 1)))
    assert bench.refusal("omar", ask.Swap((1, 0))) == "forbidden"
    assert bench.refusal("omar", ask.Swap((2, 3))) == "forbidden"
    bench.do("lina", ask.Swap((1, 3)))
    assert bench.table.seats == (Person("lina"), None, Bot("easy"), Person("omar"))


HOSTS_OWN = [ask.AddBot(3, "easy"), ask.Remove(0), ask.Configure(rules={}), ask.Start()]


@pytest.mark.parametrize("command", [*HOSTS_OWN, ask.Configure(pace="fast")], ids=str)
def test_only_the_host_arranges_the_table(command):
    bench = Bench()
    bench.do("omar", ask.Sit())
    assert bench.refusal("omar", command) == "forbidden"


@pytest.mark.parametrize("command", [*HOSTS_OWN, ask.Swap((0, 1))], ids=str)
def test_nothing_is_rearranged_once_the_game_has_started(command):
    assert Bench.of_four().refusal("lina", command) == "forbidden"


def test_the_host_may_change_the_pace_in_play():
    bench = Bench.of_four(rules={"target": 61}, clock=30)
    bench.do("lina", ask.Configure(pace="slow"))
    assert (bench.table.pace, bench.table.clock, bench.table.rules.target) == ("slow", 30, 61)


def test_a_game_starts_only_with_every_seat_filled_and_under_the_rules_last_set():
    bench = Bench(("me", "easy", "easy", "open"))
    assert bench.refusal("lina", ask.Start()) == "seats_open"
    assert bench.refusal("lina", ask.AddBot(0, "easy")) == "seat_taken"
    assert bench.refusal("lina", ask.AddBot(3, "genius")) == "malformed"
    assert bench.refusal("lina", ask.Configure(rules={"target": 50})) == "bad_rules"
    bench.do("lina", ask.Configure(rules={"preset": "400"}))
    bench.do("lina", ask.AddBot(3, "normal"))
    bench.do("lina", ask.Start())
    view = bench.state("lina").view
    assert (view.trump, view.scores, len(view.hand)) == ("H", (0, 0, 0, 0), 13)


def test_asking_for_what_is_already_so_stores_nothing():
    bench = Bench(("me", "easy", "open", "open"))
    for command in (
        ask.Configure(),
        ask.Configure(pace="normal"),
        ask.AddBot(1, "easy"),
        ask.Sit(),
    ):
        bench.do("lina", command)
    assert bench.table.seq == 1


def test_someone_removed_cannot_sit_again_unless_they_were_only_away():
    bench = Bench()
    bench.do("omar", ask.Sit(1))
    bench.do("lina", ask.Remove(1))
    bench.arrive("omar")
    bench.do("omar", ask.Sit(1))
    bench.do("lina", ask.Remove(1))
    assert (bench.table.seats[1], bench.state("omar").barred) == (None, True)
    assert bench.refusal("omar", ask.Sit()) == "forbidden"


def test_leaving_opens_the_seat_before_a_game_and_gives_it_to_a_bot_during_one():
    waiting = Bench()
    waiting.do("lina", ask.Leave())
    waiting.do("omar", ask.Sit(1))
    assert (waiting.table.seats[0], waiting.table.host) == (None, "omar")

    playing = Bench.of_four()
    playing.depart("omar")
    playing.do("lina", ask.Leave())
    assert (playing.table.seats[0], playing.table.host) == (Bot("expert", True), "maya")
    assert playing.state("lina").view.hand == ()


def test_an_absent_host_is_replaced_after_90_seconds():
    bench = Bench()
    bench.arrive("omar")
    bench.do("omar", ask.Sit())
    bench.depart("lina")
    assert (bench.wait_for_due(), bench.now, bench.table.host) == ("host", 1090, "omar")


@pytest.mark.parametrize("seats", [["me"], ["me", "me", "open", "open"], ["me", *["who"] * 3]])
def test_impossible_seats_are_refused(seats):
    with pytest.raises(RefusedError) as refused:
        Bench(seats)
    assert refused.value.code == "malformed"
