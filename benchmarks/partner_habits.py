"""How often a level commits each bad habit of a partner, out of its chances to.

    python benchmarks/partner_habits.py normal --rules classic --hands 500

The level sits in all four seats. A chance is a turn on which both a bad card and another are legal.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from random import Random

import tarneeb
from tarneeb import Bot, Deal, Hand, Rules, View
from tarneeb.bots.levels import LEVELS
from tarneeb.bots.rule.facts import Facts
from tarneeb.rules.cards import RANK, Card
from tarneeb.rules.games import PRESETS
from tarneeb.rules.tricks import beats, winning_play


def trumps_partner(view: View, card: Card) -> bool:
    """Trumps partner's winning card from the last seat, while holding another suit."""
    if len(view.trick) != 3 or winning_play(view.trick, view.trump) != view.trick[1]:
        return False
    return card[0] == view.trump and any(other[0] != view.trump for other in view.legal)


def draws_partners_trumps(view: View, card: Card) -> bool:
    """Leads a trump, holding another suit, when only partner can have any."""
    if view.trick or card[0] != view.trump or view.seat is None:
        return False
    opponents = view.voids[view.seat - 1], view.voids[view.seat - 3]
    out = any(other[0] == view.trump for other in view.unseen)
    return out and all(view.trump in voids for voids in opponents)


def wastes_honour(view: View, card: Card) -> bool:
    """Drops an ace, king or queen that cannot win, holding a clearly lower card of the suit."""
    if not view.trick or RANK[card] < RANK["SQ"]:
        return False
    if beats(card, winning_play(view.trick, view.trump)[1], view.trump):
        return False
    lowest = min(RANK[other] for other in view.legal if other[0] == card[0])
    others = (*view.unseen, *(played for _, played in view.trick))
    return any(other[0] == card[0] and lowest < RANK[other] < RANK[card] for other in others)


def leads_lower_honour(view: View, card: Card) -> bool:
    """Leads the lower of two honours, the ten included, that no card still out separates."""
    if view.trick or RANK[card] < RANK["ST"]:
        return False
    above = [other for other in (*view.hand, *view.unseen) if beats(other, card, None)]
    return min(above, key=RANK.__getitem__, default=None) in view.hand


def wins_dearly(view: View, card: Card) -> bool:
    """Wins from the last seat, holding a lower card of the suit that would win too."""
    if len(view.trick) != 3:
        return False
    best = winning_play(view.trick, view.trump)[1]
    return any(beats(card, other, None) and beats(other, best, view.trump) for other in view.legal)


def overtakes_partner(view: View, card: Card) -> bool:
    """Takes partner's trick from the last seat, with no bid of its own that needs it."""
    if len(view.trick) != 3 or winning_play(view.trick, view.trump) != view.trick[1]:
        return False
    facts = Facts(view)
    return beats(card, view.trick[1][1], view.trump) and not facts.needs[facts.seat]


HABITS: tuple[Callable[[View, Card], bool], ...] = (
    trumps_partner,
    draws_partners_trumps,
    wastes_honour,
    leads_lower_honour,
    wins_dearly,
    overtakes_partner,
)


def measure(bot: Bot, rules: Rules, hands: int, seed: int, ms: int) -> dict[str, tuple[int, int]]:
    """For each habit, the times that it was committed and the chances."""
    cards, slips, chances = Random(seed), Counter[str](), Counter[str]()
    for _ in range(hands):
        hand = Hand.start(rules, Deal.shuffled(cards))
        while hand.to_act is not None:
            view = hand.view(hand.to_act)
            action = bot.choose(view, ms) if len(view.legal) > 1 else view.legal[0]
            for habit in HABITS if view.phase == "play" else ():
                bad = [card for card in view.legal if habit(view, card)]
                if 0 < len(bad) < len(view.legal):
                    chances[habit.__name__] += 1
                    slips[habit.__name__] += action in bad
            hand = hand.act(action)
    return {habit.__name__: (slips[habit.__name__], chances[habit.__name__]) for habit in HABITS}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--ms", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    bot = tarneeb.bot(args.level, args.seed)
    rates = measure(bot, PRESETS[args.rules], args.hands, args.seed, args.ms)
    for name, (slips, chances) in rates.items():
        rate = f"{slips / chances:.1%}" if chances else "-"
        print(f"{name.replace('_', ' '):24}{rate:>7}  ({slips} of {chances} chances)")


if __name__ == "__main__":
    main()
