"""Goes through the reviews of a player's latest games, for their costs and their mistakes."""

import contextlib
from collections import defaultdict
from collections.abc import Sequence

from msgspec import json
from sqlalchemy import Connection, delete, select

from tarneeb.coach.puzzles import Puzzle
from tarneeb.coach.themes import theme_of
from tarneeb.features.accounts import players
from tarneeb.features.history import index
from tarneeb.features.history.reviewing import GAMES_REVIEWED_UNASKED, ask_for_reviews
from tarneeb.features.puzzles.schema import mistakes, studied_hands
from tarneeb.features.reviews import analyses
from tarneeb.features.reviews.replays import moments, stored_game
from tarneeb.features.reviews.reviewer import Reviewer
from tarneeb.records.record import Record
from tarneeb.rules.cards import Seat
from tarneeb.rules.games import game_of
from tarneeb.server.core import Server
from tarneeb.store.database import insert
from tarneeb.store.errors import StoreError
from tarneeb.tables.refusals import RefusedError

Unstudied = list[tuple[index.Played, list[tuple[int, Seat]]]]


class Study:
    def __init__(self, server: Server, reviewer: Reviewer) -> None:
        self._server, self._run, self._reviewer = server, server.database.run, reviewer
        self._under_way: set[str] = set()

    async def catch_up(self, player_id: str) -> bool:
        """Starts on whatever is new. True if there is more to come."""
        behind = await index.catch_up(self._server.database, self._server.log, player_id, at_most=2)
        games = await self._run(index.games_of, player_id, GAMES_REVIEWED_UNASKED)
        losses = await self._run(analyses.losses_in, [game.game_id for game in games])
        reviewing = ask_for_reviews(self._server, self._reviewer, player_id, games, losses)
        new = losses.keys() - await self._run(_studied, player_id, games)
        by_game = [(g, [at for at in g.summary.hands if (g.game_id, *at) in new]) for g in games]
        todo = [(game, hands) for game, hands in by_game if hands]
        if todo and player_id not in self._under_way:
            self._under_way.add(player_id)
            self._server.tasks.spawn(self._study(player_id, todo))
        return behind or reviewing or bool(todo)

    async def _study(self, player_id: str, todo: Unstudied) -> None:
        try:
            with contextlib.suppress(RefusedError, StoreError):  # It will be asked for again.
                for game, hands in todo:
                    record = (await stored_game(self._server, game.game_id)).record
                    for hand, seat in hands:
                        await self._study_hand(player_id, game, record, hand, seat)
        finally:
            self._under_way.discard(player_id)

    async def _study_hand(
        self, player_id: str, game: index.Played, record: Record, at: int, seat: Seat
    ) -> None:
        hand, by_bot = record.game.hands[at], record.notes[at].by_bot
        judgements = await self._run(analyses.kept, analyses.key_of(hand, seat))
        turns = [(step, now) for step, now in enumerate(moments(hand)) if now.to_act == seat]
        costs, found = defaultdict[str, float](float), []
        for (step, now), judged in zip(turns, judgements or [], strict=False):
            if len(now.legal) > 1 and step not in by_bot:
                costs[theme := theme_of(now.view(seat))] += judged.loss
                if judged.grade in ("mistake", "blunder") and judged.reason:
                    found.append(Puzzle.at(now, theme, (judged.best,), judged.reason))
        await self._run(_keep, player_id, game, at, costs, found)


def _studied(db: Connection, player_id: str, games: Sequence[index.Played]) -> set[analyses.Place]:
    mine = select(studied_hands.c.game_id, studied_hands.c.hand).filter_by(player_id=player_id)
    ids = [game.game_id for game in games]
    done = {(game, at) for game, at in db.execute(mine.where(studied_hands.c.game_id.in_(ids)))}
    return {(g.game_id, *at) for g in games for at in g.summary.hands if (g.game_id, at[0]) in done}


def _keep(
    db: Connection,
    player_id: str,
    game: index.Played,
    hand: int,
    costs: dict[str, float],
    found: list[Puzzle],
) -> None:
    mine = {"player_id": player_id, "game": game_of(game.summary.preset)}
    for puzzle in found:
        text = json.encode(puzzle).decode()
        row = mine | {"puzzle_id": puzzle.id, "theme": puzzle.theme, "puzzle": text, "due": game.at}
        db.execute(insert(db, mistakes).values(row).on_conflict_do_nothing())
    summed = json.encode(costs).decode() if costs else None
    row = mine | {"game_id": game.game_id, "hand": hand, "at": game.at, "costs": summed}
    db.execute(insert(db, studied_hands).values(row).on_conflict_do_nothing())
    if players.current(db, player_id) is None:  # They were erased meanwhile.
        for rows in (mistakes, studied_hands):
            db.execute(delete(rows).filter_by(player_id=player_id))
