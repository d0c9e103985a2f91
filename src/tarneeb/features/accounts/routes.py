"""Becoming a guest, a guest's name, moving to another browser, and their data."""

import contextlib
from typing import Annotated

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from msgspec import Struct
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from tarneeb.features.accounts import devices, players, transfers
from tarneeb.features.accounts.download import Download, unpacked
from tarneeb.features.accounts.erasure import Erasure
from tarneeb.features.accounts.identity import (
    COOKIE,
    Me,
    MeEvenIfBarred,
    Token,
    TokenIfAny,
    drop_cookie,
    remember,
)
from tarneeb.features.accounts.merging import Joining, Merging
from tarneeb.server import limits
from tarneeb.server.core import Server
from tarneeb.server.http.dependencies import COSTLY, TheServer, answer, charge, page_router, service
from tarneeb.server.http.openapi import public_router
from tarneeb.server.names import NAME, clean_name
from tarneeb.server.people import Player
from tarneeb.store.errors import StoreError
from tarneeb.tables.refusals import RefusedError

PAGES = ("/me",)

public, router = public_router(), page_router()

TheMerging = Annotated[Merging, service(Merging)]
TheDownload = Annotated[Download, service(Download)]
TheErasure = Annotated[Erasure, service(Erasure)]


class Name(BaseModel):
    name: str = Field("", description=f"At most {NAME.characters} characters, in any script.")


class Guest(BaseModel):
    id: str
    token: str


class Transfer(BaseModel):
    key: str


class Identity(Struct):
    """Who a browser is. `former` holds the ids of the guests who were merged into this one."""

    id: str
    token: str
    name: str
    former: list[str] = []


class TransferPreview(Struct):
    """What opening a transfer link would do. `name` is its maker's."""

    name: str
    already: bool  # This browser is that player.
    joining: Joining | None


@public.post("/api/v1/players")
async def new_guest(body: Name, server: TheServer, request: Request, response: Response) -> Guest:
    """A guest, with no sign-up. The token is the only way to be this player."""
    name = clean_name(body.name)
    charge(request, limits.GUESTS)
    player, token = await server.database.run(players.create, name)
    remember(token, request, response)
    return Guest(id=player.id, token=token)


def _identity(db: Connection, token: str) -> Identity | None:
    if (player := players.identify(db, token)) is None:
        return None
    return Identity(player.id, token, player.name, players.former_ids(db, player.id))


async def note_device(server: Server, token: str, request: Request) -> None:
    with contextlib.suppress(StoreError):  # A full disk must not stop a page that only reads.
        await server.database.run(devices.note_use, token, request.headers.get("user-agent", ""))


@router.post("/restore")
async def restore(server: TheServer, request: Request) -> Response:
    token = request.cookies.get(COOKIE)
    return answer(await server.database.run(_identity, token) if token else None)


@router.get("/identity")
async def identity(token: Token, server: TheServer, request: Request) -> Response:
    """Who a token is by now: its player may have been renamed, merged or erased elsewhere."""
    await note_device(server, token, request)
    return answer(await server.database.run(_identity, token))


@router.put("/me")
async def rename(body: Name, me: Me, server: TheServer) -> dict[str, str]:
    name = clean_name(body.name)
    await server.database.run(players.rename, me.id, name)
    await server.notices.renamed(me.id)
    return {"id": me.id, "name": name}


@router.get("/me/data")
async def download(
    me: MeEvenIfBarred, server: TheServer, download: TheDownload, request: Request
) -> Response:
    server.limits.spend(limits.DOWNLOADS, me.id)
    parts, kind = await download.gzipped(me), "application/json"
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(b"".join(parts), headers={"content-encoding": "gzip"}, media_type=kind)
    return StreamingResponse(unpacked(parts), media_type=kind)


@router.post("/me/erase", status_code=204)
async def erase(me: MeEvenIfBarred, erasure: TheErasure, response: Response) -> None:
    await erasure.erase(me)
    drop_cookie(response)


@router.post("/me/transfer")
async def offer_transfer(me: Me, server: TheServer) -> Transfer:
    return Transfer(key=await server.database.run(transfers.offer, me.id))


def _spent() -> RefusedError:
    return RefusedError("not_found", "that link has been used, or has expired")


async def _parties(
    server: Server, merging: Merging, key: str, token: str
) -> tuple[Player, Player | None]:
    """Who made the link, and who the browser that opens it is, if anyone."""
    maker = await server.database.run(transfers.maker, key, token)
    if maker is None:
        raise _spent()
    me = await server.players.identify(token)
    await merging.refuse_barred(maker.id, (me or maker).id)
    return maker, me


@router.post("/transfer/preview", dependencies=COSTLY)
async def preview_transfer(
    body: Transfer, token: TokenIfAny, server: TheServer, merging: TheMerging
) -> Response:
    """What taking the link would do. It spends nothing."""
    maker, me = await _parties(server, merging, body.key, token)
    already = me is not None and me.id == maker.id
    joining = await merging.preview(me, maker) if me and not already else None
    return answer(TransferPreview(maker.name, already, joining))


@router.post("/transfer")
async def take_transfer(
    body: Transfer, token: TokenIfAny, server: TheServer, merging: TheMerging, request: Request
) -> Response:
    """A browser that is already a guest keeps its token, and that guest is merged."""
    maker, me = await _parties(server, merging, body.key, token)
    token = token if me else players.new_token()
    # In the browser that made it, the link stays good for the one that it is meant for.
    its_own = me is not None and me.id == maker.id
    if not its_own and not await server.database.run(transfers.spend, body.key, token):
        raise _spent()
    if me:
        await merging.merge(me.id, maker.id)
    else:
        await server.database.run(players.add_token, maker.id, token)
    if (taken := await server.database.run(_identity, token)) is None:
        raise _spent()
    await note_device(server, token, request)
    if await server.database.run(devices.trim, taken.id, token):
        await server.notices.signed_out(taken.id)
    remember(token, request, response := answer(taken))
    return response
