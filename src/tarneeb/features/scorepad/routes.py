"""Score pads. The page chooses a new pad's id, so that one can be begun with no connection."""

from typing import Annotated

import msgspec
from fastapi import Depends, Request, Response
from msgspec.structs import replace

from tarneeb.features.accounts.identity import Me, MeEvenIfBarred
from tarneeb.features.scorepad import pads
from tarneeb.features.scorepad.edits import Batch, Id, Pad
from tarneeb.features.scorepad.view import view_of
from tarneeb.server import limits
from tarneeb.server.http.dependencies import COSTLY, TheServer, answer, charge, page_router
from tarneeb.server.workers.threads import run_in_thread
from tarneeb.tables.refusals import RefusedError

PAGES = ("/pad", "/pad/{pad_id}")
_RECENT = 12

router = page_router("/pads")


async def _pad_id(pad_id: str) -> str:
    try:
        msgspec.convert(pad_id, Id)
    except msgspec.ValidationError:
        raise pads.no_such_pad() from None
    return pad_id


_PadId = Annotated[str, Depends(_pad_id)]


async def _shown(pad: Pad) -> Response:
    return answer(await run_in_thread(view_of, pad))


@router.get("")
async def my_pads(me: Me, server: TheServer, request: Request) -> Response:
    kept = await server.database.run(pads.kept_by, me.id, _RECENT)
    for _ in kept:
        charge(request, limits.READINGS)
    return answer([await run_in_thread(view_of, pad) for pad in kept])


@router.get("/{pad_id}")
async def follow(pad_id: _PadId, server: TheServer, request: Request, known: int = 0) -> Response:
    """Pages ask every few seconds, so the usual answer is empty and costs one look-up."""
    if await server.database.run(pads.version, pad_id) == known:
        return Response(status_code=204)
    charge(request, limits.READINGS)
    return await _shown(await server.database.run(pads.read, pad_id))


@router.post("/{pad_id}", dependencies=COSTLY)
async def write(pad_id: _PadId, me: Me, server: TheServer, request: Request) -> Response:
    try:
        batch = msgspec.json.decode(await request.body(), type=Batch)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RefusedError("malformed", ascii(str(error))[1:-1][:200]) from None
    stores_new = batch.may_begin and not batch.trial
    if stores_new and await server.database.run(pads.version, pad_id) is None:
        # Tried first: a page resends what is refused, and would use up its whole café's allowance.
        await server.database.run(pads.write, pad_id, me.id, replace(batch, trial=True))
        charge(request, limits.PADS)
    return await _shown(await server.database.run(pads.write, pad_id, me.id, batch))


@router.delete("/{pad_id}", status_code=204)
async def erase(pad_id: _PadId, me: MeEvenIfBarred, server: TheServer) -> None:
    await server.database.run(pads.erase, me.id, pad_id)
