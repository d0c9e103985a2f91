"""`hard` on the stand-ins for NumPy and numba. A browser test runs fewer turns in Pyodide."""

import json
import subprocess
import sys

from tarneeb.records.views import write_view
from tests.offline.turns import hands_played

PLAIN_HARD = """
import json, sys
from tarneeb.offline import stand_ins
stand_ins.install()
from tarneeb.bots.levels import bot
from tarneeb.records.views import read_view
hard = bot("hard")
print(json.dumps([hard.choose(read_view(view)) for view in json.load(sys.stdin)]))
assert "numba" not in sys.modules
"""


def test_hard_makes_the_same_moves_in_plain_python():
    turns = list(hands_played(90))
    views = json.dumps([write_view(hand.view(hand.to_act)) for hand, _ in turns])
    command = [sys.executable, "-c", PLAIN_HARD]
    moves = subprocess.run(command, input=views, text=True, stdout=subprocess.PIPE, check=True)
    assert len(turns) > 3000
    assert json.loads(moves.stdout) == [choice for _, choice in turns]
