"""Who is in a group. Every change leaves it with an admin, or deletes it."""

import json
import secrets
import time
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, exists, func, select

from tarneeb.features.accounts.schema import players
from tarneeb.features.groups import schema
from tarneeb.features.groups.schema import groups, members, removed_members
from tarneeb.store.database import insert
from tarneeb.tables.refusals import RefusedError

MOST_MEMBERS, MOST_GROUPS = 200, 20
_SEEN_EVERY = 10


class Group(NamedTuple):
    """A group, and one member's standing in it."""

    id: str
    name: str
    invitation: str
    rules: dict[str, Any]
    call_link: str | None
    admin: bool
    wants_calls: bool


class Member(NamedTuple):
    id: str
    name: str
    admin: bool
    seen: float


def groups_of(db: Connection, player_id: str, *where: Any) -> list[Group]:
    mine = select(groups, members.c.admin, members.c.wants_calls).where(*where)
    mine = mine.join(members, members.c.group_id == groups.c.id).filter_by(player_id=player_id)
    return [
        Group(r.id, r.name, r.invitation, json.loads(r.rules), r.call_link, r.admin, r.wants_calls)
        for r in db.execute(mine.order_by(members.c.joined))
    ]


def group_for(db: Connection, group_id: str, player_id: str) -> Group:
    """To anyone but a member, it is as if there were no such group."""
    if not (found := groups_of(db, player_id, groups.c.id == group_id)):
        raise RefusedError("not_found", "you are in no such group")
    return found[0]


def members_of(db: Connection, group_id: str) -> list[Member]:
    """The longest-standing first."""
    named = select(players.c.id, players.c.name, members.c.admin, members.c.seen)
    named = named.join(members, members.c.player_id == players.c.id).filter_by(group_id=group_id)
    return [*map(Member._make, db.execute(named.order_by(members.c.joined)))]


def create(db: Connection, player_id: str, name: str, rules: dict[str, Any]) -> str:
    _check_room_for_another(db, player_id)
    group_id = secrets.token_hex(10)
    terms = {"name": name, "invitation": _new_invitation(), "rules": json.dumps(rules)}
    db.execute(groups.insert(), {"id": group_id, "called": 0, **terms})
    _add(db, group_id, player_id, admin=True)
    return group_id


def invited_to(db: Connection, invitation: str) -> tuple[str, str]:
    """The group's id and name."""
    row = db.execute(select(groups.c.id, groups.c.name).filter_by(invitation=invitation)).first()
    if row is None:
        raise RefusedError("not_found", "that invitation has been replaced, or its group has gone")
    return row.id, row.name


def join(db: Connection, invitation: str, player_id: str) -> str:
    group_id, _ = invited_to(db, invitation)
    if not groups_of(db, player_id, groups.c.id == group_id):
        if db.scalar(select(removed_members).filter_by(group_id=group_id, player_id=player_id)):
            raise RefusedError("forbidden", "an admin removed you; ask for a new invitation")
        _check_room_for_another(db, player_id)
        _add(db, group_id, player_id, admin=False)
        mend(db, group_id)
    return group_id


def _check_room_for_another(db: Connection, player_id: str) -> None:
    if len(groups_of(db, player_id)) >= MOST_GROUPS:
        raise RefusedError("full", f"a player is in at most {MOST_GROUPS} groups")


def _add(db: Connection, group_id: str, player_id: str, admin: bool) -> None:
    key = {"group_id": group_id, "player_id": player_id}
    while db.scalar(select(members.c.place).filter_by(**key)) is None:
        taken = db.scalars(select(members.c.place).filter_by(group_id=group_id))
        if not (free := set(range(MOST_MEMBERS)).difference(taken)):
            raise RefusedError("full", f"a group has at most {MOST_MEMBERS} members")
        row = {"place": min(free), "admin": admin, "wants_calls": False, "seen": 0}
        adding = insert(db, members).values(**key, **row, joined=time.time())
        db.execute(adding.on_conflict_do_nothing())


def leave(db: Connection, group_id: str, player_id: str) -> None:
    # The successor comes first, so that a crash cannot leave the group without an admin.
    mend(db, group_id, without=player_id)
    db.execute(delete(members).filter_by(group_id=group_id, player_id=player_id))
    mend(db, group_id)  # Two admins may have left at once.


def remove(db: Connection, group_id: str, player_id: str) -> None:
    if groups_of(db, player_id, groups.c.id == group_id):
        removal = insert(db, removed_members).values(group_id=group_id, player_id=player_id)
        db.execute(removal.on_conflict_do_nothing())
        leave(db, group_id, player_id)


def mend(db: Connection, group_id: str, without: str = "") -> None:
    """Makes the longest-standing member an admin if there is none, and deletes an empty group."""
    others = [member for member in members_of(db, group_id) if member.id != without]
    if others and not any(member.admin for member in others):
        change_member(db, group_id, others[0].id, admin=True)
    elif not others and not without:
        empty = ~exists().where(members.c.group_id == group_id)
        for rows in (schema.group_games, schema.group_pads, schema.group_tables, removed_members):
            db.execute(delete(rows).filter_by(group_id=group_id).where(empty))
        db.execute(delete(groups).filter_by(id=group_id).where(empty))


def change(db: Connection, group_id: str, /, **columns: object) -> None:
    db.execute(groups.update().filter_by(id=group_id).values(columns))


def change_member(db: Connection, group_id: str, player_id: str, /, **columns: object) -> None:
    db.execute(members.update().filter_by(group_id=group_id, player_id=player_id).values(columns))


def note_seen(db: Connection, group_id: str, player_id: str) -> None:
    mine = select(func.max(members.c.seen)).filter_by(group_id=group_id, player_id=player_id)
    if (db.scalar(mine) or 0) < (now := time.time()) - _SEEN_EVERY:
        change_member(db, group_id, player_id, seen=now)


def replace_invitation(db: Connection, group_id: str) -> None:
    change(db, group_id, invitation=_new_invitation())
    db.execute(delete(removed_members).filter_by(group_id=group_id))


def _new_invitation() -> str:
    return secrets.token_hex(12)
