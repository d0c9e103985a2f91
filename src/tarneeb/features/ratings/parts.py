"""Who played which hands of a game, and for whom it counts. It follows from the log alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tarneeb.coach.decisions import decisions
from tarneeb.rules.cards import Card, Seat
from tarneeb.store.log import Entries
from tarneeb.tables.events import Dealt, Event, Hinted, Merged, Person, Seated, Seats
from tarneeb.tables.table import Table, after


@dataclass
class Part:
    """One person's part in a game."""

    dealt: list[tuple[Card, ...]] = field(default_factory=list)
    hands: list[tuple[int, Seat]] = field(default_factory=list)  # Finished ones, by index.
    rated: bool = False
    walked_out: bool = False
    at: float = 0.0  # When it ended.
    hinted: bool = False  # Someone at the table had a hint before then.


def parts_in(entries: Entries, now_called: Mapping[str, str]) -> tuple[Table, dict[str, Part]]:
    """The table at the game's end, or as it stands, and each player's part.

    `now_called` leads from each id in the log to its player's id today, and leaves out the erased.
    """

    def people(seats: Seats) -> dict[str, Seat]:
        sitters = [(s, one) for s, one in enumerate(seats) if isinstance(one, Person)]
        return {now_called.get(one.id, one.id): s for s, one in sitters if not one.program}

    table: Table | None = None
    parts: dict[str, Part] = {}
    hinted = False
    for at, event in _events(entries):
        before, table = people(table.seats) if table else {}, after(table, event, at)
        seated = people(table.seats)
        hinted |= isinstance(event, Hinted)
        for who, seat in seated.items():
            part = parts.setdefault(who, Part())
            part.at, part.hinted, part.walked_out = at, hinted, False
            if isinstance(event, Dealt):
                part.dealt.append(table.game.hand.deal.hands[seat])
        # A seat that goes straight to another person was asked for, and not walked out of.
        if (
            isinstance(event, Seated)
            and not isinstance(event.sitter, Person)
            and not event.deserted
        ):
            for who in before.keys() - seated.keys():
                parts[who].walked_out = bool(seated and parts[who].dealt)
        if table.status == "finished":
            break
    assert table is not None
    seated, finished = people(table.seats), table.status == "finished" and not table.stopped
    for index, (hand, holders) in enumerate(zip(table.game.hands, table.holders, strict=True)):
        for who, seat in people(holders).items() if hand.phase == "over" else ():
            parts[who].hands.append((index, seat))
    absent = {who for who, seat in seated.items() if _was_absent(table, seat)}
    # Somebody else was still playing: to the end or, in a game that was given up, until they left.
    played_on = (seated if finished else parts).keys() - absent
    for who, part in parts.items():
        part.walked_out |= who in absent and bool(played_on) and not table.stopped
        part.rated = not part.hinted and (part.walked_out or (finished and who in seated))
    known = set(now_called.values())
    return table, {who: part for who, part in parts.items() if who in known}


def ids_in(entries: Entries) -> set[str]:
    found = set[str]()
    for _, event in _events(entries):
        sitters = *getattr(event, "seats", ()), getattr(event, "sitter", None)
        found |= {one.id for one in sitters if isinstance(one, Person)}
        found |= {event.into} if isinstance(event, Merged) else set()
    return found


def _events(entries: Entries) -> list[tuple[float, Event]]:
    return [(change.at, event) for _, change in entries for event in change.events]


def _was_absent(table: Table, seat: Seat) -> bool:
    """A bot made all of their choices in the last hand, so they had gone without saying so."""
    person = table.seats[seat]
    if not (isinstance(person, Person) and person.minded and not person.blind and table.notes):
        return False
    return not any(decisions(table.game.hand, seat, without=table.notes[-1].by_bot))
