"""Keeping score pads. Anyone with a pad's id may read it, and only its keeper may write."""

import time
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, Row, delete, select

from tarneeb.features.scorepad.edits import Batch, Pad, PadEdit, SetUpGame, WriteHand, in_force
from tarneeb.features.scorepad.schema import pads
from tarneeb.rules.errors import RulesError
from tarneeb.rules.presets import read_rules
from tarneeb.server.names import clean_name
from tarneeb.store.database import insert
from tarneeb.tables.refusals import RefusedError

MAX_EDITS = 1000
MAX_GAMES = 40

_EDITS = msgspec.json.Decoder(list[PadEdit])


def no_such_pad() -> RefusedError:
    return RefusedError("not_found", "there is no such score pad")


def _pad(row: Row[Any]) -> Pad:
    return Pad(row.id, row.player_id, row.changed, _EDITS.decode(row.edits))


def version(db: Connection, pad_id: str) -> int | None:
    found: int | None = db.scalar(select(pads.c.version).filter_by(id=pad_id))
    return found


def read(db: Connection, pad_id: str) -> Pad:
    row = db.execute(select(pads).filter_by(id=pad_id)).first()
    if row is None:
        raise no_such_pad()
    return _pad(row)


def kept_by(db: Connection, player_id: str, count: int | None = None) -> list[Pad]:
    """The latest first."""
    mine = select(pads).filter_by(player_id=player_id).order_by(pads.c.changed.desc())
    return [_pad(row) for row in db.execute(mine.limit(count))]


def erase(db: Connection, player_id: str, pad_id: str | None = None) -> None:
    """One of a player's pads, or all of them."""
    mine = delete(pads).filter_by(player_id=player_id)
    db.execute(mine if pad_id is None else mine.filter_by(id=pad_id))


def move(db: Connection, old_id: str, into_id: str) -> None:
    db.execute(pads.update().filter_by(player_id=old_id).values(player_id=into_id))


def write(db: Connection, pad_id: str, player_id: str, batch: Batch) -> Pad:
    """Adds the edits that the pad lacks, all or none."""
    while True:
        row = db.execute(select(pads).filter_by(id=pad_id)).first()
        if not row and not batch.may_begin:
            raise no_such_pad()
        if row and row.player_id != player_id:
            raise RefusedError("forbidden", "only the one who began this score pad may write in it")
        edits = _with(_EDITS.decode(row.edits) if row else [], batch.edits)
        if row and row.version == len(edits):
            return _pad(row)
        now, text = time.time(), msgspec.json.encode(edits).decode()
        new = {"version": len(edits), "changed": now, "edits": text}
        # Whoever loses a race changes no row, and reads again.
        store = (
            pads.update().filter_by(id=pad_id, version=row.version).values(new)
            if row
            else insert(db, pads)
            .values(id=pad_id, player_id=player_id, **new)
            .on_conflict_do_nothing()
        )
        if batch.trial or db.execute(store.returning(pads.c.id)).all():
            return Pad(pad_id, player_id, now, edits)


def _with(edits: list[PadEdit], sent: list[PadEdit]) -> list[PadEdit]:
    by_id = {edit.id: edit for edit in edits}
    games = {edit.game for edit in edits if isinstance(edit, SetUpGame)}
    for edit in sent:
        if isinstance(edit, SetUpGame):
            games.add(edit.game)
        elif isinstance(edit, WriteHand) and edit.game not in games:
            raise RefusedError("malformed", "this score pad has no such game")
        by_id.setdefault(edit.id, _tidied(edit) if isinstance(edit, SetUpGame) else edit)
    standing = in_force(list(by_id.values()))
    # A full pad still has room to undo, and to take an edit that was undone while it waited.
    adds = not {edit.id for edit in standing} <= {edit.id for edit in edits}
    room = MAX_EDITS if adds else 2 * MAX_EDITS
    if len(by_id) > room or len({e.game for e in standing if isinstance(e, SetUpGame)}) > MAX_GAMES:
        most = f"{MAX_GAMES} games and {MAX_EDITS} edits"
        raise RefusedError("too_large", f"a score pad holds {most} at most")
    return list(by_id.values())


def _tidied(terms: SetUpGame) -> SetUpGame:
    try:
        rules = read_rules(terms.rules)
    except RulesError as error:
        raise RefusedError("bad_rules", str(error)) from None
    return replace(terms, rules=rules.to_json(), names=tuple(map(clean_name, terms.names)))


def begin(
    db: Connection, pad_id: str, player_id: str, rules: dict[str, Any], names: Sequence[str]
) -> None:
    """A pad for another feature's game, under that one's id. It may be asked for again."""
    first, second, third, fourth = names
    terms = SetUpGame(pad_id, pad_id, rules, (first, second, third, fourth), dealer=0)
    write(db, pad_id, player_id, Batch([terms]))
