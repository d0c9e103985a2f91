"""How soon the rating tells two players apart, beside OpenSkill on wins and losses.

Each player plays a pool of seeded games beside `hard`, against `normal` and `hard` by turns. A
trial draws 20 games from each of two pools. It also measures the figures of `scale.SCALES`.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from tarneeb.bots.learned.expert import Expert
from tarneeb.bots.levels import bot
from tarneeb.coach.performance import performance
from tarneeb.coach.verdicts import Performance
from tarneeb.features.ratings.scale import HARD, NORMAL, SCALES, Scale, evidence_of, ratings_after
from tarneeb.rules.cards import Action
from tarneeb.rules.game import Game
from tarneeb.rules.games import GAMES
from tarneeb.rules.view import View

Choose = Callable[[View], Action]
GAMES_A_TRIAL, TRIALS = 20, 2000
# `expert` takes ten times as long as the others, and its games vary less.
EXPERT_SHARE = 0.2
PAIRS = (("hard", "normal"), ("slipping", "normal"), ("normal", "easy"), ("hard", "for points"))


class Played(NamedTuple):
    hands: list[Performance]
    won: bool
    opponents: str


def players() -> dict[str, Choose]:
    easy, normal, hard = (bot(level).choose for level in ("easy", "normal", "hard"))
    slips = Random(0)

    def for_points(view: View) -> Action:
        blind = hard(replace(view, scores=(0,) * len(view.scores)))
        return blind if blind in view.legal else hard(view)

    return {
        "easy": easy,
        "normal": normal,
        "hard": hard,
        # `hard` itself is the yardstick and never differs from it, which flatters the rating.
        "slipping": lambda view: (normal if slips.random() < 0.2 else hard)(view),
        "for points": for_points,
        "expert": Expert(layouts=100).choose,
    }


def play(preset: str, who: str, number: int, choose: dict[str, Choose]) -> Played:
    opponents = ("normal", "hard")[number % 2]
    seats, rng = (who, opponents, "hard", opponents), Random(f"{who} {number}")
    game = Game.start(preset)
    while game.winner is None:
        game = game.deal(rng)
        while (seat := game.to_act) is not None:
            game = game.act(choose[seats[seat]](game.view(seat)))
    return Played([performance(hand, 0) for hand in game.hands], game.winner == 0, opponents)


def points_a_hand(games: Sequence[Played]) -> float:
    hands = [hand for game in games for hand in game.hands]
    return sum(hand.gain for hand in hands) / sum(hand.stake for hand in hands)


def our_rating(scale: Scale, games: Sequence[Played]) -> float:
    return [*ratings_after(evidence_of(scale, game.hands) for game in games)][-1].mean


def openskill_rating(games: Sequence[Played]) -> float:
    """The bots are frozen here too, about as far apart as their results put them."""
    model = PlackettLuce()
    me, bots = model.rating(), {"normal": 22.0, "hard": 25.0}
    for game in games:
        partner, *others = (model.rating(bots[at], 0.5) for at in ("hard", *[game.opponents] * 2))
        (me, _), _ = model.rate([[me, partner], others], ranks=[not game.won, game.won])
    return float(me.mu)


def report(game: str, size: int, choose: dict[str, Choose]) -> None:
    sizes = dict.fromkeys(choose, size) | {"expert": round(size * EXPERT_SHARE)}
    pools = {
        who: [play(GAMES[game][0], who, number, choose) for number in range(sizes[who])]
        for who in choose
    }
    loses = -points_a_hand(pools["normal"])
    stake = fmean(sum(hand.stake for hand in played.hands) for played in pools["normal"])
    print(f"{game}: normal loses {loses:.2f} a hand; a game's stakes come to {stake:.3f}")
    for who, pool in pools.items():
        level = HARD + (HARD - NORMAL) * points_a_hand(pool) / loses
        print(f"  {who:<11} plays at {level:.0f} and wins {fmean(p.won for p in pool):.0%}")
    rng = Random(0)
    for pair in PAIRS:
        trials = [[rng.sample(pools[who], GAMES_A_TRIAL) for who in pair] for _ in range(TRIALS)]
        ours = fmean(our_rating(SCALES[game], a) > our_rating(SCALES[game], b) for a, b in trials)
        plain = fmean(openskill_rating(a) > openskill_rating(b) for a, b in trials)
        print(f"  {pair[0]} above {pair[1]}: {ours:.1%}; OpenSkill {plain:.1%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="in each player's pool")
    size, choose = parser.parse_args().games, players()
    for game in GAMES:
        report(game, size, choose)


if __name__ == "__main__":
    main()
