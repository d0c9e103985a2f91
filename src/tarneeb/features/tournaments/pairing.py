"""Who plays whom in the next round."""

from itertools import combinations
from typing import TypeAlias

from tarneeb.features.tournaments.model import Tournament
from tarneeb.features.tournaments.standings import Standing, standings, through

Pairing: TypeAlias = tuple[int | None, int | None]

# Each outweighs all of those below it, summed over a whole round.
_SECOND_BYE, _REPEAT, _SCORE_GAP = 10**14, 10**11, 10**5
_NO_COST = 10**17


def pairings(tournament: Tournament) -> list[Pairing]:
    """None stands for nobody, so the other pair has a bye."""
    if tournament.terms.format == "swiss":
        return _swiss(tournament)
    knockout, active = tournament.terms.format == "knockout", tournament.active()
    order = _bracket(tournament) if knockout else _circle(tournament)
    still_in = [pair if pair in active else None for pair in order]
    found = list(zip(still_in[::2], still_in[1::2], strict=True))
    return [pairs for pairs in found if knockout or pairs != (None, None)]


def _swiss(tournament: Tournament) -> list[Pairing]:
    import rustworkx  # It loads NumPy, which the server otherwise does without.

    active = tournament.active()
    lines: list[Standing | None] = [line for line in standings(tournament) if line.pair in active]
    lines += [None] * (len(lines) % 2)
    graph = rustworkx.PyGraph[object, int]()
    graph.add_nodes_from(lines)
    for (high, one), (low, other) in combinations(enumerate(lines), 2):
        assert one is not None
        if other is None:
            cost = _SECOND_BYE * one.byes + _SCORE_GAP * int(2 * one.wins) ** 2
        else:
            cost = _REPEAT * one.opponents.count(other.pair)
            cost += _SCORE_GAP * int(2 * (one.wins - other.wins)) ** 2
        graph.add_edge(high, low, _NO_COST - cost - (low - high))
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    pairs = [line.pair if line else None for line in lines]
    return [(pairs[high], pairs[low]) for high, low in sorted(map(sorted, matched))]


def _circle(tournament: Tournament) -> list[int | None]:
    """The first pair stays, and the others move one place round it each time."""
    count, turn = len(tournament.pairs), len(tournament.rounds)
    others: list[int | None] = [*range(1, count), *[None] * (count % 2)]
    ring = [0, *others[turn:], *others[:turn]]
    return [ring[at] for high in range(len(ring) // 2) for at in (high, -1 - high)]


def _bracket(tournament: Tournament) -> list[int | None]:
    """The first to enter get any byes, and meet one another last."""
    if tournament.rounds:
        return through(tournament, tournament.rounds[-1])
    order = [0]
    while len(order) < len(tournament.pairs):
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return [seed if seed < len(tournament.pairs) else None for seed in order]
