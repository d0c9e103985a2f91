"""Adding a passkey or a recovery code, signing in with one, and signing a device out.

Signing in gives a transfer key, so a browser that is already a guest is asked before it is merged.
"""

from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import Depends, Path, Request, Response
from pydantic import BaseModel, Field

from tarneeb.features.accounts import devices, transfers
from tarneeb.features.accounts.identity import Me, MeEvenIfBarred, Token, drop_cookie
from tarneeb.features.accounts.routes import Transfer, note_device
from tarneeb.features.sign_in import codes, keys, passkeys
from tarneeb.server import limits
from tarneeb.server.core import Server
from tarneeb.server.http.dependencies import TheServer, answer, charge, page_router
from tarneeb.server.http.previews import HOST
from tarneeb.tables.refusals import RefusedError

PAGES = ()
router = page_router()
Id = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,1400}$")]


class Credential(BaseModel):
    credential: dict[str, Any]


class Code(BaseModel):
    code: str = Field(max_length=1000)


async def _site(server: TheServer, request: Request) -> passkeys.Site:
    origin, host = request.headers.get("origin", ""), request.headers.get("host", "").lower()
    direct = HOST.fullmatch(host) and "[" not in host and origin.partition("://")[2] == host
    if not direct and origin != server.settings.public_url:
        raise RefusedError("bad_passkey", "passkeys work only from this server's own page")
    return passkeys.Site(origin, urlsplit(origin).hostname or "")


TheSite = Annotated[passkeys.Site, Depends(_site)]


@router.get("/me/keys")
async def my_keys(
    me: MeEvenIfBarred, token: Token, server: TheServer, request: Request
) -> Response:
    await note_device(server, token, request)
    return answer(await server.database.run(keys.keys_of, me.id, token))


@router.post("/me/code")
async def new_code(me: Me, server: TheServer) -> Code:
    server.limits.spend(limits.KEYS, me.id)
    return Code(code=await server.database.run(codes.replace, me.id))


@router.post("/me/passkeys/options")
async def adding_options(me: Me, server: TheServer, site: TheSite) -> Any:
    server.limits.spend(limits.KEYS, me.id)
    return await server.database.run(passkeys.adding_options, site, me)


@router.post("/me/passkeys", status_code=204)
async def add_passkey(
    body: Credential,
    me: Me,
    server: TheServer,
    site: TheSite,
    request: Request,
) -> None:
    label = devices.label_of(request.headers.get("user-agent", ""))
    await server.database.run(passkeys.add, site, me.id, body.credential, label)


@router.delete("/me/passkeys/{passkey_id}", status_code=204)
async def remove_passkey(passkey_id: Id, me: MeEvenIfBarred, server: TheServer) -> None:
    await server.database.run(keys.remove_passkey, me.id, passkey_id)


@router.delete("/me/devices/{device_id}", status_code=204)
async def sign_out(
    device_id: Id, me: MeEvenIfBarred, token: Token, server: TheServer, response: Response
) -> None:
    await server.database.run(devices.sign_out, me.id, device_id)
    await server.notices.signed_out(me.id)
    if not await server.players.valid([token]):
        drop_cookie(response)


@router.post("/sign-in/options")
async def sign_in_options(server: TheServer, site: TheSite, request: Request) -> Any:
    charge(request, limits.SIGN_INS)
    return await server.database.run(passkeys.sign_in_options, site)


@router.post("/sign-in/passkey")
async def sign_in_by_passkey(
    body: Credential, server: TheServer, site: TheSite, request: Request
) -> Transfer:
    charge(request, limits.SIGN_INS)
    return await _way_in(server, await server.database.run(passkeys.owner, site, body.credential))


@router.post("/sign-in/code")
async def sign_in_by_code(body: Code, server: TheServer, request: Request) -> Transfer:
    charge(request, limits.SIGN_INS)
    code = codes.read_code(body.code)
    if not code or not (owner := await server.database.run(codes.owner, code)):
        raise RefusedError("bad_code", "no player has that recovery code")
    return await _way_in(server, owner)


async def _way_in(server: Server, player_id: str) -> Transfer:
    return Transfer(key=await server.database.run(transfers.offer, player_id))
