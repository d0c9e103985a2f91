"""What a player can sign in with, as they are shown it, and in a download, erasure and merge."""

from collections.abc import Mapping

from msgspec import Struct
from sqlalchemy import Connection, delete, select

from tarneeb.features.accounts import devices
from tarneeb.features.accounts.player_data import PlayerData, exported_time
from tarneeb.features.sign_in import codes
from tarneeb.features.sign_in.schema import challenges, passkeys, recovery_codes


class Passkey(Struct):
    """`label` is that of the device on which it was made."""

    id: str
    label: str
    created: float


class Keys(Struct):
    """My devices, and my ways onto another."""

    devices: list[devices.Device]
    passkeys: list[Passkey]
    code_made: float | None


def keys_of(db: Connection, player_id: str, token: str = "") -> Keys:
    mine = select(passkeys.c.id, passkeys.c.label, passkeys.c.created).filter_by(
        player_id=player_id
    )
    found = [Passkey(*row) for row in db.execute(mine.order_by(passkeys.c.created))]
    return Keys(devices.devices_of(db, player_id, token), found, codes.made_at(db, player_id))


def remove_passkey(db: Connection, player_id: str, passkey_id: str) -> None:
    db.execute(delete(passkeys).filter_by(player_id=player_id, id=passkey_id))


class KeyData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        keys = await self.server.database.run(keys_of, player_id)
        return {
            "browsers": [
                {"label": each.label, "seen": each.seen and exported_time(each.seen)}
                for each in keys.devices
            ],
            "passkeys": [
                {"label": each.label, "made": exported_time(each.created)} for each in keys.passkeys
            ],
            "recovery_code_made": keys.code_made and exported_time(keys.code_made),
        }

    async def shut_out(self, player_id: str) -> None:
        await self.erase(player_id)

    async def erase(self, player_id: str) -> None:
        await self.delete_rows(player_id, passkeys, recovery_codes, challenges)

    async def preview_merge(self, old_id: str, into_id: str) -> Mapping[str, object]:
        keys = await self.server.database.run(keys_of, old_id)
        return {"keys": len(keys.passkeys) + bool(keys.code_made)}

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        for rows in (passkeys, recovery_codes):
            db.execute(rows.update().filter_by(player_id=old_id).values(player_id=into_id))
