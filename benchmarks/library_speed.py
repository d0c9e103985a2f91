"""Random hands a second through the public API, beside OpenSpiel's Spades driven from Python.

Each side shuffles, deals, bids and plays 13 tricks, with a random choice among the legal actions.
OpenSpiel runs twice: in its usual loop, where the deal is 52 actions like the others, and dealt
from a shuffled list, which is quicker. They take turns, so that a busy machine slows all alike. It
also times `import tarneeb`. Run it with `python benchmarks/library_speed.py`.
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from random import Random

import pyspiel

import tarneeb

TURNS, HANDS = 41, 500
_TIMED = "import time; t = time.perf_counter(); {}; print(time.perf_counter() - t)"


def ours(rng: Random) -> None:
    start, played = tarneeb.Game.start("classic"), 0
    while played < HANDS:
        game = start.deal(rng)
        while legal := game.legal:
            game = game.act(rng.choice(legal))
        played += not game.hand.thrown_in


def open_spiel(rng: Random) -> None:
    spades = pyspiel.load_game("spades")
    for _ in range(HANDS):
        state = spades.new_initial_state()
        while legal := state.legal_actions():
            state.apply_action(rng.choice(legal))


def open_spiel_from_a_list(rng: Random) -> None:
    spades, deck = pyspiel.load_game("spades"), list(range(52))
    for _ in range(HANDS):
        state = spades.new_initial_state()
        rng.shuffle(deck)
        for card in deck:
            state.apply_action(card)
        while legal := state.legal_actions():
            state.apply_action(rng.choice(legal))


def rate(play: Callable[[Random], None], seed: int) -> float:
    started = time.process_time()
    play(Random(seed))
    return HANDS / (time.process_time() - started)


def import_ms(statement: str) -> float:
    return 1000 * float(subprocess.check_output([sys.executable, "-c", _TIMED.format(statement)]))


def main() -> None:
    plays = (ours, open_spiel, open_spiel_from_a_list)
    turns = [[rate(play, turn) for play in plays] for turn in range(TURNS)]
    for at, play in enumerate(plays):
        speed = statistics.median(turn[at] for turn in turns)
        ratio = statistics.median(turn[0] / turn[at] for turn in turns)
        print(f"{play.__name__:24}{speed:8,.0f} hands a second; ours is {ratio:.2f} of it")
    for statement in ("import tarneeb", "from tarneeb import Game"):
        print(
            f"{statement}: {statistics.median(import_ms(statement) for _ in range(TURNS)):.0f} ms"
        )


if __name__ == "__main__":
    main()
