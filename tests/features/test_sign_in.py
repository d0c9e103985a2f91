"""Recovery codes and devices. Passkeys need a browser: see tests/browser/test_passkeys.py."""

import contextlib
import time
from base64 import urlsafe_b64encode

import pytest
from websockets.exceptions import ConnectionClosed

from tarneeb.features.accounts.devices import label_of
from tarneeb.features.matchmaking import attendance
from tarneeb.features.sign_in.codes import read_code
from tarneeb.store.database import Database
from tests.past_games import tables_with
from tests.playing import HTTP, Guest
from tests.serving import Server, eventually

CODE = "K7MQ-2XCD-9FGH-3JKL-4NRT"


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", " – "),
        f"\u200f{CODE.replace('7', '٧')}\u200e.\r\n",
        f"Recovery code\nhttp://192.168.2.24:2345/me\n\n{CODE}\n",
        f"رمز الاسترداد: «{CODE}»",
    ],
)
def test_a_code_is_read_as_people_type_and_paste_it(typed):
    assert read_code(typed) == CODE.replace("-", "")
    assert read_code(typed.replace("T", "").replace("t", "")) is None


def test_a_device_is_named_in_our_own_words():
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) CriOS/120 Mobile Safari/604.1"
    assert (label_of(iphone), label_of("<b>curl</b>")) == ("Chrome, iPhone", "")


def new_code(guest):
    return guest.ask("POST", "/app/me/code").json()["code"]


def sign_in(server, code):
    return HTTP.post(f"{server.url}/app/sign-in/code", json={"code": code}).json()


def test_a_code_joins_another_guest_to_me_until_it_is_replaced_or_i_am_erased(database_url):
    with (
        Server(database_url) as server,
        contextlib.closing(Database(database_url, beside_server=True)) as database,
    ):
        lina, phone = Guest(server, "Lina"), Guest(server)
        old, code, phones = new_code(lina), new_code(lina), new_code(phone)
        assert sign_in(server, old)["code"] == sign_in(server, CODE)["code"] == "bad_code"
        assert not tables_with(database, [code, code.replace("-", "")])

        key = sign_in(server, code)
        asked = phone.ask("POST", "/app/transfer/preview", json=key).json()
        assert (asked["name"], asked["joining"]["keys"]) == ("Lina", 1)
        assert phone.ask("GET", "/app/identity").json()["id"] == phone.id
        assert phone.ask("POST", "/app/transfer", json=key).json()["id"] == lina.id
        stranger = HTTP.post(f"{server.url}/app/transfer", json=sign_in(server, phones))
        assert stranger.json()["id"] == lina.id

        data = lina.ask("GET", "/app/me/data").json()
        assert len(data["browsers"]) == 3 and data["recovery_code_made"]
        lina.ask("POST", "/app/me/erase").raise_for_status()
        assert sign_in(server, code)["code"] == "bad_code" and not tables_with(database, [lina.id])


def test_guessing_codes_and_passkeys_is_limited(sqlite_url):
    with Server(sqlite_url, env={"TARNEEB_RATE_LIMITS": "on"}) as server:
        code, headers = new_code(Guest(server)), {"origin": server.url}
        nested = {"clientDataJSON": urlsafe_b64encode(b"[" * 9000).decode()}
        answered = nested | {"authenticatorData": "", "signature": ""}
        whole = {"id": "AA", "rawId": "AA", "type": "public-key", "response": answered}
        for credential in ({}, {"id": "a", "rawId": "é", "response": {}}, whole):
            body = {"credential": credential}
            refused = HTTP.post(f"{server.url}/app/sign-in/passkey", json=body, headers=headers)
            assert refused.json()["code"] == "bad_passkey"
        assert [sign_in(server, CODE)["code"] for _ in range(17)] == ["bad_code"] * 17
        assert "rate_limited" in [sign_in(server, code).get("code") for _ in range(3)]
        assert HTTP.post(f"{server.url}/app/sign-in/options", headers=headers).status_code == 429


def test_signing_a_device_out_ends_its_token_its_link_and_its_sockets_on_every_node(postgres_url):
    one, other = Server(postgres_url), Server(postgres_url)
    other.launch()
    with one, other:
        lina, phone, omar = Guest(one), Guest(other), Guest(one)
        phone.ask("POST", "/app/transfer", json=sign_in(one, new_code(lina))).raise_for_status()
        table, way_back = lina.open_table(), phone.ask("POST", "/app/me/transfer").json()
        here, there = lina.join(table), phone.join(table)
        eventually(lambda: HTTP.get(f"{one.url}/app/company").json()["playing"])
        mine, theirs = lina.ask("GET", "/app/me/keys").json()["devices"]
        assert (mine["this"], theirs["this"]) == (True, False)

        omar.ask("DELETE", f"/app/me/devices/{theirs['id']}").raise_for_status()
        assert there.settle() and phone.ask("GET", "/app/me").is_success
        lina.ask("DELETE", f"/app/me/devices/{theirs['id']}").raise_for_status()
        assert there.next("error")["code"] == "unauthorized"
        with pytest.raises(ConnectionClosed):
            there.next("pong")
        assert phone.ask("GET", "/app/me").status_code == 401
        assert phone.ask("POST", "/app/transfer", json=way_back).status_code == 404
        assert here.settle()["you"] == 0
        here.close()


def test_the_home_page_is_told_who_plays_now_and_the_usual_hour(database_url):
    now, hour, day = time.time(), 3600, 24 * 3600
    with contextlib.closing(Database(database_url)) as database, database.engine.connect() as db:
        attendance.write(db, "a", now - day - 2 * hour, 0, 90)  # One big evening is no habit.
        for back in (1, 2, 3):
            assert attendance.read(db, "a", 0) == attendance.Company(0, None)
            for node in "ab":
                attendance.write(db, node, now - back * day - 5 * hour, 1, 1)
        attendance.write(db, "a", now, 9, 9)
        attendance.write(db, "b", now, 4, 4)
        company = attendance.read(db, "a", 3)
        assert company.playing == 7 and company.busiest // hour % 24 == (now // hour - 5) % 24
