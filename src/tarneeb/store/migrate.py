"""Brings a database up to date, or refuses it untouched."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from tarneeb.store.errors import StoreError

VERSION_TABLE = "tarneeb_version"
_LOCK = 0x7A2EEB


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def _version(connection: Connection) -> str | None:
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    return context.get_current_revision()


def check_current(connection: Connection) -> None:
    """For a command run beside a server, which must not change the database under it."""
    if _version(connection) != ScriptDirectory.from_config(_config(connection)).get_current_head():
        raise StoreError("no server of this version of Tarneeb has run on it")


def migrate(connection: Connection) -> None:
    """All or nothing, and one node at a time."""
    config = _config(connection)
    scripts = ScriptDirectory.from_config(config)
    sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN IMMEDIATE" if sqlite else "BEGIN")
    try:
        if not sqlite:
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
        version = _version(connection)
        if version is None and sqlite and inspect(connection).get_table_names():
            raise StoreError("it belongs to some other program")
        if version not in (None, *(script.revision for script in scripts.walk_revisions())):
            raise StoreError("it was made by a newer Tarneeb; upgrade this one")
        command.upgrade(config, "head")
    except BaseException:
        connection.rollback()
        raise
    connection.commit()
