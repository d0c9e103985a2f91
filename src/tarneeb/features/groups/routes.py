"""Groups, for their members."""

import contextlib
import secrets
import time
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from fastapi import Depends, Path, Query, Request, Response
from msgspec import Struct
from pydantic import BaseModel, Field
from sqlalchemy import select

from tarneeb.features.accounts.identity import Me, MeIfAny, Token
from tarneeb.features.daily import standings
from tarneeb.features.daily.routes import Paced, TheDaily, day_named
from tarneeb.features.groups import call_links, calling, games, membership, push, tables, tally
from tarneeb.features.groups.membership import Group
from tarneeb.features.groups.schema import members
from tarneeb.features.scorepad import pads
from tarneeb.records.views import RulesJson
from tarneeb.server import limits
from tarneeb.server.core import Server
from tarneeb.server.http.dependencies import COSTLY, TheServer, answer, charge, page_router
from tarneeb.server.names import clean_name, clean_title
from tarneeb.server.workers.threads import run_in_thread
from tarneeb.store.errors import StoreError
from tarneeb.tables.opening import checked_rules
from tarneeb.tables.refusals import RefusedError

PAGES = ("/groups", "/groups/{group_id}")
# The page asks every few seconds while it is in sight.
_HERE_SECONDS = 25

router = page_router()
Id = Annotated[str, Path(pattern="^[0-9a-z]{1,40}$")]
Key = Annotated[str, Field(pattern="^[0-9a-z]{1,40}$")]


async def _my_group(group_id: Id, me: Me, server: TheServer) -> Group:
    return await server.database.run(membership.group_for, group_id, me.id)


MyGroup = Annotated[Group, Depends(_my_group)]


async def _group_that_i_run(group: MyGroup) -> Group:
    if not group.admin:
        raise RefusedError("forbidden", "only an admin of the group may do that")
    return group


RunByMe = Annotated[Group, Depends(_group_that_i_run)]


class NewGroup(BaseModel):
    name: str
    rules: Any = {"preset": "classic"}


class GroupTerms(BaseModel):
    name: str
    call_link: str = Field("", max_length=500)


class Invitation(BaseModel):
    invitation: Key


class Seated(BaseModel):
    names: list[str] = Field(min_length=4, max_length=4)


class Device(BaseModel):
    endpoint: str
    p256dh: str
    auth: str
    language: Literal["en", "ar"]


class Calls(BaseModel):
    on: bool


class GroupMember(Struct):
    id: str
    name: str
    admin: bool
    here: bool  # At one of its tables, or looking at its page.


class GroupLine(Struct):
    """One of my groups. `here` names the others who are there now."""

    id: str
    name: str
    members: int
    here: list[str]


class GroupPage(Struct):
    id: str
    name: str
    invitation: str
    rules: RulesJson
    call_link: str | None
    admin: bool
    wants_calls: bool
    push_key: str
    pushes_here: bool  # This device takes them.
    members: list[GroupMember]
    tables: list[str]  # Those in use.
    pads: list[str]
    games: int
    real_games: int


class Invited(Struct):
    """`id` is given only to someone who is a member already."""

    name: str
    id: str | None


async def _members(server: Server, group_id: str) -> tuple[list[GroupMember], list[str]]:
    in_use = await tables.in_use(server, group_id)
    at_tables = {who for table in in_use for who in table.visitors}
    found = [
        GroupMember(who, name, admin, who in at_tables or seen > time.time() - _HERE_SECONDS)
        for who, name, admin, seen in await server.database.run(membership.members_of, group_id)
    ]
    return found, [table.id for table in in_use if table.visitors]


@router.get("/groups")
async def my_groups(me: MeIfAny, server: TheServer) -> Response:
    lines = []
    for group in await server.database.run(membership.groups_of, me.id) if me else ():
        everyone, _ = await _members(server, group.id)
        here = [each.name for each in everyone if each.here and me and each.id != me.id]
        lines.append(GroupLine(group.id, group.name, len(everyone), here))
    return answer(lines)


@router.post("/groups")
async def new_group(body: NewGroup, me: Me, server: TheServer) -> dict[str, str]:
    name, rules = clean_title(body.name), checked_rules(body.rules)
    server.limits.spend(limits.GATHERINGS, me.id)
    return {"id": await server.database.run(membership.create, me.id, name, rules)}


@router.post("/invitation")
async def read_invitation(body: Invitation, me: MeIfAny, server: TheServer) -> Response:
    group_id, name = await server.database.run(membership.invited_to, body.invitation)
    mine = await server.database.run(membership.groups_of, me.id) if me else []
    return answer(Invited(name, next((group.id for group in mine if group.id == group_id), None)))


@router.post("/invitation/accept")
async def join(body: Invitation, me: Me, server: TheServer) -> dict[str, str]:
    return {"id": await server.database.run(membership.join, body.invitation, me.id)}


@router.put("/me/push", status_code=204)
async def subscribe(body: Device, _: Me, token: Token, server: TheServer, request: Request) -> None:
    site = urlsplit(server.settings.public_url or str(request.url)).hostname or "localhost"
    subscription = push.Subscription(body.endpoint, body.p256dh, body.auth, body.language, site)
    push.check(subscription)
    await server.database.run(calling.subscribe, token, subscription)


