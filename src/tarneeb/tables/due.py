"""What a table does by itself, and when: bots' turns, clocks, the next deal, seats and hosts."""

from typing import Literal, NamedTuple

from tarneeb.bots.levels import BEST_LEVEL
from tarneeb.rules.cards import RANK, Action, Seat
from tarneeb.rules.claims import sure_card
from tarneeb.tables import seat_requests, seating
from tarneeb.tables.context import GONE_AFTER, TableContext
from tarneeb.tables.dealing import begin_game, deal_next
from tarneeb.tables.events import Acted, Bot, Event, Hosted, Minded, Person, Seated
from tarneeb.tables.table import Table, after

# Seconds at normal pace, each a little longer than the page's animation of what came before.
CARD_PAUSE = 0.5
CALL_PAUSE = 0.7
TRICK_PAUSE = 1.3
DEAL_PAUSE = 1.4
PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
CLAIM_HURRY = 0.3

READY_WITHIN = 8.0
# Long enough to send the invitation from another app and come back.
HOST_LOST_AFTER = 90.0
MATCH_STARTS_WITHIN = 15.0
SEEDS_WITHIN = 1.5
# At a public table, from the last change in the waiting room or the last vote for a rematch.
FULL_STARTS_WITHIN = 30.0
STARTS_WITHIN = 90.0
REMATCH_WITHIN = 30.0


class DueAction(NamedTuple):
    """Something that the table will do unasked at the time `at`, unless it changes first."""

    at: float
    kind: Literal[
        "move", "clock", "deal", "start", "rematch", "host", "hand_back", "seat", "unseat", "grant"
    ]
    level: str | None = None  # The bot to ask, for a move that has a choice.


def next_due_action(table: Table, context: TableContext) -> DueAction | None:
    """The earliest one. A table with no player pauses, and only grants requests for a seat."""
    if table.stopped:
        return None
    present = context.present(table)
    grant = DueAction(asked[0], "grant") if (asked := _next_grant(table, context)) else None
    if not present and (not context.here or any(table.people())):
        return grant
    if _returned(table, context):
        return DueAction(table.since, "hand_back")
    if table.game.to_act is None and context.line(table) and seating.free_seats(table):
        return DueAction(table.since, "seat")
    candidates = [grant, _due_in_game(table, context, present)]
    new_host = present and not present[0].program
    if new_host and table.host and (since := context.absent_since(table.host)) is not None:
        candidates.append(DueAction(since + HOST_LOST_AFTER, "host"))
    if table.public and table.status != "playing":
        candidates += [
            DueAction(since + GONE_AFTER, "unseat") for since, _ in _absent_guests(table, context)
        ]
    return min(filter(None, candidates), key=lambda due: due.at, default=None)


def perform(
    table: Table, due: DueAction, context: TableContext, choice: Action | None
) -> list[Event]:
    """`choice` is the bot's answer, where `due` names a level."""
    seat = table.game.to_act
    if due.kind == "host":
        return [Hosted(context.present(table)[0].id)]
    if due.kind == "hand_back":
        return [Minded(back, by_bot=False) for back in _returned(table, context)]
    if due.kind == "seat":
        return seating.sit(table, context.line(table)[0], None)
    if due.kind == "grant":
        return (
            seat_requests.grant(table, asked[1]) if (asked := _next_grant(table, context)) else []
        )
    if due.kind == "unseat":
        return seating.leave(table, min(_absent_guests(table, context))[1], context)
    if seat is None:
        return deal_next(table, context.rng) if due.kind == "deal" else _begin(table, context)
    if due.kind == "clock":
        return [Minded(seat, by_bot=True)]
    sure = sure_card(table.game.view(seat)) if seat == table.claimed else None
    action = choice or sure or min(table.game.legal, key=lambda card: RANK.get(card, 0))
    return [Acted(action, by_bot=True)]


