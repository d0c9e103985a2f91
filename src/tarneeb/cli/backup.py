"""`tarneeb backup` and `tarneeb restore`, for a SQLite database."""

from pathlib import Path
from typing import Annotated

import typer

from tarneeb.cli.serve import DatabaseUrl, server_flags


def backup(
    context: typer.Context,
    target: Annotated[
        str, typer.Argument(metavar="TARGET", help="A new file, or an empty postgresql://…")
    ],
    database: DatabaseUrl = None,
) -> None:
    """Copy the SQLite database to a new file, or into PostgreSQL."""
    from tarneeb.server.settings import Settings
    from tarneeb.store.copies import back_up, move_to_postgres

    source = Settings.read(**server_flags(context)).database
    if target.startswith("postgres") and "://" in target:
        move_to_postgres(source, target)
        print(f"Copied {source} into PostgreSQL. Start the server with that --database.")
    else:
        back_up(source, Path(target.removeprefix("sqlite:///")))
        print(f"Copied {source}")


def restore(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", help="Made by `tarneeb backup`.")],
    database: DatabaseUrl = None,
) -> None:
    """Put a backup in the SQLite database's place. Stop the server first."""
    from tarneeb.server.settings import Settings
    from tarneeb.store import copies
    from tarneeb.store.database import read_url

    target = Settings.read(**server_flags(context)).database
    aside = copies.restore(target, Path(file.removeprefix("sqlite:///")).expanduser())
    print(
        f"Restored {read_url(target).database}"
        + (f"\nThe database that was there is now {aside}" if aside else "")
    )
