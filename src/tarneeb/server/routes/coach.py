"""Hints, reviews, and playing a position again."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from msgspec import json
from pydantic import BaseModel, Field

from tarneeb.bots.levels import BEST_LEVEL
from tarneeb.club import players
from tarneeb.records.record import Record
from tarneeb.server import limits, replays
from tarneeb.server.aside import aside
from tarneeb.server.hall import Hall
from tarneeb.server.reviewer import Subject
from tarneeb.server.routes.common import COSTLY, TheHall, TheReviewer, answer, charge
from tarneeb.server.routes.identity import Me
from tarneeb.server.thinkers import Rank
from tarneeb.server.wire.problems import problem_of
from tarneeb.server.wire.reviews import Replay
from tarneeb.store.errors import StoreError
from tarneeb.tables.commands import AskHint
from tarneeb.tables.dealing import open_practice
from tarneeb.tables.refusals import RefusedError

_CHANCES_SECONDS = 1.0

router = APIRouter(prefix="/app", include_in_schema=False)

Index = Annotated[int, Field(strict=True, ge=0)]


class Hint(BaseModel):
    ply: Index


class SeatInHand(BaseModel):
    """A hand of a game played here, or of a record."""

    game: str = ""
    record: str | None = None
    hand: Index
    seat: Annotated[Index, Field(le=3)]


class Position(SeatInHand):
    at: Index  # How many of the hand's actions stand.


@router.post("/tables/{table_id}/hint")
async def hint(table_id: str, body: Hint, me: Me, hall: TheHall) -> Response:
    async with hall.at(table_id) as live:
        hall.thinkers.check_room(Rank.HINT)  # Before the others are told that I asked.
        hall.limits.spend(limits.HINTS, me.id)
        await live.obey(me.id, AskHint(body.ply))
        table = live.table
    view = table.game.view(table.seat_of(me.id))
    if table.ply != body.ply or not view.legal:
        raise RefusedError("stale", "the table has moved on")
    return answer(await hall.thinkers.advise(view))


@router.get("/games/{game_id}/replay", dependencies=COSTLY)
async def game_replay(game_id: str, hall: TheHall, request: Request) -> Response:
    """Anyone may read it. A token only adds which player, and which table, is the reader's."""
    game = await replays.stored_game(hall, game_id)
    token = request.headers.get("authorization", "").removeprefix("Bearer ")
    me = await hall.database.run(players.identify, token) if token else None
    replay = await replays.replay_of_game(hall, game, me and me.id)
    if me and (table_id := await hall.database.run(replays.table_of, game_id)):
        with contextlib.suppress(RefusedError):
            table = await hall.look_at(table_id)
            ids = [me.id, *await hall.database.run(players.former_ids, me.id)]
            seated = any(person.id in ids for _, person in table.people())
            replay.table = table_id if seated else None
    return await _with_chances(hall, replay)


@router.post("/records")
async def file_replay(hall: TheHall, request: Request) -> Response:
    replay = await aside(replays.replay_of_file, await request.body())
    return await _with_chances(hall, replay)


async def _with_chances(hall: Hall, replay: Replay) -> Response:
    """The cards can be stepped through without the coach, so they do not wait long for it."""
    if lines := [hand.line for hand in replay.hands]:
        start = tuple(t - p for t, p in zip(lines[0].totals, lines[0].points, strict=True))
        totals = start, *(line.totals for line in lines)
        with contextlib.suppress(RefusedError, TimeoutError):
            async with asyncio.timeout(_CHANCES_SECONDS):
                replay.chances = await hall.thinkers.chances(replay.rules, totals)
    return answer(replay)


async def _record(hall: Hall, body: SeatInHand) -> Record:
    if body.record is None:
        record = (await replays.stored_game(hall, body.game)).record
    else:
        record = await aside(replays.read_record, body.record)
    if body.hand >= len(record.game.hands):
        raise RefusedError("not_found", "that game has no such finished hand")
    return record


@router.post("/reviews", dependencies=COSTLY)
async def review(
    body: SeatInHand, hall: TheHall, reviewer: TheReviewer, request: Request
) -> Response:
    """Streamed, so that the page shows progress and one node sees it through."""
    game_id = body.game if body.record is None else None
    subject = Subject(await _record(hall, body), body.hand, body.seat, game_id)
    judged = reviewer.review(subject, pay=lambda: charge(request, limits.REVIEWS))
    first = await anext(judged, None)  # A refusal at the outset gets its own status.

    async def lines() -> AsyncIterator[bytes]:
        try:
            yield json.encode(first) + b"\n" if first else b""
            async for each in judged:
                yield json.encode(each) + b"\n"
        except (RefusedError, StoreError) as error:
            yield json.encode(problem_of(error)) + b"\n"
        finally:
            await judged.aclose()

    unbuffered = {"x-accel-buffering": "no"}
    return StreamingResponse(lines(), headers=unbuffered, media_type="application/x-ndjson")


@router.post("/practice", dependencies=COSTLY)
async def practise(body: Position, me: Me, hall: TheHall, request: Request) -> dict[str, str]:
    hand = (await _record(hall, body)).game.hands[body.hand]
    if body.at >= len(hand.actions):
        raise RefusedError("malformed", "the hand is over by then")
    moment = next(islice(replays.moments(hand), body.at, None))
    charge(request, limits.TABLES)
    opened = open_practice(me.id, body.seat, moment, BEST_LEVEL, secrets.token_hex)
    return {"id": await hall.open(opened)}
