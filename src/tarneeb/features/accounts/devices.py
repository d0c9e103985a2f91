"""A player's devices: one for each of their tokens."""

import re
import time

from msgspec import Struct
from sqlalchemy import Connection, delete, func, select

from tarneeb.features.accounts import transfers
from tarneeb.features.accounts.players import hash_of
from tarneeb.features.accounts.schema import tokens

MOST = 30
_SEEN_EVERY = 3600
_ID_LENGTH = 16
# Each browser also names the ones that it imitates, so the first match counts.
_BROWSERS = {
    "Edge": "Edg",
    "Opera": "OPR/",
    "Samsung Internet": "SamsungBrowser",
    "Firefox": "Firefox|FxiOS",
    "Chrome": "Chrome|CriOS",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Mac": "Macintosh",
    "Chromebook": "CrOS",
    "Linux": "Linux",
}


class Device(Struct):
    """`label` is empty for a token that only a program has used, and `seen` null at first."""

    id: str
    label: str
    seen: float | None
    this: bool


def label_of(user_agent: str) -> str:
    """Made of our own words alone, so that no more than this is kept of the header."""
    found = (
        next((name for name, sign in kinds.items() if re.search(sign, user_agent)), None)
        for kinds in (_BROWSERS, _SYSTEMS)
    )
    return ", ".join(filter(None, found))


def note_use(db: Connection, token: str, user_agent: str) -> None:
    now, mine = time.time(), tokens.c.hash == hash_of(token)
    if (db.scalar(select(tokens.c.seen).where(mine)) or 0) < now - _SEEN_EVERY:
        db.execute(tokens.update().where(mine).values(label=label_of(user_agent), seen=now))


def devices_of(db: Connection, player_id: str, token: str = "") -> list[Device]:
    """The one with this token comes first, and then the latest used."""
    found = [
        Device(row.hash[:_ID_LENGTH], row.label or "", row.seen, row.hash == hash_of(token))
        for row in db.execute(select(tokens).filter_by(player_id=player_id))
    ]
    return sorted(found, key=lambda device: (not device.this, -(device.seen or 0), device.id))


def sign_out(db: Connection, player_id: str, device_id: str) -> None:
    named = func.substr(tokens.c.hash, 1, _ID_LENGTH) == device_id
    db.execute(delete(tokens).filter_by(player_id=player_id).where(named))
    transfers.cancel(db, player_id)  # That device may have made one, to come back by.


def trim(db: Connection, player_id: str, token: str) -> bool:
    """Signs out the longest unused, beyond the most that a player may have. True if any."""
    spare = [device.id for device in devices_of(db, player_id, token)[MOST:]]
    if spare:
        named = func.substr(tokens.c.hash, 1, _ID_LENGTH).in_(spare)
        db.execute(delete(tokens).filter_by(player_id=player_id).where(named))
    return bool(spare)
