"""Joins the features to the server. A new feature is added here, and nowhere else in the server."""

from functools import partial
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from starlette.types import Receive, Scope, Send

from tarneeb.features.accounts import routes as accounts
from tarneeb.features.accounts.download import Download
from tarneeb.features.accounts.erasure import Erasure
from tarneeb.features.accounts.expiry import keep_expiring
from tarneeb.features.accounts.merging import Merging
from tarneeb.features.accounts.players import PlayerDirectory
from tarneeb.features.daily import routes as daily
from tarneeb.features.daily.player_data import DailyData
from tarneeb.features.daily.tables import SEAL, Daily
from tarneeb.features.groups import games as group_games
from tarneeb.features.groups import routes as groups
from tarneeb.features.groups.player_data import GroupData
from tarneeb.features.history import index as history_index
from tarneeb.features.history import routes as history
from tarneeb.features.history.player_data import GameData
from tarneeb.features.lessons import routes as lessons
from tarneeb.features.matchmaking import routes as matchmaking
from tarneeb.features.matchmaking.attendance import Attendance
from tarneeb.features.matchmaking.lobby import Lobby
from tarneeb.features.matchmaking.player_data import QuickMatchData
from tarneeb.features.matchmaking.quick_match import PAIR
from tarneeb.features.matchmaking.rounds import Rounds
from tarneeb.features.moderation.enforcement import BanList
from tarneeb.features.moderation.player_data import BanData
from tarneeb.features.offline_games import routes as offline_games
from tarneeb.features.play import routes as play
from tarneeb.features.play.player_data import SeatData
from tarneeb.features.positions import routes as positions
from tarneeb.features.puzzles import routes as puzzles
from tarneeb.features.puzzles.player_data import PuzzleData
from tarneeb.features.puzzles.study import Study
from tarneeb.features.ratings import routes as ratings
from tarneeb.features.ratings.player_data import RatingData
from tarneeb.features.ratings.rater import Rater
from tarneeb.features.ratings.reading import PlayerRatings
from tarneeb.features.reviews import routes as reviews
from tarneeb.features.reviews.reviewer import Reviewer
from tarneeb.features.scorepad import routes as scorepad
from tarneeb.features.scorepad.player_data import PadData
from tarneeb.features.sign_in import routes as sign_in
from tarneeb.features.sign_in.keys import KeyData
from tarneeb.features.tournaments import matches
from tarneeb.features.tournaments import public as tournaments_for_programs
from tarneeb.features.tournaments import routes as tournaments
from tarneeb.features.tournaments.director import Director
from tarneeb.features.tournaments.player_data import TournamentData
from tarneeb.features.tournaments.views import Views
from tarneeb.server import problems
from tarneeb.server.address import Address
from tarneeb.server.core import Server
from tarneeb.server.http import status
from tarneeb.server.http.middleware import Middleware
from tarneeb.server.http.openapi import DESCRIPTION, describe_the_socket
from tarneeb.server.http.pages import Pages
from tarneeb.server.live.socket import TableSocket
from tarneeb.server.run import Application
from tarneeb.server.settings import Settings
from tarneeb.store.database import Database

# Each has a `router` for our page, and the `PAGES` at which the page shows it.
_FEATURES = (
    accounts,
    play,
    reviews,
    history,
    lessons,
    matchmaking,
    scorepad,
    positions,
    sign_in,
    daily,
    ratings,
    puzzles,
    groups,
    tournaments,
    offline_games,
)
_PUBLIC_ROUTERS = (
    accounts.public,
    play.public,
    daily.public,
    tournaments_for_programs.router,
    status.router,
)
# An erasure goes in this order: a player leaves their seats first, and a ban is lifted last.
PLAYER_DATA = (
    SeatData,
    QuickMatchData,
    PadData,
    GameData,
    DailyData,
    RatingData,
    PuzzleData,
    TournamentData,
    GroupData,
    KeyData,
    BanData,
)


def make_app(settings: Settings, address: Address, database: Database) -> Application:
    bans = BanList(database)
    players = PlayerDirectory(database)
    server = Server(settings, address, database, players, bans, PlayerRatings(database))
    data = [kind(server) for kind in PLAYER_DATA]
    merging, lobby, attendance = Merging(server, data), Lobby(server), Attendance(server)
    reviewer, rater, today = Reviewer(server), Rater(server), Daily(server)
    download, erasure = Download(server, merging, data), Erasure(server, merging, data)
    director, views = Director(server), Views(server)
    server.seals.add(SEAL, today.may_see)
    server.seals.add(matches.SEAL, director.may_see)
    server.game_events.subscribe(partial(history_index.on_game_event, database))
    server.game_events.subscribe(today.on_game_event)
    server.game_events.subscribe(rater.on_game_event)
    server.game_events.subscribe(partial(group_games.on_game_event, database))
    server.game_events.subscribe(director.on_game_event)
    services = (
        server,
        merging,
        lobby,
        attendance,
        download,
        erasure,
        reviewer,
        Study(server, reviewer),
        Rounds(server),
        today,
        director,
        views,
    )
    jobs = (
        partial(bans.enforce, server.tables),
        merging.keep_settling,
        erasure.keep_finishing,
        partial(keep_expiring, database),
        lobby.keep_published,
        attendance.keep_counted,
        today.deals.keep_ready,
        rater.run,
        director.run,
    )
    addresses = ["/docs", *(page for feature in _FEATURES for page in feature.PAGES)]
    pages = Pages(settings.client_dir, addresses, _follow_short_link)
    routes = _routes(pages)
    routes.state.services = {type(service): service for service in services}
    http = Middleware(routes, server.limits)
    socket = TableSocket(server, pages.build, settings.public_url)

    async def asgi(scope: Scope, receive: Receive, send: Send) -> None:
        await (socket if scope["type"] == "websocket" else http)(scope, receive, send)

    return Application(asgi, partial(server.running, jobs))


def _routes(pages: Pages) -> FastAPI:
    # FastAPI's own /docs loads from another host, so the client brings one instead.
    routes = FastAPI(
        title="Tarneeb",
        description=DESCRIPTION,
        version=version("tarneeb"),
        docs_url=None,
        redoc_url=None,
    )
    describe_the_socket(routes)
    for router in (*_PUBLIC_ROUTERS, *(feature.router for feature in _FEATURES), pages.router):
        routes.include_router(router)
    for kind in problems.EXPECTED:
        routes.add_exception_handler(kind, _explain)
    return routes


async def _explain(_: Request, error: Exception) -> Response:
    return problems.response_to(error)


async def _follow_short_link(path: str, request: Request) -> str | None:
    """A short code stands for a table, or for an invitation to enter quick match as a pair."""
    target = await play.target_of_short_link(path, request)
    return target and (f"/lobby#{target}" if target.startswith(PAIR) else f"/t/{target}")
