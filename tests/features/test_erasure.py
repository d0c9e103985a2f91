"""An erasure that takes long or is cut short, and a download that meets a fault."""

import asyncio
import json
from contextlib import closing

import pytest

from tarneeb.features.accounts import erasure, players
from tarneeb.features.accounts.download import Download, unpacked
from tarneeb.features.accounts.erasure import Erasure
from tarneeb.features.accounts.merging import Merging
from tarneeb.features.accounts.player_data import PlayerData
from tarneeb.features.history import player_data
from tarneeb.features.history.player_data import GameData
from tarneeb.features.reviews import analyses
from tarneeb.features.sign_in.keys import KeyData
from tarneeb.features.sign_in.schema import recovery_codes
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.log import Log
from tests.nodes import node_on
from tests.past_games import begun, keep, keep_review, play, tables_with


class Stuck(PlayerData):
    async def erase(self, player_id):
        await asyncio.Event().wait()


def service(kind, database, *kinds):
    node = node_on(database)
    data = [each(node) for each in (*kinds, GameData, KeyData)]
    return kind(node, Merging(node, data), data)


def test_a_long_erasure_shuts_the_player_out_at_once_and_another_node_finishes_it(
    database_url, monkeypatch
):
    monkeypatch.setattr(erasure, "ANSWER_SECONDS", 0.1)
    monkeypatch.setattr(erasure, "TAKEN_UP_AFTER", 0)
    with closing(Database(database_url)) as database, database.engine.connect() as db:
        lina, token = players.create(db, "Lina")
        db.execute(recovery_codes.insert().values(hash="code", player_id=lina.id, created=0))
        keep(database, play(begun([lina.id, None, None, None]), hands=1))
        asyncio.run(service(Erasure, database, Stuck).erase(lina))
        assert players.identify(db, token) is None
        assert tables_with(database, ["Lina"]) == set()
        assert tables_with(database, [lina.id]) - {"log"} == {"players", "history"}

        async def on_another_node():
            finishing = asyncio.create_task(service(Erasure, database).keep_finishing())
            async with asyncio.timeout(30):
                while tables_with(database, [lina.id]) - {"log"}:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
            finishing.cancel()

        asyncio.run(on_another_node())


def test_the_bots_reviews_go_with_a_games_last_player(database_url, monkeypatch):
    monkeypatch.setattr(erasure, "ANSWER_SECONDS", 60)
    with closing(Database(database_url)) as database, database.engine.connect() as db:
        lina, omar = (players.create(db, "")[0] for _ in range(2))
        bench = play(begun([lina.id, None, omar.id, None]), hands=1)
        game, hand = keep(database, bench, summed_up=False), len(bench.table.game.hands) - 1
        for seat in range(4):
            keep_review(database, game, bench.table.game, hand, seat, 1.0)
        asyncio.run(service(Erasure, database).erase(lina))
        assert {seat for _, _, seat in analyses.losses_in(db, [game])} == {1, 2, 3}
        asyncio.run(service(Erasure, database).erase(omar))
        assert tables_with(database, [game]) == {"log"}
        assert db.execute(analyses.analyses.select()).all() == []


@pytest.mark.parametrize("faults", [3, 100])
def test_a_download_outlasts_a_brief_fault_and_is_never_cut_short(sqlite_url, monkeypatch, faults):
    monkeypatch.setattr(player_data, "_RETRY_SECONDS", 0)
    read, left = Log.game, iter(range(faults))

    async def failing(log, game_id):
        if game_id == games[0] and next(left, None) is not None:
            raise StoreError("it is away")
        return await read(log, game_id)

    monkeypatch.setattr(Log, "game", failing)
    with closing(Database(sqlite_url)) as database, database.engine.connect() as db:
        lina, _ = players.create(db, "Lina")
        games = [
            keep(database, play(begun([lina.id, None, None, None]), hands=1), at) for at in (1, 2)
        ]
        making = service(Download, database).gzipped(lina)
        if faults > 10:
            with pytest.raises(StoreError):
                asyncio.run(making)
        else:
            data = json.loads(b"".join(unpacked(asyncio.run(making))))
            assert [game["id"] for game in data["games"]] == games[::-1]
