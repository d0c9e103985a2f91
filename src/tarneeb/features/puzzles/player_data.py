"""A player's puzzles and mistakes, in a download, an erasure and a merge."""

from collections.abc import Mapping

from msgspec import json
from sqlalchemy import Connection, select

from tarneeb.features.accounts.player_data import PlayerData, exported_time, move_rows
from tarneeb.features.puzzles import solving
from tarneeb.features.puzzles.schema import mistakes, puzzle_attempts, studied_hands

_TABLES = puzzle_attempts, studied_hands, mistakes


class PuzzleData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        return await self.server.database.run(_exported, player_id)

    async def erase(self, player_id: str) -> None:
        await self.delete_rows(player_id, *_TABLES)

    async def preview_merge(self, old_id: str, into_id: str) -> Mapping[str, object]:
        return {"puzzles": (await self.server.database.run(solving.solver, old_id)).tried}

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        for rows in _TABLES:
            move_rows(db, rows, old_id, into_id)


def _exported(db: Connection, player_id: str) -> dict[str, object]:
    tried, studied, own = (
        db.execute(select(rows).filter_by(player_id=player_id)).all() for rows in _TABLES
    )
    return {
        "puzzle_level": solving.solver(db, player_id).level,
        "puzzles": [
            {
                "id": row.puzzle_id,
                "solved": row.solved,
                "change": row.change,
                "time": exported_time(row.at),
            }
            for row in tried
        ],
        "costs": [
            {"game": row.game_id, "hand": row.hand, "points": json.decode(row.costs or "{}")}
            for row in studied
        ],
        "mistakes": [{"put_right": row.due is None, **json.decode(row.puzzle)} for row in own],
    }
