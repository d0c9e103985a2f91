"""The last few tricks of a hand, with all four hands open."""

from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec import Struct

from tarneeb.rules.cards import SEATS, SUIT_NAMES, TRUMPS, Card, Play, Seat, Trump, right_of
from tarneeb.rules.errors import UnreadableError, quoted
from tarneeb.rules.notation import read_action, read_card, read_seat
from tarneeb.rules.position import (
    ImpossibleError,
    PositionFault,
    checked_distinct,
    read_cards,
    split_actions,
)
from tarneeb.rules.tricks import open_trick, playable, trick_winners, winning_play

MOST_CARDS = 7


class Ending(Struct, frozen=True):
    """`plays` are those made since the ending began."""

    held: tuple[tuple[Card, ...], ...]
    trump: Trump
    to_act: Seat
    plays: tuple[Play, ...] = ()

    @property
    def trick(self) -> tuple[Play, ...]:
        return open_trick(self.plays)

    @property
    def legal(self) -> tuple[Card, ...]:
        return playable(self.held[self.to_act], self.trick[0][1][0] if self.trick else None)

    def taken(self, team: int) -> int:
        return sum(seat % 2 == team for seat in trick_winners(self.plays, self.trump))

    def play(self, card: Card) -> "Ending":
        plays = (*self.plays, (self.to_act, card))
        held = tuple(tuple(other for other in cards if other != card) for cards in self.held)
        seat = right_of(self.to_act) if len(plays) % 4 else winning_play(plays[-4:], self.trump)[0]
        return Ending(held, self.trump, seat, plays)


def read_ending(hands: object, trump: object, leader: Seat, plays: object = ()) -> Ending:
    """From the four hands as they stand before a trick, and the cards played from there."""
    if isinstance(hands, str) or not isinstance(hands, Sequence) or len(hands) != len(SEATS):
        raise UnreadableError(f"an ending is a list of four hands, not {quoted(hands)}")
    held = tuple(map(read_cards, hands))
    checked_distinct(tuple(chain(*held)))
    sizes = [len(cards) for cards in held]
    if len(set(sizes)) > 1 or not 1 <= sizes[0] <= MOST_CARDS:
        why = f"each hand needs the same number of cards, from 1 to {MOST_CARDS}, not {sizes}"
        raise ImpossibleError(PositionFault("hand_size"), why)
    if (named := read_action(trump, "trump")) not in TRUMPS:
        raise UnreadableError(f"trump is S, H, D, C or NT, not {quoted(trump)}")
    ending = Ending(held, named, read_seat(leader, "the leader"))
    for at, card in enumerate(_cards_in(plays)):
        if card not in ending.held[ending.to_act]:
            why = f"it is seat {ending.to_act}'s turn, and that card is not in its hand"
            raise ImpossibleError(PositionFault("not_held", at, card), why)
        if card not in ending.legal:
            why = f"seat {ending.to_act} must play {SUIT_NAMES[ending.legal[0][0]]}"
            raise ImpossibleError(PositionFault("must_follow", at, card), why)
        ending = ending.play(card)
    return ending


def _cards_in(plays: object) -> Iterator[Card]:
    for at, text in enumerate(split_actions(plays)):
        try:
            yield read_card(text)
        except UnreadableError as error:
            raise ImpossibleError(PositionFault("unreadable", at), str(error)) from None
