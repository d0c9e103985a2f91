"""`tarneeb arena`: a duplicate match between levels or outside programs."""

import json
from contextlib import closing
from typing import Annotated, Any

from typer import Argument, Option

from tarneeb.bots.levels import LEVELS
from tarneeb.cli.files import printable
from tarneeb.rules.house import PRESETS, preset

_ENTRANT = f"A level ({', '.join(LEVELS)}), or a command in quotes that speaks the bot protocol."


def arena(
    a: Annotated[str, Argument(metavar="A", help=_ENTRANT)],
    b: Annotated[str, Argument(metavar="B", help="Its opponent, likewise.")],
    rules: Annotated[str, Option(metavar="PRESET", help=", ".join(PRESETS))] = "classic",
    pairs: Annotated[int, Option(min=1, help="How many deals or games, each played twice.")] = 500,
    games: Annotated[bool, Option("--games", help="Whole games, not hands at 0-0.")] = False,
    a_partner: Annotated[str | None, Option(metavar="BOT", help="If not another A.")] = None,
    b_partner: Annotated[str | None, Option(metavar="BOT", help="If not another B.")] = None,
    ms: Annotated[int, Option(min=1, max=3_600_000, help="Time for each decision.")] = 300,
    seed: Annotated[int, Option(min=0, max=2**32 - 1, help="Decides the deals.")] = 1,
    jobs: Annotated[int | None, Option(min=1, max=256, help="Cores to use, if not all.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play a duplicate match between two bots, and say which is stronger."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from tarneeb.arena.entrants import Entrant
    from tarneeb.arena.match import Match
    from tarneeb.arena.tally import Tally
    from tarneeb.arena.workers import cores, play_match

    seats = a, b, a if a_partner is None else a_partner, b if b_partner is None else b_partner
    match = Match(tuple(map(Entrant.read, seats)), preset(rules), pairs, games, ms, seed)
    tally, console = Tally(match), Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with (
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar,
        closing(play_match(match, jobs or cores())) as played,
    ):
        for pair in bar.track(played, total=pairs, description="Pairs"):
            tally.add(pair)
    print(json.dumps(tally.to_json()) if as_json else _report(tally.to_json()))


def _report(result: dict[str, Any]) -> str:
    error, games = result["error"], "win_rate" in result
    lead = result["win_rate"] - 0.5 if games else result["points_per_hand"]
    give_or_take = "" if error is None else f" ± {error:.1%}" if games else f" ± {error:.2f}"
    if games:
        score = f"A wins {result['win_rate']:.1%}{give_or_take} of games."
    else:
        score = f"A leads by {lead:+.2f}{give_or_take} points a hand."
    # The error of a handful of pairs is itself too uncertain to judge by.
    if result["pairs"] >= 10 and abs(lead) > 2 * error:
        verdict = f"{'A' if lead > 0 else 'B'} is stronger, by more than two standard errors."
    else:
        verdict = "That is too close to call, on so many pairs."
    lines = [
        f"{result['rules']}, seed {result['seed']}, pairs of {'games' if games else 'hands'}: "
        f"{result['pairs']:,}",
        *(_team(result, side) for side in "ab"),
        f"{result['thrown_in']:.1%} of {result['deals']:,} deals were thrown in.",
    ]
    if result.get("unfinished"):
        lines.append(f"Games that did not end, and count as half a win: {result['unfinished']}")
    return "\n".join([*lines, f"{score} {verdict}"])


def _team(result: dict[str, Any], side: str) -> str:
    names, ms = printable(" with ".join(dict.fromkeys(result[side]))), result[f"{side}_ms"]
    return f"{side.upper()}: {names} ({ms['mean']:.2f} ms a decision, p99 {ms['p99']:.2f})"
