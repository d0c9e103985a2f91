"""The ways back to a seat: a cookie, a transfer link, a spoken code, and a friend's say-so."""

import httpx

from tarneeb.remote.routes import find_invitation
from tests.playing import HTTP, Guest


def test_the_cookie_gives_the_token_back_but_authorises_nothing_itself(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        assert browser.post("/app/restore").json() is None
        made = browser.post("/api/v1/players", json={"name": "Lina"})
        assert "HttpOnly" in made.headers["set-cookie"]
        assert browser.post("/app/restore").json() == made.json() | {"name": "Lina", "former": []}
        assert browser.get("/app/me").status_code == 401


def test_a_transfer_link_works_once_and_both_browsers_keep_the_seat(server):
    guest = Guest(server, "Lina")
    table = guest.open_table()
    key = guest.ask("POST", "/app/me/transfer").json()
    moved = HTTP.post(f"{server.url}/app/transfer", json=key).json()
    assert HTTP.post(f"{server.url}/app/transfer", json=key).status_code == 404
    assert (moved["id"], guest.join(table).state["you"]) == (guest.id, 0)
    guest.token = moved["token"]
    assert guest.join(table).state["you"] == 0


def test_a_code_finds_its_table_however_it_is_typed(server):
    guest = Guest(server)
    table = guest.open_table()
    code = guest.ask("POST", f"/app/tables/{table}/code").json()["code"]
    assert guest.ask("POST", f"/app/tables/{table}/code").json()["code"] == code
    typed = f"{code[:3]} {code[3:]}".lower().translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
    assert HTTP.get(f"{server.url}/app/codes?text={typed}").json() == {"id": table}
    for pasted in [
        f"Code {code}",
        f"code?{code}/تعال",
        f"الرمز: \u2066{code}\u2069.",
        f"Table 2 code {' '.join(code)}!",
        f"234567.example/{code}/",
        f"https://example.org/t/{code}?utm_content=234567",
    ]:
        assert HTTP.get(f"{server.url}/app/codes", params={"text": pasted}).json() == {"id": table}
    for start in ("", "t/"):
        for tail in ("", ".", ")", "،", "\u200f", " ", "/", "?utm_source=x"):
            link = f"{server.url}/{start}{code}{tail}"
            assert HTTP.get(link).headers["location"] == f"/t/{table}", link
            assert find_invitation(f"({link}").table == table


def test_a_seated_friend_gives_a_lost_seat_back(server):
    lina, omar, again = Guest(server, "Lina"), Guest(server, "Omar"), Guest(server, "Omar 2")
    host = lina.join(table := lina.open_table(("me", "open", "easy", "easy")))
    lost = omar.join(table)
    lost.send("sit")
    lost.settle()
    back = again.join(table)
    host.send("start")
    back.until(lambda state: state["view"])
    back.send("ask_seat", seat=1)
    assert lost.next("asking")["seats"] == [[1, again.id, "Omar 2"]]
    assert host.refusal("give_seat", to=again.id) == "forbidden"
    lost.close()
    assert host.next("asking")["seats"] == [[1, again.id, "Omar 2"]]
    host.send("give_seat", to=again.id)
    assert back.until(lambda state: state["you"] == 1)["seats"][1]["name"] == "Omar 2"
    assert host.next("asking")["seats"] == []
    (game,) = again.ask("GET", "/app/games").json()["games"]
    assert (game["outcome"], game["you"], game["table"]) == ("unfinished", 1, table)
