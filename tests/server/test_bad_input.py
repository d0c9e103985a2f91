"""Bad input changes nothing, and gets a coded error."""

import json
import random
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tarneeb.coach.lessons import lessons
from tests.fuzzing import damaged
from tests.pads import Pad, contract, undo
from tests.playing import HTTP, Guest, Socket
from tests.serving import Server

JUNK = [
    *(None, True, -1, 4, 10**30, 1.5, float("nan"), "", "x" * 500, "\0", "\ud800", "٧", "../.."),
    *([], [[]], [0, 9], {}, {"preset": None}, {"preset": ["classic"]}, {"\ud800": 1}),
]
ODD_PARTS = ["%00", "%ff%0a", "%ed%a0%80", "٧", "-1", "0" * 20, str(2**63), "9" * 5000]


def mangled(rng, message):
    data = bytearray(json.dumps(damaged(message, rng.choice(JUNK), rng)).encode())
    match rng.randrange(6):
        case 0:
            del data[rng.randrange(len(data)) :]
        case 1:
            data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


@pytest.fixture
def playing(server):
    guest = Guest(server)
    socket = guest.join(guest.open_table())
    socket.send("start")
    socket.my_turn()
    return socket


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "hello",
        "[]",
        "{}",
        '{"type": "dance"}',
        '{"type": "act"}',
        '{"type": "act", "ply": "0", "action": "pass"}',
        '{"type": "act", "ply": true, "action": "pass"}',
        '{"type": "sit", "seat": 4}',
        '{"type": "seed", "deal": 2, "seed": "abc"}',
        '{"type": "hello", "token": "again"}',
        '{"type": "ping", "deep": ' + "[" * 900 + "]" * 900 + "}",
        b"\xff\xfe",
    ],
    ids=lambda frame: repr(frame[:40]),
)
def test_a_malformed_message_is_refused_and_the_socket_plays_on(playing, frame):
    before = playing.state
    playing.raw.send(frame)
    assert playing.next("error")["code"] == "malformed"
    assert playing.act()["seq"] == before["seq"] + 1


def test_fields_that_we_do_not_know_are_ignored(playing):
    ply = playing.state["ply"]
    playing.send("act", ply=ply, action=playing.state["view"]["legal"][0], mood="[[[[[[[[[[[[")
    assert playing.next("state")["ply"] == ply + 1


def test_fuzzed_messages_change_nothing(playing):
    rng, before = random.Random(41), playing.settle()
    shapes = [
        {"type": "act", "ply": before["ply"], "action": "S2"},
        {"type": "seed", "deal": 1, "seed": "a" * 64},
        {"type": "configure", "rules": {"preset": "400"}, "clock": 15},
        {"type": "swap", "seats": [0, 1]},
        {"type": "add_bot", "seat": 1, "level": "easy"},
        {"type": "give_seat", "to": "nobody"},
        {"type": "claim", "ply": before["ply"]},
        {"type": "refuse_seat", "to": "nobody"},
        {"type": "nudge", "seat": 1},
        {"type": "ready", "deal": 1},
    ]
    for _ in range(1500):
        # Arabic-Indic seven would be a real bid.
        if b"u0667" not in (frame := mangled(rng, rng.choice(shapes))):
            playing.raw.send(frame)
            assert playing.read()["type"] == "error", frame
    assert playing.settle() == before


@pytest.fixture(params=["sqlite", "postgres"])
def either_server(request):
    if request.param == "sqlite":
        yield request.getfixturevalue("server")
    else:
        with Server(request.getfixturevalue("postgres_url")) as running:
            yield running


def sound_requests(guest):
    """For each route: its method, its path with the parts to fill in, and a body."""
    table, pad = guest.open_table(), Pad(guest)
    with closing(guest.join(table)) as socket:
        socket.send("start")
        game = socket.play_until(lambda state: state["sheet"])["game"]
    record = json.loads(guest.ask("GET", f"/api/v1/games/{game}/record").text)
    ticket = guest.ask("POST", "/app/match", json={}).json()["ticket"]
    place = {"game": game, "hand": 0, "seat": 0, "at": 1}
    hand = pad.hand(contract(0, 7, 8), before=None)
    bids = pad.hand({"type": "bids", "bids": [3] * 4, "tricks": [3, 3, 3, 4], "waived": False})
    edits = [pad.set_up(preset="400"), hand, bids, undo(hand)]
    new_table = {"rules": {"target": 31}, "seats": ["easy"] * 4, "pace": "fast", "clock": 9}
    return [
        ("POST", "/api/v1/players", [], {"name": "Lina"}),
        ("POST", "/api/v1/tables", [], new_table),
        ("GET", "/api/v1/tables/{}/record", [table], None),
        ("GET", "/api/v1/games/{}/record", [game], None),
        ("POST", "/app/transfer", [], {"key": "k"}),
        ("PUT", "/app/me", [], {"name": "Lina"}),
        ("POST", "/app/tables/{}/code", [table], None),
        ("GET", "/app/codes?text={}", ["222222"], None),
        ("POST", "/app/tables/{}/hint", [table], {"ply": 0}),
        ("GET", "/app/games?page={}", [1], None),
        ("GET", "/app/games/{}/replay", [game], None),
        ("POST", "/app/records", [], record),
        ("POST", "/app/reviews", [], place),
        ("POST", "/app/practice", [], place | {"record": json.dumps(record)}),
        ("POST", "/app/lessons/{}/{}", [next(iter(lessons())), 0], None),
        ("POST", "/app/lobby", [], {"rules": {"preset": "400"}}),
        ("POST", "/app/match", [], {"preset": "400", "with_friend": True, "pair": None}),
        ("POST", "/app/match/{}", [ticket], {"bots": True}),
        ("POST", "/app/match/{}/away", [ticket], None),
        ("POST", "/app/match/{}/cancel", [ticket], None),
        ("POST", "/app/pads/{}", [pad.id], {"edits": edits, "trial": False, "known": 0}),
        ("GET", "/app/pads/{}?known={}", [pad.id, 1], None),
        ("DELETE", "/app/pads/{}", [pad.id], None),
    ]


