import json
import shlex
import subprocess
import sys

import pytest

from tarneeb import Record, preset
from tests.cards import random_game
from tests.commands import TARNEEB, complaint, small_record, tarneeb
from tests.serving import cannot_run


def test_json_gives_tricks_and_points_for_every_hand(tmp_path):
    file = tmp_path / "لعبة 1.json"
    file.write_text(json.dumps(small_record()))
    nothing = {"tricks": [0, 0, 0, 0], "points": [0, 0]}
    assert json.loads(tarneeb("replay", file, "--json").stdout) == {
        "scores": [16, 0],
        "winner": None,
        "hands": [nothing, {"tricks": [13, 0, 0, 0], "points": [16, 0]}, nothing],
    }


def test_the_score_sheet_shows_each_hand_and_the_winner():
    record = small_record() | {"start_scores": [30, 5]}
    del record["hands"][2]
    sheet = " ".join(tarneeb("replay", "-", stdin=json.dumps(record)).stdout.split())
    assert sheet.endswith("Start 30 5 1 thrown in 2 7♠ Lina 13 +16 0 Total 46 5 Lina & Maya win.")


def test_own_bid_games_have_a_column_for_each_player():
    game = random_game(preset("400"), 1)
    sheet = " ".join(tarneeb("replay", "-", stdin=Record(game).dumps()).stdout.split())
    assert "Seat 0 Seat 1 Seat 2 Seat 3" in sheet
    assert f"Total {' '.join(map(str, game.scores))} Unfinished." in sheet


def test_names_stay_text():
    record = small_record() | {"players": ["[red]a", "\x1b[2Jb", ":smile:", "d"]}
    sheet = tarneeb("replay", "-", stdin=json.dumps(record)).stdout
    assert "[red]a & :smile:" in sheet
    assert "\x1b" not in sheet


def test_bad_input_gets_one_plain_message(tmp_path):
    assert "cannot read" in complaint(tarneeb("replay", tmp_path / "missing.json"))
    assert "cannot read" in complaint(tarneeb("replay", tmp_path))
    record = small_record()
    record["hands"][1]["actions"][6] = "DA"
    message = complaint(tarneeb("replay", "-", stdin=json.dumps(record)))
    assert "hand 2: action 7: seat 1 cannot play DA" in message


def test_bad_usage_exits_with_2():
    assert tarneeb("replay").returncode == 2


@pytest.mark.parametrize(("redirect", "said"), [("<&-", "it is empty"), ("1</dev/null", "Errno")])
def test_a_closed_input_or_a_failing_output_gets_one_plain_message(redirect, said):
    if sys.platform == "win32":
        cannot_run("this needs a POSIX shell")
    command = f"{shlex.join(TARNEEB)} replay - --json {redirect}"
    record = json.dumps(small_record())
    result = subprocess.run(command, shell=True, input=record, capture_output=True, text=True)
    assert said in complaint(result)
