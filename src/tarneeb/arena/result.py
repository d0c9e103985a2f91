"""What a match showed."""

from dataclasses import asdict, dataclass
from typing import Any

from tarneeb.rules.notation import printable


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchResult:
    """What a duplicate match showed. It prints as the arena's report.

    Attributes:
        a: The names of A and its partner.
        b: The names of B and its partner.
        rules: The preset's name.
        pairs: How many deals or games were played, each of them twice.
        seed: The seed of the deals.
        ms: The milliseconds allowed for a decision.
        points_per_hand: A's mean lead in a match of hands, and otherwise None.
        win_rate: A's share of the wins in a match of games, and otherwise None.
        error: One standard error of that figure, or None after a single pair.
        unfinished: In a match of games, how many were given up and count as half a win.
        deals: How many deals were dealt in all.
        thrown_in: The share of those that were thrown in.
        a_ms: The `mean`, `p99` and `max` of the milliseconds that A took for a decision.
        b_ms: The same for B.
    """

    a: list[str]
    b: list[str]
    rules: str
    pairs: int
    seed: int
    ms: int
    points_per_hand: float | None
    win_rate: float | None
    error: float | None
    unfinished: int | None
    deals: int
    thrown_in: float
    a_ms: dict[str, float]
    b_ms: dict[str, float]

    def __str__(self) -> str:
        games, error = self.win_rate is not None, self.error
        give_or_take = "" if error is None else f" ± {error:.1%}" if games else f" ± {error:.2f}"
        if self.win_rate is None:
            lead = self.points_per_hand or 0.0
            score = f"A leads by {lead:+.2f}{give_or_take} points a hand."
        else:
            lead, score = self.win_rate - 0.5, f"A wins {self.win_rate:.1%}{give_or_take} of games."
        # The error of a handful of pairs is itself too uncertain to judge by.
        if error is not None and self.pairs >= 10 and abs(lead) > 2 * error:
            verdict = f"{'A' if lead > 0 else 'B'} is stronger, by more than two standard errors."
        else:
            verdict = "That is too close to call, on so many pairs."
        unit = "games" if games else "hands"
        lines = [
            f"{self.rules}, seed {self.seed}, pairs of {unit}: {self.pairs:,}",
            f"A: {_team(self.a, self.a_ms)}",
            f"B: {_team(self.b, self.b_ms)}",
            f"{self.thrown_in:.1%} of {self.deals:,} deals were thrown in.",
        ]
        if self.unfinished:
            lines.append(f"Games that did not end, and count as half a win: {self.unfinished}")
        return "\n".join([*lines, f"{score} {verdict}"])


def write_result(result: MatchResult) -> dict[str, Any]:
    return {k: value for k, value in asdict(result).items() if value is not None or k == "error"}


def _team(names: list[str], ms: dict[str, float]) -> str:
    team = printable(" with ".join(dict.fromkeys(names)))
    return f"{team} ({ms['mean']:.2f} ms a decision, p99 {ms['p99']:.2f})"
