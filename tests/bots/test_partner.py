import tomllib
from functools import cache
from pathlib import Path

import pytest

from benchmarks.partner_habits import leads_lower_honour, measure
from tarneeb import bot, preset
from tarneeb.bots.learned.expert import Expert
from tarneeb.bots.levels import LEVELS
from tests.bots.views import view_of

GOOD_PARTNERS = list(LEVELS)[list(LEVELS).index("normal") :]
POSITIONS = {
    f"{file.stem}: {position.pop('name')}": position
    for file in sorted(Path(__file__).with_name("positions").glob("*.toml"))
    for position in tomllib.loads(file.read_text("utf-8"))["position"]
}


@cache
def bot_of(level):
    """A fixed amount of search, so that the machine's speed cannot change the answer."""
    return Expert(0, layouts=200) if level == "expert" else bot(level)


@pytest.mark.parametrize("name", POSITIONS)
@pytest.mark.parametrize("level", GOOD_PARTNERS)
def test_position(level, name):
    position = dict(POSITIONS[name])
    play, avoid = position.pop("play", ""), position.pop("avoid", "")
    view = view_of(**position)
    listed = {action for action in view.legal if {action, action[0]} & {*(play or avoid).split()}}
    right = listed if play else set(view.legal) - listed
    assert set() < right < set(view.legal)
    assert bot_of(level).choose(view, 50) in right


@pytest.mark.parametrize("rules", ["classic", "syrian41", "400", "egyptian"])
def test_normal_has_none_of_the_bad_habits(rules):
    rates = measure(bot("normal"), preset(rules), hands=100, seed=1, ms=50)
    assert all(slips == 0 < chances for slips, chances in rates.values()), rates


def test_the_measure_catches_a_bad_partner():
    class Spendthrift:
        def choose(self, view, ms):
            if view.phase != "play":
                return bot_of("normal").choose(view)
            if not view.trick and (low := [c for c in view.legal if leads_lower_honour(view, c)]):
                return low[0]
            return max(view.legal, key=lambda card: (card[0] == view.trump, card[1] in "AKQ"))

    rates = measure(Spendthrift(), preset("classic"), hands=150, seed=1, ms=50)
    assert all(slips > chances / 3 for slips, chances in rates.values()), rates
