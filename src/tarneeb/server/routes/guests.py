"""A guest's options, name and tables, and the short codes that lead to them."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from sqlalchemy import Connection

from tarneeb.bots.levels import LEVELS
from tarneeb.club import codes, players, transfers
from tarneeb.club.names import NAME, clean_name
from tarneeb.club.players import Player
from tarneeb.rules.house import PRESETS, OwnBidRules, TarneebRules, choices
from tarneeb.server import limits, merging
from tarneeb.server.address import Address
from tarneeb.server.hall import Hall
from tarneeb.server.my_tables import unfinished_tables
from tarneeb.server.routes.common import COSTLY, TheHall
from tarneeb.server.routes.identity import COOKIE, Me, Token, TokenIfAny, remember
from tarneeb.server.routes.public import Name
from tarneeb.tables.refusals import RefusedError

router = APIRouter(prefix="/app", include_in_schema=False)


class Transfer(BaseModel):
    key: str


@router.get("/options")
async def options(request: Request) -> dict[str, Any]:
    address: Address = request.app.state.address
    return {
        "presets": {name: rules.to_json() for name, rules in PRESETS.items()},
        "choices": {"tarneeb": choices(TarneebRules), "own_bids": choices(OwnBidRules)},
        "levels": list(LEVELS),
        "max_name": NAME.characters,
        "reach": address.reach,
        "origin": address.invitations,
    }


def _identity(db: Connection, token: str) -> dict[str, Any] | None:
    if (player := players.identify(db, token)) is None:
        return None
    return player._asdict() | {"token": token, "former": players.former_ids(db, player.id)}


@router.post("/restore")
async def restore(hall: TheHall, request: Request) -> dict[str, Any] | None:
    token = request.cookies.get(COOKIE)
    return await hall.database.run(_identity, token) if token else None


@router.get("/identity")
async def identity(token: Token, hall: TheHall) -> dict[str, Any] | None:
    """Who a token is by now: its player may have been renamed, merged or erased elsewhere."""
    return await hall.database.run(_identity, token)


@router.get("/me", dependencies=COSTLY)
async def about_me(
    me: Me, token: Token, hall: TheHall, request: Request, response: Response
) -> dict[str, Any]:
    remember(token, request, response)
    tables = [
        {
            "id": table_id,
            "status": table.status,
            "you": seat,
            "scores": table.game.scores if table.game.hands else (),
            "preset": table.rules.preset,
            "target": table.rules.target,
        }
        for table_id, table, seat in await unfinished_tables(hall, me.id)
    ]
    return me._asdict() | {"tables": tables}


@router.put("/me")
async def rename(body: Name, me: Me, hall: TheHall) -> dict[str, str]:
    name = clean_name(body.name)
    await hall.database.run(players.rename, me.id, name)
    await hall.renamed(me.id)
    return {"id": me.id, "name": name}


@router.post("/me/transfer")
async def offer_transfer(me: Me, hall: TheHall) -> Transfer:
    return Transfer(key=await hall.database.run(transfers.offer, me.id))


def _spent() -> RefusedError:
    return RefusedError("not_found", "that link has been used, or has expired")


async def _parties(hall: Hall, key: str, token: str) -> tuple[Player, Player | None]:
    """Who made the link, and who the browser that opens it is, if anyone."""
    maker = await hall.database.run(transfers.maker, key, token)
    if maker is None:
        raise _spent()
    me = await hall.database.run(players.identify, token)
    await merging.refuse_barred(hall, maker.id, (me or maker).id)
    return maker, me


@router.post("/transfer/preview", dependencies=COSTLY)
async def preview_transfer(body: Transfer, token: TokenIfAny, hall: TheHall) -> dict[str, Any]:
    """What taking the link would do. It spends nothing."""
    maker, me = await _parties(hall, body.key, token)
    joining = await merging.preview(hall, me, maker) if me and me.id != maker.id else None
    already = me is not None and me.id == maker.id
    return {"name": maker.name, "already": already, "joining": joining and joining._asdict()}


@router.post("/transfer")
async def take_transfer(
    body: Transfer, token: TokenIfAny, hall: TheHall, request: Request, response: Response
) -> dict[str, Any]:
    """A browser that is already a guest keeps its token, and that guest is merged."""
    maker, me = await _parties(hall, body.key, token)
    token = token if me else players.new_token()
    # In the browser that made it, the link stays good for the one that it is meant for.
    its_own = me is not None and me.id == maker.id
    if not its_own and not await hall.database.run(transfers.spend, body.key, token):
        raise _spent()
    if me:
        await merging.merge(hall, me.id, maker.id)
    else:
        await hall.database.run(players.add_token, maker.id, token)
    if (taken := await hall.database.run(_identity, token)) is None:
        raise _spent()
    remember(token, request, response)
    return taken


@router.post("/tables/{table_id}/code", dependencies=COSTLY)
async def table_code(table_id: str, _: Me, hall: TheHall) -> dict[str, str]:
    await hall.look_at(table_id)
    return {"code": await hall.database.run(codes.code_for, table_id)}


@router.get("/codes")
async def find_table(text: str, hall: TheHall, request: Request) -> dict[str, str]:
    address = limits.address_of(request.scope)
    hall.limits.spend(limits.GUESSES, address)
    code = codes.read_code(text)
    table_id = await hall.database.run(codes.table_with, code) if code else None
    if table_id is None:
        raise RefusedError("not_found", "no table has that code")
    hall.limits.refund(limits.GUESSES, address)
    return {"id": table_id}
