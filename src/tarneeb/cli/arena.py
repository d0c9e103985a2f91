"""`tarneeb arena`: a duplicate match between levels or outside programs."""

import json
import shlex
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tarneeb.cli.options import ENTRANT, PRESET, HouseRules, Jobs, Milliseconds, rules_given, whole


def arena(
    a: Annotated[str, Argument(metavar="A", help=ENTRANT)],
    b: Annotated[str, Argument(metavar="B", help="Its opponent, likewise.")],
    rules: Annotated[str, PRESET] = "classic",
    house: HouseRules = None,
    pairs: Annotated[int, whole("How many deals or games, each played twice.", least=1)] = 500,
    games: Annotated[bool, Option("--games", help="Whole games, not hands at 0-0.")] = False,
    a_partner: Annotated[str | None, Option(metavar="BOT", help="If not another A.")] = None,
    b_partner: Annotated[str | None, Option(metavar="BOT", help="If not another B.")] = None,
    ms: Milliseconds = 300,
    seed: Annotated[int, whole("Decides the deals.")] = 1,
    jobs: Jobs = None,
    save: Annotated[
        Path | None, Option(metavar="FOLDER", help="For records of the pairs that cost A the most.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play a duplicate match between two bots, and say which is stronger."""
    from tarneeb.arena.entrants import Entrant
    from tarneeb.arena.match import Match
    from tarneeb.arena.result import write_result
    from tarneeb.arena.tally import Tally
    from tarneeb.arena.workers import cores, play_in_workers
    from tarneeb.arena.worst import WorstPairs
    from tarneeb.terminal.progress import progress_bar

    seats = a, b, a if a_partner is None else a_partner, b if b_partner is None else b_partner
    entrants = tuple(map(Entrant.read, seats))
    match = Match(entrants, rules_given(rules, house), pairs, games, ms, seed, save is not None)
    tally, worst = Tally(match), save and WorstPairs(save)
    with (
        progress_bar() as bar,
        closing(play_in_workers(match, jobs or cores())) as played,
    ):
        for pair in bar.track(played, total=pairs, description="Pairs"):
            tally.add(pair)
            if worst:
                worst.add(pair)
    print(json.dumps(write_result(tally.result())) if as_json else tally.result())
    if worst:
        saved = worst.save()
        review = f"Begin with: tarneeb review {shlex.quote(str(saved[0]))}" if saved else ""
        print(review or "A lost no pair, so nothing was saved.", file=sys.stderr)
