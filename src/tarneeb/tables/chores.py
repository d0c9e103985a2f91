"""What a table does by itself, and when: bots' turns, clocks, the next deal, seats and hosts."""

from typing import Literal, NamedTuple

from tarneeb.bots.levels import BEST_LEVEL
from tarneeb.rules.cards import RANK, Action, Seat
from tarneeb.rules.claims import sure_card
from tarneeb.tables import seating
from tarneeb.tables.dealing import begin_game, deal_next
from tarneeb.tables.events import Acted, Bot, Event, Hosted, Minded, Person
from tarneeb.tables.room import GONE_AFTER, Room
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


class Chore(NamedTuple):
    at: float
    kind: Literal[
        "move", "clock", "deal", "start", "rematch", "host", "hand_back", "seat", "unseat"
    ]
    level: str | None = None  # The bot to ask, for a move that needs thought.


def next_chore(table: Table, room: Room) -> Chore | None:
    """Nothing while nobody is at the table, so that it pauses."""
    present = room.present(table)
    if not present and (not room.here or any(table.people())):
        return None
    if _returned(table, room):
        return Chore(table.since, "hand_back")
    if table.game.to_act is None and room.line(table) and seating.free_seats(table):
        return Chore(table.since, "seat")
    chores = [_game_chore(table, room, present)]
    heir = present and not present[0].program
    if heir and table.host and (since := room.absent_since(table.host)) is not None:
        chores.append(Chore(since + HOST_LOST_AFTER, "host"))
    if table.public and table.status != "playing":
        chores += [Chore(since + GONE_AFTER, "unseat") for since, _ in _absent_guests(table, room)]
    return min(filter(None, chores), key=lambda chore: chore.at, default=None)


def do_chore(table: Table, chore: Chore, room: Room, thought: Action | None) -> list[Event]:
    """`thought` is the bot's answer, where the chore names a level."""
    seat = table.game.to_act
    if chore.kind == "host":
        return [Hosted(room.present(table)[0].id)]
    if chore.kind == "hand_back":
        return [Minded(back, by_bot=False) for back in _returned(table, room)]
    if chore.kind == "seat":
        return seating.sit(table, room.line(table)[0], None)
    if chore.kind == "unseat":
        return seating.leave(table, min(_absent_guests(table, room))[1], room)
    if seat is None:
        return deal_next(table, room.luck) if chore.kind == "deal" else _begin(table, room)
    if chore.kind == "clock":
        return [Minded(seat, by_bot=True)]
    sure = sure_card(table.game.view(seat)) if seat == table.claimed else None
    action = thought or sure or min(table.game.legal, key=lambda card: RANK.get(card, 0))
    return [Acted(action, by_bot=True)]


def deadline(table: Table, room: Room) -> float | None:
    """When the table stops waiting for people, if it ever does."""
    seat, began = table.game.to_act, max(table.since, room.awake)
    if seat is not None:
        sitter = table.seats[seat]
        timed = isinstance(sitter, Person) and not sitter.minded and seat != table.claimed
        return began + _pause(table) + table.clock if table.clock and timed else None
    present = room.present(table)
    alone = len(present) == 1 and not present[0].minded
    return None if alone or table.status != "playing" else began + READY_WITHIN


def _absent_guests(table: Table, room: Room) -> list[tuple[float, str]]:
    """Since when, and who. A host is left alone: they may be off sending the invitation."""
    guests = (person.id for _, person in table.people() if person.id != table.host)
    return [(since, who) for who in guests if (since := room.absent_since(who)) is not None]


def _begin(table: Table, room: Room) -> list[Event]:
    """Strangers do not wait for the absent: one may be on the way to a match, but not back."""
    absent = [(seat, person) for seat, person in table.people() if person.id not in room.here]
    if table.status == "waiting":
        return [*begin_game(table, room.luck), *(Minded(seat, by_bot=True) for seat, _ in absent)]
    for _, person in absent if table.public else ():
        for event in seating.leave(table, person.id, room):
            table = after(table, event, room.now)
    return begin_game(table, room.luck)


def _returned(table: Table, room: Room) -> list[Seat]:
    """With no clock, a bot never plays for someone who is here and can see their cards."""
    minded = () if table.clock else table.people()
    return [seat for seat, p in minded if p.minded and not p.blind and p.id in room.here]


def _game_chore(table: Table, room: Room, present: list[Person]) -> Chore | None:
    seat = table.game.to_act
    if seat is not None:
        return _turn_chore(table, room, seat)
    if table.status == "waiting":
        return _start_chore(table, room)
    all_ready = bool(present) and all(person.ready for person in present)
    if table.status == "finished":
        return Chore(table.since, "rematch") if all_ready else None
    if all_ready or table.pace == "instant":
        return Chore(table.since, "deal")
    return None if (at := deadline(table, room)) is None else Chore(at, "deal")


def _start_chore(table: Table, room: Room) -> Chore | None:
    if table.host is not None or None in table.seats:
        return None
    arrived = all(
        p.id in room.here and (p.program or table.seeds[seat]) for seat, p in table.people()
    )
    return Chore(max(table.since, room.awake) + (0 if arrived else MATCH_STARTS_WITHIN), "start")


def _turn_chore(table: Table, room: Room, seat: Seat) -> Chore | None:
    sitter = table.seats[seat]
    if isinstance(sitter, Person) and not sitter.minded and seat != table.claimed:
        return None if (at := deadline(table, room)) is None else Chore(at, "clock")
    level = sitter.level if isinstance(sitter, Bot) else BEST_LEVEL
    no_choice = len(table.game.legal) == 1 or table.claimed is not None
    return Chore(max(table.since, room.awake) + _pause(table), "move", None if no_choice else level)


def _pause(table: Table) -> float:
    hand = table.game.hand
    if hand.plays:
        pause = CARD_PAUSE if len(hand.plays) % 4 else TRICK_PAUSE
    else:
        pause = CALL_PAUSE if hand.calls else DEAL_PAUSE
    return pause * PACES[table.pace] * (1 if table.claimed is None else CLAIM_HURRY)
