"""Reading and changing tournaments in the database."""

import time
from collections.abc import Callable, Collection
from typing import TypeVar

from msgspec import json
from sqlalchemy import Connection, select

from tarneeb.features.tournaments.model import Tournament
from tarneeb.features.tournaments.schema import tournament_players, tournaments
from tarneeb.store.database import insert
from tarneeb.tables.refusals import RefusedError

T = TypeVar("T")
_LEASE_SECONDS = 10
_decode = json.Decoder(Tournament).decode


def no_such_tournament() -> RefusedError:
    return RefusedError("not_found", "there is no such tournament")


def create(db: Connection, tournament: Tournament) -> None:
    _index(db, tournament.id, _players_in(tournament))
    row = {"id": tournament.id, "group_id": tournament.group, "created": time.time(), "version": 1}
    db.execute(tournaments.insert(), row | {"document": json.encode(tournament).decode()})


def version_of(db: Connection, tournament_id: str) -> int | None:
    found: int | None = db.scalar(select(tournaments.c.version).filter_by(id=tournament_id))
    return found


def read(db: Connection, tournament_id: str) -> tuple[int, Tournament]:
    both = select(tournaments.c.version, tournaments.c.document).filter_by(id=tournament_id)
    if (row := db.execute(both).first()) is None:
        raise no_such_tournament()
    return row.version, _decode(row.document)


def change(db: Connection, tournament_id: str, edit: Callable[[Tournament], T]) -> T:
    """Applies `edit` to the latest version, and again if another node's change came first."""
    while True:
        version, tournament = read(db, tournament_id)
        before, known = json.encode(tournament), _players_in(tournament)
        answer = edit(tournament)
        if (after := json.encode(tournament)) == before:
            return answer
        _index(db, tournament_id, _players_in(tournament) - known)
        same = tournaments.update().filter_by(id=tournament_id, version=version)
        # Due at once, so that the tables follow even if this node dies now.
        if db.execute(same.values(version=version + 1, document=after.decode(), due=0)).rowcount:
            return answer


def _players_in(tournament: Tournament) -> set[str]:
    entered = (one.id for _, one in tournament.entrants() if one.kind == "player")
    return {*entered, *filter(None, [tournament.organiser])}


def _index(db: Connection, tournament_id: str, player_ids: Collection[str]) -> None:
    if rows := [{"player_id": who, "tournament_id": tournament_id} for who in sorted(player_ids)]:
        db.execute(insert(db, tournament_players).values(rows).on_conflict_do_nothing())


def listed(
    db: Connection, player_id: str, group_ids: Collection[str] = (), most: int | None = None
) -> list[str]:
    """The player's, and those of these groups, the latest first."""
    mine = select(tournament_players.c.tournament_id).filter_by(player_id=player_id)
    found = select(tournaments.c.id, tournaments.c.created)
    both = found.where(tournaments.c.id.in_(mine)).union(
        found.where(tournaments.c.group_id.in_(group_ids))
    )
    return list(db.scalars(both.order_by(both.selected_columns.created.desc()).limit(most)))


def take_due(db: Connection) -> str | None:
    """One that wants looking at. It is put off a little, so that one node does so."""
    due = tournaments.c.due <= (now := time.time())
    while found := db.scalar(
        select(tournaments.c.id).where(due).order_by(tournaments.c.due).limit(1)
    ):
        taking = tournaments.update().filter_by(id=found).where(due)
        if db.execute(taking.values(due=now + _LEASE_SECONDS)).rowcount:
            return str(found)
    return None


def rest_until(db: Connection, tournament_id: str, version: int, due: float | None) -> None:
    db.execute(tournaments.update().filter_by(id=tournament_id, version=version).values(due=due))
