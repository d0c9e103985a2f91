"""A player's ratings, in a download, an erasure and a merge."""

from collections.abc import Mapping

from sqlalchemy import Connection, select

from tarneeb.features.accounts.player_data import PlayerData, exported_time, move_rows
from tarneeb.features.ratings import queue, reading
from tarneeb.features.ratings.schema import performances
from tarneeb.rules.games import GAMES


class RatingData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        return await self.server.database.run(_exported, player_id)

    async def erase(self, player_id: str) -> None:
        await self.delete_rows(player_id, performances)

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        # A game that both played in is measured again, as one person's.
        theirs, mine = (
            select(performances.c.game_id).filter_by(player_id=who) for who in (old_id, into_id)
        )
        both = db.scalars(theirs.intersect(mine)).all()
        move_rows(db, performances, old_id, into_id)
        for game_id in both:
            queue.add(db, game_id, due=0.0)


def _exported(db: Connection, player_id: str) -> dict[str, object]:
    histories = {game: reading.history(db, player_id, game) for game in GAMES}
    mine = select(performances).filter_by(player_id=player_id).order_by(performances.c.at)
    return {
        "ratings": {
            game: {"rating": points[-1].rating, "deviation": points[-1].deviation}
            for game, points in histories.items()
            if points
        },
        "performances": [
            {name: row[name] for name in row if name != "player_id"}
            | {"at": exported_time(row["at"])}
            for row in db.execute(mine).mappings()
        ],
    }
