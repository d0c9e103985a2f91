"""Guests. A token is a player's only credential, and only its hash is kept."""

import secrets
import time
from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select

from tarneeb.store.schema.core import aliases, players, tokens

TRANSFER_SECONDS = 600

_NAMES = select(players.c.id, players.c.name)
_BY_TOKEN = _NAMES.join(tokens, tokens.c.player_id == players.c.id).where(
    tokens.c.hash == bindparam("hash")
)
_BY_IDS = _NAMES.where(players.c.id.in_(bindparam("ids", expanding=True)))


class Player(NamedTuple):
    id: str
    name: str


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def _new_token(db: Connection, player_id: str) -> str:
    token = secrets.token_urlsafe(32)
    db.execute(tokens.insert(), {"hash": _hash(token), "player_id": player_id})
    return token


def welcome(db: Connection, name: str) -> tuple[Player, str]:
    """A new guest, and their token."""
    player = Player(secrets.token_hex(8), name)
    db.execute(players.insert(), {"id": player.id, "name": name, "created": time.time()})
    return player, _new_token(db, player.id)


def identify(db: Connection, token: str) -> Player | None:
    row = db.execute(_BY_TOKEN, {"hash": _hash(token)}).first()
    return Player(*row) if row else None


def names(db: Connection, ids: Collection[str]) -> dict[str, str]:
    return {row.id: row.name for row in db.execute(_BY_IDS, {"ids": list(ids)})}


def membership(db: Connection, player_id: str) -> tuple[float, int]:
    """When the guest was made, and how many browsers have been given a token."""
    since = db.scalar(select(players.c.created).filter_by(id=player_id))
    devices = db.scalar(select(func.count()).select_from(tokens).filter_by(player_id=player_id))
    return since or 0.0, devices or 0


def rename(db: Connection, player_id: str, name: str) -> None:
    db.execute(players.update().filter_by(id=player_id).values(name=name))


def erase(db: Connection, player_id: str) -> None:
    """The name goes before the tokens: without it, they already open nothing."""
    db.execute(delete(aliases).filter_by(target=player_id))
    db.execute(delete(players).filter_by(id=player_id))
    db.execute(delete(tokens).filter_by(player_id=player_id))


def offer_transfer(db: Connection, player_id: str) -> str:
    """A key that lets one more browser be this player. It cancels any earlier key."""
    key, expires = secrets.token_urlsafe(24), time.time() + TRANSFER_SECONDS
    db.execute(delete(aliases).filter_by(target=player_id))
    db.execute(aliases.insert(), {"alias": _hash(key), "target": player_id, "expires": expires})
    return key


def take_transfer(db: Connection, key: str) -> tuple[Player, str] | None:
    spend = delete(aliases).where(aliases.c.alias == _hash(key), aliases.c.expires > time.time())
    spent = db.scalars(spend.returning(aliases.c.target)).all()
    for player_id, name in names(db, spent).items():
        return Player(player_id, name), _new_token(db, player_id)
    return None
