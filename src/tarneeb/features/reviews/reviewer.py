"""Makes one seat's review of a finished hand: once, however many ask, and then it is kept."""

import asyncio
import contextlib
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from typing import Annotated, NamedTuple

from tarneeb.coach.decisions import decisions
from tarneeb.coach.verdicts import Judgement
from tarneeb.features.reviews import analyses
from tarneeb.features.reviews.messages import Judged
from tarneeb.features.reviews.replays import moments, stored_game
from tarneeb.records.record import Record
from tarneeb.rules.cards import Seat
from tarneeb.rules.hand import Hand
from tarneeb.server import metrics
from tarneeb.server.core import Server
from tarneeb.server.http.dependencies import service
from tarneeb.server.workers.pool import Priority
from tarneeb.store.errors import StoreError
from tarneeb.tables.refusals import RefusedError

MOST_AT_ONCE = 32
MOST_IN_BACKLOG = 200
_LOOK_AGAIN_SECONDS = 0.2


class Subject(NamedTuple):
    """The seat and the hand that a review is of."""

    record: Record
    hand_index: int
    seat: Seat
    game_id: str | None  # None for a file's hand.


class _Wish(NamedTuple):
    hands: list[tuple[int, Seat]]
    still_wanted: Callable[[], Awaitable[bool]]


class _Work:
    def __init__(self, hand: Hand, seat: Seat) -> None:
        turns = enumerate(zip(moments(hand), hand.actions, strict=True))
        # Forced turns too: they cost little, and the graph needs their chances.
        self.turns = [
            (at, now.view(seat), action) for at, (now, action) in turns if now.to_act == seat
        ]
        self.judgements: list[Judgement] = []
        self.subjects: dict[tuple[str, int], Subject] = {}
        self.readers = 0
        self.progress = asyncio.Event()
        self.over = False
        self.error: Exception | None = None

    def notify(self) -> None:
        self.progress.set()
        self.progress = asyncio.Event()


class Reviewer:
    """Shares each review in progress among its readers, and keeps it when it is done."""

    def __init__(self, server: Server) -> None:
        self._server, self._database, self._workers = server, server.database, server.workers
        self._works: dict[str, _Work] = {}
        self._making = 0
        self._backlog: dict[tuple[str, str], _Wish] = {}

    @property
    def working(self) -> bool:
        return self._workers.ready > 0

    async def review(
        self, subject: Subject, pay: Callable[[], None]
    ) -> AsyncGenerator[Judged, None]:
        """Each of the seat's turns as it is judged. `pay` is called if it has to be made."""
        work, told = self._work_on(subject, pay), 0
        work.readers += 1
        try:
            while told < len(work.judgements) or not work.over:
                if told == len(work.judgements):
                    await work.progress.wait()
                    continue
                yield Judged(work.turns[told][0], work.judgements[told])
                told += 1
        finally:
            work.readers -= 1
        if work.error:
            raise work.error

    def review_later(
        self,
        player: str,
        game_id: str,
        hands: Iterable[tuple[int, Seat]],
        still_wanted: Callable[[], Awaitable[bool]],
    ) -> None:
        """Reviews a player's hands when the workers have nothing better to do."""
        key = player, game_id
        if self.working and key not in self._backlog and len(self._backlog) < MOST_IN_BACKLOG:
            self._backlog[key] = _Wish(list(hands), still_wanted)
            if len(self._backlog) == 1:
                self._server.tasks.spawn(self._work_off_backlog())

    async def _work_off_backlog(self) -> None:
        while self._backlog:
            key, wish = next(iter(self._backlog.items()))
            try:
                with contextlib.suppress(RefusedError, StoreError):  # It will be asked for again.
                    await self._review_game(key[1], wish)
            finally:
                del self._backlog[key]

    async def _review_game(self, game_id: str, wish: _Wish) -> None:
        """The player may erase themselves at any point, and nothing of theirs may then be kept."""
        if not await wish.still_wanted():
            return
        record = (await stored_game(self._server, game_id)).record
        for hand, seat in wish.hands:
            await self._make_unwatched(Subject(record, hand, seat, game_id))
            if not await wish.still_wanted():
                await self._database.run(analyses.erase, [(game_id, hand, seat)])
                return

    async def _make_unwatched(self, subject: Subject) -> None:
        work = self._work_on(subject, pay=lambda: None)
        while not work.over:
            await work.progress.wait()
        if work.error:
            raise work.error

    def _work_on(self, subject: Subject, pay: Callable[[], None]) -> _Work:
        hand = subject.record.game.hands[subject.hand_index]
        key = analyses.key_of(hand, subject.seat)
        if key not in self._works:
            self._works[key] = _Work(hand, subject.seat)
            self._server.tasks.spawn(self._find_or_make(key, self._works[key], pay))
        if subject.game_id:
            self._works[key].subjects[subject.game_id, subject.hand_index] = subject
        return self._works[key]

    async def _find_or_make(self, key: str, work: _Work, pay: Callable[[], None]) -> None:
        try:
            if not await self._find(key, work):
                await self._make(key, work, pay)
            while work.subjects:
                place, subject = work.subjects.popitem()
                lost = _lost(subject, work)
                await self._database.run(analyses.note_loss, key, *place, subject.seat, lost)
        except (RefusedError, StoreError) as error:
            metrics.REVIEWS.labels("refused").inc()
            work.error = error
        finally:
            del self._works[key]
            work.over = True
            work.notify()

    async def _find(self, key: str, work: _Work) -> bool:
        if (kept := await self._database.run(analyses.kept, key)) is not None:
            work.judgements = kept
            metrics.REVIEWS.labels("found").inc()
        return kept is not None

    async def _make(self, key: str, work: _Work, pay: Callable[[], None]) -> None:
        self._workers.check_capacity(Priority.REVIEW)
        if self._making >= MOST_AT_ONCE:
            raise RefusedError("coach_busy", "the coach has too many reviews in hand")
        pay()
        self._making += 1
        try:
            run, began = self._database.run, time.time()
            while self._database.shared and not await run(analyses.claim, key, time.time()):
                await asyncio.sleep(_LOOK_AGAIN_SECONDS)
                if await self._find(key, work):
                    return
            await self._judge(work)
            await run(analyses.keep, key, work.judgements, time.time())
            metrics.REVIEWS.labels("made").inc()
            metrics.REVIEW_SECONDS.observe(time.time() - began)
        finally:
            self._making -= 1

    async def _judge(self, work: _Work) -> None:
        """A turn for each worker at a time, so that several reviews advance together."""
        while left := work.turns[len(work.judgements) :]:
            priority = Priority.REVIEW if work.readers else Priority.UNWATCHED
            batch = left[: max(1, self._workers.ready) if work.readers else 1]
            judging = (self._workers.judge(view, action, priority) for _, view, action in batch)
            work.judgements += await asyncio.gather(*judging)
            work.notify()


def _lost(subject: Subject, work: _Work) -> float | None:
    record, index, seat, _ = subject
    own = decisions(record.game.hands[index], seat, without=record.notes[index].by_bot)
    judged = {at: each for (at, _, _), each in zip(work.turns, work.judgements, strict=True)}
    losses = [judged[decision.at].loss for decision in own]
    return round(sum(losses), 2) if losses else None


TheReviewer = Annotated[Reviewer, service(Reviewer)]
