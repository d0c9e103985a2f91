import io
import json
from random import Random

import pytest
from hypothesis import given

from tarneeb import UnreadableError, bot, preset
from tarneeb.arena.protocol import speak
from tarneeb.bots.levels import LEVELS
from tarneeb.records.views import read_view, write_view
from tests.cards import any_rules, examples, random_states, seeds
from tests.commands import complaint, tarneeb
from tests.fuzzing import any_json, damaged

SHORTENED = {
    "rules": {"preset": "classic"},
    "seat": 1,
    "dealer": 3,
    "phase": "play",
    "to_act": 1,
    "hand": ["SK", "S4", "HA"],
    "calls": [[0, "7"], [1, "pass"], [2, "pass"], [3, "pass"]],
    "trump": "S",
    "turned": None,
    "plays": [[0, "SA"]],
    "scores": [12, -7],
    "legal": ["SK", "S4"],
}


def as_json(view):
    return json.loads(json.dumps(write_view(view)))


def replies(*requests, player=None):
    lines = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in requests]
    output = io.BytesIO()
    speak(player or bot("normal"), "normal", io.BytesIO(b"\n".join(lines)), output)
    return [json.loads(line) for line in output.getvalue().splitlines()]


@examples(60)
@given(any_rules, seeds)
def test_every_view_is_read_back_as_written(rules, seed):
    rng = Random(seed)
    for hand in random_states(rules, rng):
        view = hand.view(rng.choice([hand.to_act, hand.to_act, 0, None]))
        assert read_view(as_json(view)) == view


def test_a_view_has_exactly_the_documented_fields():
    assert as_json(read_view(SHORTENED | {"mood": 1})) == SHORTENED | {"rules": preset().to_json()}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_answers_a_view_with_a_shortened_hand(level):
    (reply,) = replies({"id": 2, "view": SHORTENED, "ms": 20}, player=bot(level))
    assert reply == {"id": 2, "action": "S4"}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"hand": None}, "expected text or a list, got null at `hand`"),
        ({"seat": 4}, "seat is 0, 1, 2 or 3"),
        ({"phase": "deal"}, "'deal' at `phase`"),
        ({"trump": "7"}, "trump should be"),
        ({"scores": [1]}, "keeps 2 whole scores"),
        ({"hand": ["SA", "SK", "S4"]}, "a card appears twice"),
        ({"legal": ["HA"]}, r"legal should be \[SK, S4\]"),
        ({"to_act": 2}, "to_act should be 1"),
        ({"phase": "bid"}, "make the phase play"),
        ({"turned": "C2"}, "these rules turn no card"),
        ({"plays": [[2, "SA"]]}, "play 1 is out of turn"),
        ({"calls": [[1, "7"]]}, "call 1 is out of turn"),
        ({"calls": [[0, "3"]]}, "seat 0 cannot call 3"),
        ({"calls": []}, "before the bidding is over"),
    ],
)
def test_a_bad_view_is_explained(changes, fault):
    with pytest.raises(UnreadableError, match=fault):
        read_view(SHORTENED | changes)


@pytest.mark.parametrize(
    ("line", "id_", "fault"),
    [
        (b"hello", None, "not JSON"),
        (b"\xff\x80\x80", None, "not Unicode"),
        (b"[1]", None, "the request: expected an object"),
        (b"[" * 50_000, None, "nested too deeply"),
        (b"x" * 350_000, None, "the line is over"),
        (b'{"id": NaN, "hello": 1}', None, "id should be"),
        ({"id": 7}, 7, "has a view or a hello"),
        ({"id": 7, "view": 3}, 7, "the view: expected an object"),
        ({"id": 7, "view": SHORTENED, "ms": -1}, 7, "ms should be"),
        ({"id": 7, "view": SHORTENED | {"seat": 2, "legal": []}}, 7, "not this seat's turn"),
    ],
    ids=range(10),
)
def test_a_bad_line_gets_one_error_and_the_bot_goes_on(line, id_, fault):
    error, answer = replies(line, {"id": 8, "view": SHORTENED})
    assert error["id"] == id_
    assert fault in error["error"]
    assert answer == {"id": 8, "action": "S4"}


@examples(400)
@given(any_rules, seeds, any_json)
def test_a_damaged_request_gets_an_action_or_a_plain_error(rules, seed, value):
    rng = Random(seed)
    hand = rng.choice(random_states(rules, rng)[:-1])
    request = {"id": 1, "view": damaged(as_json(hand.view(hand.to_act)), value, rng)}
    (reply,) = replies(request)
    assert "action" in reply or "could not answer" not in reply["error"]


def test_the_command_greets_answers_and_exits_when_its_input_closes():
    requests = [{"id": 1, "hello": 1}, {"id": 2, "view": SHORTENED, "ms": 300}]
    result = tarneeb("bot", "normal", stdin="\r\n\n".join(map(json.dumps, requests)))
    assert result.returncode == 0
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"id": 1, "name": "normal", "protocol": 1},
        {"id": 2, "action": "S4"},
    ]


def test_an_unknown_level():
    assert "did you mean normal?" in complaint(tarneeb("bot", "norml"))
