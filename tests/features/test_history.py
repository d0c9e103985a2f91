"""A player's games: whose hands count, and an index that follows the log whatever goes wrong."""

import asyncio
import secrets
from contextlib import closing
from functools import partial

import pytest
from msgspec.structs import astuple
from sqlalchemy import event

from tarneeb.features.accounts import players
from tarneeb.features.history import index
from tarneeb.features.history.figures import Figures, trend_of
from tarneeb.features.history.index import Played
from tarneeb.features.history.summaries import Summary, summary_of
from tarneeb.features.play.records import record_at
from tarneeb.rules.view import declared_in
from tarneeb.server.game_events import GameEvents
from tarneeb.server.live.stored import StoredTable
from tarneeb.store import sittings
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.log import Log
from tarneeb.tables import commands
from tarneeb.tables.dealing import deal_next
from tarneeb.tables.events import Change, Person, Seated
from tarneeb.tables.opening import open_practice
from tarneeb.tables.score_lines import Sheet
from tarneeb.tables.table import changed, replayed
from tests.past_games import begun, keep, play
from tests.tables.bench import PEOPLE


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened


def run(database, work, *args):
    return asyncio.run(database.run(work, *args))


def guest(database, name=""):
    return run(database, players.create, name)[0].id


def subscribed(database):
    events = GameEvents(database, Log(database))
    events.subscribe(partial(index.on_game_event, database))
    return events


def deliver(database):
    asyncio.run(subscribed(database).flush())


def caught_up(database, player):
    deliver(database)
    while asyncio.run(index.catch_up(database, Log(database), player)):
        pass
    return run(database, index.games_of, player)


@pytest.mark.parametrize("preset", ["classic", "syrian41-transfer"])
def test_a_summary_agrees_with_the_score_sheet(preset):
    table, sheet = play(begun(PEOPLE, preset=preset)).table, Sheet()
    sheet.follow(table)
    for seat, player in enumerate(PEOPLE):
        summary, made = summary_of(table, player), [line.made[seat] for line in sheet.lines]
        assert summary.outcome == ("won" if table.game.winner == seat % 2 else "lost")
        assert (len(summary.hands), summary.made) == (len(made), made.count(True))
        assert summary.contracts == made.count(True) + made.count(False)


def test_a_contract_that_a_bot_bid_is_not_mine():
    bench = play(begun(PEOPLE), hands=1, by_bot=True)
    declarer = PEOPLE[declared_in(bench.table.game.view(None)).bidder]
    summary = summary_of(bench.table, declarer)
    assert (summary.outcome, summary.contracts) == ("unfinished", 0)


def test_a_seat_that_changes_hands_counts_for_whoever_played_each(sqlite_url):
    with closing(Database(sqlite_url)) as database:
        omar, maya, sami = (guest(database, name) for name in ("Omar", "Maya", "Sami"))
        bench = play(begun([None, omar, None, sami], target=61), hands=1)
        his = len(bench.table.game.hands) - 1
        bench.store(deal_next(bench.table, bench.random_hex))
        bench.do(omar, commands.Leave())
        play(bench, hands=1)
        hers = len(bench.table.game.hands)
        bench.do(maya, commands.Sit(1))
        assert summary_of(bench.table, maya).hands == []
        table = play(bench).table
        record = asyncio.run(record_at(database, table))

    left, stayed = summary_of(table, omar), summary_of(table, maya)
    assert (left.outcome, left.hands) == ("left", [(his, 1)])
    assert stayed.outcome == summary_of(table, sami).outcome != "left"
    assert stayed.hands == [(at, 1) for at, _ in summary_of(table, sami).hands if at >= hers]
    assert record.players == ("normal bot", "Omar / Maya", "normal bot", "Sami")


def stored_table(database, bench, upto):
    """The bench's first entries, in the database; and a way to commit its next."""
    log, entries = Log(database), bench.log[:upto]
    events = subscribed(database)
    stored = StoredTable("t", replayed(entries), database, log, events, lambda _: None)

    async def store():
        for entry in entries:
            await log.append("t", *entry)

    asyncio.run(store())
    return stored, lambda events: asyncio.run(stored.commit(lambda _: events))


