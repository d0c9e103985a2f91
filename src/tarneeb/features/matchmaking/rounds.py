"""Gathers the questions of those in quick match, and answers them together."""

import asyncio
import time

from tarneeb.features.matchmaking import quick_match
from tarneeb.features.matchmaking.quick_match import Ask, Match, StillSearching
from tarneeb.server.core import Server

_AT_ONCE = 500
# After a round it rests this many times as long as the round took, so one seeker never waits.
_REST, _LONGEST_REST = 10, 0.25
# A crowd asks less often, to keep to this many requests a second, but never seems to have gone.
_ASKS_A_SECOND = 200
_SLOWEST = 0.6 * quick_match.PRESENT_SECONDS

Answer = Match | StillSearching | None


class Rounds:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._asked: list[tuple[Ask, asyncio.Future[Answer]]] = []
        self._last_asked: dict[str, float] = {}
        self._answering = False

    async def ask(self, ask: Ask) -> Answer:
        self._asked.append((ask, answer := asyncio.Future[Answer]()))
        if not self._answering:
            self._answering = True
            self._server.tasks.spawn(self._answer_all())
        return await answer

    async def after_those_of(self, player_id: str) -> None:
        """Waits for a player's questions, which would otherwise undo their stepping away."""
        if theirs := [answer for ask, answer in self._asked if ask.player_id == player_id]:
            await asyncio.wait(theirs)

    async def _answer_all(self) -> None:
        try:
            while self._asked:
                some = self._asked[:_AT_ONCE]
                began = time.monotonic()
                await self._answer(some)
                del self._asked[: len(some)]
                await asyncio.sleep(min(_REST * (time.monotonic() - began), _LONGEST_REST))
        finally:
            self._answering = False

    async def _answer(self, some: list[tuple[Ask, asyncio.Future[Answer]]]) -> None:
        asks = [ask for ask, _ in some]
        try:
            answers = await self._server.database.run(quick_match.ask_all, asks)
        except Exception as error:  # Whatever it is, each request must be told, or it would hang.
            for _, waiting in some:
                if not waiting.done():
                    waiting.set_exception(error)
            return
        again_ms = self._pace_for(asks)
        for (_, waiting), answer in zip(some, answers, strict=True):
            if isinstance(answer, StillSearching):
                answer.again_ms = again_ms
            if not waiting.done():
                waiting.set_result(answer)

    def _pace_for(self, asks: list[Ask]) -> int:
        now = time.monotonic()
        since = now - quick_match.PRESENT_SECONDS
        self._last_asked = {who: at for who, at in self._last_asked.items() if at > since}
        self._last_asked |= {ask.player_id: now for ask in asks}
        return round(1000 * min(max(1, len(self._last_asked) / _ASKS_A_SECOND), _SLOWEST))
