"""Trick play."""

from tarneeb.bots.kernel.deal import NO_TRUMP, OVER, Deal, cards_of, suit_of
from tarneeb.bots.kernel.jit import inlined


@inlined
def _suit_due(deal: Deal) -> int:
    """The cards from which the seat to act must play if it can."""
    if deal.position:
        return cards_of(deal.led)
    opens = deal.first_lead_trump and deal.tricks == 0 and deal.trump != NO_TRUMP
    return cards_of(deal.trump) if opens else -1


@inlined
def legal_cards(deal: Deal) -> int:
    hand: int = deal.hands[deal.to_act]
    due = hand & _suit_due(deal)
    return due if due else hand


@inlined
def beats(deal: Deal, card: int) -> bool:
    """Whether the card would be winning the trick once played."""
    if deal.position == 0:
        return True
    same_suit = suit_of(card) == suit_of(deal.winning)
    return bool(card > deal.winning if same_suit else suit_of(card) == deal.trump)


@inlined
def play_card(deal: Deal, card: int) -> None:
    seat, due = deal.to_act, _suit_due(deal)
    deal.barred[seat] |= 0 if due >> card & 1 else due
    deal.hands[seat] &= ~(1 << card)
    deal.played |= 1 << card
    if beats(deal, card):
        deal.winner, deal.winning = seat, card
    if deal.position == 0:
        deal.led = suit_of(card)
    deal.position = (deal.position + 1) & 3
    if deal.position:
        deal.to_act = (seat + 1) & 3
        return
    deal.to_act = deal.winner
    deal.taken[deal.winner] += 1
    deal.tricks += 1
    if deal.tricks == 13:
        deal.phase = OVER
