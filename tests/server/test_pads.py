"""Score pads on real servers: one on SQLite, and two nodes on PostgreSQL."""

import copy
from concurrent.futures import ThreadPoolExecutor

import pytest

from tarneeb.features.scorepad.pads import MAX_EDITS, MAX_GAMES
from tarneeb.server import limits
from tests.pads import Pad, contract, new_id, undo
from tests.playing import HTTP, Guest
from tests.serving import Server


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def nodes(request):
    if request.param == "sqlite":
        yield (request.getfixturevalue("server"),) * 2
        return
    url = request.getfixturevalue("postgres").new_database()
    with Server(url) as one, Server(url) as other:
        yield one, other


@pytest.fixture
def pad(nodes):
    begun = Pad(Guest(nodes[0]))
    assert begun.send(begun.set_up())["version"] == 1
    return begun


def at(node, guest):
    moved = copy.copy(guest)
    moved.server = node
    return moved


def points(view):
    return [hand["points"] for hand in view["games"][-1]["hands"]]


def test_any_hand_is_corrected_inserted_deleted_and_brought_back_in_its_place(pad):
    first, second = pad.hand(contract(0, 8, 9)), pad.hand(contract(1, 8, 7))
    assert points(pad.send(first, second)) == [[9, 0], [6, -8]]
    corrected = pad.hand(contract(0, 8, 13), hand=first["hand"])
    inserted = pad.hand(contract(3, 7, 7), before=second["hand"])
    assert points(pad.send(corrected, inserted)) == [[16, 0], [0, 7], [6, -8]]
    deleted = pad.hand(None, hand=inserted["hand"])
    assert points(pad.send(deleted)) == [[16, 0], [6, -8]]
    taken_back = undo(corrected)
    assert points(pad.send(undo(deleted), taken_back)) == [[9, 0], [0, 7], [6, -8]]
    (game,) = pad.send(undo(taken_back))["games"]
    assert (game["totals"], game["next_dealer"]) == ([22, -1], 3)


def test_new_house_rules_score_the_old_hands_again(pad):
    pad.send(pad.hand(contract(1, 8, 7)))
    doubled = pad.set_up(preset="classic-double")
    assert points(pad.send(doubled)) == [[16, -16]]
    assert points(pad.send(undo(doubled))) == [[6, -8]]


def test_a_second_game_is_undone_and_the_first_never_is(pad):
    second = pad.set_up(game=new_id(), preset="400")
    assert [game["totals"] for game in pad.send(second)["games"]] == [[0, 0], [0, 0, 0, 0]]
    view = pad.send(undo(second))
    assert (len(view["games"]), view["undoable"]) == (1, [])


def test_edits_that_race_at_two_nodes_are_all_kept_and_each_counts_once(nodes):
    pad = Pad(Guest(nodes[0]))
    opening, hands = pad.set_up(), [pad.hand({"type": "thrown_in"}) for _ in range(12)]
    sendings = [(hand, at(node, pad.keeper)) for hand in hands for node in nodes]
    with ThreadPoolExecutor(8) as threads:
        views = list(threads.map(lambda it: pad.send(opening, it[0], by=it[1]), sendings))
    assert all("games" in view for view in views)
    kept = [hand["id"] for hand in pad.read()["games"][0]["hands"]]
    assert sorted(kept) == [hand["hand"] for hand in hands]


def test_anyone_follows_from_any_node_and_only_the_keeper_writes_or_deletes(nodes, pad):
    follow = f"{nodes[1].url}{pad.path}?known=1"
    assert HTTP.get(follow).status_code == 204
    pad.send(pad.hand(contract(0, 7, 8)))
    assert points(HTTP.get(follow).json()) == [[8, 0]]

    stranger, hand = Guest(nodes[1]), pad.hand(contract(1, 7, 8))
    assert pad.send(hand, by=stranger)["code"] == "forbidden"
    assert HTTP.post(follow, json={"edits": [hand]}).json()["code"] == "unauthorized"
    pad.delete(by=stranger)
    assert points(pad.read()) == [[8, 0]]
    assert stranger.ask("GET", "/app/pads").json() == []
    assert pad.keeper.ask("GET", "/app/pads").json() == [pad.read()]


