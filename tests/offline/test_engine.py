"""The engine that runs in the browser, here under this Python."""

import pytest

from tarneeb import Record
from tarneeb.coach.lessons import lessons
from tarneeb.coach.puzzles import ids_in, mined
from tarneeb.offline.engine import Engine
from tarneeb.offline.playing import advise
from tests.offline.games import Sitting, a_game, my_turn, over
from tests.offline.turns import hands_played


@pytest.mark.parametrize("preset", ["classic", "egyptian", "syrian41", "400"])
def test_a_game_ends_with_a_record_that_replays_to_its_score(preset):
    sitting = a_game(preset).until(over)
    record = Record.loads(sitting.shown["record"])
    assert list(record.game.scores) == sitting.state["result"]["totals"]
    assert record.players == ("", "easy bot", "hard bot", "normal bot")
    assert sitting.shown["pause"] is None


def test_a_log_opens_in_a_fresh_engine_and_in_one_that_knows_another_ending():
    sitting = a_game().until(lambda state: my_turn(state) and len(state["view"]["legal"]) > 1)
    shown = []
    for action in sitting.state["view"]["legal"][:2]:
        sitting.do("act", ply=sitting.state["ply"], action=action)
        shown.append(sitting.shown)
        sitting.log.pop()
        sitting.state = sitting.state | {"ply": sitting.state["ply"] - 1}
    sitting.engine = Engine()
    sitting.do("act", ply=sitting.state["ply"], action=action)
    assert sitting.shown == shown[1] != shown[0]


def test_a_refusal_has_the_servers_code():
    sitting = a_game().until(my_turn)
    late = {"type": "act", "ply": sitting.state["ply"] + 1, "action": "pass"}
    assert sitting.at_table("decide", command=late) == {"code": "stale"}


def test_a_hint_is_hards_choice_with_a_reason_in_both_languages():
    reasons = set()
    for hand, choice in hands_played(12):
        advice = advise(hand.view(hand.to_act))
        assert advice.action == choice and advice.reason.en and advice.reason.ar
        assert (advice.bidding is not None) == (hand.phase == "bid")
        reasons.add(advice.reason.code)
    assert len(reasons) > 10


def test_every_lesson_opens_at_its_position():
    for name, lesson in lessons().items():
        for number, position in enumerate(lesson.positions):
            state = Sitting("open_lesson", name=name, position=number).state
            assert state["view"]["hand"] == list(position.hand.view(0).hand)


def test_puzzles_are_chosen_among_the_untried_and_marked():
    last, *tried = ids_in("400", "leads")
    sitting = Sitting("open_puzzle", puzzle=last)
    wish = {"game": "400", "theme": "leads", "after": "", "tried": tried, "level": 1300}
    assert sitting.ask("next_puzzle", **wish)["answer"] == {"id": last}
    legal = sitting.ask("pose", puzzle=last, name="")["answer"]["state"]["view"]["legal"]
    marks = {a: sitting.ask("mark", puzzle=last, action=a, level=1300)["answer"] for a in legal}
    assert {action for action in legal if marks[action]["solved"]} == set(mined()[last].right)
    assert sitting.ask("pose", puzzle="mine", name="") == {"code": "not_found"}
