"""A player's tournaments, in a download, an erasure and a merge."""

from collections.abc import Mapping

from sqlalchemy import Connection

from tarneeb.features.accounts.player_data import PlayerData, move_rows
from tarneeb.features.tournaments import entries, storage
from tarneeb.features.tournaments.schema import tournament_players
from tarneeb.features.tournaments.standings import standings


class TournamentData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        run, found = self.server.database.run, []
        for tournament_id in await run(storage.listed, player_id):
            _, tournament = await run(storage.read, tournament_id)
            order, mine = [s.pair for s in standings(tournament)], tournament.pair_of(player_id)
            found.append(
                {
                    "id": tournament_id,
                    "name": tournament.terms.name,
                    "organiser": tournament.organiser == player_id,
                    "place": None if mine is None else order.index(mine) + 1,
                }
            )
        return {"tournaments": found}

    async def erase(self, player_id: str) -> None:
        run = self.server.database.run
        for tournament_id in await run(storage.listed, player_id):
            await run(storage.change, tournament_id, lambda each: entries.forget(each, player_id))
        await self.delete_rows(player_id, tournament_players)

    async def preview_merge(self, old_id: str, into_id: str) -> Mapping[str, object]:
        return {"tournaments": len(await self.server.database.run(storage.listed, old_id))}

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        for tournament_id in storage.listed(db, old_id):
            storage.change(db, tournament_id, lambda each: entries.forget(each, old_id, into_id))
        move_rows(db, tournament_players, old_id, into_id)
