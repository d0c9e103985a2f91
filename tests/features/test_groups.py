"""Groups: who sees inside, their tables, their tally, and calling the others."""

import contextlib
import json
import secrets
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import http_ece
import pytest

from tarneeb.features.accounts import players
from tarneeb.features.daily import attempts
from tarneeb.features.daily.deals import Outcome, Slot
from tarneeb.features.groups import call_links, membership, push
from tarneeb.features.groups.schema import group_tables, groups
from tarneeb.store.database import Database
from tarneeb.tables.refusals import RefusedError
from tests.cups import Cup
from tests.daily_deals import keep_deals
from tests.pads import contract
from tests.past_games import tables_with
from tests.playing import Guest
from tests.push_service import Phone, PushService
from tests.serving import Server, eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('groups') / 'tarneeb.db'}") as running:
        yield running


@pytest.fixture
def beside(server):
    with contextlib.closing(Database(server.database_url, beside_server=True)) as database:
        yield database


class Family:
    """The first of `members` is its admin."""

    def __init__(self, server, *names):
        self.members = [Guest(server, name) for name in names]
        self.id = self.members[0].ask("POST", "/app/groups", json={"name": "Friday"}).json()["id"]
        for guest in self.members[1:]:
            self.join(guest).raise_for_status()

    def ask(self, guest, method, path="", **body):
        return guest.ask(method, f"/app/groups/{self.id}{path}", json=body or None)

    def page(self, guest=None):
        return self.ask(guest or self.members[0], "GET").json()

    def join(self, guest, invitation=None):
        body = {"invitation": invitation or self.page()["invitation"]}
        return guest.ask("POST", "/app/invitation/accept", json=body)

    def sit(self, guest):
        return self.ask(guest, "POST", "/seat", pace="instant").json()

    def tally(self, size, *of):
        query = "&".join(f"of={guest.id}" for guest in of)
        lines = self.ask(self.members[0], "GET", f"/tally/{size}?{query}").json()
        return {
            "+".join(sorted(p["name"] for p in s["side"])): (s["won"], s["lost"]) for s in lines
        }


def test_only_members_see_inside_and_only_admins_change_it(server):
    family, stranger = Family(server, "Lina", "Omar"), Guest(server)
    lina, omar = family.members
    for path in ("", "/tally/1", "/games", f"/daily/{date(2026, 1, 1)}/classic"):
        assert family.ask(stranger, "GET", path).status_code == 404
        assert family.ask(omar, "GET", path).status_code == 200
    changes = [("PUT", ""), ("POST", "/invitation"), ("PUT", f"/admins/{omar.id}")]
    for method, path in [*changes, ("DELETE", f"/members/{lina.id}")]:
        assert family.ask(omar, method, path, name="Mine").status_code == 403
    cup = Cup(server, 0, organiser=omar, group=family.id)
    assert cup.enter(stranger).status_code == 403 and cup.enter(lina).is_success
    assert cup.run("POST", "/finish", lina).is_success

    old = family.page()["invitation"]
    family.ask(lina, "DELETE", f"/members/{omar.id}").raise_for_status()
    assert (family.ask(omar, "GET").status_code, family.join(omar).status_code) == (404, 403)
    family.ask(lina, "POST", "/invitation").raise_for_status()
    assert family.join(stranger, old).status_code == 404 and family.join(omar).is_success


def test_leaving_erasure_and_merging_leave_an_admin_and_the_last_one_out_leaves_nothing(
    server, beside
):
    family = Family(server, "Lina", "Omar", "Sami", "Rima")
    lina, omar, sami, rima = family.members

    def admins():
        return [member["name"] for member in family.page(rima)["members"] if member["admin"]]

    family.ask(lina, "DELETE", f"/members/{lina.id}").raise_for_status()
    assert admins() == ["Omar"]
    assert omar.ask("GET", "/app/me/data").json()["groups"][0]["admin"]
    omar.ask("POST", "/app/me/erase").raise_for_status()
    assert admins() == ["Sami"] and not tables_with(beside, [omar.id])
    sami.ask("POST", "/app/transfer", json=rima.ask("POST", "/app/me/transfer").json())
    assert admins() == ["Rima"] and len(family.page(rima)["members"]) == 1
    family.ask(rima, "DELETE", f"/members/{rima.id}").raise_for_status()
    assert not tables_with(beside, [family.id])