def test_a_deleted_pad_is_not_brought_back_by_what_another_device_had_waiting(nodes, pad):
    pad.delete()
    assert pad.send(pad.set_up(game=new_id()), known=1)["code"] == "not_found"
    assert pad.send(pad.hand(contract(0, 7, 8)))["code"] == "not_found"
    assert pad.read(nodes[1])["code"] == "not_found"


def test_a_trial_stores_nothing_and_an_impossible_hand_is_kept_with_its_cause(pad):
    low = pad.hand(contract(2, 6, 8))
    tried = pad.send(low, trial=True)["games"]
    assert tried[0]["hands"][0]["fault"]["cause"] == "low_bid"
    assert points(pad.read()) == []
    assert pad.send(low)["games"] == pad.read()["games"] == tried


def test_names_stay_text_and_lose_their_control_characters(pad):
    names = ["<b>x</b>", "\u202eأبو\u2069 زياد", "a\0b", "=1+1"]
    assert pad.send(pad.set_up(names))["games"][0]["names"] == [
        "<b>x</b>",
        "أبو زياد",
        "ab",
        "=1+1",
    ]


def test_a_bad_edit_is_refused_with_its_code_and_its_batch_changes_nothing(pad):
    good = pad.hand(contract(0, 7, 8))
    for code, bad in [
        ("bad_rules", pad.set_up(target=40)),
        ("bad_rules", pad.set_up(preset=["classic"])),
        ("bad_name", pad.set_up(["W" * 17, "", "", ""])),
        ("malformed", pad.set_up(["only one"])),
        ("malformed", pad.hand(contract(4, 7, 8))),
        ("malformed", pad.hand(contract(0, 7, -1))),
        ("malformed", pad.hand(contract(0, 7, 8), game=new_id())),
        ("malformed", pad.hand(contract(0, 7, 8), id="short")),
    ]:
        assert pad.send(good, bad)["code"] == code, bad
    for body in b"", b"\xff", b"[]", b'{"edits": [{"type": "\\ud800"}]}':
        assert pad.keeper.ask("POST", pad.path, content=body).json()["code"] == "malformed"
    assert pad.read()["version"] == 1
    for address in "nothing", "%00", "f" * 20:
        assert pad.keeper.ask("GET", f"/app/pads/{address}").json()["code"] == "not_found"


def test_a_full_pad_refuses_more_and_still_answers_a_retry(pad):
    games = [pad.set_up(game=new_id()) for _ in range(MAX_GAMES)]
    assert pad.send(*games)["code"] == "too_large"
    hands = [pad.hand({"type": "thrown_in"}) for _ in range(MAX_EDITS - 1)]
    for start in range(0, len(hands), 100):
        pad.send(*hands[start : start + 100])
    assert pad.send(pad.hand(None))["code"] == "too_large"
    assert pad.send(hands[-1])["version"] == MAX_EDITS
    assert pad.send(undo(hands[-1]))["version"] == MAX_EDITS + 1
    assert pad.send(refused := pad.hand(None), undo(refused))["version"] == MAX_EDITS + 3


def test_pads_outlast_a_crash_and_only_new_ones_that_are_stored_are_rationed(sqlite_url):
    with Server(sqlite_url, env={"TARNEEB_RATE_LIMITS": "on"}) as server:
        guest = Guest(server)
        pad = Pad(guest)
        for _ in range(2 * limits.PADS.at_once):
            assert pad.send(pad.set_up(target=40))["code"] == "bad_rules"
        assert pad.send(pad.set_up())["version"] == 1
        more = [Pad(guest) for _ in range(2 * limits.PADS.at_once)]
        assert "rate_limited" in [new.send(new.set_up()).get("code") for new in more]
        written = pad.send(pad.hand(contract(0, 7, 8)))
        server.kill()
        server.start()
        assert pad.read() == written
