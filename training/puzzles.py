"""Mines the puzzles from `hard`'s games against itself: python -m training.puzzles"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from msgspec import json
from msgspec.structs import replace

from tarneeb.bots.learned.appraisal import Appraisal, appraise
from tarneeb.bots.levels import bot
from tarneeb.coach.bidding import bidding
from tarneeb.coach.grades import MISTAKE, leeway
from tarneeb.coach.judging import advise
from tarneeb.coach.puzzles import FILE, Puzzle
from tarneeb.coach.reasons.explaining import reason_against
from tarneeb.coach.themes import THEMES, theme_of
from tarneeb.rules.cards import Action
from tarneeb.rules.game import Game
from tarneeb.rules.games import GAMES
from tarneeb.rules.hand import Hand
from tarneeb.rules.view import View

# Layouts, and the standard errors by which the best action must clear the margin. Each look has
# fresh layouts, so the last one is not flattered by those before it.
_LOOKS = ((24, -0.5), (120, 0.0), (1000, 2.0))
_LEAST_CARDS = 3
_SHARE_OF_ONE_REASON = 0.25


def clearly_best(view: View, wrong: Action) -> tuple[tuple[Action, ...], float] | None:
    """The best action with its equals, and its lead as a multiple of a mistake."""
    for seed, (layouts, errors) in enumerate(_LOOKS, 100):
        tried = appraise(view, layouts, seed)
        right = _equals(view, tried)
        if wrong in right:
            return None
        margin = MISTAKE * leeway(tried.worth(tried.best).win_chance.mean)
        gaps = [tried.gain(tried.best, a).win_chance for a in view.legal if a not in right]
        if any(gap.mean - errors * gap.error < margin for gap in gaps):
            return None
    return right, min(gap.mean for gap in gaps) / margin


def _equals(view: View, tried: Appraisal) -> tuple[Action, ...]:
    """Touching cards share their trials, so they differ by exactly nothing."""
    best = tried.best
    suit = [a for a in view.legal if a == best or (view.phase == "play" and a[0] == best[0])]
    return tuple(a for a in suit if tried.gain(best, a) == ((0, 0), (0, 0)))


class Miner:
    def __init__(self, preset: str, each_theme: int, seed: int) -> None:
        self._preset, self._each_theme = preset, each_theme
        self._rng = Random(f"{preset} {seed}")
        self._easy, self._normal, self._hard = map(bot, ("easy", "normal", "hard"))
        self._found = Counter[object]()

    def puzzles(self, deals: int) -> Iterator[Puzzle]:
        """At most one from each deal. It stops early once every theme has its share."""
        for turns in islice(self._deals(), deals):
            self._rng.shuffle(turns)
            if puzzle := next(filter(None, map(self._puzzle_at, turns)), None):
                self._found.update([puzzle.theme, (puzzle.theme, puzzle.reason.code)])
                yield puzzle
            if all(self._found[theme] >= self._each_theme for theme in THEMES):
                return

    def _deals(self) -> Iterator[list[Hand]]:
        """Each deal as it stood before every choice in it."""
        while True:
            game = Game.start(self._preset)
            while game.winner is None:
                game, turns = game.deal(self._rng), []
                while game.to_act is not None:
                    turns += [game.hand] if len(game.legal) > 1 else []
                    game = game.act(self._hard.choose(game.view(game.to_act)))
                yield turns

    def _puzzle_at(self, hand: Hand) -> Puzzle | None:
        view = hand.view(hand.to_act)
        theme, wrong = theme_of(view), self._normal.choose(view)
        if self._found[theme] >= self._each_theme or len(view.hand) < _LEAST_CARDS:
            return None
        if (
            not (found := clearly_best(view, wrong))
            or (best := advise(view).action) not in found[0]
        ):
            return None
        counted = bidding(view, best) if view.phase == "bid" else None
        reason = reason_against(view, wrong, best, counted)
        enough = max(1, _SHARE_OF_ONE_REASON * self._each_theme)
        if reason is None or self._found[theme, reason.code] >= enough:
            return None
        right = tuple(dict.fromkeys((best, *found[0])))
        puzzle = Puzzle.at(hand, theme, right, reason)
        return replace(puzzle, difficulty=self._difficulty(view, right, found[1]))

    def _difficulty(self, view: View, right: tuple[Action, ...], lead: float) -> int:
        """A first guess, which a server corrects by its players' results."""
        missed = sum(level.choose(view) not in right for level in (self._easy, self._hard))
        choices = min(len(view.legal) / len(right), 8)
        return round(1200 + 200 * missed + 50 * choices - 30 * min(lead, 8))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each-theme", type=int, default=75, help="puzzles in each game")
    parser.add_argument("--deals", type=int, default=4000, help="at most, in each game")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=FILE)
    args = parser.parse_args()
    puzzles: list[Puzzle] = []
    for game, presets in GAMES.items():
        found = list(Miner(presets[0], args.each_theme, args.seed).puzzles(args.deals))
        print(game, dict(Counter(puzzle.theme for puzzle in found)), flush=True)
        puzzles += found
    args.out.write_bytes(json.Encoder().encode_lines(puzzles))


if __name__ == "__main__":
    main()
