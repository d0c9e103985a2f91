"""An outside bot has a seat as a person does, but the table is not run for its sake."""

from tarneeb.tables import commands
from tests.tables.bench import Bench


def with_a_program():
    bench = Bench(("me", "open", "easy", "easy"))
    bench.arrive("robot")
    bench.do("robot", commands.Sit(bot=True))
    return bench


def test_the_mark_cannot_be_shed_and_its_seed_does_not_count():
    bench = with_a_program()
    bench.do("robot", commands.Sit(1))
    bench.do("robot", commands.Seed(1, "a" * 64))
    bench.do("lina", commands.Start())
    assert bench.state("lina").seats[1].bot == "program"
    assert bench.table.notes[0].proof.seeds[1] == "-"


def test_it_never_becomes_host():
    bench = with_a_program()
    bench.do("lina", commands.Leave())
    assert bench.table.host is None


def test_it_neither_hurries_a_lone_person_nor_keeps_their_table_going():
    bench = with_a_program()
    bench.do("lina", commands.Start())
    bench.depart("lina")
    assert bench.due is None
    bench.arrive("lina")
    while (seat := bench.table.game.to_act) is not None:
        bench.act(bench.sensible()) if seat < 2 else bench.wait_for_due()
    assert bench.due is None
    bench.do("lina", commands.Ready(2))
    assert bench.due.kind == "deal"
