"""Score pads. The page chooses a new pad's id, so that one can be begun with no connection."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Request, Response

from tarneeb.club import pads
from tarneeb.club.pad_edits import Id, PadEdit
from tarneeb.server import limits
from tarneeb.server.identity import Me, TheHall
from tarneeb.tables.refusals import RefusedError

_RECENT = 12

router = APIRouter(prefix="/app/pads", include_in_schema=False)


class _Batch(msgspec.Struct):
    edits: list[PadEdit]
    trial: bool = False


async def _pad_id(pad_id: str) -> str:
    try:
        msgspec.convert(pad_id, Id)
    except msgspec.ValidationError:
        raise RefusedError("not_found", "there is no such score pad") from None
    return pad_id


_PadId = Annotated[str, Depends(_pad_id)]


def _json(answer: object) -> Response:
    return Response(msgspec.json.encode(answer), media_type="application/json")


@router.get("")
async def my_pads(me: Me, hall: TheHall) -> Response:
    return _json(await hall.database.run(pads.kept_by, me.id, _RECENT))


@router.get("/{pad_id}")
async def follow(pad_id: _PadId, hall: TheHall, known: int = 0) -> Response:
    """Pages ask every few seconds, so the usual answer is empty and costs one look-up."""
    if await hall.database.run(pads.version, pad_id) == known:
        return Response(status_code=204)
    return _json(await hall.database.run(pads.read, pad_id))


@router.post("/{pad_id}")
async def write(pad_id: _PadId, me: Me, hall: TheHall, request: Request) -> Response:
    try:
        batch = msgspec.json.decode(await request.body(), type=_Batch)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RefusedError("malformed", ascii(str(error))[1:-1][:200]) from None
    if not batch.trial and await hall.database.run(pads.version, pad_id) is None:
        hall.limits.spend(limits.PADS, limits.address_of(request.scope))
    return _json(await hall.database.run(pads.write, pad_id, me.id, batch.edits, batch.trial))


@router.delete("/{pad_id}", status_code=204)
async def erase(pad_id: _PadId, me: Me, hall: TheHall) -> None:
    await hall.database.run(pads.erase, me.id, pad_id)
