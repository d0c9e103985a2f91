import os
import re
import signal
import subprocess
import sys
from random import Random

import pytest

from tarneeb import Deal, Hand, IllegalActionError, Record, UnreadableError, bot
from tarneeb.rules.cards import DECK
from tarneeb.terminal.answers import action_in
from tests.commands import TARNEEB, complaint, tarneeb
from tests.serving import cannot_run, eventually

QUICK = ["play", "--partner", "Normal", "--level", "EASY", "--seed", "٣"]


def play(*args, typed="", **env):
    command = [*TARNEEB, *QUICK, *map(str, args)]
    return subprocess.run(
        command,
        input=typed.encode(errors="surrogateescape"),
        capture_output=True,
        env=os.environ | env,
    )


@pytest.mark.parametrize("rules", ["classic", "400", "egyptian"])
def test_a_whole_game_on_a_narrow_screen_is_saved(rules, tmp_path):
    file, answers = tmp_path / "game.json", []
    arguments = ["--rules", rules, "--house", "target=٣١", "--save", file]
    assert play(*arguments, typed="quit\n").returncode == 0
    # The same deals and bots give the same game, so the answers can be worked out beforehand.
    game, bots = Record.load(file).game, [bot(level, 3) for level in ("normal", "easy") * 2]
    while game.winner is None:
        game = game if game.legal else game.deal(Random(f"3/{len(game.hands)}"))
        action = bots[game.to_act].choose(game.view(game.to_act))
        answers += [action[::-1].lower() if action in DECK else action] * (game.to_act == 0)
        game = game.act(action)
    result = play("--resume", file, typed="\n".join(answers), COLUMNS="32")
    *lines, saved = result.stdout.decode().splitlines()
    assert (result.returncode, result.stderr) == (0, b"")
    assert ["You win!", "They win."][game.winner] in lines and "tarneeb review" in saved
    assert max(map(len, lines)) <= 32
    record = Record.load(file)
    assert record.game == game
    assert sum(len(hand.actions) for hand in game.hands) == len(answers) + sum(
        len(notes.by_bot) for notes in record.notes.values()
    )
    assert "that game is over" in complaint(tarneeb("play", "--resume", file))


def test_a_hint_is_given_and_noted_and_nonsense_changes_nothing(tmp_path):
    typed = "help\nlast\nscore\n[red]x\n\udcff\x1b[2J\n14\nSA\nhint\n٨\n"
    shown = play("--save", tmp_path / "g.json", typed=typed).stdout.decode()
    for part in ("know '[red]x'", "cannot bid 14", "turn to bid", "Hint: ", "making 8: ", "bid 8."):
        assert part in shown
    assert "\x1b" not in shown
    record = Record.load(tmp_path / "g.json")
    assert (record.game.hand.actions[:2], record.notes[0].hinted) == (("7", "8"), (1,))


def test_an_egyptian_auction_is_typed_and_hinted(tmp_path):
    typed = "13\nredouble\nhint\n13n\nx\npass\n"
    file = tmp_path / "g.json"
    shown = play("--rules", "egyptian", "--save", file, typed=typed).stdout.decode()
    for part in ("number and its trump", "cannot redouble", "Hint: ", "You bid 13NT.", "no-trump"):
        assert part in shown
    assert Record.load(file).game.hand.trump == "NT"


def test_only_my_cards_are_shown_and_plain_ascii_will_do(tmp_path):
    shown = play("--save", tmp_path / "g.json", PYTHONIOENCODING="ascii").stdout.decode()
    assert re.findall(r".*S .* H .*", shown) == ["S J 7 4 2   H K 2   D K   C A 8 7 4 3 2"]
    assert "?" not in shown


@pytest.mark.parametrize(("no_colour", "stop"), [("", "SIGINT"), ("1", "SIGTERM")])
def test_a_real_terminal_has_colour_unless_asked_and_ctrl_c_saves(no_colour, stop, tmp_path):
    if sys.platform == "win32":
        cannot_run("Windows has no pseudo-terminals")
    ours, theirs = os.openpty()
    env = os.environ | {"NO_COLOR": no_colour, "TERM": "xterm", "XDG_DATA_HOME": str(tmp_path)}
    env["HOME"], shown = str(tmp_path), bytearray()
    with subprocess.Popen([*TARNEEB, *QUICK], stdin=theirs, stdout=theirs, env=env) as process:

        def until(words):
            eventually(lambda: shown.extend(os.read(ours, 4096)) or words in shown)

        until(b"Your bid")
        os.write(ours, b"8\n")
        until(b"Name trump")
        process.send_signal(getattr(signal, stop))
        until(b"--resume")
    os.close(ours), os.close(theirs)
    assert process.returncode == 130
    assert (b"31m" in shown) == (not no_colour)
    (file,) = tmp_path.rglob("*.json")
    assert Record.load(file).game.hand.phase == "trump"


def test_no_file_is_replaced_and_mistakes_are_named(tmp_path):
    letter = tmp_path / "letter"
    letter.write_text("Dear Lina")
    assert "exists" in complaint(tarneeb(*QUICK, "--save", letter))
    assert "cannot write" in complaint(tarneeb(*QUICK, "--save", letter / "game.json"))
    assert "did you mean hard" in complaint(tarneeb("play", "--level", "hrad"))
    assert "did you mean syrian41" in complaint(tarneeb("play", "--rules", "Syrian-41"))
    assert letter.read_text() == "Dear Lina"


def test_a_rank_alone_will_do_when_only_one_card_fits():
    hands = ["AK52.QT2.K43.987", "Q43.AK53.QT2.654", "JT9.J98.AJ98.AK2", "876.764.765.QJT3"]
    hand = Hand.start("classic", Deal.read(3, hands)).act(13).act("S")
    assert [action_in(typed, hand.view(0)) for typed in ("a", "10", "٩")] == ["SA", "HT", "C9"]
    with pytest.raises(UnreadableError, match="Which: K♠ or K♦"):
        action_in("k", hand.view(0))
    following = hand.act("SA").view(1)
    assert action_in("q", following) == "SQ"
    with pytest.raises(IllegalActionError, match="must follow spades"):
        action_in("qd", following)
