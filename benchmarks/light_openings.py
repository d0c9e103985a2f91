"""Whether opening on a poor hand pays beside a partner who believes bids.

    python benchmarks/light_openings.py hard --deals 5000

The level sits in seat 0 among three `normal` bots, which read a bid as a promise. Where it opens
the auction and `normal` would have passed, the deal is played out twice: after its bid, and after
a pass.
"""

import argparse
import statistics
from random import Random

import tarneeb
from tarneeb import Bot, Deal, Hand
from tarneeb.bots.learned.expert import Expert
from tarneeb.rules.cards import PASS
from tarneeb.rules.game import team_lead


def lead_after(hand: Hand, seats: list[Bot]) -> float:
    while hand.to_act is not None:
        hand = hand.act(seats[hand.to_act].choose(hand.view(hand.to_act)))
    return team_lead(hand.points)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("level", choices=["hard", "expert"])
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--layouts", type=int, default=100, help="for each of expert's decisions")
    parser.add_argument("--seed", type=int, default=101)
    args = parser.parse_args()
    level = Expert(1, args.layouts) if args.level == "expert" else tarneeb.bot("hard")
    normal, cards, gains = tarneeb.bot("normal"), Random(args.seed), []
    seats = [level, normal, normal, normal]
    for _ in range(args.deals):
        hand = Hand.start("classic", Deal.shuffled(cards))
        while hand.to_act and normal.choose(hand.view(hand.to_act)) == PASS:
            hand = hand.act(PASS)
        if hand.to_act != 0 or normal.choose(hand.view(0)) != PASS:
            continue
        if (call := level.choose(hand.view(0))) != PASS:
            gains.append(lead_after(hand.act(call), seats) - lead_after(hand.act(PASS), seats))
    error = statistics.stdev(gains) / len(gains) ** 0.5
    print(f"{len(gains)} light openings in {args.deals} deals")
    print(f"each gained {statistics.mean(gains):+.2f} ± {error:.2f} points on a pass")


if __name__ == "__main__":
    main()
