"""A table as each seat may see it. Hidden cards come only from `private_part`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tarneeb.records.fair import commit_to, digest
from tarneeb.records.views import ViewJson, write_rules, write_view
from tarneeb.rules.cards import SEATS, Action, Card, Seat
from tarneeb.rules.claims import sure_card
from tarneeb.rules.games import variant_of
from tarneeb.rules.hand import private_part
from tarneeb.rules.tricks import open_trick, winning_play
from tarneeb.rules.view import View, bidding_in
from tarneeb.tables.context import TableContext
from tarneeb.tables.delays import delays
from tarneeb.tables.due import deadline
from tarneeb.tables.events import Bot, Person
from tarneeb.tables.messages import BidPad, Board, Delay, NextDeal, Sitter, State
from tarneeb.tables.score_lines import Sheet
from tarneeb.tables.seating import free_seats
from tarneeb.tables.table import Table

_UNRATED: Mapping[str, int] = {}


def public_state(
    table: Table,
    context: TableContext,
    names: Mapping[str, str],
    sheet: Sheet,
    ratings: Mapping[str, int] = _UNRATED,
) -> State:
    """What a spectator sees."""
    sheet.follow(table)
    view = table.game.view(None) if table.game.hands else None
    seeds = [seed and digest(seed) for seed in table.counted_seeds()]
    commitment = commit_to(table.label, table.number, table.secret)
    return State(
        seq=table.seq,
        status=table.status,
        you=None,
        seats=[_sitter(table, seat, context, names, ratings) for seat in SEATS],
        ply=table.ply,
        view=write_view(view) if view else None,
        next_deal=NextDeal(table.label, table.number, commitment, seeds),
        result=sheet.result,
        rules=write_rules(table.rules),
        pace=table.pace,
        clock=table.clock,
        host=False,
        barred=False,
        game=table.game_id,
        board=_board(table, view) if view else None,
        sheet=sheet.lines,
        **_waits(table, context),
        blind=False,
        free=free_seats(table),
        public=table.public,
        watching=table.watching,
        outside=False,
        joining=table.joining,
        hints=table.hints,
        can_hint=False,
        hinted=table.hinted,
        shuffles=table.shuffles,
        practice=table.purpose.rematch == "restart",
        rematch=table.purpose.rematch == "new_game",
        can_leave=table.purpose.leaving,
        offline=table.purpose.offline,
        stopped=table.stopped,
        home=table.purpose.home,
        deals=table.most_deals,
    )


def _waits(table: Table, context: TableContext) -> dict[str, Any]:
    due = deadline(table, context)
    return {
        "ms_left": None if due is None else ms_until(due, context),
        "delays": [
            Delay(seat, nudged, ms_until(at, context))
            for seat, nudged, at in delays(table, context)
        ],
    }


class Changes(NamedTuple):
    """New values for fields of a spectator's state, of its view and of its board."""

    state: dict[str, Any]
    view: dict[str, Any]
    board: dict[str, Any]


def card_changes(old: State, table: Table, context: TableContext) -> Changes:
    """All that a card changes, unless it ends the hand. Most moves are these, and need no more."""
    assert old.board
    hand = table.game.hand
    board: dict[str, Any] = {"winning": None, "claimed": table.claimed}
    if trick := open_trick(hand.plays):
        board["winning"] = winning_play(trick, hand.trump)[0]
    else:
        board |= {"tricks": hand.tricks, "winners": (*old.board.winners, hand.to_act)}
    state = {"seq": table.seq, "ply": table.ply} | _waits(table, context)
    return Changes(state, {"to_act": hand.to_act, "plays": hand.plays}, board)


def ms_until(at: float, context: TableContext) -> int:
    return max(0, round(1000 * (at - context.now)))


def outside_state(public: State) -> State:
    """For a visitor who may not watch: who sits where, and nothing of the game."""
    game = {"view": None, "board": None, "result": None, "game": None, "ms_left": None}
    return replace(public, **game, ply=0, sheet=[], delays=[], hinted=(), outside=True)


