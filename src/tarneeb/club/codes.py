"""A table's short code, for reading aloud. It is only an alias, and it expires."""

import secrets
import time

from sqlalchemy import Connection, select

from tarneeb.rules.notation import plain
from tarneeb.store.database import insert
from tarneeb.store.schema.core import aliases

LENGTH = 6
SECONDS = 24 * 3600
# No look-alikes, no B beside P, which sound alike in Arabic, and no vowels to spell words with.
_ALPHABET = "2345679CDFGHJKLMNQRTWX"


def read_code(text: str) -> str | None:
    code = plain(text).upper().replace("-", "")
    return code if len(code) == LENGTH and set(code) <= set(_ALPHABET) else None


def code_for(db: Connection, table_id: str) -> str:
    """The table's code, good for another day."""
    expires = time.time() + SECONDS
    renew = aliases.update().filter_by(target=table_id).values(expires=expires)
    codes = db.scalars(renew.returning(aliases.c.alias)).all()
    while not codes:
        code = "".join(secrets.choice(_ALPHABET) for _ in range(LENGTH))
        claim = insert(db, aliases).values(alias=code, target=table_id, expires=expires)
        codes = db.scalars(claim.on_conflict_do_nothing().returning(aliases.c.alias)).all()
    return str(min(codes))


def table_with(db: Connection, code: str) -> str | None:
    found = select(aliases.c.target).where(aliases.c.alias == code, aliases.c.expires > time.time())
    table_id: str | None = db.scalar(found)
    return table_id
