"""Random hands a second: our kernel against OpenSpiel's Spades, which runs inside C++.

Both bid and play all 13 tricks at random, on one core. The kernel also shuffles for every hand;
OpenSpiel, whose fastest loop starts after the deal, is spared that. They take turns, so that a
busy machine slows both alike. Run it with `python benchmarks/kernel_speed.py`.
"""

import statistics
import time
from collections.abc import Callable
from random import Random

import pyspiel

from tarneeb.bots.kernel.bidding import legal_calls, make_call, name_trump
from tarneeb.bots.kernel.deal import BID, PLAY, TRUMP, Deal, shuffle
from tarneeb.bots.kernel.jit import compiled
from tarneeb.bots.kernel.notation import deal_under
from tarneeb.bots.kernel.rng import Rng, any_of, below, new_rng
from tarneeb.bots.kernel.scoring import final_points, lead
from tarneeb.bots.kernel.tricks import legal_cards, play_card
from tarneeb.rules.presets import preset

TURNS = 7


@compiled
def _random_hands(deal: Deal, rng: Rng, hands: int) -> tuple[int, float]:
    """Returns the tricks played and the points, so that no work can be optimised away."""
    tricks, points = 0, 0.0
    while tricks < 13 * hands:
        shuffle(deal, below(rng, 4), rng)
        while deal.phase == BID:
            make_call(deal, any_of(rng, legal_calls(deal)))
        if deal.phase == TRUMP:
            name_trump(deal, below(rng, 4))
        while deal.phase == PLAY:
            play_card(deal, any_of(rng, legal_cards(deal)))
        tricks, points = tricks + deal.tricks, points + lead(final_points(deal))
    return tricks, points


def kernel(hands: int) -> None:
    _random_hands(deal_under(preset("classic"), (0, 0)), new_rng(1), hands)


def open_spiel(hands: int) -> None:
    """A search of one simulation is one call into C++, which plays `hands` random rollouts."""
    game = pyspiel.load_game("spades")
    rollouts = pyspiel.RandomRolloutEvaluator(hands, 1)
    bot = pyspiel.MCTSBot(game, rollouts, 2.0, 1, 100, False, 1, False)
    state, rng = game.new_initial_state(), Random(1)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    bot.mcts_search(state)


def rate(play: Callable[[int], None], hands: int) -> float:
    started = time.process_time()
    play(hands)
    return hands / (time.process_time() - started)


def main() -> None:
    kernel(1)
    pairs = [(rate(kernel, 300_000), rate(open_spiel, 30_000)) for _ in range(TURNS)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    ratios = sorted(one / other for one, other in pairs)
    print(f"kernel     {ours:10,.0f} hands a second")
    print(f"OpenSpiel  {theirs:10,.0f} hands a second")
    print(f"ratio      {statistics.median(ratios):10.1f} ({ratios[0]:.1f} to {ratios[-1]:.1f})")


if __name__ == "__main__":
    main()
