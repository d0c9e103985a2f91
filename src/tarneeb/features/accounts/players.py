"""Guests. Each browser of a player's has a token, and only its hash is kept."""

import secrets
import time
from collections.abc import Collection
from contextlib import suppress
from hashlib import sha256

from sqlalchemy import Connection, bindparam, delete, func, select
from sqlalchemy.exc import OperationalError

from tarneeb.features.accounts.schema import players, tokens
from tarneeb.server.people import Player
from tarneeb.store.database import Database
from tarneeb.store.schema import aliases

_ROWS = select(players.c.id, players.c.name, players.c.merged_into)
_DAY = 24 * 3600
_LAST_USED = func.coalesce(tokens.c.seen, players.c.created).label("used")
_BY_TOKEN = (
    _ROWS.add_columns(_LAST_USED)
    .join(tokens, tokens.c.player_id == players.c.id)
    .where(tokens.c.hash == bindparam("hash"))
)
_BY_IDS = _ROWS.where(players.c.id.in_(bindparam("ids", expanding=True)))


def hash_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(32)


def add_token(db: Connection, player_id: str, token: str) -> None:
    db.execute(tokens.insert(), {"hash": hash_of(token), "player_id": player_id})


def create(db: Connection, name: str) -> tuple[Player, str]:
    """A new guest, and their token."""
    player, token = Player(secrets.token_hex(8), name), new_token()
    db.execute(players.insert(), {"id": player.id, "name": name, "created": time.time()})
    add_token(db, player.id, token)
    return player, token


def identify(db: Connection, token: str) -> Player | None:
    row = db.execute(_BY_TOKEN, {"hash": hash_of(token)}).first()
    if row and row.used < time.time() - _DAY:
        # So that a program in use never expires. An hour back, so the page still names its device.
        with suppress(OperationalError):  # A full disk must not stop those who only read.
            used = tokens.update().filter_by(hash=hash_of(token))
            db.execute(used.values(seen=time.time() - 3601))
    if row and row.merged_into:
        return current(db, row.merged_into)
    return Player(row.id, row.name) if row else None


def valid(db: Connection, given: Collection[str]) -> set[str]:
    by_hash = {hash_of(token): token for token in given}
    found = db.scalars(select(tokens.c.hash).where(tokens.c.hash.in_(by_hash)))
    return {by_hash[each] for each in found}


def names(db: Connection, ids: Collection[str]) -> dict[str, str]:
    """An id that has been erased, or merged into another, has none."""
    rows = db.execute(_BY_IDS, {"ids": list(ids)})
    return {row.id: row.name for row in rows if not row.merged_into}


def resolve(db: Connection, ids: Collection[str]) -> dict[str, Player]:
    """Who each id is now. Logs are never rewritten, so they keep the ids of merged players."""
    rows = db.execute(_BY_IDS, {"ids": list(ids)}).all()
    onward = {row.merged_into for row in rows if row.merged_into}
    later = resolve(db, onward) if onward else {}
    found = {row.id: Player(row.id, row.name) for row in rows if not row.merged_into}
    return found | {row.id: later[row.merged_into] for row in rows if row.merged_into in later}


def current(db: Connection, player_id: str) -> Player | None:
    return resolve(db, [player_id]).get(player_id)


def names_in_logs(db: Connection, ids: Collection[str]) -> dict[str, str]:
    return {logged: player.name for logged, player in resolve(db, ids).items()}


def former_ids(db: Connection, player_id: str) -> list[str]:
    """Those of the players who have been merged into this one, directly or not."""
    found, level = list[str](), [player_id]
    merged = select(players.c.id).order_by(players.c.id)
    while level := list(db.scalars(merged.where(players.c.merged_into.in_(level)))):
        found += level
    return found


def membership(db: Connection, player_id: str) -> tuple[float, int]:
    """When the guest was made, and how many browsers have been given a token."""
    mine = (players.c.id == player_id) | (players.c.merged_into == player_id)
    since = db.scalar(select(func.min(players.c.created)).where(mine))
    devices = db.scalar(select(func.count()).select_from(tokens).filter_by(player_id=player_id))
    return since or 0.0, devices or 0


def rename(db: Connection, player_id: str, name: str) -> None:
    db.execute(players.update().filter_by(id=player_id, merged_into=None).values(name=name))


def erase(db: Connection, player_id: str) -> None:
    """The name goes before the tokens: without it, they already open nothing."""
    ids = [player_id, *former_ids(db, player_id)]
    db.execute(delete(aliases).where(aliases.c.target.in_(ids)))
    db.execute(delete(players).where(players.c.id.in_(ids)))
    db.execute(delete(tokens).where(tokens.c.player_id.in_(ids)))


class PlayerDirectory:
    """The server's `Directory`."""

    def __init__(self, database: Database) -> None:
        self._run = database.run

    async def identify(self, token: str) -> Player | None:
        return await self._run(identify, token)

    async def valid(self, tokens: Collection[str]) -> set[str]:
        return await self._run(valid, tokens)

    async def names(self, ids: Collection[str]) -> dict[str, str]:
        return await self._run(names, ids)

    async def current(self, ids: Collection[str]) -> dict[str, Player]:
        return await self._run(resolve, ids)