@pytest.mark.parametrize("crashes", [False, True])
def test_the_index_follows_the_log_and_costs_a_move_nothing(database, monkeypatch, crashes):
    lina, omar = guest(database), guest(database)
    bench = play(begun([lina, None, omar, None]))
    _, commit = stored_table(database, bench, upto=2)
    begins, *moves, last = (change.events for _, change in bench.log[2:])
    commit(begins)

    statements = []
    event.listen(database.engine, "before_cursor_execute", lambda *ran: statements.append(ran[2]))
    commit(moves[0])
    commit([each for events in moves[1:] for each in events])
    assert len(statements) == 2
    assert [game.summary.outcome for game in caught_up(database, lina)] == ["unfinished"]

    def crash(*_):
        raise StoreError("the power went")

    commit(last)
    if crashes:
        with monkeypatch.context() as patch:
            patch.setattr(index, "sum_up", crash)
            deliver(database)
        assert run(database, index.games_of, omar) == []
    deliver(database)
    for player in (lina, omar):
        (game,) = run(database, index.games_of, player)
        assert game.summary == summary_of(bench.table, player)


def test_a_newcomer_is_indexed_but_nobody_erased_and_no_practice(database):
    lina, omar, gone = (guest(database) for _ in range(3))
    run(database, players.erase, gone)
    bench = play(begun([lina, None, None, None]), hands=1)
    _, commit = stored_table(database, bench, upto=None)
    commit([Seated(1, Person(omar)), Seated(2, Person(gone))])
    deliver(database)
    assert [len(run(database, index.sat_in, who)) for who in (omar, gone)] == [1, 0]

    learner = guest(database)
    opened = open_practice(learner, 0, begun(PEOPLE).table.game.hand, "easy", secrets.token_hex)
    table = changed(None, 1, Change(1.0, [opened]))
    stored = StoredTable("p", table, database, Log(database), subscribed(database), lambda _: None)
    asyncio.run(stored.commit(lambda _: [Seated(0, Person(learner))]))
    deliver(database)
    assert run(database, index.sat_in, learner) == []
    assert run(database, sittings.recent_tables, learner, None) == []


def test_a_game_that_never_reached_the_log_is_dropped_and_a_backlog_is_worked_off(database):
    lina = guest(database)
    bench = play(begun([lina, None, None, None]), hands=1)
    stored_table(database, bench, upto=2)
    run(database, index.note_game, "t", bench.table, 5.0)
    kept = [keep(database, bench, at, summed_up=False) for at in range(10, 22)]
    assert [game.game_id for game in caught_up(database, lina)] == kept[::-1]
    assert len(run(database, index.sat_in, lina)) == len(kept)
    assert not run(database, index.moved_on, lina)


@pytest.mark.parametrize("count", [0, 1, 3, 10, 47, 1000])
def test_the_trend_ends_at_the_latest_game_and_counts_only_reviewed_hands(count):
    """The later half are won. Of each game's hands, one is reviewed and a bot played another."""

    def game(number):
        outcome = "won" if number >= count // 2 else "lost"
        hands = [(0, 1), (1, 1), (2, 1)]
        summary = Summary("classic", 31, outcome, (), (), hands, 2, 1)
        return Played(str(number), number, summary, "table")

    known = {
        (str(number), hand, seat): lost
        for number in range(count)
        for hand, seat, lost in [(0, 1, 0.5), (1, 1, None), (2, 3, 9.0)]
    }
    total, span, points, _ = astuple(
        trend_of([game(number) for number in reversed(range(count))], known)
    )
    won = count - count // 2
    assert total == Figures(count, won, 2 * count, count, 2 * count, count, count / 2)
    assert min(count, 3) <= len(points) <= 30
    if count:
        assert (points[-1].at, points[-1].finished) == (count - 1, min(span, count))
    if count >= 10:
        assert (points[0].won, points[-1].won) == (0, span)
