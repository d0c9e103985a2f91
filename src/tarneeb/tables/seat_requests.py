"""Getting a seat back from another browser: who may ask, who answers, and what silence means."""

from typing import NamedTuple

from msgspec.structs import replace

from tarneeb.rules.cards import Seat
from tarneeb.tables.context import GONE_AFTER, SeatRequest, TableContext
from tarneeb.tables.events import Event, Hosted, Person, Seated, SeatRefused
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table

# Before a game there are no cards to protect, so a request that nobody refuses is granted.
UNOPPOSED_AFTER = 20.0


class Pending(NamedTuple):
    asker: str
    asked: float
    seat: Seat
    judges: list[str]  # Those here who may grant it or refuse it.
    granted_at: float | None  # When it is granted without an answer, if ever.


def new_request(table: Table, asker: str, seat: Seat, now: float) -> SeatRequest:
    if not _may_ask(table, asker):
        raise RefusedError("forbidden", "you cannot ask for a seat back at this table")
    owner = table.seats[seat]
    if not isinstance(owner, Person) or owner.program or owner.id == asker:
        raise RefusedError("stale", f"seat {seat} is not another person's")
    return SeatRequest(owner.id, now)


def _may_ask(table: Table, asker: str) -> bool:
    """Strangers cannot vouch for one another. Before a game, the asker may have sat twice."""
    if table.public or table.purpose.fixed_seats or asker in table.barred:
        return False
    return table.status == "waiting" or table.seat_of(asker) is None


def asked_seat(table: Table, asker: str, request: SeatRequest) -> Seat | None:
    """None once the request means nothing: it was granted, say, or the owner has left."""
    seats = (seat for seat, p in table.people() if p.id == request.owner and not p.program)
    return next(seats, None) if _may_ask(table, asker) else None


def was_refused(table: Table, asker: str, request: SeatRequest) -> bool:
    return SeatRefused(asker, request.at) in table.refused


def pending(table: Table, context: TableContext) -> list[Pending]:
    """The requests that await an answer, oldest first."""
    waiting = [
        _pending(table, context, asker, request, seat)
        for asker, visitor in context.here.items()
        if (request := visitor.request)
        and (seat := asked_seat(table, asker, request)) is not None
        and not was_refused(table, asker, request)
    ]
    return sorted(waiting, key=lambda one: one.asked)


def _pending(
    table: Table, context: TableContext, asker: str, request: SeatRequest, seat: Seat
) -> Pending:
    people = {p.id: p for _, p in table.people() if not p.program and p.id != asker}
    judges = [player for player in people if player in context.here]
    # Nobody else gives away the seat of someone who is playing in it.
    if request.owner in judges and not people[request.owner].minded:
        judges = [request.owner]
    if people[request.owner].taken_from == asker:
        return Pending(asker, request.at, seat, [], request.at)
    # Nobody sees a request while its asker is away.
    shown = max(request.at, context.here[asker].since)
    granted_at = None
    if not judges:
        # Any of them may only be reloading, or sending the invitation.
        last_seen = max(context.absent_since(player) or 0.0 for player in people)
        granted_at = max(shown, last_seen + GONE_AFTER)
    elif table.status == "waiting":
        granted_at = shown + UNOPPOSED_AFTER
    if any(refusal.player == asker for refusal in table.refused):
        granted_at = None
    return Pending(asker, request.at, seat, judges, granted_at)


def answer(
    table: Table, player: str, asker: str, context: TableContext, granted: bool
) -> list[Event]:
    request = next((one for one in pending(table, context) if one.asker == asker), None)
    if request is None:
        raise RefusedError("stale", "that player is not asking for a seat")
    if player not in request.judges:
        raise RefusedError("forbidden", "that request is not yours to answer")
    return grant(table, request, answered=True) if granted else [SeatRefused(asker, request.asked)]


def grant(table: Table, request: Pending, answered: bool = False) -> list[Event]:
    """Whoever loses a seat with nobody's consent may take it straight back."""
    asker, owner = request.asker, table.seats[request.seat]
    assert isinstance(owner, Person)
    # An opponent could ask from a second browser, so the deal in play stays hidden.
    mid_deal = table.game.to_act is not None
    taken_from = owner.taken_from or (None if answered else owner.id)
    person = Person(asker, minded=mid_deal, blind=mid_deal)
    if taken_from != asker:
        person = replace(person, taken_from=taken_from)
    events: list[Event] = [Seated(request.seat, person)]
    if (second_seat := table.seat_of(asker)) is not None:
        events.insert(0, Seated(second_seat, None))
    return [*events, Hosted(asker)] if owner.id == table.host else events