class Role(Struct, frozen=True, gc=False):
    """What a player is at a table."""

    seat: Seat | None
    host: bool
    barred: bool
    blind: bool = False
    can_hint: bool = False


class Holding(Struct, frozen=True, gc=False):
    """What only one seat may know."""

    hand: tuple[Card, ...] = ()
    legal: tuple[Action, ...] = ()
    can_claim: bool = False


_NOTHING_HELD = Holding()


def role_of(player: str, table: Table) -> Role:
    seat, host, barred = table.seat_of(player), player == table.host, player in table.barred
    person = None if seat is None else table.seats[seat]
    if not isinstance(person, Person) or not table.game.hands:
        return Role(seat, host, barred)
    return Role(seat, host, barred, person.blind, not person.blind and table.allows_hints())


def holding_of(role: Role, table: Table) -> Holding:
    if role.seat is None or role.blind or not table.game.hands:
        return _NOTHING_HELD
    hand = table.game.hand
    held, legal = private_part(hand, role.seat)
    may_claim = legal and len(held) > 1 and table.claimed is None
    return Holding(held, legal, bool(may_claim and sure_card(hand.view(role.seat))))


def state_for(player: str, table: Table, public: State) -> State:
    """The spectator's state, with what this player's seat adds to it."""
    role = role_of(player, table)
    state = replace(public, you=role.seat, host=role.host, barred=role.barred)
    if role.seat is None or public.view is None or public.board is None:
        return state
    holding = holding_of(role, table)
    state.blind, state.can_hint = role.blind, role.can_hint
    state.view = ViewJson(public.view, seat=role.seat, hand=holding.hand, legal=holding.legal)
    if holding.can_claim:
        state.board = replace(public.board, can_claim=True)
    return state


def _sitter(
    table: Table,
    seat: Seat,
    context: TableContext,
    names: Mapping[str, str],
    ratings: Mapping[str, int],
) -> Sitter | None:
    sitter = table.seats[seat]
    if sitter is None:
        return None
    if isinstance(sitter, Bot):
        return Sitter(
            "",
            sitter.level,
            host=False,
            present=True,
            gone=False,
            waited=False,
            minded=False,
            ready=True,
        )
    present = sitter.id in context.here
    gone_at = None if present else context.gone_at(table, seat)
    gone = gone_at is not None and gone_at <= context.now
    return Sitter(
        name=names.get(sitter.id, ""),
        bot=sitter.level,
        host=sitter.id == table.host,
        present=present,
        gone=gone,
        waited=gone_at is not None and not gone and context.is_gone(sitter.id),
        minded=sitter.minded,
        ready=sitter.ready,
        rating=ratings.get(sitter.id),
    )


def _board(table: Table, view: View) -> Board:
    variant, bidding = variant_of(table.rules), bidding_in(view)
    trick, plays = view.trick, view.plays
    declarer = variant.declarer(bidding)
    bids = {contract.bidder: contract.bid for contract in variant.contracts(bidding)}
    # Whoever led a trick won the one before it, which saves judging every trick again.
    winners = [seat for seat, _ in plays[4::4]]
    if plays and not trick:
        winners.append(winning_play(plays[-4:], view.trump)[0])
    pad = None
    if view.phase == "bid":
        ladder, others = (
            [call.text for call in calls] for calls in (variant.ladder, variant.other_calls)
        )
        pad = BidPad(ladder, others, [seat for seat in SEATS if variant.is_out(bidding, seat)])
    return Board(
        deal=table.number - 1,
        tricks=table.game.hand.tricks,
        winners=tuple(winners),
        winning=winning_play(trick, view.trump)[0] if trick else None,
        declarer=declarer,
        bids=[bids.get(seat) for seat in SEATS],
        standing=None if declarer is None else bidding.bids[-1][1].text,
        stake=bidding.stake,
        needs=variant.needs(bidding),
        lowest_total=variant.lowest_total(view.scores),
        pad=pad,
        can_claim=False,
        claimed=table.claimed,
    )
