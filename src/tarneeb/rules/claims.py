"""Claims: proving, from one seat's view, that it takes every remaining trick."""

from collections.abc import Sequence

from tarneeb.rules.cards import RANK, SUITS, Card, Suit
from tarneeb.rules.tricks import beats, winning_play
from tarneeb.rules.view import View


def sure_card(view: View) -> Card | None:
    """The card to play now that takes this trick and all the rest, however the others lie."""
    if view.phase != "play" or not view.legal:
        return None
    unseen, trump = view.unseen, view.trump
    if not view.trick:
        if not _all_winners(view.hand, unseen, trump):
            return None
        return max(view.legal, key=lambda card: (card[0] == trump, RANK[card]))
    for card in sorted(view.legal, key=RANK.__getitem__):
        rest = [other for other in view.hand if other != card]
        if _takes_trick(view, card, unseen) and _all_winners(rest, unseen, trump):
            return card
    return None


def _takes_trick(view: View, card: Card, unseen: Sequence[Card]) -> bool:
    if not beats(card, winning_play(view.trick, view.trump)[1], view.trump):
        return False
    threats = {other[0] for other in unseen if beats(other, card, view.trump)}
    leader, voids = view.trick[0][0], view.voids
    return all(threats <= voids[(leader + turn) % 4] for turn in range(len(view.trick) + 1, 4))


def _all_winners(hand: Sequence[Card], unseen: Sequence[Card], trump: Suit | None) -> bool:
    """Whether every card wins when led from the top, trumps first, against the worst split."""
    for suit in SUITS:
        mine = [RANK[card] for card in hand if card[0] == suit]
        theirs = [RANK[card] for card in unseen if card[0] == suit]
        tops = sum(rank > max(theirs, default=0) for rank in mine)
        # Trumps must be drawn to the last, unless the hand holds nothing else.
        rounds = len(hand) if suit == trump else len(mine)
        if tops < min(rounds, len(theirs)):
            return False
    return True
