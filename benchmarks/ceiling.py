"""What `expert` would gain if it saw the true deal, which bounds what better inference can gain.

    python benchmarks/ceiling.py OPPONENT --rules classic --pairs 1000

The opponent is a level or a bot's command. The seer bids as `hard` does. For each card it tries
every choice on the true deal, which the nets then finish from each seat's own view.
"""

import argparse
import statistics
from contextlib import ExitStack, closing
from random import Random

import numpy as np

import tarneeb
from tarneeb import Bot, Deal, Hand
from tarneeb.arena.entrants import Entrant
from tarneeb.arena.program import Program
from tarneeb.bots.kernel.deal import PLAY
from tarneeb.bots.kernel.notation import action_name, card_set
from tarneeb.bots.learned.policy import policy
from tarneeb.bots.learned.position import position
from tarneeb.bots.learned.trials import MERIT, try_on
from tarneeb.rules.cards import SEATS, Action
from tarneeb.rules.game import team_lead

# The nets' opinion only settles ties.
_TRUST = 0.01


def seers_choice(hand: Hand, hard: Bot) -> Action:
    model, deal = position(view := hand.view(hand.to_act))
    if deal["phase"] != PLAY:
        return hard.choose(view)
    first = policy(model, deal)
    true = np.array([[card_set(hand.view(seat).hand) for seat in SEATS]])
    merits = try_on(model, deal, first.actions, true)[MERIT, :, 0] + _TRUST * first.merits
    return action_name(PLAY, first.actions[merits.argmax()])


def seers_lead(hand: Hand, team: int, hard: Bot, opponent: Bot) -> float:
    while (seat := hand.to_act) is not None:
        ours = seat % 2 == team
        hand = hand.act(seers_choice(hand, hard) if ours else opponent.choose(hand.view(seat), 50))
    return (1 - 2 * team) * team_lead(hand.points)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("opponent", type=Entrant.read)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=101)
    args = parser.parse_args()
    hard, cards, margins = tarneeb.bot("hard"), Random(args.seed), []
    with ExitStack() as stack:
        opponent: Bot
        if args.opponent.command:
            opponent = program = stack.enter_context(closing(Program(args.opponent)))
            program.greet()
        else:
            opponent = tarneeb.bot(args.opponent.name)
        for _ in range(args.pairs):
            hand = Hand.start(args.rules, Deal.shuffled(cards))
            margins.append(
                statistics.mean(seers_lead(hand, team, hard, opponent) for team in (0, 1))
            )
    error = statistics.stdev(margins) / len(margins) ** 0.5
    print(f"{statistics.mean(margins):+.2f} ± {error:.2f} points a hand over {args.pairs} pairs")


if __name__ == "__main__":
    main()
