"""Lessons at practice tables."""

import secrets

from fastapi import Request, Response

from tarneeb.coach.lessons import BOTS, LEARNER, course, lessons
from tarneeb.features.accounts.identity import Me
from tarneeb.server import limits
from tarneeb.server.http.dependencies import TheServer, answer, charge, page_router
from tarneeb.tables.opening import open_practice
from tarneeb.tables.refusals import RefusedError

PAGES = ("/learn", "/learn/{lesson}")

router = page_router()


@router.get("/lessons")
async def every_lesson() -> Response:
    return answer(course())


@router.post("/lessons/{name}/{number}")
async def open_position(
    name: str, number: int, me: Me, server: TheServer, request: Request
) -> dict[str, str]:
    """A table at a lesson's position, counted from 0."""
    lesson = lessons().get(name)
    if lesson is None or number not in range(len(lesson.positions)):
        raise RefusedError("not_found", "there is no such lesson or position")
    charge(request, limits.TABLES)
    opened = open_practice(me.id, LEARNER, lesson.positions[number].hand, BOTS, secrets.token_hex)
    return {"id": await server.tables.open(opened)}
