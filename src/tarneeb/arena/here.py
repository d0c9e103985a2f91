"""A match in the caller's own process, where a bot can be any object."""

from tarneeb.arena.entrants import Entrant, name_of
from tarneeb.arena.match import Match, play_pair
from tarneeb.arena.result import MatchResult
from tarneeb.arena.tally import Tally
from tarneeb.bots.levels import Bot, bot, read_level
from tarneeb.rules.errors import UnreadableError, quoted
from tarneeb.rules.games import Rules
from tarneeb.rules.notation import read_whole
from tarneeb.rules.presets import rules_from


def play_match(
    a: Bot | str,
    b: Bot | str,
    rules: Rules | str = "classic",
    *,
    pairs: int = 500,
    games: bool = False,
    ms: int = 300,
    seed: int = 1,
) -> MatchResult:
    """A duplicate match between bots or levels, on the cards that `tarneeb arena` would deal.

    >>> play_match("normal", "easy", pairs=50).points_per_hand > 0
    True
    """
    pairs, seed = read_whole(pairs, "pairs", least=1), read_whole(seed, "seed")
    ms = read_whole(ms, "ms", least=1)
    if not isinstance(games, bool):
        raise UnreadableError(f"games is True or False, not {quoted(games)}; pairs says how many")
    entrants, bots = zip(*(_entered(player, seed) for player in (a, b, a, b)), strict=True)
    tally = Tally(Match(entrants, rules_from(rules), pairs, games, ms, seed))
    for number in range(pairs):
        tally.add(play_pair(tally.match, bots, number))
    return tally.result()


def _entered(player: Bot | str, seed: int) -> tuple[Entrant, Bot]:
    if isinstance(player, str):
        return Entrant(read_level(player)), bot(player, seed)
    return Entrant(name_of(player)), player
