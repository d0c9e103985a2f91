"""What the OpenAPI document says beyond the routes: the socket, and the shapes of its messages."""

from typing import Any

from fastapi import FastAPI
from msgspec.json import schema_components

from tarneeb.server.wire.incoming import Hello, Ping
from tarneeb.tables import commands

DESCRIPTION = """\
To play: make a guest, make a table or take the id from its link (`/t/ID`), and open the WebSocket
`/api/v1/tables/ID/socket`. Each frame is one JSON object, told apart by its `type`: you send
`ClientMessage`s and get `ServerMessage`s, both under Schemas below.

1. Send `hello` with your token. The answer is a `state`, as is every later change.
2. If `you` is null, send `sit`; a program adds `"bot": true`. The host sends `start`.
3. Whenever `view.legal` is not empty, send `act` with one of those actions and the state's `ply`.
4. Between hands, when `view.to_act` is null, send `ready` with `next_deal.number`.

Ignore fields and messages that you don't know. The project's docs/protocol.md has the rest.
"""

_SENT = (
    Hello,
    commands.Sit,
    commands.Start,
    commands.Seed,
    commands.Act,
    commands.Ready,
    commands.Rematch,
    commands.TakeBack,
    commands.Leave,
    Ping,
)
_REFERENCE = "#/components/schemas/{}"


def describe_the_socket(routes: FastAPI) -> None:
    """Adds it when the document is first asked for, so that starting is no slower."""
    of_the_routes = routes.openapi

    def document() -> dict[str, Any]:
        whole = of_the_routes()
        if "ClientMessage" not in (schemas := whole["components"]["schemas"]):
            schemas |= _messages()
        return whole

    routes.openapi = document  # type: ignore[method-assign]


def _messages() -> dict[str, Any]:
    from tarneeb.server.wire.offered import ServerMessage

    sent, schemas = schema_components(_SENT, ref_template=_REFERENCE.format("{name}"))
    # Python's anchors are not JSON Schema's.
    schemas["Seed"]["properties"]["seed"]["pattern"] = "^[0-9a-f]{64}$"
    del schemas["Hello"]["properties"]["waits_outside"]  # Our own page's.
    received = ServerMessage.json_schema(ref_template=_REFERENCE.format("{model}"))
    schemas |= received.pop("$defs")
    return {"ClientMessage": {"oneOf": list(sent)}, "ServerMessage": received, **schemas}
