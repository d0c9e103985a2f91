"""What partners tell each other with their cards."""

from tarneeb.rules.cards import RANK, Seat, Suit
from tarneeb.rules.view import View

HIGHEST_LOW_CARD = RANK["S9"]


def signal_due(view: View) -> bool:
    """Whether the seat to act is about to make its first discard on a trump lead (ta'leem)."""
    assert view.seat is not None
    on_trumps = bool(view.trick) and view.trick[0][1][0] == view.trump
    out_of_trumps = all(card[0] != view.trump for card in view.hand)
    return on_trumps and out_of_trumps and _first_discard(view, view.seat) is None


def asked_suit(view: View, seat: Seat) -> Suit | None:
    """The suit that `seat` has signalled for, until someone leads it."""
    at = _first_discard(view, seat)
    if at is None or RANK[card := view.plays[at][1]] > HIGHEST_LOW_CARD:
        return None
    leads_since = view.plays[at - at % 4 + 4 :: 4]
    return None if any(lead[0] == card[0] for _, lead in leads_since) else card[0]


def opened_suit(view: View, seat: Seat) -> Suit | None:
    """The first side suit that `seat` led."""
    leads = (card[0] for leader, card in view.plays[::4] if leader == seat)
    return next((suit for suit in leads if suit != view.trump), None)


def _first_discard(view: View, seat: Seat) -> int | None:
    for at, (player, card) in enumerate(view.plays):
        if player == seat and card[0] != view.trump == view.plays[at - at % 4][1][0]:
            return at
    return None
