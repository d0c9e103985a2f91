"""Two guests turn out to be one person."""

import pytest

from tarneeb.tables import commands as ask
from tarneeb.tables.events import Bot, Person
from tests.tables.bench import Bench


def test_the_seat_the_cards_and_the_hosts_role_go_to_the_new_id_once():
    bench = Bench.of_four()
    cards = bench.state("lina").view.hand
    bench.do("lina", ask.Merge("new"))
    state = bench.state("new")
    assert (state.you, state.host, state.view.hand) == (0, True, cards)
    assert (bench.state("lina").you, bench.table.holders[0][0]) == (None, Person("new"))
    bench.do("lina", ask.Merge("new"))
    bench.do("new", ask.Merge("new"))
    assert bench.table.seq == state.seq


def test_someone_with_two_seats_keeps_one_and_stays_the_host():
    bench = Bench.of_four()
    bench.finish_the_deal()
    bench.do("lina", ask.Merge("sami"))
    assert (bench.table.seats[0], bench.table.host) == (Bot("expert", stand_in=True), "sami")
    assert [holder.id for holder in bench.table.holders[0]] == ["lina", "omar", "maya", "sami"]


def test_merging_never_undoes_a_removal():
    bench = Bench()
    for friend in ("omar", "maya"):
        bench.arrive(friend)
        bench.do(friend, ask.Sit())
    bench.do("lina", ask.Remove(2))
    bench.do("omar", ask.Merge("new"))
    assert bench.refusal("new", ask.Sit()) == "forbidden"
    bench.do("maya", ask.Merge("new"))
    assert bench.table.seats == (Person("lina"), None, None, None)


@pytest.mark.parametrize(("old", "new"), [("lina again", "lina"), ("lina", "lina again")])
def test_a_host_who_removed_her_own_second_browser_is_not_barred_by_a_merge(old, new):
    bench = Bench()
    bench.arrive("lina again")
    bench.do("lina again", ask.Sit(1))
    bench.do("lina", ask.Remove(1))
    bench.do(old, ask.Merge(new))
    assert (bench.table.seat_of(new), bench.table.host, bench.table.barred) == (0, new, ())
