"""Nothing that a stranger or a passer-by leaves behind is kept for ever."""

import socket
import time
from contextlib import ExitStack, closing

from sqlalchemy import select

from tarneeb.features.accounts import devices, expiry, merges, players
from tarneeb.features.accounts.schema import players as player_rows
from tarneeb.features.accounts.schema import tokens
from tarneeb.features.moderation import bans
from tarneeb.store.database import Database
from tests.past_games import begun, keep, play
from tests.playing import HTTP, Guest


def test_a_connection_that_never_finishes_asking_is_closed_and_a_quiet_socket_is_not(server):
    guest, whole = Guest(server), b"HEAD /healthz HTTP/1.1\r\nHost: a\r\n\r\n"
    with ExitStack() as stack:
        seated = stack.enter_context(closing(guest.join(guest.open_table())))
        lines = [socket.create_connection(("127.0.0.1", server.port), 60) for _ in range(3)]
        _, half, again = map(stack.enter_context, lines)
        half.sendall(whole[:-2])
        again.sendall(whole)
        assert b" 200 " in again.recv(4096)
        again.sendall(b"\r\n")
        assert [line.recv(1) for line in lines] == [b""] * 3
        seated.settle()


def test_a_player_has_only_so_many_devices_and_keeps_the_latest_used(server):
    lina = Guest(server)
    lina.ask("GET", "/app/identity")
    made = []
    for _ in range(devices.MOST + 3):
        asker = {"Authorization": f"Bearer {made[-1] if made else lina.token}"}
        key = HTTP.post(f"{server.url}/app/me/transfer", headers=asker).json()
        made.append(HTTP.post(f"{server.url}/app/transfer", json=key).json()["token"])
    with (
        closing(Database(server.database_url, beside_server=True)) as database,
        database.engine.connect() as db,
    ):
        assert players.valid(db, [lina.token, *made]) == set(made[-devices.MOST :])


def test_only_guests_who_left_nothing_and_stayed_away_expire(database_url):
    with closing(Database(database_url)) as database, database.engine.connect() as db:
        played, barred, merged, into, seen = kept = [players.create(db, "")[0].id for _ in range(5)]
        for _ in range(250):
            players.create(db, "Passer-by")
        keep(database, play(begun([played, None, None, None]), hands=1))
        bans.ban(db, barred)
        merges.decide(db, merged, into)
        db.execute(tokens.update().filter_by(player_id=seen).values(seen=time.time() + 3600))

        def left_after(seconds):
            after = ""
            while after is not None:
                after = expiry.expire_some(db, after, time.time() + seconds)
            found = set(db.scalars(select(player_rows.c.id)))
            assert found == set(db.scalars(select(tokens.c.player_id)))
            return found

        assert len(left_after(expiry.UNUSED_SECONDS - 600)) == 255
        assert left_after(expiry.UNUSED_SECONDS + 600) == set(kept)


def test_a_program_that_is_in_use_does_not_expire(database_url):
    with closing(Database(database_url)) as database, database.engine.connect() as db:
        (_, token), _ = players.create(db, "In use"), players.create(db, "Forgotten")
        db.execute(player_rows.update().values(created=0))
        players.identify(db, token)
        expiry.expire_some(db, "", time.time())
        assert db.scalars(select(player_rows.c.name)).all() == ["In use"]
