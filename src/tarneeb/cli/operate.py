"""`tarneeb who`, `close`, `bar`, `unlist` and `rerate`: looking after a server while it runs."""

from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from tarneeb.cli.serve import DatabaseUrl, server_flags

if TYPE_CHECKING:
    from tarneeb.store.database import Database

T = TypeVar("T")

Table = Annotated[str, typer.Argument(metavar="TABLE", help="Its link, id or short code.")]
Player = Annotated[
    str, typer.Argument(metavar="PLAYER", help="An id, from `tarneeb who` or the standings.")
]
Undo = Annotated[bool, typer.Option("--undo", help="Take it back.")]


def who(context: typer.Context, table: Table, database: DatabaseUrl = None) -> None:
    """List the people seated at a table: seat, id and name."""
    from tarneeb.features.moderation.operator import seated_at

    seated = _run(context, lambda db: seated_at(db, table))
    for seat, player in seated:
        print(f"{seat}  {player.id}  {player.name}")
    if not seated:
        print("Nobody is seated there.")


def close(
    context: typer.Context, table: Table, undo: Undo = False, database: DatabaseUrl = None
) -> None:
    """Close a table, and send everyone at it away."""
    from tarneeb.features.moderation.operator import close_table

    table_id = _run(context, lambda db: close_table(db, table, undo))
    print(f"Table {table_id} is {'open again' if undo else 'closed'}.")


def bar(
    context: typer.Context, player: Player, undo: Undo = False, database: DatabaseUrl = None
) -> None:
    """Bar a player from the server."""
    from tarneeb.features.moderation.operator import bar_player

    barred = _run(context, lambda db: bar_player(db, player, undo))
    print(f"Player {barred.id} {'may play again' if undo else 'is barred'}.")


def unlist(
    context: typer.Context, player: Player, undo: Undo = False, database: DatabaseUrl = None
) -> None:
    """Take a player off the standings. They can go on playing."""
    from tarneeb.features.moderation.operator import unlist_player

    found = _run(context, lambda db: unlist_player(db, player, undo))
    print(f"Player {found.id} is {'back in' if undo else 'off'} the standings.")


def rerate(context: typer.Context, database: DatabaseUrl = None) -> None:
    """Have the server measure every stored game again, for the ratings."""
    from tarneeb.features.ratings.queue import add_all

    count = _run(context, lambda db: db.run(add_all))
    print(f"Games queued: {count}. The server measures them while its bots are idle.")


def _run(context: typer.Context, work: Callable[["Database"], Awaitable[T]]) -> T:
    import asyncio

    from tarneeb.server.settings import Settings
    from tarneeb.store.database import Database

    async def run() -> T:
        url = Settings.read(**server_flags(context)).database
        with closing(Database(url, beside_server=True)) as database:
            return await work(database)

    return asyncio.run(run())