def deadline(table: Table, context: TableContext) -> float | None:
    """When the table stops waiting for people, if it ever does."""
    seat, began = table.game.to_act, max(table.since, context.awake)
    if seat is not None:
        sitter = table.seats[seat]
        timed = isinstance(sitter, Person) and not sitter.minded and seat != table.claimed
        return began + _pause(table) + table.clock if table.clock and timed else None
    present = context.present(table)
    if table.status == "playing":
        alone = len(present) == 1 and not present[0].minded
        return None if alone else began + READY_WITHIN
    if not table.public:
        return None
    if table.status == "finished":
        return began + REMATCH_WITHIN if any(person.ready for person in present) else None
    if table.host is None or all(person.id == table.host or person.program for person in present):
        return None
    return began + (STARTS_WITHIN if None in table.seats else FULL_STARTS_WITHIN)


def _next_grant(table: Table, context: TableContext) -> tuple[float, seat_requests.Pending] | None:
    requests = seat_requests.pending(table, context)
    return min(((r.granted_at, r) for r in requests if r.granted_at is not None), default=None)


def _absent_guests(table: Table, context: TableContext) -> list[tuple[float, str]]:
    """Each absent guest, and since when. The host may be off sending the invitation."""
    guests = (person.id for _, person in table.people() if person.id != table.host)
    return [(since, who) for who in guests if (since := context.absent_since(who)) is not None]


def _begin(table: Table, context: TableContext) -> list[Event]:
    """Starts a game. A bot minds an absent player's seat, or takes it at a public rematch."""
    absent = [(seat, person) for seat, person in table.people() if person.id not in context.here]
    if table.status == "waiting":
        for seat in seating.free_seats(table):
            table = after(table, Seated(seat, Bot(BEST_LEVEL)), context.now)
        return [*begin_game(table, context.rng), *(Minded(seat, by_bot=True) for seat, _ in absent)]
    unready = [person for person in context.present(table) if not person.ready]
    for person in [*(person for _, person in absent), *unready] if table.public else ():
        for event in seating.leave(table, person.id, context):
            table = after(table, event, context.now)
    return begin_game(table, context.rng)


def _returned(table: Table, context: TableContext) -> list[Seat]:
    """With no clock, a bot that plays for an absent person stops when they are back."""
    minded = () if table.clock else table.people()
    return [
        seat for seat, p in minded if p.minded and not (p.blind or p.idle) and p.id in context.here
    ]


def _due_in_game(table: Table, context: TableContext, present: list[Person]) -> DueAction | None:
    seat = table.game.to_act
    if seat is not None:
        return _due_turn(table, context, seat)
    if table.status == "waiting":
        return _due_start(table, context)
    all_ready = any(p.ready for p in present) and all(p.ready or p.idle for p in present)
    between_hands = table.status == "playing"
    at_once = all_ready or (between_hands and table.pace == "instant")
    at = table.since if at_once else deadline(table, context)
    return None if at is None else DueAction(at, "deal" if between_hands else "rematch")


def _due_start(table: Table, context: TableContext) -> DueAction | None:
    if table.host is not None or None in table.seats:
        return None if (at := deadline(table, context)) is None else DueAction(at, "start")
    people, began = list(table.people()), max(table.since, context.awake)
    if not all(p.id in context.here for _, p in people):
        return DueAction(max(began + MATCH_STARTS_WITHIN, table.purpose.waits_until or 0), "start")
    if not table.shuffles or all(p.program or table.seeds[seat] for seat, p in people):
        return DueAction(began, "start")
    if table.purpose.waits_until:
        return DueAction(max(context.here[p.id].since for _, p in people) + SEEDS_WITHIN, "start")
    return DueAction(began + MATCH_STARTS_WITHIN, "start")


def _due_turn(table: Table, context: TableContext, seat: Seat) -> DueAction | None:
    sitter = table.seats[seat]
    if isinstance(sitter, Person) and not sitter.minded and seat != table.claimed:
        return None if (at := deadline(table, context)) is None else DueAction(at, "clock")
    level = sitter.level if isinstance(sitter, Bot) else BEST_LEVEL
    no_choice = len(table.game.legal) == 1 or table.claimed is not None
    return DueAction(
        max(table.since, context.awake) + _pause(table), "move", None if no_choice else level
    )


def _pause(table: Table) -> float:
    hand = table.game.hand
    if hand.plays:
        pause = CARD_PAUSE if len(hand.plays) % 4 else TRICK_PAUSE
    else:
        pause = CALL_PAUSE if hand.calls else DEAL_PAUSE
    return pause * PACES[table.pace] * (1 if table.claimed is None else CLAIM_HURRY)
