"""My rating and my cards."""

from fastapi import Response

from tarneeb.features.accounts.identity import MeIfAny
from tarneeb.features.ratings import reading
from tarneeb.server.http.dependencies import COSTLY, GameName, TheServer, answer, page_router

PAGES = ()
router = page_router()


@router.get("/ratings/{game}", dependencies=COSTLY)
async def my_rating(game: GameName, me: MeIfAny, server: TheServer) -> Response:
    who, rating = me.id if me else "", bool(server.settings.workers)
    return answer(await server.database.run(reading.my_rating, who, game, rating))
