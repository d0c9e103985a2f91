import json
from random import Random

import pytest
from typer.testing import CliRunner

from tarneeb import Game, Record
from tarneeb.cli.main import app
from tarneeb.coach.judging import judge
from tarneeb.records.record import HandNotes
from tests.cards import after, random_game, rearranged
from tests.commands import complaint, small_record, tarneeb

NAMES = ("Lina", "[red]عمر", "\x1b[2JMaya", ":smile:")
# Seat 1 drops the queen of spades under the ace, at index 6.
HAND = after("7 pass pass pass S SA SQ S9")


def record_of(hand, **notes):
    return Record(Game(hand.rules, hand.scores, (hand,)), NAMES, {0: HandNotes(**notes)}).dumps()


def review(record, *options):
    """In this process, where the kernel is loaded already."""
    result = CliRunner().invoke(app, ["review", "-", *options], input=record)
    assert result.exit_code == 0, result.exception
    return result.stdout


def words(text):
    return " ".join(text.split())


def test_json_lists_every_choice_as_the_coach_judges_it(tmp_path):
    file = tmp_path / "لعبة 1.json"
    file.write_text(record_of(HAND, by_bot=(2,)), "utf-8")
    result = tarneeb("review", file, "--json", "--jobs", 2)
    assert result.stderr == ""
    listed = json.loads(result.stdout)["decisions"]
    assert [(d["hand"], d["index"], d["seat"], d["action"]) for d in listed] == [
        (0, index, seat, action)
        for index, (seat, action) in enumerate(
            zip([0, 1, 2, 3, 0, 0, 1, 2], HAND.actions, strict=True)
        )
    ]
    assert [d["index"] for d in listed if d["by_bot"]] == [2]
    judged = judge(after("7 pass pass pass S SA").view(1), "SQ")
    assert (listed[6]["best"], listed[6]["loss"]) == (judged.best, judged.loss)
    assert listed[6]["grade"] == judged.grade != "good"


def test_a_seat_is_judged_the_same_whatever_the_others_held():
    other = rearranged(HAND, 1, Random(1))
    assert other.deal != HAND.deal
    one, two = (review(record_of(hand), "--json", "--seat", "1") for hand in (HAND, other))
    assert one == two
    assert [d["index"] for d in json.loads(one)["decisions"]] == [1, 6]


def test_the_sheet_explains_a_fault_and_keeps_names_as_text():
    sheet = words(review(record_of(HAND, hinted=(6,)), "--seat", "[RED]عمر"))
    assert "Hand 1 · unfinished Lina ♠ AK52 ♥ Q102 ♦ K43 ♣ 987" in sheet
    assert "After a hint. Better: 3♠. A♠ already beats Q♠, so keep it for later." in sheet
    assert "Points lost" in sheet and "[red]عمر 2 " in sheet
    assert ":smile:" in sheet and "\x1b" not in sheet


def test_what_a_bot_played_is_not_the_players():
    record = record_of(HAND, by_bot=(1, 6))
    plain, every = (words(review(record, "--seat", "1", *more)) for more in ([], ["--all"]))
    for sheet in plain, every:
        assert sheet.endswith(
            "[red]عمر 0 0 0 0 0.0 Decisions that bots made, which count for nobody: 2"
        )
    assert "Better" not in plain
    assert "Played by a bot. Better: 3♠." in every


def test_in_arabic():
    sheet = words(review(record_of(HAND), "--seat", "١", "--language", "ar"))
    assert "الأفضل: 3 بستوني. ورقة أص بستوني تغلب بنت بستوني" in sheet
    assert "Hand" not in sheet and "classic" not in sheet


def test_hands_are_chosen_from_1_and_listed_from_0():
    record = json.dumps(small_record())
    listed = json.loads(review(record, "--json", "--hand", "٣", "--hand", "1", "--seat", "1"))
    assert [(d["hand"], d["index"]) for d in listed["decisions"]] == [(0, 1), (2, 0)]
    sheet = words(review(record, "--seat", "sami", "--hand", "1", "--hand", "2"))
    assert "Hand 1 · thrown in" in sheet
    assert "Hand 2 · Lina bid 7♠ and took 13 عمر & Sami: the chance" in sheet
    assert "Hand 3" not in sheet


def test_an_own_bid_hand_shows_each_seats_tricks_and_bid():
    game = random_game(after(name="400").rules, 2, hands=6)
    number, hand = next((n, h) for n, h in enumerate(game.hands, 1) if h.plays)
    notes = {number - 1: HandNotes(by_bot=tuple(range(len(hand.actions) - 12)))}
    sheet = review(Record(game, notes=notes).dumps(), "--hand", str(number))
    assert f"Hand {number} · trump ♥" in sheet
    assert all(f" {hand.tricks[seat]}/{bid}" in sheet for seat, bid in hand.calls)


def test_a_record_with_no_hands_has_no_decisions():
    record = json.dumps(small_record() | {"hands": []})
    assert json.loads(review(record, "--json")) == {"decisions": []}
    assert "Lina 0 0 0 0 0.0" in words(review(record))


@pytest.mark.parametrize(
    ("changes", "options", "said"),
    [
        ({"format": "chess"}, [], "not a game record"),
        ({}, ["--hand", "4"], "there is no hand 4: the record has hands 1 to 3"),
        ({}, ["--seat", "4"], "no player is called '4'; give a seat: 0 is 'Lina'"),
        ({"players": ["a", "A", "b", "c"]}, ["--seat", "a"], "more than one player"),
    ],
)
def test_bad_input_gets_one_plain_message(changes, options, said):
    record = json.dumps(small_record() | changes)
    assert said in complaint(tarneeb("review", "-", *options, stdin=record))


def test_bad_usage_exits_with_2():
    assert tarneeb("review", "-", "--language", "fr").returncode == 2
