"""A table's short code, for reading aloud. It is only an alias, and it expires."""

import re
import secrets
import time

from sqlalchemy import Connection, select

from tarneeb.rules.notation import plain
from tarneeb.store.database import insert
from tarneeb.store.schema import aliases

LENGTH = 6
SECONDS = 24 * 3600
# No look-alikes, no B beside P, which sound alike in Arabic, and no vowels to spell words with.
ALPHABET = "2345679CDFGHJKLMNQRTWX"
_MOST_PASTED = 500
_LINK = re.compile(r"(?:.*?://)?[^/]*[.:][^/]*/([^?]+)")
_LETTER = f"[{ALPHABET}]"
_WHOLE, _SPELLED = (
    re.compile(rf"(?<![A-Z0-9])(?:{_LETTER}{gap}){{{LENGTH - 1}}}{_LETTER}(?![A-Z0-9])")
    for gap in ("", "[ -]*")
)


def read_code(text: str) -> str | None:
    """The code in whatever was pasted: alone, spelled out, after a label, or ending a link."""
    words = (plain(word).upper() for word in text[:_MOST_PASTED].split())
    # A link's host and its query may hold anything.
    text = " ".join(link[1] if (link := _LINK.match(word)) else word for word in words)
    # Six digits beside a code are more likely part of a phone number.
    found = sorted(_WHOLE.findall(text) or _SPELLED.findall(text), key=str.isdigit, reverse=True)
    return re.sub("[ -]", "", found[-1]) if found else None


def code_for(db: Connection, table_id: str) -> str:
    """The table's code, good for another day."""
    expires = time.time() + SECONDS
    renew = aliases.update().filter_by(target=table_id).values(expires=expires)
    codes = db.scalars(renew.returning(aliases.c.alias)).all()
    while not codes:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        claim = insert(db, aliases).values(alias=code, target=table_id, expires=expires)
        codes = db.scalars(claim.on_conflict_do_nothing().returning(aliases.c.alias)).all()
    return str(min(codes))


def table_with(db: Connection, code: str) -> str | None:
    found = select(aliases.c.target).where(aliases.c.alias == code, aliases.c.expires > time.time())
    table_id: str | None = db.scalar(found)
    return table_id
