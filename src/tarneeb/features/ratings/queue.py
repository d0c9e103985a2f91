"""The queue of games to be measured."""

import secrets
import time

from sqlalchemy import Connection, delete, literal, select

from tarneeb.features.ratings.schema import rating_queue
from tarneeb.store.database import insert
from tarneeb.store.schema import log

_LEASE_SECONDS = 120


def add(db: Connection, game_id: str, due: float) -> None:
    """Never later than it is due already. A node that is measuring it will have to do so again."""
    row = {"due": due, "ticket": secrets.token_hex(8)}
    upsert = insert(db, rating_queue).values(game_id=game_id, **row)
    sooner = rating_queue.c.due > due
    db.execute(upsert.on_conflict_do_update(index_elements=["game_id"], set_=row, where=sooner))


def add_all(db: Connection) -> int:
    """Queues every game in the log, behind the new ones, and says how many were added."""
    games = select(log.c.game_id, literal(0.0), literal("")).where(log.c.game_id.is_not(None))
    adding = insert(db, rating_queue).from_select(list(rating_queue.c), games)
    return len(db.execute(adding.on_conflict_do_nothing().returning(rating_queue.c.due)).all())


def take(db: Connection) -> tuple[str, str] | None:
    """A game's id and a ticket for it. The latest comes first, since someone may be waiting."""
    now, ticket = time.time(), secrets.token_hex(8)
    due = rating_queue.c.due <= now
    latest = select(rating_queue.c.game_id).where(due).order_by(rating_queue.c.due.desc()).limit(1)
    while game_id := db.scalar(latest):
        taking = rating_queue.update().filter_by(game_id=game_id).where(due)
        if db.execute(taking.values(due=now + _LEASE_SECONDS, ticket=ticket)).rowcount:
            return game_id, ticket
    return None


def done(db: Connection, game_id: str, ticket: str) -> None:
    db.execute(delete(rating_queue).filter_by(game_id=game_id, ticket=ticket))
