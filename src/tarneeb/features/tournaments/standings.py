"""What each match is worth, and the order of the pairs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest

from tarneeb.features.tournaments.model import Match, Result, Round, Tournament

UNPLAYED = ("forfeit", "bye")


@dataclass
class Standing:
    pair: int
    wins: Fraction = Fraction(0)
    points: Fraction = Fraction(0)
    opponents: list[int] = field(default_factory=list)
    opponents_wins: Fraction = Fraction(0)
    byes: int = 0


@dataclass(frozen=True)
class Worth:
    """The first pair's points, whose opposite is the second's, and each pair's share of the win."""

    points: Fraction
    wins: tuple[Fraction, Fraction]


def worths(tournament: Tournament, round_: Round) -> Iterator[tuple[Match, Worth | None]]:
    """None for a match that has no result yet, or whose score would tell others of the cards."""
    tables = [m.result.leads for m in round_.matches if m.result and m.result.leads]
    played = ([lead for lead in leads if lead is not None] for leads in zip_longest(*tables))
    means = [Fraction(sum(leads), len(leads)) for leads in played]
    for match in round_.matches:
        result = None if tournament.is_sealed(round_) else match.result
        yield match, _worth(tournament, match, result, means, len(tables)) if result else None


def _worth(
    tournament: Tournament, match: Match, result: Result, means: list[Fraction], tables: int
) -> Worth:
    points = lead = Fraction(result.scores[0] - result.scores[1])
    winner, played = result.winner, result.how not in UNPLAYED
    if tournament.terms.duplicate and played:
        whole = result.how == "typed" and not result.leads
        points -= sum(means if whole else means[: len(result.leads)])
        winner = _ahead(points if tables > 1 else lead)  # A lone table is compared with nobody.
    if winner is None and played and tournament.terms.format == "knockout":
        first, second = (pair or 0 for pair in match.pairs)
        winner = _ahead(lead or Fraction(second - first))
    if winner is not None:
        return Worth(points, (Fraction(1 - winner), Fraction(winner)))
    return Worth(points, (Fraction(played, 2), Fraction(played, 2)))


def _ahead(lead: Fraction) -> int | None:
    return None if lead == 0 else int(lead < 0)


def through(tournament: Tournament, round_: Round) -> list[int | None]:
    """Who won each match of a knock-out round."""
    return [
        match.pairs[worth.wins.index(1)] if worth and 1 in worth.wins else None
        for match, worth in worths(tournament, round_)
    ]


def standings(tournament: Tournament) -> list[Standing]:
    """By wins, then points, then the wins of the opponents met, and then the order of entry."""
    lines = [Standing(index) for index in range(len(tournament.pairs))]
    for round_ in tournament.rounds:
        for match, worth in worths(tournament, round_):
            for side, pair in enumerate(match.pairs):
                if pair is None:
                    continue
                if (other := match.pairs[1 - side]) is None:
                    lines[pair].byes += 1
                else:
                    lines[pair].opponents.append(other)
                if worth:
                    lines[pair].wins += worth.wins[side]
                    lines[pair].points += -worth.points if side else worth.points
    for line in lines:
        line.opponents_wins = sum((lines[other].wins for other in line.opponents), Fraction(0))
    return sorted(lines, key=lambda s: (-s.wins, -s.points, -s.opponents_wins, s.pair))
