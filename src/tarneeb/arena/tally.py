"""Adding up a match, with its standard error. The pair is the statistical unit."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import sqrt
from statistics import fmean, stdev

from tarneeb.arena.match import Match, Pair, Times
from tarneeb.arena.result import MatchResult


@dataclass(slots=True)
class Tally:
    match: Match
    margins: list[float] = field(default_factory=list)
    deals: int = 0
    thrown_in: int = 0
    unfinished: int = 0
    times: tuple[Times, Times] = field(default_factory=lambda: (Counter(), Counter()))

    def add(self, pair: Pair) -> None:
        self.margins.append(pair.margin)
        self.deals += pair.deals
        self.thrown_in += pair.thrown_in
        self.unfinished += pair.unfinished
        for times, more in zip(self.times, pair.times, strict=True):
            times.update(more)

    def result(self) -> MatchResult:
        match, pairs = self.match, len(self.margins)
        # A game's margin runs from -1 to 1, and its win rate from 0 to 1.
        samples = [(1 + margin) / 2 for margin in self.margins] if match.games else self.margins
        mean = round(fmean(samples), 4)
        return MatchResult(
            a=[entrant.name for entrant in match.entrants[0::2]],
            b=[entrant.name for entrant in match.entrants[1::2]],
            rules=match.rules.preset,
            pairs=pairs,
            seed=match.seed,
            ms=match.ms,
            points_per_hand=None if match.games else mean,
            win_rate=mean if match.games else None,
            error=round(stdev(samples) / sqrt(pairs), 4) if pairs > 1 else None,
            unfinished=self.unfinished if match.games else None,
            deals=self.deals,
            thrown_in=round(self.thrown_in / self.deals, 4),
            a_ms=timing(self.times[0]),
            b_ms=timing(self.times[1]),
        )


def timing(times: Times) -> dict[str, float]:
    ordered, count = sorted(times), times.total()
    so_far = accumulate(times[ms] for ms in ordered)
    p99 = next((ms for ms, seen in zip(ordered, so_far, strict=True) if seen >= 0.99 * count), 0)
    mean = sum(ms * times[ms] for ms in ordered) / max(count, 1)
    return {"mean": round(mean, 3), "p99": p99, "max": max(ordered, default=0)}
