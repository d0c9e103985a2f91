"""Opening a table, beginning a game and dealing: the events that take luck."""

from collections.abc import Callable, Sequence
from typing import Any

from tarneeb.bots.levels import read_level
from tarneeb.rules.cards import SEATS, Seat
from tarneeb.rules.deal import Deal
from tarneeb.rules.errors import RulesError, UnreadableError
from tarneeb.rules.hand import Hand
from tarneeb.rules.house import read_rules
from tarneeb.tables.commands import Pace
from tarneeb.tables.events import Bot, Dealt, Event, Opened, Person, Position
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table

Luck = Callable[[int], str]  # That many random bytes, in hex.
PUBLIC_CLOCK = 30


def checked_rules(rules: object) -> dict[str, Any]:
    try:
        return read_rules(rules).to_json()
    except RulesError as error:
        raise RefusedError("bad_rules", str(error)) from None


def checked_bot(level: str) -> Bot:
    try:
        return Bot(read_level(level))
    except UnreadableError as error:
        raise RefusedError("malformed", str(error)) from None


def open_table(
    host: str, rules: object, seats: Sequence[str], pace: Pace, clock: int | None, luck: Luck
) -> Opened:
    """`seats` is four of `me`, `open` or a bot's level."""
    if len(seats) != 4 or seats.count("me") > 1:
        raise RefusedError("malformed", "seats is four of me, open or a level, with one me at most")
    named = {"me": Person(host), "open": None}
    sitters = tuple(named[seat] if seat in named else checked_bot(seat) for seat in seats)
    return Opened(luck(8), host, checked_rules(rules), pace, clock, sitters, 1, luck(32))


def open_match(rules: object, seats: Sequence[Person | Bot], luck: Luck) -> Opened:
    """A public table with no host, which starts by itself."""
    return Opened(
        luck(8),
        None,
        checked_rules(rules),
        "normal",
        PUBLIC_CLOCK,
        tuple(seats),
        1,
        luck(32),
        public=True,
    )


def open_practice(player: str, seat: Seat, hand: Hand, level: str, luck: Luck) -> Opened:
    """A table where `hand` is played on from where it stands, against bots."""
    seats = tuple(Person(player) if each == seat else checked_bot(level) for each in SEATS)
    deal, rules = hand.deal, hand.rules.to_json()
    start = Position(deal.dealer, deal.written(), deal.turned, hand.scores, hand.actions)
    return Opened(
        luck(8), player, rules, "normal", None, seats, 1, luck(32), watching=False, position=start
    )


def begin_game(table: Table, luck: Luck) -> list[Event]:
    opened = Opened(
        label=table.label,
        host=table.host,
        rules=table.rules.to_json(),
        pace=table.pace,
        clock=table.clock,
        seats=table.seats,
        number=table.number,
        secret=table.secret,
        seeds=table.seeds,
        barred=table.barred,
        ply=table.ply,
        game_id=luck(12),
        public=table.public,
        hints=table.hints,
        watching=table.watching,
        joining=table.joining,
    )
    # Fixed before any seed is known, or the server could choose among four turns of the deck.
    first_dealer = int(table.proof().commitment[-1], 16) % 4
    return [opened, _dealt(table, first_dealer, luck)]


def deal_next(table: Table, luck: Luck) -> list[Event]:
    assert table.game.next_dealer is not None
    return [_dealt(table, table.game.next_dealer, luck)]


def _dealt(table: Table, dealer: int, luck: Luck) -> Dealt:
    deck = table.proof().deck()
    return Dealt(dealer, Deal.from_deck(dealer, deck).written(), deck[-1], luck(32))
