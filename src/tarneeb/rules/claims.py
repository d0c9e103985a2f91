"""Claims: proving, from one seat's view, that it takes every remaining trick."""

from collections.abc import Sequence

from tarneeb.rules.cards import DECK, RANK, SUITS, Card, Trump
from tarneeb.rules.tricks import beats, winning_play
from tarneeb.rules.view import View


def sure_card(view: View) -> Card | None:
    """The card to play now that takes this trick and all the rest, however the others lie."""
    if view.phase != "play" or not view.legal:
        return None
    if not _holds_the_tops(view):
        return None
    unseen, trump = view.unseen, view.trump
    if not view.trick:
        if not _all_winners(view.hand, unseen, trump):
            return None
        return max(view.legal, key=lambda card: (card[0] == trump, RANK[card]))
    best = winning_play(view.trick, trump)[1]
    for card in sorted(
        (card for card in view.legal if beats(card, best, trump)), key=RANK.__getitem__
    ):
        rest = [other for other in view.hand if other != card]
        if _all_winners(rest, unseen, trump) and _cannot_be_beaten(view, card, unseen):
            return card
    return None


def takes_every_trick(hand: Sequence[Card], trump: Trump) -> bool:
    """Whether a whole hand that has the first lead takes all 13 tricks, however the others lie."""
    if any(card[0] + "A" not in hand for card in hand):
        return False
    return _all_winners(hand, [card for card in DECK if card not in hand], trump)


def _holds_the_tops(view: View) -> bool:
    """A quick first test, which most hands fail: no ace is out in a suit that they must lead."""
    to_lead = {card[0] + "A" for card in view.hand}.difference(view.hand)
    aces_out = to_lead.difference([card for _, card in view.plays])
    # The card for the trick on the table may be the last of its suit.
    return len(aces_out) <= bool(view.trick)


def _cannot_be_beaten(view: View, card: Card, unseen: Sequence[Card]) -> bool:
    threats = {other[0] for other in unseen if beats(other, card, view.trump)}
    leader, voids = view.trick[0][0], view.voids
    return all(threats <= voids[(leader + turn) % 4] for turn in range(len(view.trick) + 1, 4))


def _all_winners(hand: Sequence[Card], unseen: Sequence[Card], trump: Trump | None) -> bool:
    """Whether every card wins when led from the top, trumps first, against the worst split."""
    for suit in SUITS:
        mine = [RANK[card] for card in hand if card[0] == suit]
        theirs = [RANK[card] for card in unseen if card[0] == suit]
        highest = max(theirs, default=0)
        tops = sum(rank > highest for rank in mine)
        # Trumps must be drawn to the last, unless the hand holds nothing else.
        rounds = len(hand) if suit == trump else len(mine)
        if tops < min(rounds, len(theirs)):
            return False
    return True
