"""Recovery codes. One has 89 bits, so a plain hash of it is beyond guessing."""

import re
import secrets
import time

from sqlalchemy import Connection, delete, func, select

from tarneeb.features.accounts.players import hash_of
from tarneeb.features.play.codes import ALPHABET
from tarneeb.features.sign_in.schema import recovery_codes
from tarneeb.rules.notation import plain

_GROUPS, _GROUP = 5, 4
_CODE = re.compile(rf"(?<![A-Z0-9])(?:[{ALPHABET}][\W_]*){{{_GROUPS * _GROUP}}}(?![A-Z0-9])")


def replace(db: Connection, player_id: str) -> str:
    """A new code, which ends the player's earlier ones."""
    groups = ["".join(secrets.choice(ALPHABET) for _ in range(_GROUP)) for _ in range(_GROUPS)]
    now = time.time()
    row = {"hash": hash_of("".join(groups)), "player_id": player_id, "created": now}
    db.execute(recovery_codes.insert(), row)
    earlier = recovery_codes.c.created < now
    db.execute(delete(recovery_codes).filter_by(player_id=player_id).where(earlier))
    return "-".join(groups)


def read_code(text: str) -> str | None:
    """The code in what was typed or pasted, however it is spaced, and with any words around it."""
    found = _CODE.search(" ".join(plain(word).upper() for word in text.split()))
    return found and re.sub(f"[^{ALPHABET}]", "", found[0])


def owner(db: Connection, code: str) -> str | None:
    found: str | None = db.scalar(select(recovery_codes.c.player_id).filter_by(hash=hash_of(code)))
    return found


def made_at(db: Connection, player_id: str) -> float | None:
    latest = select(func.max(recovery_codes.c.created)).filter_by(player_id=player_id)
    at: float | None = db.scalar(latest)
    return at
