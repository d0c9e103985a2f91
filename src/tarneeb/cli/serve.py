"""`tarneeb serve`: run the game server."""

import gc
import os
import sys
import threading
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tarneeb.cli.options import whole

if TYPE_CHECKING:
    from tarneeb.server.address import Address


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text, show_default=False)


Host = Annotated[
    str | None, _option("H", "127.0.0.1 by default; 0.0.0.0 lets the home network in.")
]
Port = Annotated[int | None, whole("8041 by default.")]
DatabaseUrl = Annotated[
    str | None,
    _option("URL", "sqlite:///PATH or postgresql://…; by default SQLite in your data folder."),
]
PublicUrl = Annotated[
    str | None, _option("URL", "The address for invitations, behind a tunnel or proxy.")
]


def serve(
    context: typer.Context,
    host: Host = None,
    port: Port = None,
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
) -> None:
    """Run the game server."""
    bare = context.parent is None
    _restart_on_the_system_allocator()
    gc.disable()  # Loading makes little garbage. The server turns it on again as it starts.
    from tarneeb.app import make_app
    from tarneeb.server.run import run
    from tarneeb.server.settings import Settings

    def listening(address: "Address") -> None:
        _print_address(address)
        if bare and _has_a_screen():
            import webbrowser

            threading.Thread(target=webbrowser.open, args=[address.local], daemon=True).start()

    run(make_app, Settings.read(**server_flags(context)), listening)


def server_flags(context: typer.Context) -> dict[str, Any]:
    """The flags that were given, whether before the command's name or after it."""
    root = {name: flag for name, flag in context.find_root().params.items() if name != "version"}
    return root | {
        name: context.params[name] for name in root if context.params.get(name) is not None
    }


def _restart_on_the_system_allocator() -> None:
    """Python's own keeps what a crowd used after it has left, and is chosen only at the start."""
    if sys.platform == "linux" and "PYTHONMALLOC" not in os.environ:
        command = [sys.executable, *sys.orig_argv[1:]]
        os.execve(sys.executable, command, os.environ | {"PYTHONMALLOC": "malloc"})


def _has_a_screen() -> bool:
    """Without one, `webbrowser` would take over the terminal with a text browser."""
    desktop = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return desktop or sys.platform in ("darwin", "win32")


def _print_address(address: "Address") -> None:
    print(f"Tarneeb is at {address.local}")
    if address.invitations is None:
        print("Only this computer can reach it. For friends on your Wi-Fi, add --host 0.0.0.0")
    else:
        import segno

        who = "Friends on your network" if address.reach == "network" else "Friends"
        print(f"{who} can join at {address.invitations}")
        segno.make_qr(address.invitations).terminal(compact=True, border=2)
    print("Press Ctrl-C to stop.", flush=True)