def test_a_group_never_has_more_than_200_members(database_url):
    with contextlib.closing(Database(database_url)) as database, database.engine.connect() as db:
        ids = [players.create(db, "")[0].id for _ in range(204)]
        group = membership.group_for(db, membership.create(db, ids[0], "Club", {}), ids[0])

        def joins(who):
            with database.engine.connect() as own, contextlib.suppress(RefusedError):
                return bool(membership.join(own, group.invitation, who))
            return False

        with ThreadPoolExecutor(4 if database.shared else 1) as threads:
            assert sum(threads.map(joins, ids[1:])) == 199


def test_nine_who_sit_down_at_once_on_two_nodes_fill_three_tables(postgres_url):
    one, other = Server(postgres_url), Server(postgres_url)
    other.launch()
    with one, other:
        family = Family(one, *"ABCDEFGHI")
        for guest in family.members[::2]:
            guest.server = other
        with ThreadPoolExecutor(9) as threads:
            tables = [seat["table"] for seat in threads.map(family.sit, family.members)]
        assert sorted(map(tables.count, set(tables))) == [1, 4, 4]
        assert [family.sit(guest)["table"] for guest in family.members] == tables
        with contextlib.closing(family.members[2].join(tables[2])):
            eventually(lambda: "C" in family.members[1].ask("GET", "/app/groups").json()[0]["here"])


def test_the_table_waits_for_someone_who_has_gone_to_call_the_others(server, beside):
    family = Family(server, "Lina", "Omar")

    def sit_after(seconds, guest):
        with beside.engine.connect() as db:
            db.execute(group_tables.update().values(used=group_tables.c.used - seconds))
        return family.sit(guest)["table"]

    lina, omar = family.members
    assert sit_after(0, lina) == sit_after(300, omar) == sit_after(3600, lina)


def test_a_game_at_our_table_counts_and_its_rules_are_remembered(server):
    family = Family(server, "Lina", "Omar")
    lina, omar = family.members
    table = family.sit(lina)["table"]
    with contextlib.closing(lina.join(table)) as socket:
        socket.send("configure", rules={"preset": "classic", "target": 31})
        for seat in (1, 2, 3):
            socket.send("add_bot", seat=seat, level="normal")
        socket.send("start")
        socket.my_turn()
        assert family.sit(omar) == {"table": table, "queue": True}
        last = socket.play_until(lambda state: state["status"] == "finished")
    eventually(lambda: family.page()["games"])
    won = int(last["result"]["winner"] == 0)
    assert (family.tally(1), family.tally(2)) == (
        {"Lina": (won, 1 - won)},
        {"+Lina": (won, 1 - won)},
    )
    [game] = family.ask(omar, "GET", "/games").json()
    assert game["review"] == last["game"] and family.page()["rules"]["target"] == 31


def test_games_on_a_score_pad_count_as_the_pad_stands(server):
    family = Family(server, "Lina", "Omar", "Sami")
    lina, omar, sami = family.members
    pad = family.ask(omar, "POST", "/pads", names=["lina", "Omar", "Teta", "Sami"]).json()["id"]

    def write(edit):
        edit["id"] = edit.get("hand") or secrets.token_hex(10)
        omar.ask("POST", f"/app/pads/{pad}", json={"edits": [edit]}).raise_for_status()
        return edit["id"]

    hands = [
        write(
            {
                "type": "write",
                "game": pad,
                "hand": secrets.token_hex(10),
                "written": contract(0, 7, 12),
            }
        )
        for _ in range(4)
    ]
    assert family.tally(2) == {"Lina+Teta": (1, 0), "Omar+Sami": (0, 1)}
    assert family.tally(1, lina) == {"Omar": (1, 0), "Sami": (1, 0)}
    assert family.tally(2, sami, omar) == {"Lina+Teta": (0, 1)}
    undo = write({"type": "undo", "edit": hands[-1]})
    assert family.tally(1) == {}
    write({"type": "undo", "edit": undo})
    assert family.ask(sami, "DELETE", f"/pads/{pad}").status_code == 403
    assert family.page()["real_games"] == 1
    omar.ask("DELETE", f"/app/pads/{pad}").raise_for_status()
    assert family.tally(1) == {} and family.page()["pads"] == []


