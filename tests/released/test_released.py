"""What a release stored still opens whole, and what it offered is still there."""

import json
from contextlib import closing

import pytest
from sqlalchemy import select, union

from tarneeb.features.ratings.schema import performances, rating_queue
from tarneeb.store.database import Database
from tests.commands import tarneeb
from tests.playing import HTTP, Socket
from tests.released.kept import HERE, RELEASES, copy_of_database, having, read, surface, within
from tests.serving import Server


def test_there_is_a_release():
    assert "0.1.0" in RELEASES


@pytest.mark.parametrize("release", RELEASES)
def test_its_record_replays_and_verifies(release):
    file, before = HERE / release / "record.json", read(release, "facts")["replay"]
    assert within(before, json.loads(tarneeb("replay", file, "--json").stdout)) == before
    assert tarneeb("verify", file).returncode == 0


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
@pytest.mark.parametrize("release", RELEASES)
def test_its_database_opens_whole_and_play_goes_on(release, database, tmp_path, request):
    url, facts = copy_of_database(release, tmp_path), read(release, "facts")
    if database == "postgres":
        source, url = url, request.getfixturevalue("postgres_url")
        tarneeb("backup", url, "--database", source).check_returncode()
    with Server(url) as server:
        with closing(Database(url, beside_server=True)) as opened, opened.engine.connect() as db:
            to_rate = (select(rows.c.game_id) for rows in (rating_queue, performances))
            assert facts["game"] in db.scalars(union(*to_rate)).all()

        def get(path):
            headers = {"Authorization": f"Bearer {facts['token']}"}
            return HTTP.get(server.url + path, headers=headers).raise_for_status().json()

        record = read(release, "record")
        assert within(record, get(f"/api/v1/games/{facts['game']}/record")) == record
        history = get("/app/games")
        assert facts["game"] in [game["id"] for game in history["games"]]
        assert history["trend"]["total"]["reviewed"] == 1
        # This server has no coach, so the review can only be the one that was stored.
        hand = next(at for at, hand in enumerate(record["hands"]) if len(hand["actions"]) > 52)
        for source in (
            {"game": facts["game"]},
            {"record": json.dumps({**record, "hands": record["hands"][: hand + 1]})},
        ):
            review = HTTP.post(f"{server.url}/app/reviews", json=source | {"hand": hand, "seat": 0})
            lines = review.raise_for_status().text.splitlines()
            assert [json.loads(line)["type"] for line in lines] == ["judged"] * 14
        assert get(f"/app/pads/{facts['pad']}")["games"][0]["totals"] == [15, -9]
        with closing(Socket(server, facts["table"])) as socket:
            socket.send("hello", token=facts["token"])
            state = socket.next("state")
            assert within(facts["state"], state) == facts["state"]
            assert [sitter["name"] for sitter in state["seats"][:2]] == ["Lina", "عمر"]
            assert state["view"]["rules"] == state["rules"] == facts["state"]["view"]["rules"]
            socket.act()
        assert set(read(release, "surface")) - set(surface(server)) == set()


@pytest.mark.parametrize("release", having("regular"))
def test_its_groups_tournaments_results_and_keys_are_kept(release, tmp_path):
    kept, token = read(release, "regular"), read(release, "facts")["token"]
    with Server(copy_of_database(release, tmp_path)) as server:
        data = HTTP.get(f"{server.url}/app/me/data", headers={"Authorization": f"Bearer {token}"})
        assert all(kept["data"].values())
        assert within(kept["data"], data.json()) == kept["data"]
        cup = HTTP.get(f"{server.url}/api/v1/tournaments/{kept['cup']}").json()
        assert within(kept["standings"], cup["standings"]) == kept["standings"]
        assert HTTP.post(f"{server.url}/app/sign-in/code", json={"code": kept["code"]}).json()[
            "key"
        ]