def test_fuzzed_requests_get_an_answer_and_never_a_crash(either_server):
    rng, guest = random.Random(400), Guest(either_server)
    for method, path, parts, body in sound_requests(guest):
        odd_paths = [
            path.format(*parts[:at], odd, *parts[at + 1 :])
            for at in range(len(parts))
            for odd in ODD_PARTS
        ]
        odd_bodies = [mangled(rng, body) for _ in range(30 if body else 0)]
        for asked, sent in [
            *((odd, json.dumps(body)) for odd in odd_paths),
            *((path.format(*parts), odd) for odd in odd_bodies),
        ]:
            reply = guest.ask(method, asked, content=sent)
            if not reply.is_success:
                assert reply.status_code < 500 or reply.json()["code"] == "no_coach", (asked, sent)
                assert reply.json().keys() >= {"code", "message"}


@pytest.mark.parametrize(
    ("body", "code", "says"),
    [
        ({"rules": {"preset": "clasic"}}, "bad_rules", "did you mean classic"),
        ({"rules": {"preset": "400", "kaboot": True}}, "bad_rules", "kaboot"),
        ({"rules": {"target": 50}}, "bad_rules", "41, 31, 51, 61"),
        ({"seats": ["me", "open"]}, "malformed", "four"),
        ({"pace": "warp"}, "malformed", "pace"),
        ({"clock": 0}, "malformed", "clock"),
    ],
)
def test_an_impossible_table_is_refused_with_the_reason(server, body, code, says):
    reply = Guest(server).ask("POST", "/api/v1/tables", json=body)
    assert (reply.status_code, reply.json()["code"]) == (400, code)
    assert says in reply.json()["message"]


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}])
def test_opening_a_table_needs_a_known_token(server, headers):
    reply = HTTP.post(f"{server.url}/api/v1/tables", json={}, headers=headers)
    assert (reply.status_code, reply.json()["code"]) == (401, "unauthorized")


@pytest.mark.parametrize("kind", ["tables", "games"])
@pytest.mark.parametrize("unknown", ["0" * 20, "%00", "'%20OR%201=1"])
def test_an_unknown_record_is_not_found(server, kind, unknown):
    reply = HTTP.get(f"{server.url}/api/v1/{kind}/{unknown}/record")
    assert (reply.status_code, reply.json()["code"]) == (404, "not_found")


def test_a_socket_needs_a_hello_a_known_token_and_a_real_table(server):
    guest = Guest(server)
    table = guest.open_table()
    for at, kind, token, code in [
        (table, "start", guest.token, "malformed"),
        (table, "hello", "wrong", "unauthorized"),
        ("0" * 20, "hello", guest.token, "not_found"),
    ]:
        socket = Socket(server, at)
        assert socket.refusal(kind, token=token) == code
        with pytest.raises(ConnectionClosed):
            socket.read()


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("<img src=x>", "<img src=x>"),
        ("'; DROP TABLE--", "'; DROP TABLE--"),
        ("  أبو \n زياد ", "أبو زياد"),
        ("\u202eevil\0\x1b[2J", "evil[2J"),
        ("می\u200cخواهم 👩\u200d🍳", "می\u200cخواهم 👩\u200d🍳"),
    ],
)
def test_a_name_stays_text_less_its_control_characters(server, given, kept):
    guest = Guest(server, given)
    assert guest.join(guest.open_table()).state["seats"][0]["name"] == kept


def test_a_name_over_16_characters_is_refused(server):
    Guest(server, "ش" * 16)
    reply = HTTP.post(f"{server.url}/api/v1/players", json={"name": "ش" * 17})
    assert (reply.status_code, reply.json()["code"]) == (400, "bad_name")
