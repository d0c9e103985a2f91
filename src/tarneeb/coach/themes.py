"""The part of the game that a decision belongs to."""

from typing import Literal, TypeAlias, get_args

from tarneeb.rules.cards import team_of
from tarneeb.rules.view import View, contracts_in, declared_in

Theme: TypeAlias = Literal["bidding", "leads", "declaring", "defence"]
THEMES: tuple[Theme, ...] = get_args(Theme)


def theme_of(view: View) -> Theme:
    """Where each player has a bid of their own, they declare until they have made it."""
    assert view.seat is not None
    if view.phase != "play":
        return "bidding"
    if not view.trick:
        return "leads"
    if declared := declared_in(view):
        return "declaring" if team_of(declared.bidder) == team_of(view.seat) else "defence"
    mine = next(each for each in contracts_in(view) if each.bidder == view.seat)
    return "defence" if mine.made(view.tricks) else "declaring"