@router.get("/groups/{group_id}")
async def group_page(group: MyGroup, me: Me, token: Token, server: TheServer) -> Response:
    run = server.database.run
    with contextlib.suppress(StoreError):  # A full disk must not stop a page that only reads.
        await run(membership.note_seen, group.id, me.id)
        await games.count_pads(server, group.id)
    everyone, in_use = await _members(server, group.id)
    played, real = await run(tally.counts, group.id)
    page = GroupPage(
        **group._asdict(),
        push_key=await run(push.public_key),
        pushes_here=await run(calling.is_subscribed, token),
        members=everyone,
        tables=in_use,
        pads=await run(games.pads_of, group.id),
        games=played,
        real_games=real,
    )
    return answer(page)


@router.get("/groups/{group_id}/tally/{size}", dependencies=COSTLY)
async def group_tally(
    group: MyGroup,
    size: Annotated[int, Path(ge=1, le=2)],
    server: TheServer,
    of: Annotated[list[str], Query(max_length=2)] = [],  # noqa: B006
) -> Response:
    await games.count_pads(server, group.id)
    found, people = await server.database.run(tally.results, group.id)
    return answer(await run_in_thread(tally.tally, found, people, size, tuple(sorted(of))))


@router.get("/groups/{group_id}/games", dependencies=COSTLY)
async def past_games(
    group: MyGroup, server: TheServer, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> Response:
    return answer(await server.database.run(tally.past_games, group.id, skip))


@router.get("/groups/{group_id}/daily/{day}/{preset}", dependencies=COSTLY)
async def daily_standings(
    group: MyGroup, day: str, preset: str, me: Me, server: TheServer, daily: TheDaily
) -> Response:
    ours = select(members.c.player_id).filter_by(group_id=group.id)
    field = standings.Field(day_named(daily, day, preset), preset, ours)
    return answer(await server.database.run(standings.around, field, me.id))


@router.post("/groups/{group_id}/seat")
async def sit(body: Paced, group: MyGroup, me: Me, server: TheServer, request: Request) -> Response:
    charge(request, limits.TABLES)
    return answer((await tables.sit(server, group, me.id, body.pace))._asdict())


@router.post("/groups/{group_id}/call")
async def call(group: MyGroup, me: Me, server: TheServer) -> Response:
    here = [who for table in await tables.in_use(server, group.id) for who in table.visitors]
    return answer(await calling.call(server, group, me, here))


@router.put("/groups/{group_id}/calls", status_code=204)
async def want_calls(body: Calls, group: MyGroup, me: Me, server: TheServer) -> None:
    await server.database.run(membership.change_member, group.id, me.id, wants_calls=body.on)


@router.post("/groups/{group_id}/pads")
async def new_pad(
    body: Seated, group: MyGroup, me: Me, server: TheServer, request: Request
) -> dict[str, str]:
    run, pad_id = server.database.run, secrets.token_hex(10)
    names = [*map(clean_name, body.names)]
    if "" in names or len({name.casefold() for name in names}) < len(names):
        raise RefusedError("bad_name", "each seat needs a name of its own")
    charge(request, limits.PADS)
    await run(pads.begin, pad_id, me.id, group.rules, names)
    await run(games.tie, group.id, pad_id)
    return {"id": pad_id}


@router.put("/groups/{group_id}/pads/{pad_id}", status_code=204)
async def tie_pad(pad_id: Id, group: MyGroup, me: Me, server: TheServer) -> None:
    if (await server.database.run(pads.read, pad_id)).keeper != me.id:
        raise RefusedError("forbidden", "only its keeper may tie a score pad to a group")
    if pad_id not in await server.database.run(games.pads_of, group.id):
        await server.database.run(games.tie, group.id, pad_id)


@router.delete("/groups/{group_id}/pads/{pad_id}", status_code=204)
async def untie_pad(pad_id: Id, group: MyGroup, me: Me, server: TheServer) -> None:
    if not group.admin and (await server.database.run(pads.read, pad_id)).keeper != me.id:
        raise RefusedError("forbidden", "only its keeper or an admin may untie a score pad")
    await server.database.run(games.untie, group.id, pad_id)


@router.put("/groups/{group_id}", status_code=204)
async def set_terms(body: GroupTerms, group: RunByMe, server: TheServer) -> None:
    name, link = clean_title(body.name), call_links.read(body.call_link)
    await server.database.run(membership.change, group.id, name=name, call_link=link)


@router.post("/groups/{group_id}/invitation", status_code=204)
async def replace_invitation(group: RunByMe, server: TheServer) -> None:
    await server.database.run(membership.replace_invitation, group.id)


@router.put("/groups/{group_id}/admins/{player_id}", status_code=204)
async def promote(player_id: Id, group: RunByMe, server: TheServer) -> None:
    await server.database.run(membership.change_member, group.id, player_id, admin=True)


@router.delete("/groups/{group_id}/members/{player_id}", status_code=204)
async def remove(player_id: Id, group: MyGroup, me: Me, server: TheServer) -> None:
    if player_id == me.id:
        await server.database.run(membership.leave, group.id, me.id)
    else:
        await _group_that_i_run(group)
        await server.database.run(membership.remove, group.id, player_id)