def test_todays_standings_can_be_narrowed_to_the_group(server, beside):
    family, day = Family(server, "Lina", "Omar"), date(2026, 1, 1)
    keep_deals(beside, day)
    with beside.engine.connect() as db:
        for lead, guest in enumerate([*family.members, Guest(server, "Stranger")]):
            attempt = attempts.begin(db, guest.id, Slot(day, "classic", 1), ranked=True)
            attempts.finish(db, attempt, "", Outcome(0, 7, "S", 1, 7, lead), in_time=True)
    lines = family.ask(family.members[0], "GET", f"/daily/{day}/classic").json()["lines"]
    assert [(line["place"], line["name"]) for line in lines] == [(1, "Omar"), (2, "Lina")]


def test_a_call_link_is_https_and_is_found_in_what_was_pasted():
    link = "https://call.example.org/video/Ab9"
    for text in (
        link,
        f"\u200f {link}\r\n",
        f"Join my call: {link}.",
        link.removeprefix("https://"),
    ):
        assert call_links.read(text) == link
    assert call_links.read("  ") is None
    for text in ("http://example.org/a", "javascript:alert(1)", "https://a.org@b.org/", "our call"):
        with pytest.raises(RefusedError, match="https"):
            call_links.read(text)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com:8443/a",
        "https://example.org/.push.apple.com/a",
        "https://example.org\\.push.apple.com/a",
        "https://127.0.0.1/a",
    ],
)
def test_only_the_known_push_services_are_accepted(endpoint):
    """Nothing is sent here."""
    keys = Phone("/a").subscription
    push.check(push.Subscription(**keys | {"endpoint": "https://web.push.apple.com/Q"}, site=""))
    with pytest.raises(RefusedError, match="push service"):
        push.check(push.Subscription(**keys | {"endpoint": endpoint}, site=""))


def test_calling_pushes_once_to_those_who_asked_and_drops_what_has_ended(sqlite_url):
    service = PushService()
    env = {"PUSH_PORT": str(service.server_port), "PYTHONPATH": str(Path(__file__).parents[2])}
    with (
        service,
        Server(sqlite_url, env=env, command=(sys.executable, "-m", "tests.push_service")) as server,
        contextlib.closing(Database(sqlite_url, beside_server=True)) as database,
    ):
        paths = ["/lina/201", "/omar/201", "/gone/410", "/moved/307", "/unasked/201"]
        family, phones = Family(server, "Lina", *"BCDE"), [Phone(path, "ar") for path in paths]
        for guest, phone in zip(family.members, phones, strict=True):
            guest.ask("PUT", "/app/me/push", json=phone.subscription).raise_for_status()
            family.ask(guest, "PUT", "/calls", on=phone is not phones[-1]).raise_for_status()
        lina = family.members[0]
        assert family.ask(lina, "POST", "/call").json() == {"members": 3, "wait": 0}
        assert family.ask(family.members[1], "POST", "/call").json()["wait"] > 500
        eventually(lambda: not family.page(family.members[2])["pushes_here"])
        eventually(lambda: len(service.received) == 3 and "push not sent" in server.output)
        received = {path: (headers, body) for path, headers, body in service.received}
        assert set(received) == set(paths[1:4]) and "moved" not in server.output

        headers, body = received["/omar/201"]
        text = http_ece.decrypt(body, private_key=phones[1].key, auth_secret=phones[1].auth)
        words = "\u2068Lina\u2069 يناديك إلى الطاولة."
        assert json.loads(text) == {
            "title": "Friday",
            "body": words,
            "path": f"/groups/{family.id}",
        }
        signature = {name.lower(): value for name, value in headers.items()}["authorization"]
        assert signature.endswith(f"k={family.page()['push_key']}")
        with database.engine.connect() as db:
            db.execute(groups.update().values(called=0))
        assert family.ask(lina, "POST", "/call").json()["members"] == 2
        eventually(lambda: len(service.received) == 5)
        service.shutdown()
