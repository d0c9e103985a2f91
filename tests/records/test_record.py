import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tarneeb import Game, Record, RecordError, preset
from tarneeb.records.fair import Proof
from tarneeb.records.record import HandNotes
from tests.cards import any_rules, examples, random_game, seeds
from tests.commands import small_record
from tests.fuzzing import any_json, damaged

PROOF = Proof("t1", 1, "c" * 64, "0" * 64, ("-",) * 4)
TEXT = json.dumps(small_record(), ensure_ascii=False, indent=1)


@examples(50)
@given(any_rules, seeds)
def test_a_record_is_read_back_as_written(rules, seed):
    notes = {0: HandNotes(PROOF, by_bot=(0,), hinted=(0,))}
    record = Record(random_game(rules, seed), ("Lina", "عمر", '"}]', ""), notes)
    assert Record.loads(record.dumps()) == record


def test_an_unfinished_game_and_its_start_scores_are_saved(tmp_path):
    record = Record(Game.start("400", (30, 0, -4, 9)).deal(Random(1)).act(5))
    record.save(tmp_path / "game.json")
    assert Record.load(tmp_path / "game.json") == record


def test_we_write_the_strict_forms_and_every_house_rule():
    assert json.loads(Record.loads(TEXT).dumps()) == small_record() | {"rules": preset().to_json()}


def test_results_in_the_file_and_unknown_fields_are_ignored():
    data = small_record() | {"scores": [41, 0], "winner": 1, "rating": float("nan")}
    data["hands"][1]["points"] = [0, 99]
    game = Record.loads(json.dumps(data)).game
    assert (game.scores, game.winner) == ((16, 0), None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_and_line_ending(encoding):
    assert Record.loads(TEXT.replace("\n", "\r\n").encode(encoding)) == Record.loads(TEXT)


def test_other_spellings_give_the_same_game():
    data = small_record() | {"version": "1", "rules": {"preset": "Classic", "target": "41"}}
    hand = data["hands"][1]
    hand["dealer"], hand["actions"][:7] = 3.0, [7, "Pass", "باس", "PASS", "♠", "as", "A♥"]
    hand["deal"] = [cards.replace("T", "10").lower() for cards in hand["deal"]]
    assert Record.loads(json.dumps(data)) == Record.loads(TEXT)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (b"", "it is empty"),
        (TEXT[:200], "it is not JSON: .* at line"),
        ("```json\n" + TEXT, "at line 1, column 1, near '```json'"),
        (b"[]", "it is not a game record"),
        (TEXT.encode("cp1256"), "save it as UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
        (TEXT.replace("{", '{"extra": ' + "[" * 40 + "]" * 40 + ",", 1), "over 32 levels"),
        (b"1" * 5000, "too long"),
        (b" " * 5_000_001, "over 5 MB"),
        (b'{"version": 1, "version": 2}', "'version' is given twice"),
    ],
    ids=range(10),
)
def test_a_file_that_is_no_record(text, complaint):
    with pytest.raises(RecordError, match=complaint):
        Record.loads(text)


@pytest.mark.parametrize(
    ("changes", "to_second_hand", "complaint"),
    [
        ({"version": 2}, {}, "it is version 2"),
        ({"rules": {"preset": "bridge"}}, {}, "there is no preset 'bridge'"),
        ({"players": ["Lina"]}, {}, "a list of length >= 4 at `players`"),
        ({"hands": None}, {}, "got null at `hands`"),
        ({"start_scores": [0, 0, 0, 0]}, {}, "classic keeps 2 whole scores"),
        ({"start_scores": [30, 0]}, {}, "hand 3: the game is over"),
        ({"rules": {"preset": "syrian41"}}, {}, "hand 1: .* turned card"),
        ({}, {"dealer": 0}, "hand 2: it is seat 3's deal, not seat 0's"),
        ({}, {"actions": ["7"]}, "hand 3: the hand before it is not finished"),
        ({}, {"actions": ["7", "7"]}, "hand 2: action 2: seat 1 cannot call 7"),
        ({}, {"actions": ["pass"] * 5}, "hand 2: action 5: .* after the hand is over"),
        ({}, {"by_bot": [57]}, "hand 2: by_bot points outside the actions"),
        ({}, {"proof": {}}, "hand 2: .* missing required field `label` at `proof`"),
    ],
)
def test_a_broken_record_says_what_and_where(changes, to_second_hand, complaint):
    data = small_record()
    data["hands"][1] |= to_second_hand
    with pytest.raises(RecordError, match=complaint):
        Record.loads(json.dumps(data | changes))


def loads_or_complains(text):
    try:
        record = Record.loads(text)
    except RecordError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 400
    else:
        assert Record.loads(record.dumps().encode()) == record


@examples(400)
@given(any_json, seeds)
def test_a_damaged_field_gives_a_plain_error_or_a_sound_record(value, seed):
    record = Record(random_game(preset("syrian41"), 1, hands=1), notes={0: HandNotes(PROOF, (1,))})
    loads_or_complains(json.dumps(damaged(json.loads(record.dumps()), value, Random(seed))))


@examples(200)
@given(st.integers(0, len(TEXT)), st.integers(0, 5), st.binary(max_size=4))
def test_damaged_bytes_give_a_plain_error_or_a_sound_record(at, cut, junk):
    loads_or_complains(TEXT.encode()[:at] + junk + TEXT.encode()[at + cut :])
