"""Calling a group's members to the table."""

import asyncio
import contextlib
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor

from msgspec import Struct, json
from sqlalchemy import Connection, select

from tarneeb.features.accounts.players import hash_of
from tarneeb.features.accounts.schema import tokens
from tarneeb.features.groups import push
from tarneeb.features.groups.membership import Group
from tarneeb.features.groups.push import Subscription
from tarneeb.features.groups.schema import groups, members
from tarneeb.server.core import Server
from tarneeb.server.people import Player
from tarneeb.store.errors import StoreError

PAUSE_SECONDS = 600
_MOST_DEVICES = 600
_WORDS = {
    "en": ("{} is calling you to the table.", "Someone"),
    "ar": ("{} يناديك إلى الطاولة.", "أحدهم"),
}
_SENDERS = ThreadPoolExecutor(2, "push")


class Called(Struct):
    """`wait` is the seconds until the group can be called again, if this call was too soon."""

    members: int
    wait: int


def subscribe(db: Connection, token: str, subscription: Subscription) -> None:
    mine = tokens.update().filter_by(hash=hash_of(token))
    db.execute(mine.values(push=json.encode(subscription).decode()))


def is_subscribed(db: Connection, token: str) -> bool:
    return db.scalar(select(tokens.c.push).filter_by(hash=hash_of(token))) is not None


async def call(server: Server, group: Group, caller: Player, here: Collection[str]) -> Called:
    run = server.database.run
    devices = await run(_listening, group.id, {caller.id, *here})
    if devices and (wait := await run(_take_turn, group.id)):
        return Called(0, wait)
    key = await run(push.private_key)
    for text in devices:
        server.tasks.spawn(_send(server, text, group, caller, key))
    return Called(len(set(devices.values())), 0)


def _listening(db: Connection, group_id: str, but: Collection[str]) -> dict[str, str]:
    """Each stored subscription, and whose it is."""
    wanting = select(members.c.player_id).filter_by(group_id=group_id, wants_calls=True)
    theirs = select(tokens.c.push, tokens.c.player_id).where(tokens.c.player_id.in_(wanting))
    theirs = theirs.where(tokens.c.push.is_not(None), tokens.c.player_id.not_in(but))
    return {row.push: row.player_id for row in db.execute(theirs.limit(_MOST_DEVICES))}


def _take_turn(db: Connection, group_id: str) -> int:
    now, this = time.time(), groups.c.id == group_id
    rested = groups.update().where(this, groups.c.called <= now - PAUSE_SECONDS)
    if db.execute(rested.values(called=now)).rowcount:
        return 0
    return max(
        1, round((db.scalar(select(groups.c.called).where(this)) or 0) + PAUSE_SECONDS - now)
    )


async def _send(server: Server, stored: str, group: Group, caller: Player, key: str) -> None:
    subscription = json.decode(stored, type=Subscription)
    sentence, someone = _WORDS[subscription.language]
    body = sentence.format(f"\u2068{caller.name or someone}\u2069")
    message = {"title": group.name, "body": body, "path": f"/groups/{group.id}"}
    loop = asyncio.get_running_loop()
    if not await loop.run_in_executor(_SENDERS, push.send, subscription, message, key):
        with contextlib.suppress(StoreError):  # The next call will find that it has ended.
            await server.database.run(_drop, group.id, stored)


def _drop(db: Connection, group_id: str, stored: str) -> None:
    theirs = tokens.c.player_id.in_(select(members.c.player_id).filter_by(group_id=group_id))
    db.execute(tokens.update().where(theirs).filter_by(push=stored).values(push=None))
