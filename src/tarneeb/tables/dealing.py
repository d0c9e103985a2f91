"""Beginning a game and dealing its hands. These are the events that need randomness."""

from tarneeb.rules.cards import Seat, right_of
from tarneeb.rules.deal import Deal
from tarneeb.tables.context import RandomHex
from tarneeb.tables.deals import SetDeals
from tarneeb.tables.events import Dealt, Event, Opened
from tarneeb.tables.table import Table


def begin_game(table: Table, rng: RandomHex) -> list[Event]:
    given = table.deals if isinstance(table.deals, SetDeals) else None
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
        game_id=rng(12),
        public=table.public,
        hints=table.hints,
        watching=table.watching,
        joining=table.joining,
        set_deals=given,
        purpose=table.purpose,
    )
    # Fixed before any seed is known, or the server could choose among four turns of the deck.
    dealer = given.first_dealer if given else int(table.proof().commitment[-1], 16) % 4
    return [opened, _dealt(table, 0, dealer, rng)]


def deal_next(table: Table, rng: RandomHex) -> list[Event]:
    game = table.game
    dealer = right_of(game.hand.deal.dealer) if table.deals_afresh else game.next_dealer
    assert dealer is not None
    return [_dealt(table, len(game.hands), dealer, rng)]


def _dealt(table: Table, index: int, dealer: Seat, rng: RandomHex) -> Dealt:
    if isinstance(table.deals, SetDeals):
        deal = table.deals.deals[index]
        return Dealt(dealer, list(deal.hands), deal.turned[dealer], rng(32))
    deck = table.proof().deck()
    return Dealt(dealer, Deal.from_deck(dealer, deck).written(), deck[-1], rng(32))
