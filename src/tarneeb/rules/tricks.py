"""Trick play, which every game shares."""

from collections.abc import Sequence

from tarneeb.rules.cards import DECK, RANK, TRUMPS, Card, Play, Seat, Suit, Trump

_IS_OF = {suit: {card for card in DECK if card[0] == suit}.__contains__ for suit in (*TRUMPS, None)}


def beats(card: Card, best: Card, trump: Trump | None) -> bool:
    """Whether `card` would take the trick from the best card in it so far."""
    return RANK[card] > RANK[best] if card[0] == best[0] else card[0] == trump


def winning_play(trick: Sequence[Play], trump: Trump | None) -> Play:
    """The play that wins the trick as it stands."""
    best = trick[0]
    for play in trick[1:]:
        if beats(play[1], best[1], trump):
            best = play
    return best


def playable(held: tuple[Card, ...], suit: Suit | None) -> tuple[Card, ...]:
    """Follow the suit if you can; otherwise play any card."""
    return tuple(filter(_IS_OF[suit], held)) or held


def open_trick(plays: tuple[Play, ...]) -> tuple[Play, ...]:
    """The cards on the table: none between tricks."""
    return plays[len(plays) - len(plays) % 4 :]


def trick_winners(plays: Sequence[Play], trump: Trump | None) -> tuple[Seat, ...]:
    """Who took each finished trick."""
    return tuple(winning_play(plays[at : at + 4], trump)[0] for at in range(0, len(plays) - 3, 4))
