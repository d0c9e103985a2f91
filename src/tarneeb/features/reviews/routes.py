"""Hints, reviews, and playing a position again."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator
from itertools import islice
from typing import Annotated

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from msgspec import json
from pydantic import BaseModel, Field

from tarneeb.bots.levels import BEST_LEVEL
from tarneeb.features.accounts import players
from tarneeb.features.accounts.identity import Me, MeIfAny
from tarneeb.features.reviews import replays
from tarneeb.features.reviews.messages import Replay
from tarneeb.features.reviews.reviewer import Subject, TheReviewer
from tarneeb.records.record import Record
from tarneeb.rules.presets import read_rules
from tarneeb.server import limits
from tarneeb.server.core import Server
from tarneeb.server.http.dependencies import COSTLY, TheServer, answer, charge, page_router
from tarneeb.server.people import Player
from tarneeb.server.problems import problem_of
from tarneeb.server.workers.pool import Priority
from tarneeb.server.workers.threads import run_in_thread
from tarneeb.store.errors import StoreError
from tarneeb.tables.commands import AskHint
from tarneeb.tables.opening import open_practice
from tarneeb.tables.refusals import RefusedError

PAGES = ("/review", "/review/{game_id}")
_CHANCES_SECONDS = 1.0

router = page_router()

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
async def hint(table_id: str, body: Hint, me: Me, server: TheServer) -> Response:
    async with server.tables.use(table_id) as live:
        server.workers.check_capacity(Priority.HINT)  # Before the others are told that I asked.
        server.limits.spend(limits.HINTS, me.id)
        await live.handle(me.id, AskHint(body.ply))
        table = live.table
    view = table.game.view(table.seat_of(me.id))
    if table.ply != body.ply or not view.legal:
        raise RefusedError("stale", "the table has moved on")
    return answer(await server.workers.advise(view))


@router.get("/games/{game_id}/replay", dependencies=COSTLY)
async def game_replay(game_id: str, me: MeIfAny, server: TheServer) -> Response:
    """Anyone may read it, unless it is sealed. A token adds which player and table are mine."""
    game = await replays.game_for(server, game_id, me)
    replay = await replays.replay_of_game(server, game, me and me.id)
    if me and (table_id := await server.database.run(replays.table_of, game_id)):
        with contextlib.suppress(RefusedError):
            table = await server.tables.read(table_id)
            ids = [me.id, *await server.database.run(players.former_ids, me.id)]
            seated = any(person.id in ids for _, person in table.people())
            replay.table = table_id if seated else None
    return await _with_chances(server, replay)


@router.post("/records")
async def file_replay(server: TheServer, request: Request) -> Response:
    replay = await run_in_thread(replays.replay_of_file, await request.body())
    return await _with_chances(server, replay)


async def _with_chances(server: Server, replay: Replay) -> Response:
    """The cards can be stepped through without the coach, so they do not wait long for it."""
    if lines := [hand.line for hand in replay.hands]:
        start = tuple(t - p for t, p in zip(lines[0].totals, lines[0].points, strict=True))
        totals = start, *(line.totals for line in lines)
        with contextlib.suppress(RefusedError, TimeoutError):
            async with asyncio.timeout(_CHANCES_SECONDS):
                replay.chances = await server.workers.chances(read_rules(replay.rules), totals)
    return answer(replay)


async def _record(server: Server, body: SeatInHand, reader: Player | None) -> Record:
    if body.record is None:
        record = (await replays.game_for(server, body.game, reader)).record
    else:
        record = await run_in_thread(replays.read_record, body.record)
    if body.hand >= len(record.game.hands):
        raise RefusedError("not_found", "that game has no such finished hand")
    return record


@router.post("/reviews", dependencies=COSTLY)
async def review(
    body: SeatInHand, me: MeIfAny, server: TheServer, reviewer: TheReviewer, request: Request
) -> Response:
    """Streamed, so that the page shows progress and one node sees it through."""
    game_id = body.game if body.record is None else None
    subject = Subject(await _record(server, body, me), body.hand, body.seat, game_id)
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
async def practise(body: Position, me: Me, server: TheServer, request: Request) -> dict[str, str]:
    hand = (await _record(server, body, me)).game.hands[body.hand]
    if body.at >= len(hand.actions):
        raise RefusedError("malformed", "the hand is over by then")
    moment = next(islice(replays.moments(hand), body.at, None))
    charge(request, limits.TABLES)
    opened = open_practice(me.id, body.seat, moment, BEST_LEVEL, secrets.token_hex)
    return {"id": await server.tables.open(opened)}
