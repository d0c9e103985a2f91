"""The index of each player's games. The log is the truth, and the index catches up with it."""

import time
from collections.abc import Collection, Mapping
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, case, delete, exists, literal, select

from tarneeb.features.accounts import players
from tarneeb.features.accounts.schema import players as guests
from tarneeb.features.history.schema import history
from tarneeb.features.history.summaries import Summary, summary_of, table_at_end
from tarneeb.features.reviews import analyses
from tarneeb.server.game_events import GameEvent
from tarneeb.store.database import Database, insert
from tarneeb.store.log import Log
from tarneeb.store.schema import log
from tarneeb.tables.table import Table

# Each costs a replay, so a long backlog is spread over several requests.
_CATCH_UP_AT_ONCE = 10
# Version 0.1.0 wrote a row before the log, so an old row's game may never have begun.
_NEVER_BEGAN_AFTER = 60.0
_NEWEST_FIRST = history.c.at.desc(), history.c.game_id

_read_summary = msgspec.json.Decoder(Summary).decode


class Played(NamedTuple):
    """One of a player's games."""

    game_id: str
    at: float
    summary: Summary
    table_id: str


async def on_game_event(database: Database, event: GameEvent) -> None:
    if event.kind == "seated":
        await database.run(note_game, event.table_id, event.table, event.at)
    else:
        await database.run(sum_up, event.table)


def note_game(db: Connection, table_id: str, table: Table, at: float) -> None:
    """Lists the game for everyone seated, under the ids that they have now, unless erased."""
    fixed = {"game_id": table.game_id, "table_id": table_id, "at": at, "seq": 0, "finished": False}
    people = players.resolve(db, [person.id for _, person in table.people()]).values()
    seated = guests.c.id.in_([player.id for player in people])
    rows = select(guests.c.id, *map(literal, fixed.values())).where(seated).order_by(guests.c.id)
    db.execute(
        insert(db, history).from_select(["player_id", *fixed], rows).on_conflict_do_nothing()
    )


def sum_up(db: Connection, table: Table) -> None:
    """Brings the rows of those seated up to this table. Whoever has left catches up later."""
    seated = [person.id for _, person in table.people()]
    if summaries := {who: summary_of(table, who, players.former_ids(db, who)) for who in seated}:
        _keep(db, table, summaries)


def _keep(db: Connection, table: Table, summaries: Mapping[str, Summary | None]) -> None:
    texts = {who: s and msgspec.json.encode(s).decode() for who, s in summaries.items()}
    older = history.c.player_id.in_(texts), history.c.seq < table.seq
    db.execute(
        history.update()
        .filter_by(game_id=table.game_id)
        .where(*older)
        .values(
            seq=table.seq,
            finished=table.status == "finished",
            summary=case(texts, value=history.c.player_id),
        )
    )


async def catch_up(
    database: Database, the_log: Log, player_id: str, at_most: int = _CATCH_UP_AT_ONCE
) -> bool:
    """Sums up games that have moved on since their rows were written. True if more are left."""
    behind = await database.run(moved_on, player_id)
    await sum_up_again(database, the_log, player_id, behind[:at_most])
    return len(behind) > at_most


async def sum_up_again(
    database: Database, the_log: Log, player_id: str, game_ids: Collection[str]
) -> None:
    former_ids = await database.run(players.former_ids, player_id) if game_ids else []
    for game_id in game_ids:
        if table := await table_at_end(entries := await the_log.game(game_id)):
            summary = summary_of(table, player_id, former_ids, entries)
            await database.run(_keep, table, {player_id: summary})
        else:
            await database.run(_drop_if_old, player_id, game_id)


def moved_on(db: Connection, player_id: str) -> list[str]:
    moved = exists().where(log.c.table_id == history.c.table_id, log.c.seq == history.c.seq + 1)
    open_games = select(history.c.game_id).filter_by(player_id=player_id, finished=False)
    return list(db.scalars(open_games.where(moved).order_by(*_NEWEST_FIRST)))


def _drop_if_old(db: Connection, player_id: str, game_id: str) -> None:
    row = delete(history).filter_by(player_id=player_id, game_id=game_id)
    db.execute(row.where(history.c.at < time.time() - _NEVER_BEGAN_AFTER))


def games_of(db: Connection, player_id: str, most: int | None = None) -> list[Played]:
    """Newest first."""
    mine = select(history).filter_by(player_id=player_id).where(history.c.summary.is_not(None))
    rows = db.execute(mine.order_by(*_NEWEST_FIRST).limit(most))
    return [Played(row.game_id, row.at, _read_summary(row.summary), row.table_id) for row in rows]


def sat_in(db: Connection, player_id: str) -> list[tuple[str, float]]:
    """Every game and when the player sat down to it, whether summed up or not. Newest first."""
    mine = select(history.c.game_id, history.c.at).filter_by(player_id=player_id)
    return [(game_id, at) for game_id, at in db.execute(mine.order_by(*_NEWEST_FIRST))]


def lists(db: Connection, player_id: str, game_id: str) -> bool:
    mine = select(history.c.seq).filter_by(player_id=player_id, game_id=game_id)
    return db.scalar(mine) is not None


def move(db: Connection, old_id: str, into_id: str) -> None:
    """A game that both played in is listed once, and summed up again for the two."""
    others = [column for column in history.c if column.name != "player_id"]
    theirs = select(literal(into_id), *others).where(history.c.player_id == old_id)
    copy = insert(db, history).from_select(
        [history.c.player_id, *others], theirs.order_by(history.c.game_id)
    )
    afresh = {"seq": 0, "finished": False}
    db.execute(copy.on_conflict_do_update(index_elements=history.primary_key, set_=afresh))
    moved = select(history.c.game_id).filter_by(player_id=into_id).correlate(None)
    db.execute(delete(history).filter_by(player_id=old_id).where(history.c.game_id.in_(moved)))


def alone_in(db: Connection, player_id: str, game_ids: Collection[str]) -> set[str]:
    """Those of the player's games that nobody else has listed."""
    others = select(history.c.game_id).where(history.c.player_id != player_id)
    return set(game_ids) - set(db.scalars(others.where(history.c.game_id.in_(game_ids))))


def erase(db: Connection, player_id: str, game_ids: Collection[str]) -> None:
    """Deletes these games' rows, with the reviews of the hands that the player held.

    The last person to have a game listed takes all its reviews along, the bots' seats too.
    """
    mine = history.c.player_id == player_id, history.c.game_id.in_(game_ids)
    rows = db.execute(select(history).where(*mine, history.c.summary.is_not(None))).all()
    held = [(row.game_id, *hand) for row in rows for hand in _read_summary(row.summary).hands]

    def erase_reviews() -> None:
        analyses.erase(db, [*held, *analyses.losses_in(db, alone_in(db, player_id, game_ids))])

    erase_reviews()
    db.execute(delete(history).where(*mine))
    erase_reviews()  # One made meanwhile would have found its game still listed.
