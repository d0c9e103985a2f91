"""A guest's options, name and tables, and the short codes that lead to them."""

import time
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from tarneeb.bots.levels import LEVELS
from tarneeb.club import codes, players, sittings
from tarneeb.club.names import MAX_NAME, clean_name
from tarneeb.rules.house import PRESETS, OwnBidRules, TarneebRules, choices
from tarneeb.server import limits
from tarneeb.server.address import Address
from tarneeb.server.routes.common import COSTLY, TheHall
from tarneeb.server.routes.identity import COOKIE, Me, Token, remember
from tarneeb.server.routes.public import Name
from tarneeb.tables.refusals import RefusedError

_RESUMABLE = 20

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
        "max_name": MAX_NAME,
        "reach": address.reach,
        "origin": address.invitations,
    }


@router.post("/restore")
async def restore(hall: TheHall, request: Request) -> dict[str, str] | None:
    token = request.cookies.get(COOKIE)
    player = await hall.database.run(players.identify, token) if token else None
    return player._asdict() | {"token": token} if player and token else None


@router.get("/me", dependencies=COSTLY)
async def about_me(
    me: Me, token: Token, hall: TheHall, request: Request, response: Response
) -> dict[str, Any]:
    remember(token, request, response)
    tables, done_with = [], []
    for table_id in await hall.database.run(sittings.recent_tables, me.id, _RESUMABLE):
        try:
            table = await hall.look_at(table_id)
        except RefusedError as refusal:
            if refusal.code != "closed":  # The operator may open it again.
                done_with.append(table_id)
            continue
        if (seat := table.seat_of(me.id)) is None or table.status == "finished":
            done_with.append(table_id)
            continue
        game = {"preset": table.rules.preset, "target": table.rules.target}
        scores = table.game.scores if table.game.hands else ()
        tables.append(
            {"id": table_id, "status": table.status, "you": seat, "scores": scores} | game
        )
    if done_with:
        await hall.database.run(sittings.forget, me.id, done_with, time.time())
    return me._asdict() | {"tables": tables}


@router.put("/me")
async def rename(body: Name, me: Me, hall: TheHall) -> dict[str, str]:
    name = clean_name(body.name)
    await hall.database.run(players.rename, me.id, name)
    await hall.renamed(me.id)
    return {"id": me.id, "name": name}


@router.post("/me/transfer")
async def offer_transfer(me: Me, hall: TheHall) -> Transfer:
    return Transfer(key=await hall.database.run(players.offer_transfer, me.id))


@router.post("/transfer")
async def take_transfer(
    body: Transfer, hall: TheHall, request: Request, response: Response
) -> dict[str, str]:
    taken = await hall.database.run(players.take_transfer, body.key)
    if taken is None:
        raise RefusedError("not_found", "that link has been used, or has expired")
    player, token = taken
    remember(token, request, response)
    return player._asdict() | {"token": token}


@router.post("/tables/{table_id}/code", dependencies=COSTLY)
async def table_code(table_id: str, _: Me, hall: TheHall) -> dict[str, str]:
    await hall.look_at(table_id)
    return {"code": await hall.database.run(codes.code_for, table_id)}


@router.get("/codes/{typed}")
async def find_table(typed: str, hall: TheHall, request: Request) -> dict[str, str]:
    address = limits.address_of(request.scope)
    hall.limits.spend(limits.GUESSES, address)
    code = codes.read_code(typed)
    table_id = await hall.database.run(codes.table_with, code) if code else None
    if table_id is None:
        raise RefusedError("not_found", "no table has that code")
    hall.limits.refund(limits.GUESSES, address)
    return {"id": table_id}
