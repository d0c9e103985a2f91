"""Running the `tarneeb` command, and records to give it."""

import json
import subprocess
import sys

from tests.cards import ONE_SUIT_EACH

TARNEEB = [sys.executable, "-m", "tarneeb"]


def tarneeb(*args, stdin=""):
    command = [*TARNEEB, *map(str, args)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=False)


def complaint(result):
    """The one plain line with which bad input is refused."""
    assert result.returncode == 1, result
    (line,) = result.stderr.splitlines()
    assert line.startswith("tarneeb: ")
    return line


def small_record():
    """A hand thrown in, a kaboot for team 0, and an auction just begun."""
    tricks = [suit + rank for rank in "AKQJT98765432" for suit in "SHDC"]
    actions = [(3, ["pass"] * 4), (3, ["7", "pass", "pass", "pass", "S", *tricks]), (0, ["8"])]
    record = {
        "format": "tarneeb-record",
        "version": 1,
        "rules": {"preset": "classic"},
        "players": ["Lina", "عمر", "Maya", "Sami"],
        "hands": [
            {"dealer": dealer, "deal": ONE_SUIT_EACH, "turned": None, "actions": made}
            for dealer, made in actions
        ],
    }
    return json.loads(json.dumps(record))
