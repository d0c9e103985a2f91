"""Sends a table's state: whole to programs, and to our own page as what has changed."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Raw, Struct, json
from msgspec.structs import astuple, replace

from tarneeb.records.views import ViewJson
from tarneeb.server.live.client import Client
from tarneeb.tables.context import TableContext
from tarneeb.tables.messages import Line, State
from tarneeb.tables.score_lines import Sheet
from tarneeb.tables.states import (
    Holding,
    card_changes,
    holding_of,
    outside_state,
    public_state,
    role_of,
    state_for,
)
from tarneeb.tables.table import Table

_BULKY = ("seats", "next_deal", "result", "rules", "sheet")
_encode = json.Encoder().encode


class Patch(Struct, tag="patch", omit_defaults=True, gc=False):
    """The last state that this socket was sent, with these fields changed."""

    state: dict[str, Any]
    view: dict[str, Any]
    board: dict[str, Any]
    lines: list[Line] | None = None  # To add to the score sheet.
    own: Holding | None = None


class Showing:
    """One table's states. What its clients have in common is worked out, and encoded, once."""

    def __init__(self) -> None:
        self._sheet = Sheet()
        self._public: State | None = None  # The latest.

    def show(
        self,
        clients: Iterable[Client],
        table: Table,
        context: TableContext,
        names: Mapping[str, str],
        ratings: Mapping[str, int],
    ) -> None:
        self._public = public_state(table, context, names, self._sheet, ratings)
        _send(clients, table, self._public, None, None)

    def show_card(self, clients: Iterable[Client], table: Table, context: TableContext) -> bool:
        """For a change that is one action. False, with nothing sent, but for a card in mid-hand."""
        old = self._public
        if not (old and old.view and old.board and old.seq + 1 == table.seq):
            return False
        if not old.view["phase"] == table.game.hand.phase == "play":
            return False
        state, view, board = card_changes(old, table, context)
        parts = {"view": ViewJson(old.view, **view), "board": replace(old.board, **board)}
        self._public = replace(old, **state, **parts)
        _send(clients, table, self._public, old, Patch(state, view, board))
        return True


def _send(
    clients: Iterable[Client],
    table: Table,
    public: State,
    card_after: State | None,
    patch: Patch | None,
) -> None:
    """If a card was played, `patch` leads on from `card_after`."""
    whole: State | None = None
    base = card_after
    for client in clients:
        before = client.shown
        # A card changes nobody's role, and someone who is outside has no `shown`.
        same_role = before and before[0] is card_after
        if not same_role and client.is_outside(table):
            client.shown = None
            client.tell(_encode(outside_state(public)))
            continue
        if client.takes_patches:
            role = before[1] if before and same_role else role_of(client.player, table)
            holding = holding_of(role, table)
            client.shown = public, role, holding
            if before and before[1] == role:
                if before[0] is not base:
                    base, patch = before[0], _patch(before[0], public)
                if patch:
                    patch.own = None if holding == before[2] else holding
                    client.tell(_encode(patch))
                    continue
        whole = whole or replace(public, **{n: Raw(_encode(getattr(public, n))) for n in _BULKY})
        client.tell(_encode(state_for(client.player, table, whole)))


def _patch(old: State, new: State) -> Patch | None:
    """None before a game's first deal, and when the score sheet has begun again."""
    if not (old.view and old.board and new.view and new.board):
        return None
    lines = None
    if new.sheet is not old.sheet:
        if new.sheet[: len(old.sheet)] != old.sheet:
            return None
        lines = new.sheet[len(old.sheet) :]
    state = _changes(old, replace(new, view=old.view, board=old.board, sheet=old.sheet))
    view = {name: value for name, value in new.view.items() if value != old.view[name]}
    return Patch(state, view, _changes(old.board, new.board), lines)


def _changes(old: Struct, new: Struct) -> dict[str, Any]:
    fields = zip(new.__struct_fields__, astuple(old), astuple(new), strict=True)
    return {name: now for name, was, now in fields if was is not now and was != now}
