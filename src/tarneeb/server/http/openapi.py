"""What the OpenAPI document says beyond the routes: the socket, and the shapes of its messages."""

from typing import Any

from fastapi import APIRouter, FastAPI
from pydantic import BaseModel

from tarneeb.server.http.schemas import Schema, schemas_of
from tarneeb.server.live.incoming import Hello, Ping
from tarneeb.server.live.outgoing import Pong
from tarneeb.server.problems import Problem
from tarneeb.tables import commands
from tarneeb.tables.messages import PUBLIC, State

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
_RECEIVED = ("State", "Sitter", "NextDeal", "Result", "Proof", "Problem", "Pong")
_PREFIX = "#/components/schemas/"


class Error(BaseModel):
    code: str
    message: str


def public_router() -> APIRouter:
    """For the routes that are offered to programs, and so are kept for ever."""
    return APIRouter(responses={"default": {"model": Error, "description": "Nothing changed."}})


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
    sent, schemas = schemas_of(_SENT, _PREFIX)
    # Python's anchors are not JSON Schema's.
    schemas["Seed"]["properties"]["seed"]["pattern"] = "^[0-9a-f]{64}$"
    for pages_own in ("waits_outside", "patches"):
        del schemas["Hello"]["properties"][pages_own]
    received, whole = schemas_of((State, Problem, Pong), _PREFIX)
    schemas |= {name: _public_part(whole[name]) for name in _RECEIVED}
    # Programs know it by this name, and must expect codes that are added later.
    schemas["Refusal"] = schemas.pop("Problem") | {"title": "Refusal"}
    schemas["Refusal"]["properties"]["code"] = {"type": "string"}
    received[1] = {"$ref": _PREFIX + "Refusal"}
    return {"ClientMessage": {"oneOf": sent}, "ServerMessage": {"anyOf": received}, **schemas}


def _public_part(schema: Schema) -> Schema:
    """Without the fields that only our page uses. A schema with no marked field is all public."""
    fields = schema["properties"]
    promised = {name for name, field in fields.items() if field.pop(PUBLIC, False)}
    kept = {name: fields[name] for name in fields if name in promised | {"type"} or not promised}
    return schema | {"properties": kept, "required": [n for n in schema["required"] if n in kept]}
