"""What the cards played so far suggest, as any watcher could work out."""

from tarneeb.bots.kernel.deal import DECK, NONE, Deal, cards_of, suit_of
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.tricks import beats, play_card

NOT_PLAYED, LED, WON, DUCKED, UNDER_PARTNER, DISCARDED, RUFFED = range(7)


@compiled
def forget(deal: Deal) -> None:
    for index in range(4):
        deal.likely[index] = DECK
        deal.leaders[index] = deal.discarders[index] = 0
        deal.signals[index] = NONE
    for index in range(16):
        deal.last_cards[index] = deal.manners[index] = NOT_PLAYED


@inlined
def signalling(deal: Deal) -> bool:
    """Whether a discard now would be the seat's first on a trump lead, which asks for its suit."""
    return bool(deal.position and deal.led == deal.trump and deal.signals[deal.to_act] == NONE)


@inlined
def play_and_remember(deal: Deal, card: int) -> None:
    seat, suit = deal.to_act, suit_of(card)
    if deal.position == 0:
        manner = LED
        deal.leaders[suit] |= 1 << seat
    elif beats(deal, card):
        manner = WON if suit == deal.led else RUFFED
    else:
        against = (deal.winner ^ seat) & 1
        manner = DUCKED if against else UNDER_PARTNER
        # A player who loses a trick gives up their lowest card of the suit.
        deal.likely[seat] &= ~(cards_of(suit) & (1 << card) - 1)
        # And late in a trick they would have beaten an opponent if they could.
        if against and (deal.position > 1 or suit != deal.led):
            over = cards_of(suit_of(deal.winning)) & -(1 << deal.winning)
            if suit == deal.led:
                deal.likely[seat] &= ~(over & cards_of(suit))
            else:
                ruffed = suit_of(deal.winning) == deal.trump
                deal.likely[seat] &= ~(over if ruffed else cards_of(deal.trump))
        if suit != deal.led:
            manner = DISCARDED
            deal.discarders[suit] |= 1 << seat
            if signalling(deal):
                deal.signals[seat] = suit
    deal.last_cards[4 * seat + suit], deal.manners[4 * seat + suit] = card, manner
    play_card(deal, card)
