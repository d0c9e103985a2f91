"""Who may be named in standings."""

from sqlalchemy import ColumnElement, Connection, delete, select

from tarneeb.features.moderation.schema import bans, unlisted
from tarneeb.store.database import insert


def set_listed(db: Connection, player_id: str, listed: bool) -> None:
    if listed:
        db.execute(delete(unlisted).filter_by(player_id=player_id))
    else:
        db.execute(insert(db, unlisted).values(player_id=player_id).on_conflict_do_nothing())


def is_unlisted(db: Connection, player_id: str) -> bool:
    return db.scalar(select(unlisted).filter_by(player_id=player_id)) is not None


def listed(player_id: ColumnElement[str]) -> ColumnElement[bool]:
    """A condition that leaves out the unlisted and the barred."""
    return player_id.not_in(select(unlisted.c.player_id).union_all(select(bans.c.target)))
