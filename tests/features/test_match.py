"""Quick match, on both databases, by a clock that the test moves."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count, product

import pytest
from sqlalchemy import delete

from tarneeb.features.matchmaking import grouping, listings, quick_match
from tarneeb.features.matchmaking.quick_match import Ask, Match, StillSearching
from tarneeb.features.matchmaking.schema import seekers
from tarneeb.store.database import Database
from tarneeb.tables.refusals import RefusedError


class Queue:
    def __init__(self, database):
        self.database, self.tickets, self.skipped = database, {}, 0
        self._ticks = count()

    def now(self, _):
        return self.skipped + next(self._ticks) / 1e6

    def run(self, work, *args):
        with self.database.engine.connect() as db:
            return work(db, *args)

    def enter(self, people, preset="classic"):
        for who in people:
            self.tickets[who] = self.run(quick_match.enter, who, preset).ticket

    def invite(self, who):
        seeker = self.run(quick_match.enter, who, "classic", True)
        self.tickets[who] = seeker.ticket
        return seeker.pair

    def join(self, who, pair):
        self.tickets[who] = self.run(quick_match.join, who, pair).ticket

    def ask(self, who, bots=False):
        return self.run(quick_match.ask_all, [Ask(who, self.tickets[who], bots)])[0]

    def answers(self, people):
        """What each is told, once all have had the chance to speak."""
        return [self.ask(who) for who in people * 2][len(people) :]

    def wait(self, seconds, people):
        self.skipped += seconds
        return self.answers(people)


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def database(request, tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('match') / 'tarneeb.db'}"
    if request.param == "postgres":
        url = request.getfixturevalue("postgres").new_database()
    with closing(Database(url)) as opened:
        yield opened


@pytest.fixture
def queue(database, monkeypatch):
    made = Queue(database)
    made.run(lambda db: db.execute(delete(seekers)))
    monkeypatch.setattr(quick_match, "now", made.now)
    monkeypatch.setattr(listings, "now", made.now)
    return made


def test_the_first_four_who_want_one_game_sit_together(queue):
    queue.enter("ab")
    queue.enter("x", "400")
    queue.enter("cde")
    assert queue.run(quick_match.head_count) == [("400", 1), ("classic", 5)]
    *four, fifth, other = queue.answers("abcdex")
    assert four == [Match(four[0].table_id, "classic", [*"abcd"])] * 4
    assert fifth == other == StillSearching(1, False, None)


def test_a_crowd_asking_at_once_is_seated_once_each(queue):
    people = [f"p{number}" for number in range(32)]

    def seek(who):
        queue.enter([who])
        return queue.ask(who)

    with ThreadPoolExecutor(8) as threads:
        found = list(threads.map(seek, people))
        for _ in range(4):
            found = list(threads.map(queue.ask, people))
    assert all(who in mine.lineup for who, mine in zip(people, found, strict=True))
    assert set(Counter((mine.table_id, *mine.lineup) for mine in found).values()) == {4}


def test_one_round_seats_every_whole_table_and_nobody_by_anothers_ticket(queue):
    queue.enter(people := [f"p{number}" for number in range(42)])
    asks = [Ask(who, queue.tickets[who]) for who in people]
    *answers, stolen = queue.run(
        quick_match.ask_all, [*asks, Ask("p0", queue.tickets["p41"], True)]
    )
    assert all(who in mine.lineup for who, mine in zip(people[:40], answers, strict=False))
    assert len({mine.table_id for mine in answers[:40]}) == 10
    assert (answers[40:], stolen) == ([StillSearching(2, False, None)] * 2, None)


def test_a_claim_takes_everyone_or_nobody(queue):
    queue.enter("abcde")
    a, b, c, d, e = ((queue.run(quick_match.seeker, who),) for who in "abcde")
    assert queue.run(quick_match.claim, [a, b, c, d], 0)
    assert queue.run(quick_match.claim, [e, d], 0) is None
    assert queue.ask("e") == StillSearching(1, False, None)


@pytest.mark.parametrize("way", [quick_match.cancel, quick_match.step_away, None])
def test_someone_who_has_gone_is_not_seated(queue, way):
    """With no `way` the page has died a moment ago, without a word."""
    queue.enter("abc")
    if way:
        queue.run(way, "a", queue.tickets["a"])
    queue.enter("d")
    assert all(isinstance(answer, StillSearching) for answer in queue.answers("bcd"))
    queue.wait(quick_match.PRESENT_SECONDS, "bcd")
    queue.enter("e")
    assert queue.answers("bcde")[-1].lineup == [*"bcde"]


def test_bots_are_offered_after_a_wait_and_never_forced(queue):
    queue.enter("ab")
    assert queue.ask("a", bots=True) == StillSearching(2, False, None)
    assert queue.wait(quick_match.BOTS_AFTER_SECONDS, "ab") == [StillSearching(2, True, None)] * 2
    assert queue.ask("b", bots=True).lineup == ["a", "b", None, None]


def test_friends_wait_for_each_other_and_sit_as_partners(queue):
    pair = queue.invite("a")
    queue.enter("xyz")
    assert queue.wait(60, "axyz")[:2] == [
        StillSearching(1, False, None),
        StillSearching(3, True, None),
    ]
    queue.join("b", pair)
    with pytest.raises(RefusedError):
        queue.join("c", pair)
    *_, seated, left_over = queue.answers("abxyz")
    assert (seated.lineup, left_over.people) == ([*"axby"], 1)


def test_a_partner_who_is_away_is_waited_for_but_not_for_ever(queue):
    pair = queue.invite("a")
    queue.skipped += 300
    queue.join("b", pair)
    assert queue.ask("b").partner.present is False
    queue.join("a", pair)  # A reload.
    assert queue.ask("b") == StillSearching(2, False, quick_match.Partner("", True))
    queue.skipped += quick_match.KEPT_SECONDS
    with pytest.raises(RefusedError):
        queue.join("a", pair)


def test_an_erased_partner_makes_room_for_another(queue):
    pair = queue.invite("a")
    queue.join("b", pair)
    queue.run(quick_match.erase, "a")
    assert queue.ask("b").partner is None
    queue.join("c", pair)
    assert queue.ask("b").people == 2


def test_a_second_tab_takes_over_and_a_match_cannot_be_undone(queue):
    queue.enter("a")
    first = queue.tickets["a"]
    queue.enter("abc")
    assert queue.run(quick_match.ask_all, [Ask("a", first)]) == [None]
    assert queue.answers("abc")[0].people == 3
    queue.enter("d")
    found = queue.answers("abcd")[0]
    queue.enter("a", "400")
    assert queue.ask("a") == queue.run(quick_match.cancel, "b", queue.tickets["b"]) == found


def test_every_order_of_singles_and_pairs_leaves_nobody_out():
    for sizes in product((1, 2), repeat=7):
        waiting = [
            tuple(grouping.Seeker((at, half), *[None] * 8) for half in range(size))
            for at, size in enumerate(sizes)
        ]
        *full, last = (grouping.lineup(group) for group in grouping.groups(waiting))
        assert all(None not in seats for seats in full)
        seated = [who for seats in (*full, last) for who in seats if who]
        assert len(seated) == len(set(seated)) == sum(sizes)
        for seats in (*full, last):
            assert all(
                seats[at - 2] == (who[0], 0) for at, who in enumerate(seats) if who and who[1]
            )


def test_the_tables_of_a_node_that_falls_silent_lapse(queue):
    table = listings.Listing("t", 1, "classic", 41, False, "waiting", (0, 0), (None,) * 4, 4, True)
    queue.run(listings.publish, "one", [table])
    assert (queue.run(listings.elsewhere, "two"), queue.run(listings.elsewhere, "one")) == (
        [table],
        [],
    )
    queue.skipped += listings.LEASE_SECONDS
    assert queue.run(listings.elsewhere, "two") == []
