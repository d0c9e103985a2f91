"""Having a player's latest games reviewed before they ask."""

from collections.abc import Sequence
from functools import partial

from tarneeb.features.history import figures, index
from tarneeb.features.reviews.reviewer import Reviewer
from tarneeb.server.core import Server

# Older hands count too, once their reviews have been opened.
GAMES_REVIEWED_UNASKED = 20


def ask_for_reviews(
    server: Server,
    reviewer: Reviewer,
    player: str,
    games: Sequence[index.Played],
    known: figures.Losses,
) -> bool:
    """True if any are on their way."""
    asked = False
    played = [game for game in games if game.summary.hands]
    for game_id, _, summary, _ in played[:GAMES_REVIEWED_UNASKED]:
        if missing := [hand for hand in summary.hands if (game_id, *hand) not in known]:
            still_listed = partial(server.database.run, index.lists, player, game_id)
            reviewer.review_later(player, game_id, missing, still_listed)
            asked = True
    return asked and reviewer.working
