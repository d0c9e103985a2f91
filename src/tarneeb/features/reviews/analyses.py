"""Reviews, kept once made, and the points that each seat lost in the hands reviewed."""

import json
import zlib
from collections.abc import Collection, Sequence
from hashlib import sha256
from typing import TypeAlias

import msgspec
from sqlalchemy import Connection, delete, select, tuple_

from tarneeb.coach.verdicts import VERSION, Judgement
from tarneeb.features.reviews.schema import analyses, losses
from tarneeb.rules.cards import Seat
from tarneeb.rules.hand import Hand
from tarneeb.store.database import insert

MOST_FROM_FILES = 2000
CLAIM_SECONDS = 10.0
_HANDS_AT_ONCE = 200

# A game, an index in its record's hands, and a seat.
Place: TypeAlias = tuple[str, int, Seat]


def key_of(hand: Hand, seat: Seat) -> str:
    """A hash of all that the seat's judgements depend on, so a file's copy of the hand has it too.

    Stored reviews are found by it, so what is hashed must never change. A new house rule does not
    change it for a game that leaves the rule at its default: see `house.added_later`.
    """
    deal = hand.deal
    seen = hand.scores, deal.dealer, deal.turned, seat, sorted(deal.hands[seat]), hand.actions
    return sha256(json.dumps([hand.rules.to_json(), *seen], sort_keys=True).encode()).hexdigest()


def kept(db: Connection, key: str) -> list[Judgement] | None:
    """One for each of the seat's turns, as the coach that made them saw it."""
    packed = db.scalar(select(analyses.c.judgements).filter_by(key=key))
    return msgspec.json.decode(zlib.decompress(packed), type=list[Judgement]) if packed else None


def kept_among(db: Connection, keys: Collection[str]) -> dict[str, msgspec.Raw]:
    """As JSON, by key."""
    rows = db.execute(select(analyses).where(analyses.c.key.in_(keys)))
    return {row.key: msgspec.Raw(zlib.decompress(row.judgements)) for row in rows if row.judgements}


def claim(db: Connection, key: str, now: float) -> bool:
    """False if another node has made this review, or has lately begun to."""
    begun = {"version": VERSION, "judgements": None, "at": now}
    given_up = analyses.c.judgements.is_(None) & (analyses.c.at < now - CLAIM_SECONDS)
    upsert = insert(db, analyses).values(key=key, played_here=False, **begun)
    taking = upsert.on_conflict_do_update(
        index_elements=analyses.primary_key, set_=begun, where=given_up
    )
    return bool(db.execute(taking.returning(analyses.c.key)).all())


def keep(db: Connection, key: str, judgements: list[Judgement], now: float) -> None:
    """Until `note_loss` ties it to a game, it counts among the few kept for files."""
    packed = zlib.compress(msgspec.json.encode(judgements))
    made = {"version": VERSION, "judgements": packed, "at": now}
    upsert = insert(db, analyses).values(key=key, played_here=False, **made)
    db.execute(upsert.on_conflict_do_update(index_elements=analyses.primary_key, set_=made))
    newest = select(analyses.c.key).filter_by(played_here=False).order_by(analyses.c.at.desc())
    db.execute(delete(analyses).where(analyses.c.key.in_(newest.offset(MOST_FROM_FILES))))


def note_loss(
    db: Connection, key: str, game_id: str, hand: int, seat: Seat, lost: float | None
) -> None:
    """Writes nothing when nothing is new, since every reading of a review comes here."""
    db.execute(analyses.update().filter_by(key=key, played_here=False).values(played_here=True))
    upsert = insert(db, losses).values(game_id=game_id, hand=hand, seat=seat, key=key, lost=lost)
    db.execute(
        upsert.on_conflict_do_update(
            index_elements=losses.primary_key,
            set_={"lost": lost},
            where=losses.c.lost.is_distinct_from(lost),
        )
    )


def losses_in(db: Connection, game_ids: Collection[str]) -> dict[Place, float | None]:
    """None where a bot made every decision."""
    rows = db.execute(select(losses).where(losses.c.game_id.in_(game_ids)))
    return {(row.game_id, row.hand, row.seat): row.lost for row in rows}


def erase(db: Connection, places: Sequence[Place]) -> None:
    place = tuple_(losses.c.game_id, losses.c.hand, losses.c.seat)
    for start in range(0, len(places), _HANDS_AT_ONCE):
        some = places[start : start + _HANDS_AT_ONCE]
        # Naming the games as well lets SQLite use its index.
        theirs = losses.c.game_id.in_({game_id for game_id, _, _ in some}) & place.in_(some)
        db.execute(delete(analyses).where(analyses.c.key.in_(select(losses.c.key).where(theirs))))
        db.execute(delete(losses).where(theirs))
