"""One player's part in one game. These are stored, so their shape is a promise."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tarneeb.rules.auction import contract_of
from tarneeb.rules.cards import Seat, partner_of
from tarneeb.rules.hand import Hand
from tarneeb.rules.house import TarneebRules
from tarneeb.tables.events import Person, Seats
from tarneeb.tables.table import Table

Outcome: TypeAlias = Literal["won", "lost", "left", "unfinished"]


class Summary(Struct, frozen=True):
    preset: str
    target: int
    outcome: Outcome
    scores: tuple[int, ...]
    seats: Seats  # As they were in the player's last hand.
    hands: list[tuple[int, Seat]]  # Those held from deal to last trick, by index in the record.
    contracts: int
    made: int

    @property
    def seat(self) -> Seat:
        return self.hands[-1][1]


def summary_of(table: Table, player: str) -> Summary | None:
    """None if the player has yet to play a hand to its end."""
    game = table.game
    hands = [
        (index, seat)
        for index, hand in enumerate(game.hands)
        if hand.phase == "over" and not hand.thrown_in
        for seat, holder in enumerate(table.holders[index])
        if isinstance(holder, Person) and holder.id == player
    ]
    if not hands:
        return None
    last, seat = hands[-1]
    outcome: Outcome = "left"
    if game.winner is None and table.seat_of(player) is not None:
        outcome = "unfinished"
    elif game.winner is not None and last == len(game.hands) - 1:
        outcome = "won" if game.winner == seat % 2 else "lost"
    results = [_made(game.hands[index], seat, table.notes[index].by_bot) for index, seat in hands]
    return Summary(
        preset=table.rules.preset,
        target=table.rules.target,
        outcome=outcome,
        scores=game.scores,
        seats=table.holders[last],
        hands=hands,
        contracts=len(results) - results.count(None),
        made=results.count(True),
    )


def _made(hand: Hand, seat: Seat, by_bot: tuple[int, ...]) -> bool | None:
    """None if the seat had no contract, or a bot bid it for them."""
    took = hand.tricks[seat]
    if isinstance(hand.rules, TarneebRules):
        contract = contract_of(hand.calls)
        if contract is None or contract.declarer != seat:
            return None
        took += hand.tricks[partner_of(seat)]
    index = max(index for index, (caller, _) in enumerate(hand.calls) if caller == seat)
    return None if index in by_bot else took >= int(hand.calls[index][1])
