"""Who may see a tournament, and who may run it."""

from typing import Annotated, NamedTuple

from fastapi import Depends

from tarneeb.features.accounts.identity import Me, MeIfAny
from tarneeb.features.groups import membership
from tarneeb.features.tournaments import storage
from tarneeb.features.tournaments.director import Director
from tarneeb.features.tournaments.views import Shown, Views
from tarneeb.server.http.dependencies import TheServer, service
from tarneeb.store.log import ID
from tarneeb.tables.refusals import RefusedError

TheDirector = Annotated[Director, service(Director)]
TheViews = Annotated[Views, service(Views)]


class Seen(NamedTuple):
    shown: Shown
    organiser: bool  # In a group, its admins are too.
    member: bool


async def _seen(tournament_id: str, me: MeIfAny, server: TheServer, views: TheViews) -> Seen:
    """One in a group is for its members, and for anyone who is in it already."""
    if not ID.fullmatch(tournament_id):
        raise storage.no_such_tournament()
    shown, who = await views.get(tournament_id), me.id if me else ""
    tournament = shown.tournament
    mine = await server.database.run(membership.groups_of, who) if tournament.group else []
    group = next((each for each in mine if each.id == tournament.group), None)
    organiser = tournament.organiser == who or bool(group and group.admin)
    if tournament.group and not (group or organiser or tournament.pair_of(who) is not None):
        raise RefusedError("forbidden", "this tournament is for the members of a group")
    return Seen(shown, organiser, group is not None)


Visible = Annotated[Seen, Depends(_seen)]


async def _run_by_me(seen: Visible, _: Me) -> str:
    if not seen.organiser:
        raise RefusedError("forbidden", "only the organiser may do that")
    return seen.shown.tournament.id


RunByMe = Annotated[str, Depends(_run_by_me)]
"""The tournament's id."""
