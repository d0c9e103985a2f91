"""A table's state, and how each event changes it."""

import dataclasses
from collections.abc import Iterable, Iterator
from typing import TypeVar, assert_never

from msgspec import Struct
from msgspec.structs import asdict, replace

from tarneeb.records.fair import NO_SEED, Proof, commit_to
from tarneeb.records.record import HandNotes
from tarneeb.rules.cards import Seat
from tarneeb.rules.deal import Deal
from tarneeb.rules.game import Game, dealt_afresh
from tarneeb.rules.games import Rules
from tarneeb.rules.presets import read_rules
from tarneeb.tables import events
from tarneeb.tables.commands import Pace, Status
from tarneeb.tables.deals import FAIR_SHUFFLES, GAME, PRACTICE, Deals, Position, Purpose, SetDeals
from tarneeb.tables.events import Change, Event, Person, Seats

T = TypeVar("T")
_REFUSALS_KEPT = 20


class Table(Struct, frozen=True):
    """A table as its log leaves it. `after` gives the table that follows an event."""

    seq: int  # The number of the last change in the log.
    label: str  # Names the table in the proofs of its deals, without giving away its id.
    host: str | None
    rules: Rules
    pace: Pace
    clock: int | None
    public: bool
    hints: bool  # Whether hints are allowed at a table with several people.
    watching: bool
    joining: bool  # Whether late friends may take the bots' seats.
    deals: Deals
    purpose: Purpose
    seats: Seats
    barred: tuple[str, ...]
    ply: int  # Counts actions, so that a late answer to an earlier turn can be refused.
    number: int  # The coming deal's number. `secret` and `seeds` are also the coming deal's.
    secret: str
    seeds: tuple[str | None, ...]  # A seat's first seed counts, even if the seat changes hands.
    game_id: str | None
    game: Game
    since: float  # When the wait for a move, a deal, the start or the rematch began.
    notes: tuple[HandNotes, ...] = ()  # One for each of the game's hands.
    holders: tuple[Seats, ...] = ()  # For each hand, who held each seat from start to finish.
    claimed: Seat | None = None
    hinted: tuple[Seat, ...] = ()  # Who asked for each of this deal's hints.
    waited: tuple[float, ...] = (0.0,) * 4  # When the others last chose to wait for each seat.
    nudged: tuple[float, ...] = (0.0,) * 4  # When each seat was last nudged.
    refused: tuple[events.SeatRefused, ...] = ()
    stopped: bool = False

    @property
    def shuffles(self) -> bool:
        """Whether its deals are fair shuffles, which have proofs."""
        return self.deals == FAIR_SHUFFLES

    @property
    def deals_afresh(self) -> bool:
        return isinstance(self.deals, SetDeals) and self.deals.afresh

    @property
    def most_deals(self) -> int | None:
        return (
            len(self.deals.deals) if isinstance(self.deals, SetDeals) else self.purpose.most_deals
        )

    @property
    def winner(self) -> int | None:
        return None if self.deals_afresh else self.game.winner

    @property
    def status(self) -> Status:
        if self.stopped:
            return "finished"
        if isinstance(self.deals, Position):
            return "finished" if self.game.to_act is None else "playing"
        if self.game_id is None:
            return "waiting"
        if self.game.to_act is not None:
            return "playing"
        last = len(self.game.hands) == self.most_deals
        return "finished" if last or self.winner is not None else "playing"

    def people(self) -> Iterator[tuple[Seat, Person]]:
        for seat, sitter in enumerate(self.seats):
            if isinstance(sitter, Person):
                yield seat, sitter

    def seat_of(self, player: str) -> Seat | None:
        for seat, sitter in enumerate(self.seats):
            if isinstance(sitter, Person) and sitter.id == player:
                return seat
        return None

    def allows_hints(self) -> bool:
        alone = sum(isinstance(sitter, Person) for sitter in self.seats) == 1
        return self.purpose.hints and (self.hints or alone)

    def counted_seeds(self) -> list[str | None]:
        """The seeds that go into the coming deal. A bot's seat contributes none."""
        pairs = zip(self.seats, self.seeds, strict=True)
        return [seed if isinstance(by, Person) and not by.program else None for by, seed in pairs]

    def proof(self) -> Proof:
        """The proof of the coming deal, with the seeds sent so far."""
        seeds = tuple(seed or NO_SEED for seed in self.counted_seeds())
        commitment = commit_to(self.label, self.number, self.secret)
        return Proof(self.label, self.number, commitment, self.secret, seeds)


