"""How the coach grades players of known strength, how often it has a reason, and what it costs.

    python benchmarks/coach.py --hands 200
    python benchmarks/coach.py --hands 600 --bids

Each player sits among three `hard` bots, and meets the same deals at the same scores: those of
whole games of each preset in turn. Thrown-in deals count as hands.
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

import tarneeb
from tarneeb import Bot, Game, Hand, View
from tarneeb.bots.learned.expert import Expert
from tarneeb.coach.bidding import bidding
from tarneeb.coach.decisions import decisions
from tarneeb.coach.judging import advise, judge
from tarneeb.coach.reasons.explaining import reason_for
from tarneeb.coach.reasons.numbers import NUMBERS
from tarneeb.coach.verdicts import Judgement
from tarneeb.rules.cards import PASS, Action
from tarneeb.rules.games import PRESETS
from tarneeb.rules.view import contracts_in

PLAYERS = ("expert", "normal", "easy", "random")


class AnyLegal:
    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def choose(self, view: View, ms: float = 300) -> Action:
        return self._rng.choice(view.legal)


def player(name: str, seed: int) -> Bot:
    if name == "expert":
        # Not by the clock, so that a run repeats; and not on a seed that the coach uses.
        return Expert(seed + 100, layouts=300)
    return AnyLegal(seed) if name == "random" else tarneeb.bot(name, seed)


def played(hand: Hand, seats: list[Bot]) -> Hand:
    while hand.to_act is not None:
        hand = hand.act(seats[hand.to_act].choose(hand.view(hand.to_act)))
    return hand


def fresh_hands(presets: list[str], seed: int) -> Iterator[Hand]:
    """The deals and scores of `hard`'s own games, one game of each preset under way at a time."""
    cards, hard = Random(seed), tarneeb.bot("hard")
    games = {name: Game.start(name) for name in presets}
    for name in cycle(presets):
        game = (games[name] if games[name].winner is None else Game.start(name)).deal(cards)
        yield game.hand
        while game.to_act is not None:
            game = game.act(hard.choose(game.view(game.to_act)))
        games[name] = game


def measure(name: str, hands: list[Hand], seed: int) -> None:
    subject, hard = player(name, seed), tarneeb.bot("hard")
    judged: list[Judgement] = []
    losses, seconds, longest, hints = [], [], 0.0, []
    for number, start in enumerate(hands):
        seat = number % 4
        hand = played(start, [subject if other == seat else hard for other in range(4)])
        losses.append(0.0)
        seconds.append(0.0)
        for decision in decisions(hand, seat):
            began = time.process_time()
            judged.append(judge(decision.view, decision.action))
            took = time.process_time() - began
            losses[-1], seconds[-1] = losses[-1] + judged[-1].loss, seconds[-1] + took
            longest = max(longest, took)
            if decision.view.phase == "play":
                hints.append(reason_for(decision.view, judged[-1].best) is not None)

    grades = Counter(judgement.grade for judgement in judged)
    faults = [j.reason.code != NUMBERS for j in judged if j.reason and j.grade != "good"]
    error = statistics.stdev(losses) / len(losses) ** 0.5
    print(f"{name}: {statistics.mean(losses):.2f} ± {error:.2f} points lost a hand")
    shares = ", ".join(
        f"{grade} {count / len(judged):.1%}" for grade, count in grades.most_common()
    )
    print(f"  {len(judged)} decisions: {shares}")
    print(f"  a reason for {sum(faults)} of {len(faults)} that were not good")
    print(f"  a reason for {sum(hints)} of {len(hints)} best cards")
    print(
        f"  CPU: {statistics.mean(seconds):.2f} s a hand, at most {max(seconds):.2f}, "
        f"over 2 s in {sum(took > 2 for took in seconds)}; "
        f"at most {longest:.2f} s a decision",
        flush=True,
    )


def measure_bids(hands: list[Hand]) -> None:
    """The chance that a hint gives one of each hand's final bids, against how often it is made."""
    hard = tarneeb.bot("hard")
    bands: dict[int, list[tuple[float, bool]]] = {}
    for number, start in enumerate(hands):
        hand = played(start, [hard] * 4)
        if hand.thrown_in:
            continue
        bids = [d for d in decisions(hand) if d.view.phase == "bid" and d.action != PASS]
        contracts = contracts_in(hand.view(None))
        contract = contracts[number % len(contracts)]
        *_, view, bid = [each for each in bids if each.seat == contract.bidder][-1]
        (chance,) = (level.chance for level in bidding(view, bid).levels if level.bid == int(bid))
        bands.setdefault(min(int(chance * 5), 4), []).append((chance, contract.made(hand.tricks)))
    for _, band in sorted(bands.items()):
        said, made = (statistics.mean(column) for column in zip(*band, strict=True))
        print(f"{len(band)} bids given {said:.0%} on average: {made:.0%} were made")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument(
        "--rules", nargs="+", choices=PRESETS, default=["classic", "syrian41", "400"]
    )
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bids", action="store_true", help="Check the chances of bids instead.")
    args = parser.parse_args()
    hands = list(islice(fresh_hands(args.rules, args.seed), args.hands))
    if args.bids:
        measure_bids(hands)
        return
    advise(hands[0].view(hands[0].to_act))  # Loads the compiled code before anything is timed.
    for name in args.players:
        measure(name, hands, args.seed)


if __name__ == "__main__":
    main()
