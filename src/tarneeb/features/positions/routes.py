"""Where a position stands, what the coach makes of it, and playing it out."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from fastapi import Request, Response
from msgspec import Struct
from pydantic import BaseModel

from tarneeb.bots.levels import BEST_LEVEL
from tarneeb.features.accounts.identity import Me
from tarneeb.rules.cards import Action, Phase, Play, Seat, SeatAction, Trump
from tarneeb.rules.deal import Deal
from tarneeb.rules.ending import Ending, read_ending
from tarneeb.rules.errors import TarneebError
from tarneeb.rules.hand import Hand
from tarneeb.rules.position import ImpossibleError, PositionFault, possible_actions, read_position
from tarneeb.rules.presets import read_rules
from tarneeb.rules.tricks import trick_winners
from tarneeb.rules.view import View
from tarneeb.server import limits
from tarneeb.server.http.dependencies import COSTLY, TheServer, answer, charge, page_router
from tarneeb.server.workers.threads import run_in_thread
from tarneeb.tables.opening import open_practice
from tarneeb.tables.refusals import RefusedError

PAGES = ("/position",)
ME: Seat = 0

router = page_router("/positions")

T = TypeVar("T")


class Known(BaseModel):
    """What the asker knows, from seat 0."""

    rules: dict[str, Any]
    dealer: int
    scores: list[int]
    turned: str | None = None
    hand: list[str]
    actions: list[str]

    def view(self) -> View:
        rules = read_rules(self.rules)
        return read_position(
            rules, ME, self.dealer, self.hand, self.actions, self.scores, self.turned
        )


class OpenHands(BaseModel):
    hands: list[list[str]]
    trump: str
    leader: int
    actions: list[str]

    def ending(self) -> Ending:
        return read_ending(self.hands, self.trump, self.leader, self.actions)


class Standing(Struct, tag="standing"):
    """`possible` is what the seat to act may do, as far as the asker can know."""

    phase: Phase
    to_act: Seat | None
    possible: tuple[Action, ...]
    calls: tuple[SeatAction, ...]
    trump: Trump | None
    plays: tuple[Play, ...]
    winners: tuple[Seat, ...]


class Impossible(Struct, tag="impossible"):
    fault: PositionFault
    before: Standing | None  # Where it stood before the action at fault, if one is.


def _standing_of(given: Known | OpenHands) -> Standing:
    if isinstance(given, Known):
        view = given.view()
        won, possible = trick_winners(view.plays, view.trump), possible_actions(view)
        return Standing(view.phase, view.to_act, possible, view.calls, view.trump, view.plays, won)
    ending = given.ending()
    won, legal = trick_winners(ending.plays, ending.trump), ending.legal
    to_act = ending.to_act if legal else None
    return Standing("play" if legal else "over", to_act, legal, (), ending.trump, ending.plays, won)


async def _read(work: Callable[[], T]) -> T:
    try:
        return await run_in_thread(work)
    except TarneebError as error:
        raise RefusedError("malformed", str(error)) from None


def _standing_or_fault(given: Known | OpenHands) -> Standing | Impossible:
    try:
        return _standing_of(given)
    except ImpossibleError as error:
        if error.fault.at is None:
            return Impossible(error.fault, None)
        sound = given.model_copy(update={"actions": given.actions[: error.fault.at]})
        return Impossible(error.fault, _standing_of(sound))


async def _my_turn(body: Known) -> View:
    view = await _read(body.view)
    if not view.legal:
        raise RefusedError("malformed", "it is not seat 0's turn")
    return view


@router.post("/standing", dependencies=COSTLY)
async def standing(body: Known | OpenHands) -> Response:
    """It needs no coach, and the page asks after every tap."""
    return answer(await _read(partial(_standing_or_fault, body)))


@router.post("/ranking")
async def ranking(body: Known, server: TheServer, request: Request) -> Response:
    charge(request, limits.POSITIONS)
    return answer(await server.workers.rank_all(await _my_turn(body)))


@router.post("/solution")
async def solution(body: OpenHands, server: TheServer, request: Request) -> Response:
    charge(request, limits.POSITIONS)
    return answer(await server.workers.solve(await _read(body.ending)))


@router.post("/practice")
async def practise(body: Known, me: Me, server: TheServer, request: Request) -> dict[str, str]:
    """The unseen cards are dealt afresh each time."""
    charge(request, limits.TABLES)
    view = await _my_turn(body)
    cards = await server.workers.likely_hands(view, secrets.randbits(31))
    hand = Hand.start(view.rules, Deal.read(view.dealer, cards, view.turned), view.scores)
    for action in body.actions:
        hand = hand.act(action)
    opened = open_practice(me.id, ME, hand, BEST_LEVEL, secrets.token_hex)
    return {"id": await server.tables.open(opened)}