def replayed(changes: Iterable[tuple[int, Change]], table: Table | None = None) -> Table | None:
    """The table after these numbered changes. Without a table, the first must open one."""
    last = None
    for seq, change in changes:
        for event in change.events:
            table = after(table, event, change.at)
        last = seq
    return table if table is None or last is None else replace(table, seq=last)


def changed(table: Table | None, seq: int, change: Change) -> Table:
    for event in change.events:
        table = after(table, event, change.at)
    assert table is not None
    return replace(table, seq=seq)


def after(table: Table | None, event: Event, at: float) -> Table:
    if isinstance(event, events.Opened):
        return _opened(event, at)
    assert table is not None
    match event:
        case events.Acted():
            return _acted(table, event, at)
        case events.Dealt():
            return _dealt(table, event, at)
        case events.Configured(rules):
            since = at if table.status == "waiting" or event.clock != table.clock else table.since
            terms = asdict(event) | {"rules": read_rules(rules), "joining": _joining(event)}
            return replace(table, **terms, since=since)
        case events.Seated():
            return _seated(table, event, at)
        case events.Barred(player):
            return replace(table, barred=(*table.barred, player))
        case events.Hosted(player):
            return replace(table, host=player, since=_since(table, "waiting", at))
        case events.Merged(player, into):
            return _merged(table, player, into)
        case events.Seeded(seat, seed):
            return replace(table, seeds=_put(table.seeds, seat, seed))
        case events.Readied(seat):
            return replace(
                _with_person(table, seat, ready=True), since=_since(table, "finished", at)
            )
        case events.Minded(seat, by_bot, idle):
            since = at if seat == table.game.to_act else table.since
            return replace(_with_person(table, seat, minded=by_bot, idle=idle), since=since)
        case events.Claimed(seat):
            return replace(table, claimed=seat, since=at)
        case events.Waited(seat):
            return replace(table, waited=_put(table.waited, seat, at))
        case events.Nudged(seat):
            return replace(table, nudged=_put(table.nudged, seat, at))
        case events.Postponed():
            return replace(table, since=at)
        case events.SeatRefused():
            return replace(table, refused=(*table.refused, event)[-_REFUSALS_KEPT:])
        case events.Hinted():
            return _hinted(table)
        case events.Restarted():
            return _at_position(replace(table, ply=table.ply + 1, since=at))
        case events.Stopped():
            return _stopped(table, at)
        case _:
            assert_never(event)


def _since(table: Table, status: Status, at: float) -> float:
    """The start of the wait: `at` if the table has this status, and otherwise unchanged."""
    return at if table.status == status else table.since


def _joining(event: events.Opened | events.Configured) -> bool:
    return event.watching if event.joining is None else event.joining


def _opened(event: events.Opened, at: float) -> Table:
    rules = read_rules(event.rules)
    table = Table(
        seq=0,
        label=event.label,
        host=event.host,
        rules=rules,
        pace=event.pace,
        clock=event.clock,
        public=event.public,
        hints=event.hints,
        watching=event.watching,
        joining=_joining(event),
        deals=event.position or event.set_deals or FAIR_SHUFFLES,
        purpose=event.purpose or (PRACTICE if event.position else GAME),
        seats=event.seats,
        barred=event.barred,
        ply=event.ply,
        number=event.number,
        secret=event.secret,
        seeds=event.seeds,
        game_id=event.game_id,
        game=Game.start(rules),
        since=at,
    )
    return _at_position(table) if event.position else table


