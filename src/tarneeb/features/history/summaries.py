"""One player's part in one game. These are stored, so their shape is a promise."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from tarneeb.rules.calls import Bid
from tarneeb.rules.cards import Seat, team_of
from tarneeb.rules.game import summed_scores
from tarneeb.rules.hand import Hand, bidding_of
from tarneeb.rules.view import contracts_in
from tarneeb.store.log import Entries, table_after
from tarneeb.tables.events import Acted, Opened, Person, Seated, Seats
from tarneeb.tables.seating import free_seats
from tarneeb.tables.table import Table

Outcome: TypeAlias = Literal["won", "lost", "left", "unfinished", "played"]
"""A game is `played` if its set deals ran out before anyone had won."""


class Summary(Struct, frozen=True):
    preset: str
    target: int
    outcome: Outcome
    scores: tuple[int, ...]
    seats: Seats  # As they were when the player last sat there.
    hands: list[tuple[int, Seat]]  # Those held from deal to last trick, by index in the record.
    contracts: int
    made: int
    # Version 0.1.0 stored none of these, and summed up no game without one of `hands`.
    last_seat: Seat | None = None
    reviewable: bool = True  # A deal is over, whoever held it.
    may_return: bool = False  # The game goes on, and there is a seat for them.
    part_of: str = ""  # `offline`, or the kind of its seal, such as `daily`.

    @property
    def seat(self) -> Seat:
        return self.hands[-1][1] if self.last_seat is None else self.last_seat


async def table_at_end(entries: Entries) -> Table | None:
    """As the game's last card left it, since people leave afterwards; or as it stands."""
    moves = [at for at, (_, change) in enumerate(entries, 1) if Acted in map(type, change.events)]
    end = max(moves, default=len(entries))
    table = await table_after(entries[:end])
    if table is None or table.status == "finished":
        return table
    return await table_after(entries[end:], table)


def summary_of(
    table: Table, player: str, former_ids: Sequence[str] = (), entries: Entries | None = None
) -> Summary | None:
    """None if they never sat there. Only the game's `entries` show a seat that held no hand."""
    game, ids = table.game, [player, *former_ids]
    over = [index for index, hand in enumerate(game.hands) if hand.phase == "over"]
    hands = [
        (index, seat)
        for index in over
        if not game.hands[index].thrown_in
        for seat in _seats_of(ids, table.holders[index])
    ]
    seated = bool(_seats_of(ids, table.seats))
    seatings = [*(table.holders[index] for index, _ in hands), *_seatings(entries or [])]
    seats = next((s for s in [table.seats, *seatings[::-1]] if _seats_of(ids, s)), None)
    if seats is None:
        return None
    seat = _seats_of(ids, seats)[0]
    outcome: Outcome = "unfinished" if seated else "left"
    if seated and table.status == "finished":
        outcome = (
            "played" if table.winner is None else "won" if table.winner == team_of(seat) else "lost"
        )
    results = [_made(game.hands[index], held, table.notes[index].by_bot) for index, held in hands]
    return Summary(
        preset=table.rules.preset,
        target=table.rules.target,
        outcome=outcome,
        scores=summed_scores(game),
        seats=seats,
        hands=hands,
        contracts=len(results) - results.count(None),
        made=results.count(True),
        last_seat=seat,
        part_of="offline"
        if table.purpose.offline
        else (table.purpose.seal or "").partition("/")[0],
        reviewable=bool(over),
        may_return=table.status != "finished" and (seated or _may_sit_again(table, ids)),
    )


def _seats_of(ids: Sequence[str], seats: Seats) -> list[Seat]:
    """More than one if players who sat together have since been merged. The first id's leads."""
    people = [(seat, one.id) for seat, one in enumerate(seats) if isinstance(one, Person)]
    return [seat for mine in ids for seat, sitter in people if sitter == mine]


def _seatings(entries: Entries) -> list[Seats]:
    """Who sat where, after each change of seats."""
    seatings: list[Seats] = []
    for event in (event for _, change in entries for event in change.events):
        if isinstance(event, Opened):
            seatings.append(event.seats)
        elif isinstance(event, Seated):
            seats = seatings[-1]
            seatings.append((*seats[: event.seat], event.sitter, *seats[event.seat + 1 :]))
    return seatings


def _may_sit_again(table: Table, ids: Sequence[str]) -> bool:
    return set(ids).isdisjoint(table.barred) and bool(free_seats(table))


def _made(hand: Hand, seat: Seat, by_bot: tuple[int, ...]) -> bool | None:
    """None if the seat had no contract, or a bot bid it for them."""
    contract = next((each for each in contracts_in(hand.view(None)) if each.bidder == seat), None)
    if contract is None:
        return None
    calls = enumerate(bidding_of(hand).calls)
    bid_at = max(at for at, (caller, call) in calls if caller == seat and isinstance(call, Bid))
    return None if bid_at in by_bot else contract.made(hand.tricks)
