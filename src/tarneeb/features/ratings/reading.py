"""A player's rating, worked out from their latest games whenever it is asked for."""

import time
from collections.abc import Collection

from msgspec import Struct
from sqlalchemy import Connection, func, select

from tarneeb.features.ratings import cards, scale
from tarneeb.features.ratings.schema import performances
from tarneeb.rules.games import game_of
from tarneeb.store.database import Database

# The filter has all but forgotten a game by the time that this many have followed it.
_GAMES_READ = 300
_GAMES_CHARTED = 100
_MONTH = 30 * 24 * 3600


class RatingPoint(Struct):
    at: float
    rating: int
    deviation: int


class MyRating(Struct):
    """`history` ends with the rating now, and is empty before the first rated game."""

    games: int
    history: list[RatingPoint]
    this_month: int | None  # The change, if a game was rated in the last 30 days and one before it.
    anchors: dict[str, int]
    cards: cards.MyCards | None  # Over all games, since they are shuffled alike.
    rating: bool  # Whether this server rates games.


def history(db: Connection, player_id: str, game: str) -> list[RatingPoint]:
    """Oldest first."""
    p = performances.c
    mine = select(p.at, p.weight, p.weighted, p.walked_out).filter_by(
        player_id=player_id, game=game
    )
    latest = mine.where(p.weight.is_not(None)).order_by(p.at.desc(), p.game_id).limit(_GAMES_READ)
    rows = db.execute(latest).all()[::-1]
    after = scale.ratings_after(scale.Evidence(*row[1:]) for row in rows)
    return [RatingPoint(row[0], *map(round, now)) for row, now in zip(rows, after, strict=True)]


def my_rating(db: Connection, player_id: str, game: str, rating: bool) -> MyRating:
    points, p = history(db, player_id, game), performances.c
    games = db.scalar(select(func.count(p.weight)).filter_by(player_id=player_id, game=game))
    sums = (func.coalesce(func.sum(p[name]), 0) for name in cards.Holdings._fields)
    held = cards.Holdings(*db.execute(select(*sums).where(p.player_id == player_id)).one())
    recent = sum(point.at > time.time() - _MONTH for point in points)
    since = points[max(len(points) - recent - 1, 0)] if recent and len(points) > 1 else None
    return MyRating(
        games=games or 0,
        history=points[-_GAMES_CHARTED:],
        this_month=points[-1].rating - since.rating if since else None,
        anchors=scale.SCALES[game].anchors,
        cards=cards.against_chance(held),
        rating=rating,
    )


class PlayerRatings:
    """The server's `Ratings`."""

    def __init__(self, database: Database) -> None:
        self._run = database.run

    async def of(self, ids: Collection[str], preset: str) -> dict[str, int]:
        found = {who: await self._run(history, who, game_of(preset)) for who in ids}
        return {who: points[-1].rating for who, points in found.items() if points}
