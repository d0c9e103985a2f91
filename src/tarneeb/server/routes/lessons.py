"""Lessons at practice tables."""

import secrets

from fastapi import APIRouter, Request, Response

from tarneeb.coach.lessons import BOTS, LEARNER, lessons
from tarneeb.server import limits
from tarneeb.server.routes.common import TheHall, answer, charge
from tarneeb.server.routes.identity import Me
from tarneeb.tables.dealing import open_practice
from tarneeb.tables.refusals import RefusedError

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/lessons")
async def course() -> Response:
    """Every lesson's words. The cards are left to the tables."""
    told = [
        {
            "name": name,
            "title": lesson.title,
            "about": lesson.about,
            "remember": lesson.remember,
            "plays_on": lesson.plays_on,
            "positions": [position.steps for position in lesson.positions],
        }
        for name, lesson in lessons().items()
    ]
    return answer(told)


@router.post("/lessons/{name}/{number}")
async def open_position(
    name: str, number: int, me: Me, hall: TheHall, request: Request
) -> dict[str, str]:
    """A table at a lesson's position, counted from 0."""
    lesson = lessons().get(name)
    if lesson is None or number not in range(len(lesson.positions)):
        raise RefusedError("not_found", "there is no such lesson or position")
    charge(request, limits.TABLES)
    opened = open_practice(me.id, LEARNER, lesson.positions[number].hand, BOTS, secrets.token_hex)
    return {"id": await hall.open(opened)}
