"""Score pads. The page chooses a new pad's id, so that one can be begun with no connection."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Request, Response
from msgspec.structs import replace

from tarneeb.club import pads
from tarneeb.club.pad_edits import Batch, Id, Pad
from tarneeb.club.pad_view import view_of
from tarneeb.server import limits
from tarneeb.server.aside import aside
from tarneeb.server.routes.common import COSTLY, TheHall, answer, charge
from tarneeb.server.routes.identity import Me, MeEvenIfBarred
from tarneeb.tables.refusals import RefusedError

_RECENT = 12

router = APIRouter(prefix="/app/pads", include_in_schema=False)


async def _pad_id(pad_id: str) -> str:
    try:
        msgspec.convert(pad_id, Id)
    except msgspec.ValidationError:
        raise pads.no_such_pad() from None
    return pad_id


_PadId = Annotated[str, Depends(_pad_id)]


async def _shown(pad: Pad) -> Response:
    return answer(await aside(view_of, pad))


@router.get("")
async def my_pads(me: Me, hall: TheHall, request: Request) -> Response:
    kept = await hall.database.run(pads.kept_by, me.id, _RECENT)
    for _ in kept:
        charge(request, limits.READINGS)
    return answer([await aside(view_of, pad) for pad in kept])


@router.get("/{pad_id}")
async def follow(pad_id: _PadId, hall: TheHall, request: Request, known: int = 0) -> Response:
    """Pages ask every few seconds, so the usual answer is empty and costs one look-up."""
    if await hall.database.run(pads.version, pad_id) == known:
        return Response(status_code=204)
    charge(request, limits.READINGS)
    return await _shown(await hall.database.run(pads.read, pad_id))


@router.post("/{pad_id}", dependencies=COSTLY)
async def write(pad_id: _PadId, me: Me, hall: TheHall, request: Request) -> Response:
    try:
        batch = msgspec.json.decode(await request.body(), type=Batch)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RefusedError("malformed", ascii(str(error))[1:-1][:200]) from None
    stores_new = batch.may_begin and not batch.trial
    if stores_new and await hall.database.run(pads.version, pad_id) is None:
        # Tried first: a page resends what is refused, and would use up its whole café's allowance.
        await hall.database.run(pads.write, pad_id, me.id, replace(batch, trial=True))
        charge(request, limits.PADS)
    return await _shown(await hall.database.run(pads.write, pad_id, me.id, batch))


@router.delete("/{pad_id}", status_code=204)
async def erase(pad_id: _PadId, me: MeEvenIfBarred, hall: TheHall) -> None:
    await hall.database.run(pads.erase, me.id, pad_id)
