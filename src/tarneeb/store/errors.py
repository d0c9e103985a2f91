"""How the store fails."""

import sqlite3

from tarneeb.rules.errors import TarneebError


class StoreError(TarneebError):
    """The database cannot be used, now or at all. A write that raises it may still have landed."""

    code = "unavailable"


def reason(error: BaseException) -> str:
    """The driver's own first line. SQLAlchemy's text would add the statement and its values."""
    cause = getattr(error, "orig", None) or error
    if isinstance(cause, sqlite3.Error | OSError) or type(cause).__module__.startswith("psycopg"):
        return str(cause).partition("\n")[0]
    return type(cause).__name__
