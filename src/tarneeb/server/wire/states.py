"""A table as each seat may see it. Cards of a deal in play come only from `Hand.view`."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping

from msgspec import Raw, json
from msgspec.structs import replace

from tarneeb.records.fair import commit_to, digest
from tarneeb.rules.auction import contract_of
from tarneeb.rules.cards import SEATS, TRICKS, Seat, team_of
from tarneeb.rules.claims import sure_card
from tarneeb.rules.own_bids import OwnBids
from tarneeb.rules.tricks import winning_play
from tarneeb.rules.variant import variant_of
from tarneeb.rules.view import View
from tarneeb.server.wire.outgoing import Board, Delay, NextDeal, Outgoing, Sitter, State
from tarneeb.server.wire.sheet import Sheet
from tarneeb.tables.chores import deadline
from tarneeb.tables.delays import delays
from tarneeb.tables.events import Bot, Person
from tarneeb.tables.room import Room
from tarneeb.tables.seating import free_seats
from tarneeb.tables.table import Table

written: Callable[[Outgoing], bytes] = json.Encoder().encode
_BULKY = ("seats", "next_deal", "result", "rules", "sheet")


def public_state(table: Table, room: Room, names: Mapping[str, str], sheet: Sheet) -> State:
    """What a spectator sees."""
    sheet.follow(table)
    view = table.game.view(None) if table.game.hands else None
    seeds = [seed and digest(seed) for seed in table.counted_seeds()]
    commitment = commit_to(table.label, table.number, table.secret)
    due = deadline(table, room)
    return State(
        seq=table.seq,
        status=table.status,
        you=None,
        seats=[_sitter(table, seat, room, names) for seat in SEATS],
        ply=table.ply,
        view=view,
        next_deal=NextDeal(table.label, table.number, commitment, seeds),
        result=sheet.result,
        rules=table.rules,
        pace=table.pace,
        clock=table.clock,
        host=False,
        barred=False,
        game=table.game_id,
        board=_board(table, view) if view else None,
        sheet=sheet.lines,
        ms_left=None if due is None else ms_until(due, room),
        delays=[
            Delay(seat, nudged, ms_until(at, room)) for seat, nudged, at in delays(table, room)
        ],
        blind=False,
        free=free_seats(table),
        public=table.public,
        watching=table.watching,
        outside=False,
        joining=table.joining,
        hints=table.hints,
        can_hint=False,
        hinted=table.hinted,
        practice=table.practice,
    )


def ms_until(at: float, room: Room) -> int:
    return max(0, round(1000 * (at - room.now)))


def outside_state(public: State) -> State:
    """For a visitor who may not watch: who sits where, and nothing of the game."""
    game = {"view": None, "board": None, "result": None, "game": None, "ms_left": None}
    return replace(public, **game, ply=0, sheet=[], delays=[], hinted=(), outside=True)


def written_for(players: Iterable[str], table: Table, public: State) -> Iterator[bytes]:
    """Each player's state, with the bulky parts that they share encoded only once."""
    shared = replace(public, **{name: Raw(written(getattr(public, name))) for name in _BULKY})
    return (written(state_for(player, table, shared)) for player in players)


def state_for(player: str, table: Table, public: State) -> State:
    """The spectator's state, with what this player's seat adds to it."""
    seat = table.seat_of(player)
    state = replace(public, you=seat, host=player == table.host, barred=player in table.barred)
    person = None if seat is None else table.seats[seat]
    if not isinstance(person, Person) or public.view is None or public.board is None:
        return state
    if person.blind:
        state.blind, state.view = True, dataclasses.replace(public.view, seat=seat)
        return state
    state.view = view = table.game.view(seat)
    state.can_hint = table.allows_hints()
    if len(view.hand) > 1 and table.claimed is None and sure_card(view):
        state.board = replace(public.board, can_claim=True)
    return state


def _sitter(table: Table, seat: Seat, room: Room, names: Mapping[str, str]) -> Sitter | None:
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
    present = sitter.id in room.here
    gone_at = None if present else room.gone_at(table, seat)
    gone = gone_at is not None and gone_at <= room.now
    return Sitter(
        name=names.get(sitter.id, ""),
        bot=sitter.level,
        host=sitter.id == table.host,
        present=present,
        gone=gone,
        waited=gone_at is not None and not gone and room.is_gone(sitter.id),
        minded=sitter.minded,
        ready=sitter.ready,
    )


def _board(table: Table, view: View) -> Board:
    variant, trick, plays = variant_of(table.rules), view.trick, view.plays
    needs: list[int | None] = [None] * variant.sides
    declarer = lowest_total = None
    if isinstance(variant, OwnBids):
        lowest_total = variant.lowest_total(view.scores)
        for seat, bid in view.calls:
            needs[seat] = int(bid)
    elif contract := contract_of(view.calls):
        declarer = contract.declarer
        needs = [TRICKS + 1 - contract.bid] * 2
        needs[team_of(declarer)] = contract.bid
    # Whoever led a trick won the one before it, which saves judging every trick again.
    winners = [seat for seat, _ in plays[4::4]]
    if plays and not trick:
        winners.append(winning_play(plays[-4:], view.trump)[0])
    return Board(
        deal=table.number - 1,
        tricks=table.game.hand.tricks,
        winners=tuple(winners),
        winning=winning_play(trick, view.trump)[0] if trick else None,
        declarer=declarer,
        needs=needs,
        lowest_total=lowest_total,
        can_claim=False,
        claimed=table.claimed,
    )