def _at_position(table: Table) -> Table:
    start = table.deals
    assert isinstance(start, Position)
    game = Game.start(table.rules, start.scores)
    game = game.deal(Deal.read(start.dealer, start.hands, start.turned))
    for action in start.actions:
        game = game.act(action)
    number = table.number + 1
    return replace(table, game=game, notes=(HandNotes(),), number=number, claimed=None, hinted=())


def _stopped(table: Table, at: float) -> Table:
    kept = len(table.game.hands) - (dropped := table.game.to_act is not None)
    return replace(
        table,
        game=replace(table.game, hands=table.game.hands[:kept]),
        notes=table.notes[:kept],
        holders=table.holders[:kept],
        number=table.number - dropped,
        claimed=None,
        stopped=True,
        since=at,
    )


def _seated(table: Table, event: events.Seated, at: float) -> Table:
    seats, holders = _put(table.seats, event.seat, event.sitter), table.holders
    if table.game.to_act is None:
        # A newcomer needs time to look around, and to send a seed.
        waits_anew = table.status == "waiting" or isinstance(event.sitter, Person)
        return replace(table, seats=seats, since=at if waits_anew else table.since)
    if holders:
        holders = (*holders[:-1], _put(holders[-1], event.seat, None))
    return replace(table, seats=seats, holders=holders)


def _merged(table: Table, player: str, into: str) -> Table:
    def renamed(seats: Seats) -> Seats:
        ids = [sitter.id if isinstance(sitter, Person) else None for sitter in seats]
        if player not in ids or into in ids:  # Nobody holds two seats in one hand.
            return seats
        seat = ids.index(player)
        person = seats[seat]
        assert isinstance(person, Person)
        return _put(seats, seat, replace(person, id=into))

    barred = [who for who in table.barred if who not in (player, into)]
    # A host who removed her own second browser has not removed herself.
    welcome = table.host in (player, into) or table.seat_of(into) is not None
    if not welcome and (player in table.barred or into in table.barred):
        barred.append(into)
    return replace(
        table,
        host=into if table.host == player else table.host,
        seats=renamed(table.seats),
        holders=tuple(map(renamed, table.holders)),
        barred=tuple(barred),
    )


def _dealt(table: Table, event: events.Dealt, at: float) -> Table:
    seats = tuple(
        replace(
            sitter,
            ready=False,
            minded=sitter.idle or (sitter.minded and not sitter.blind),
            blind=False,
        )
        if isinstance(sitter, Person)
        else sitter
        for sitter in table.seats
    )
    deal, deals = Deal.read(event.dealer, event.hands, event.turned), table.deals
    given = deals.deals[len(table.game.hands)] if isinstance(deals, SetDeals) else None
    return replace(
        table,
        game=dealt_afresh(table.game, deal) if table.deals_afresh else table.game.deal(deal),
        notes=(*table.notes, HandNotes(given.proof if given else table.proof())),
        number=table.number + 1,
        secret=event.next_secret,
        seeds=(None,) * 4,
        seats=seats,
        holders=(*table.holders, seats),
        claimed=None,
        hinted=(),
        since=at,
    )


def _acted(table: Table, event: events.Acted, at: float) -> Table:
    notes, claimed = table.notes, table.claimed
    if event.by_bot:
        by_bot = (*notes[-1].by_bot, len(table.game.hand.actions))
        notes = (*notes[:-1], HandNotes(notes[-1].proof, by_bot, notes[-1].hinted))
    elif claimed == table.game.to_act:
        claimed = None  # After a card of their own choosing, the rest may no longer be sure.
    game = table.game.act(event.action)
    return replace(table, game=game, ply=table.ply + 1, since=at, notes=notes, claimed=claimed)


def _hinted(table: Table) -> Table:
    hand, notes = table.game.hand, table.notes[-1]
    assert hand.to_act is not None
    notes = dataclasses.replace(notes, hinted=(*notes.hinted, len(hand.actions)))
    return replace(table, notes=(*table.notes[:-1], notes), hinted=(*table.hinted, hand.to_act))


def _with_person(table: Table, seat: Seat, **changes: object) -> Table:
    person = table.seats[seat]
    assert isinstance(person, Person)
    return replace(table, seats=_put(table.seats, seat, replace(person, **changes)))


def _put(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
