"""A tournament as one document. It is stored, so its shape is a promise."""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from tarneeb.tables.commands import Pace

Format: TypeAlias = Literal["swiss", "round_robin", "knockout"]
Status: TypeAlias = Literal["entering", "playing", "between", "finished"]
How: TypeAlias = Literal["played", "stopped", "forfeit", "bye", "typed"]

MOST_PAIRS = 64


class Terms(Struct, frozen=True):
    name: str
    rules: dict[str, Any]
    format: Format
    rounds: int | None  # Of a Swiss; null for as many as it takes to find a winner.
    hands: int | None  # Null for a whole game.
    duplicate: bool
    pace: Pace
    clock: int | None
    real_cards: bool
    days: int | None  # For each round of a league.
    grace: int  # Seconds.
    absent: Literal["bot", "forfeit"]
    odd: Literal["bye", "bots"]


class Entrant(Struct, omit_defaults=True):
    """A player, someone whose name was typed in, or a bot. Only a player's id leads anywhere."""

    id: str
    kind: Literal["player", "typed", "bot"] = "player"
    name: str = ""
    handover: str | None = None  # Whoever opens this invitation takes their place.


class Pair(Struct, omit_defaults=True):
    invitation: str
    players: list[Entrant]
    withdrawn: bool = False


class Result(Struct, frozen=True, omit_defaults=True):
    """From the side of the match's first pair, which holds seats 0 and 2."""

    how: How
    scores: tuple[int, int] = (0, 0)
    winner: int | None = None  # Null for a draw, and for a forfeit by both.
    leads: tuple[int, ...] = ()  # In each deal that was played out at a duplicate table.


class Match(Struct, omit_defaults=True):
    pairs: tuple[int | None, int | None]  # Indexes into the tournament's pairs.
    table: str | None = None
    game: str | None = None
    pad: str | None = None
    came: list[str] = []  # Who has been to the table, in a league.
    result: Result | None = None
    replaced: list[Result] = []  # By the organiser's corrections.
    settled: bool = False  # It has a result, and its table has ended too.


class Round(Struct):
    matches: list[Match]
    began: float
    secrets: list[str]  # One for each duplicate deal.
    ended: float | None = None


class Tournament(Struct):
    id: str
    terms: Terms
    organiser: str | None
    group: str | None
    secrets: list[str]  # The coming round's, so that they are committed to before its pairing.
    pairs: list[Pair] = []
    rounds: list[Round] = []
    former: list[str] = []  # Players who have been replaced.
    ended_early: bool = False

    @property
    def status(self) -> Status:
        if self.ended_early:
            return "finished"
        if not self.rounds:
            return "entering"
        if self.rounds[-1].ended is None:
            return "playing"
        over = len(self.rounds) >= self.all_rounds or len(self.active()) < 2
        return "finished" if over else "between"

    @property
    def all_rounds(self) -> int:
        pairs = max(len(self.pairs), 2)
        if self.terms.format == "round_robin":
            return pairs - 1 + pairs % 2
        halvings = (pairs - 1).bit_length()
        return self.terms.rounds or halvings if self.terms.format == "swiss" else halvings

    def is_sealed(self, round_: Round) -> bool:
        """Whether some tables may have yet to play its deals."""
        return self.terms.duplicate and round_.ended is None

    def active(self) -> list[int]:
        return [index for index, pair in enumerate(self.pairs) if not pair.withdrawn]

    def entrants(self) -> Iterator[tuple[int, Entrant]]:
        return ((index, one) for index, pair in enumerate(self.pairs) for one in pair.players)

    def pair_of(self, player_id: str | None) -> int | None:
        mine = (at for at, one in self.entrants() if one.kind == "player" and one.id == player_id)
        return next(mine, None)

    def match_of(self, player_id: str | None) -> Match | None:
        """In the latest round."""
        pair = self.pair_of(player_id)
        matches = self.rounds[-1].matches if self.rounds and pair is not None else []
        return next((match for match in matches if pair in match.pairs), None)

    def seats(self, match: Match) -> list[Entrant]:
        pairs = [self.pairs[index] for index in match.pairs if index is not None]
        return [pair.players[half] for half in (0, 1) for pair in pairs]
