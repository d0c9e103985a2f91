"""A seat's view as the kernel's deal. The other three hands stay empty."""

import zlib

import numpy as np

from tarneeb.bots.kernel.deal import NONE, PLAY, Deal, begin
from tarneeb.bots.kernel.intrinsics import Ints
from tarneeb.bots.kernel.jit import compiled
from tarneeb.bots.kernel.notation import CODES, card_set, deal_under
from tarneeb.bots.kernel.rng import Rng, new_rng
from tarneeb.bots.learned.calls import call_and_prepare
from tarneeb.bots.learned.memory import forget, play_and_remember
from tarneeb.bots.learned.net import Model
from tarneeb.bots.learned.weights import model_for
from tarneeb.bots.rule.turn import seat_to_act
from tarneeb.rules.games import variant_of
from tarneeb.rules.view import View


def position(view: View) -> tuple[Model, Deal]:
    """The deal as far as the seat to act knows it, and the nets for its game."""
    seat_to_act(view)
    actions = [CODES[call] for _, call in view.calls]
    if view.trump and variant_of(view.rules).trumps:
        actions.append(CODES[view.trump])
    actions += [CODES[card] for _, card in view.plays]
    model, deal = model_for(view.rules), deal_under(view.rules, view.scores)
    turned = CODES[view.turned] if view.turned else NONE
    _replay(model, deal, view.dealer, turned, np.array(actions, np.int64), card_set(view.hand))
    return model, deal


def rng_for(deal: Deal, seed: int) -> Rng:
    """A generator that depends on the seed and on what the seat knows, and on nothing else."""
    known = zlib.crc32(deal["hands"].tobytes() + deal["played"].tobytes() + deal["bids"].tobytes())
    return new_rng(seed << 32 | known)


@compiled
def _replay(model: Model, deal: Deal, dealer: int, turned: int, actions: Ints, hand: int) -> None:
    begin(deal, dealer, turned)
    forget(deal)
    for index in range(len(actions)):
        if deal.phase == PLAY:
            play_and_remember(deal, actions[index])
        else:
            call_and_prepare(model, deal, actions[index])
    deal.hands[deal.to_act] = hand
