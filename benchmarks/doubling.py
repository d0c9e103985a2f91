"""Whether doubling pays in Egyptian Tarneeb, and how often `hard` makes each kind of call.

python benchmarks/doubling.py --pairs 5000 --games 100
"""

import argparse
from random import Random

import tarneeb
from tarneeb import Game, Hand, Rules, View
from tarneeb.bots.kernel.deal import DOUBLE
from tarneeb.bots.kernel.notation import action_name
from tarneeb.bots.learned.hard import Hard
from tarneeb.bots.learned.policy import Policy, policy
from tarneeb.bots.learned.position import position
from tarneeb.rules.cards import NO_TRUMP, Action
from tarneeb.rules.games import PRESETS
from tarneeb.rules.hand import bidding_of

_MOST_DEALS = 200


class NeverDoubles(Hard):
    """Where `hard` would double, it makes its next best call."""

    def choose(self, view: View, ms: float = 300) -> Action:
        if (action := super().choose(view)) != "double":
            return action
        model, deal = position(view)
        rated = policy(model, deal)
        others = Policy(*(part[rated.actions != DOUBLE] for part in rated))
        return action_name(deal["phase"], others.choice)


def self_play(rules: Rules, seed: str) -> Game:
    hard, game, cards = tarneeb.bot("hard"), Game.start(rules), Random(seed)
    while game.winner is None and len(game.hands) < _MOST_DEALS:
        game = game.deal(cards)
        while game.to_act is not None:
            game = game.act(hard.choose(game.view(game.to_act)))
    return game


def report(name: str, games: list[Game]) -> str:
    hands: list[Hand] = [hand for game in games for hand in game.hands]
    doubled = [hand for hand in hands if bidding_of(hand).stake > 1]
    thrown_in = sum(hand.thrown_in for hand in hands)
    failed = sum(min(hand.points) < 0 for hand in doubled) / max(len(doubled), 1)
    return (
        f"{name}: {sum(game.winner is not None for game in games)} of {len(games)} games ended,"
        f" the longest after {max(len(game.hands) for game in games)} deals."
        f" Of {len(hands)} deals, {thrown_in / len(hands):.1%} thrown in,"
        f" {sum(hand.trump == NO_TRUMP for hand in hands) / len(hands):.1%} no-trump,"
        f" {len(doubled) / len(hands):.1%} doubled, of which {failed:.0%} failed."
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--pairs", type=int, default=5000)
    parser.add_argument("--games", type=int, default=100, help="of each preset")
    parser.add_argument("--seed", type=int, default=101)
    args = parser.parse_args()
    print(tarneeb.play_match("hard", NeverDoubles(), "egyptian", pairs=args.pairs, seed=args.seed))
    for name, rules in PRESETS.items():
        print(report(name, [self_play(rules, f"{args.seed}/{n}") for n in range(args.games)]))


if __name__ == "__main__":
    main()
