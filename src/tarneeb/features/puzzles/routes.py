"""Showing a puzzle, taking its answer, and what costs a player most."""

import secrets
from typing import Annotated

from fastapi import Path, Query, Request, Response
from msgspec import Struct
from pydantic import BaseModel

from tarneeb.bots.levels import BEST_LEVEL
from tarneeb.coach.puzzles import Puzzle, mined
from tarneeb.coach.themes import Theme
from tarneeb.features.accounts.identity import Me, MeIfAny
from tarneeb.features.daily.days import Calendar
from tarneeb.features.puzzles import mistakes, solving
from tarneeb.features.puzzles.study import Study
from tarneeb.server import limits
from tarneeb.server.core import Server
from tarneeb.server.http.dependencies import (
    COSTLY,
    GameName,
    TheServer,
    answer,
    charge,
    page_router,
    service,
)
from tarneeb.server.people import Player
from tarneeb.server.workers.pool import Priority
from tarneeb.tables.puzzles import Marked, posed, table_at
from tarneeb.tables.refusals import RefusedError

PAGES = ("/puzzles", "/puzzles/{puzzle_id}")

router = page_router("/puzzles")
TheStudy = Annotated[Study, service(Study)]
PuzzleId = Annotated[str, Path(pattern="^[0-9a-z]{1,40}$")]


class Answer(BaseModel):
    action: str


class Progress(Struct):
    """How I am doing at puzzles, and today's."""

    level: int
    tried: int
    solved: int
    today: str
    today_theme: Theme
    today_solved: bool | None


@router.get("/progress/{game}")
async def progress(game: GameName, me: MeIfAny, server: TheServer) -> Response:
    who, run = me.id if me else "", server.database.run
    today = solving.of_the_day(game, Calendar(server.settings.time_zone).today())
    solver, solved = await run(solving.solver, who), await run(solving.result, who, today)
    return answer(Progress(*solver, today, mined()[today].theme, solved))


@router.get("/costs/{game}", dependencies=COSTLY)
async def costs(game: GameName, me: MeIfAny, server: TheServer, study: TheStudy) -> Response:
    studying = me is not None and await study.catch_up(me.id)
    found = await server.database.run(mistakes.costs_of, me.id if me else "", game)
    found.studying = studying
    return answer(found)


@router.get("/next/{game}", dependencies=COSTLY)
async def next_puzzle(
    game: GameName,
    me: MeIfAny,
    server: TheServer,
    theme: Theme | None = None,
    own: bool = False,
    after: Annotated[str, Query(pattern="^[0-9a-z]{0,40}$")] = "",
) -> dict[str, str]:
    """With `own`, my mistakes that are due come first."""
    wish, run = (me.id if me else "", game, theme, after), server.database.run
    mistake = await run(mistakes.next_due, *wish) if own else None
    return {"id": mistake or await run(solving.next_for, *wish)}


async def _puzzle(server: Server, puzzle_id: str, me: Player | None) -> Puzzle:
    found = mined().get(puzzle_id)
    if not found and me:
        found = await server.database.run(mistakes.find, me.id, puzzle_id)
    if found is None:
        raise RefusedError("not_found", "there is no such puzzle")
    return found


@router.get("/{puzzle_id}", dependencies=COSTLY)
async def pose(puzzle_id: PuzzleId, me: MeIfAny, server: TheServer) -> Response:
    puzzle, name = await _puzzle(server, puzzle_id, me), me.name if me else ""
    return answer(posed(puzzle_id, puzzle, name, BEST_LEVEL, secrets.token_hex))


@router.post("/{puzzle_id}")
async def mark(puzzle_id: PuzzleId, body: Answer, me: Me, server: TheServer) -> Response:
    server.limits.spend(limits.PUZZLES, me.id)
    puzzle, run = await _puzzle(server, puzzle_id, me), server.database.run
    hand = puzzle.hand()
    if body.action not in hand.legal:
        raise RefusedError("illegal", "that is not one of this seat's choices")
    solved, change, comes_back = body.action in puzzle.right, None, False
    if puzzle_id in mined():
        change = await run(solving.attempt, me.id, puzzle_id, solved)
    else:
        if not solved:  # A mistake need not have just one remedy.
            judged = await server.workers.judge(hand.view(hand.to_act), body.action, Priority.HINT)
            solved = judged.grade == "good"
        await run(mistakes.attempt, me.id, puzzle_id, solved)
        comes_back = not await run(mistakes.is_put_right, me.id, puzzle_id)
    level = (await run(solving.solver, me.id)).level
    return answer(Marked(solved, puzzle.right[0], puzzle.reason, level, change, comes_back))


@router.post("/{puzzle_id}/practice")
async def practise(
    puzzle_id: PuzzleId, me: Me, server: TheServer, request: Request
) -> dict[str, str]:
    opened = table_at(await _puzzle(server, puzzle_id, me), me.id, BEST_LEVEL, secrets.token_hex)
    charge(request, limits.TABLES)
    return {"id": await server.tables.open(opened)}
