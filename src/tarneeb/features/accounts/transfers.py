"""Transfer keys, each of which lets one more browser be a player.

A key that has been used is kept until it expires, bound to the token of the browser that used it.
A browser that already had that token may then ask again, if its answer was lost.
"""

import secrets
import time

from sqlalchemy import ColumnElement, Connection, delete, select

from tarneeb.features.accounts import players
from tarneeb.features.accounts.players import hash_of
from tarneeb.server.people import Player
from tarneeb.store.schema import aliases

SECONDS = 600


def offer(db: Connection, player_id: str) -> str:
    """It cancels any earlier key."""
    key, expires = secrets.token_urlsafe(24), time.time() + SECONDS
    cancel(db, player_id)
    db.execute(aliases.insert(), {"alias": hash_of(key), "target": player_id, "expires": expires})
    return key


def cancel(db: Connection, player_id: str) -> None:
    db.execute(delete(aliases).filter_by(target=player_id))


def maker(db: Connection, key: str, token: str) -> Player | None:
    """Whose key it is, if the browser with this token may use it. Spends nothing."""
    target = db.scalar(select(aliases.c.target).where(_usable(key, token)))
    return players.current(db, target) if target else None


def spend(db: Connection, key: str, token: str) -> bool:
    """False if another browser was quicker."""
    bind = aliases.update().where(_usable(key, token)).values(alias=_bound(key, token))
    return bool(db.execute(bind.returning(aliases.c.target)).all())


def _bound(key: str, token: str) -> str:
    # No key hashes to this, so the link and a token cannot be passed off as a fresh link.
    return "used " + hash_of(f"{key} {token}")


def _usable(key: str, token: str) -> ColumnElement[bool]:
    named = aliases.c.alias.in_([hash_of(key), _bound(key, token)])
    return named & (aliases.c.expires > time.time())
