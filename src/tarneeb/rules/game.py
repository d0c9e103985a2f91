"""A game: hands, one after another, until a team wins."""

from collections.abc import Sequence
from random import Random
from typing import Self

from msgspec import Struct

from tarneeb.rules.cards import Action, Seat
from tarneeb.rules.deal import Deal
from tarneeb.rules.diagrams import columns, html_table
from tarneeb.rules.errors import IllegalActionError, UnreadableError, quoted
from tarneeb.rules.games import Rules, variant_of
from tarneeb.rules.hand import Hand, checked_scores, why_thrown_in
from tarneeb.rules.presets import rules_from
from tarneeb.rules.scoresheet import FIRST_SCORE, SEAT_NAMES, score_rows, team_name
from tarneeb.rules.view import View

_UNDEALT = "no hand has been dealt yet"


class Game(Struct, frozen=True, gc=False):
    """A game of any preset. Make one with `start`; `deal` and `act` each give the next.

    Attributes:
        rules: The game and its house rules.
        start_scores: The scores before the first hand.
        hands: Every hand dealt so far, thrown-in ones too.

    >>> game = Game.start("400").deal(Random(1))
    >>> while game.to_act is not None:
    ...     game = game.act(game.legal[0])
    >>> game.hand.thrown_in, game.scores, game.winner
    (True, (0, 0, 0, 0), None)
    """

    rules: Rules
    start_scores: tuple[int, ...]
    hands: tuple[Hand, ...] = ()

    @classmethod
    def start(cls, rules: Rules | str = "classic", scores: Sequence[int] | None = None) -> Self:
        """A game with no hand dealt, under these rules or this preset, from zeros or `scores`."""
        rules = rules_from(rules)
        return cls(rules, checked_scores(rules, scores))

    @property
    def hand(self) -> Hand:
        """The hand in play, or the one just finished."""
        if not self.hands:
            raise IllegalActionError(_UNDEALT)
        return self.hands[-1]

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores now: by team in Tarneeb, and by seat in Syrian 41 and 400."""
        return self.hands[-1].totals if self.hands else self.start_scores

    @property
    def winner(self) -> int | None:
        """Team 0 (seats 0 and 2), team 1, or None while the game goes on."""
        if not self.hands or self.hands[-1].phase != "over" or self.hands[-1].thrown_in:
            return None
        return variant_of(self.rules).winner(self.scores)

    @property
    def to_act(self) -> Seat | None:
        """The seat whose turn it is, or None between hands."""
        return self.hands[-1].to_act if self.hands else None

    @property
    def legal(self) -> tuple[Action, ...]:
        """What the seat whose turn it is may do. It is empty between hands."""
        return self.hands[-1].legal if self.hands else ()

    @property
    def next_dealer(self) -> Seat | None:
        """Who deals next. It is None before the first hand, which anyone may deal."""
        if not self.hands:
            return None
        return variant_of(self.rules).next_dealer(self.hand.deal.dealer, why_thrown_in(self.hand))

    def deal(self, cards: Deal | Random) -> "Game":
        """The game with its next hand dealt: the given cards, or a shuffle from that generator."""
        if self.winner is not None:
            raise IllegalActionError(f"the game is over: team {self.winner} has won")
        if self.to_act is not None:
            raise IllegalActionError("the hand before it is not finished")
        if not isinstance(cards, Deal | Random):
            raise UnreadableError(f"deal takes a Deal or a random.Random, not {quoted(cards)}")
        dealer = self.next_dealer
        deal = cards if isinstance(cards, Deal) else Deal.shuffled(cards, dealer)
        if dealer is not None and deal.dealer != dealer:
            raise IllegalActionError(f"it is seat {dealer}'s deal, not seat {deal.dealer}'s")
        hand = Hand.start(self.rules, deal, self.scores)
        return Game(self.rules, self.start_scores, (*self.hands, hand))

    def act(self, action: Action | int) -> "Game":
        """The game after the seat whose turn it is takes `action`."""
        hands = self.hands
        if not hands:
            raise IllegalActionError(_UNDEALT)
        return Game(self.rules, self.start_scores, hands[:-1] + (hands[-1].act(action),))

    def view(self, seat: Seat | None) -> View:
        """What `seat` may know of the current hand; None is a spectator."""
        return self.hand.view(seat)

    def __repr__(self) -> str:
        scores = " : ".join(map(str, self.scores))
        won = "" if self.winner is None else f", won by team {self.winner}"
        return f"<Game: {self.rules.preset} at {scores}, hand {len(self.hands)}{won}>"

    def __str__(self) -> str:
        return game_text(self, SEAT_NAMES)

    def _repr_html_(self) -> str:
        return game_html(self, SEAT_NAMES)


def dealt_afresh(game: Game, deal: Deal) -> Game:
    """The game with a hand that starts from its first scores again, as in a duplicate match."""
    if game.to_act is not None:
        raise IllegalActionError("the hand before it is not finished")
    hand = Hand.start(game.rules, deal, game.start_scores)
    return Game(game.rules, game.start_scores, (*game.hands, hand))


def summed_scores(game: Game) -> tuple[int, ...]:
    """The same as `game.scores`, unless some hands were dealt afresh."""
    return tuple(map(sum, zip(game.start_scores, *(h.points for h in game.hands), strict=True)))


def is_afresh(game: Game, index: int) -> bool:
    """Whether that hand could not have been dealt next in an ordinary game."""
    before, hand = Game(game.rules, game.start_scores, game.hands[:index]), game.hands[index]
    follows = before.winner is None and before.next_dealer in (None, hand.deal.dealer)
    return not follows or hand.scores != before.scores


def team_lead(points: Sequence[int]) -> int:
    """Team 0's points less team 1's, whether they are kept by team or by seat."""
    return sum(points[0::2]) - sum(points[1::2])


def outcome(game: Game, names: Sequence[str]) -> str:
    return "Unfinished." if game.winner is None else f"{team_name(game.winner, names)} win."


def _headline(game: Game, names: Sequence[str]) -> str:
    return f"{game.rules.preset}, to {game.rules.target}. {outcome(game, names)}"


def game_text(game: Game, names: Sequence[str]) -> str:
    """The score sheet, and any hand in play."""
    sheet = columns(score_rows(game.start_scores, game.hands, names), FIRST_SCORE)
    return f"{_headline(game, names)}\n{sheet}" + (f"\n\n{game.hand}" if game.legal else "")


def game_html(game: Game, names: Sequence[str]) -> str:
    sheet = html_table(_headline(game, names), score_rows(game.start_scores, game.hands, names))
    return sheet + (game.hand._repr_html_() if game.legal else "")
