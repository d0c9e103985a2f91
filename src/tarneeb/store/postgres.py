"""Connecting to PostgreSQL."""

from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import URL, Engine, create_engine, event

from tarneeb.store.errors import StoreError
from tarneeb.store.threads import TIMEOUT_SECONDS

DRIVER = "postgresql+psycopg"
_OPTIONS = {
    "connect_timeout": 3,
    "tcp_user_timeout": TIMEOUT_SECONDS * 1000,
    "keepalives_idle": TIMEOUT_SECONDS,
    "keepalives_interval": 1,
    "application_name": "tarneeb",
    "client_encoding": "utf8",
}


def with_several_hosts(text: str) -> URL:
    """libpq's form, `postgresql://USER@ONE:5432,OTHER:5433/NAME`, as SQLAlchemy writes it."""
    try:
        given = {
            name: str(value)
            for name, value in conninfo_to_dict(text.replace(DRIVER, "postgresql", 1)).items()
        }
    except psycopg.Error:
        raise ValueError("libpq cannot read it") from None
    user, password, name = (given.pop(key, None) for key in ("user", "password", "dbname"))
    if "," not in (port := given.get("port", "")):
        given["port"] = ",".join([port] * len(given.get("host", "").split(",")))
    if given["port"].count(",") != given.get("host", "").count(","):
        raise ValueError("its hosts and ports differ in number")
    given.setdefault("target_session_attrs", "read-write")  # A standby could store no move.
    return URL.create(DRIVER, user, password, database=name, query=given)


def postgres_engine(url: URL) -> Engine:
    options = {name: value for name, value in _OPTIONS.items() if name not in url.query}
    engine = create_engine(
        url, isolation_level="AUTOCOMMIT", hide_parameters=True, connect_args=options
    )

    @event.listens_for(engine, "connect", insert=True)
    def check_encoding(connection: psycopg.Connection, _: Any) -> None:
        if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
            connection.close()
            raise StoreError(
                f"its encoding is {encoding}, and names need UTF8; "
                "make it with `createdb --encoding UTF8 --template template0 NAME`"
            )

    return engine
