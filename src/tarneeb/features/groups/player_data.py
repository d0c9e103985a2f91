"""A player's groups, in a download, an erasure and a merge."""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, func, select

from tarneeb.features.accounts.player_data import PlayerData, move_rows
from tarneeb.features.accounts.schema import tokens
from tarneeb.features.groups import games, membership
from tarneeb.features.groups.schema import members, removed_members


class GroupData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        run = self.server.database.run
        mine = await run(membership.groups_of, player_id)
        return {
            "groups": [
                {"id": each.id, "name": each.name, "admin": each.admin, "calls": each.wants_calls}
                for each in mine
            ],
            "devices_taking_pushes": await run(_subscriptions, player_id),
        }

    async def erase(self, player_id: str) -> None:
        for group in await self.server.database.run(membership.groups_of, player_id):
            await games.count_pads(self.server, group.id)  # Their pads have just been erased.
            await self.server.database.run(membership.leave, group.id, player_id)
        await self.server.database.run(games.forget_name, player_id)
        await self.delete_rows(player_id, members, removed_members)

    async def preview_merge(self, old_id: str, into_id: str) -> Mapping[str, object]:
        return {"groups": len(await self.server.database.run(membership.groups_of, old_id))}

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        shared = {group.id for group in membership.groups_of(db, into_id)}
        for group in membership.groups_of(db, old_id):
            if group.id not in shared:
                membership.change_member(db, group.id, old_id, player_id=into_id)
                continue
            if kept := {name: True for name in ("admin", "wants_calls") if getattr(group, name)}:
                membership.change_member(db, group.id, into_id, **kept)
            db.execute(delete(members).filter_by(group_id=group.id, player_id=old_id))
        move_rows(db, removed_members, old_id, into_id)


def _subscriptions(db: Connection, player_id: str) -> int:
    return db.scalar(select(func.count(tokens.c.push)).where(tokens.c.player_id == player_id)) or 0
