"""Guests who left nothing behind are deleted once they have stayed away for three months."""

import asyncio
import contextlib
import time

from sqlalchemy import Connection, delete, exists, select

from tarneeb.features.accounts.schema import players, tokens
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.schema import aliases, metadata

UNUSED_SECONDS = 90 * 24 * 3600
_EVERY = 24 * 3600
_AT_ONCE = 200


async def keep_expiring(database: Database) -> None:
    while True:
        with contextlib.suppress(StoreError):
            after: str | None = ""
            while after is not None:
                after = await database.run(expire_some, after, time.time())
                await asyncio.sleep(0.1)
        await asyncio.sleep(_EVERY)


def expire_some(db: Connection, after: str, now: float) -> str | None:
    """Looks at the next few players by id. Gives the last of them, or None at the end."""
    some = select(players.c.id).where(players.c.id > after).order_by(players.c.id).limit(_AT_ONCE)
    ids, long_ago, me = db.scalars(some).all(), now - UNUSED_SECONDS, players.c.id
    # Any feature's row about a player keeps them, as does a merge or a ban.
    owners = [
        column
        for table in metadata.tables.values()
        for column in table.c
        if column.name in ("player_id", "target") and table not in (tokens, aliases)
    ]
    unused = (
        me.in_(ids),
        players.c.created < long_ago,
        players.c.merged_into.is_(None),
        ~exists().where(players.alias().c.merged_into == me),
        ~exists().where(tokens.c.player_id == me, tokens.c.seen >= long_ago),
        *(~exists().where(owner == me) for owner in owners),
    )
    if db.scalar(select(me).where(*unused).limit(1)):
        gone = db.scalars(delete(players).where(*unused).returning(me)).all()
        db.execute(delete(tokens).where(tokens.c.player_id.in_(gone)))
    return ids[-1] if len(ids) == _AT_ONCE else None
