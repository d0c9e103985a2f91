"""Beginning and ending rounds, and results. Each changes the document."""

import secrets
from collections.abc import Collection

from msgspec.structs import replace

from tarneeb.features.tournaments import entries
from tarneeb.features.tournaments.model import Match, Result, Round, Terms, Tournament
from tarneeb.features.tournaments.pairing import pairings
from tarneeb.features.tournaments.standings import through
from tarneeb.tables.refusals import RefusedError

_HOUR = 3600
_DAY = 24 * _HOUR
# The longest that a round lasts, for each of its deals. A whole game counts as this many.
_A_DEAL, _DEALS_IN_A_GAME = 600, 24
_REAL_ROUND = 12 * _HOUR
# In a league, bots may stand in for the absent this long before the round ends.
_LAST_CHANCE = 3 * _HOUR


def new_secrets(terms: Terms) -> list[str]:
    return [secrets.token_hex(32) for _ in range((terms.hands or 0) * terms.duplicate)]


def deadline(terms: Terms, round_: Round) -> float:
    """When every match is decided as it stands."""
    if terms.days:
        return round_.began + terms.days * _DAY
    played = terms.grace + _A_DEAL * (terms.hands or _DEALS_IN_A_GAME)
    return round_.began + (_REAL_ROUND if terms.real_cards else played)


def grace_ends(terms: Terms, round_: Round) -> float:
    if terms.days:
        return deadline(terms, round_) - _LAST_CHANCE * (terms.absent == "bot")
    return round_.began + terms.grace


def next_round_at(tournament: Tournament) -> float | None:
    """When it begins by itself, if the organiser has not begun it."""
    if tournament.status != "between":
        return None
    return (tournament.rounds[-1].ended or 0) + (_HOUR if tournament.terms.days else _DAY)


def begin(tournament: Tournament, now: float) -> None:
    if tournament.status not in ("entering", "between"):
        raise RefusedError("stale", f"the tournament is {tournament.status}")
    if not tournament.rounds:
        entries.close(tournament)
    matches = [Match(pairs) for pairs in pairings(tournament)]
    for match in matches:
        if None in match.pairs:
            present = [side for side, pair in enumerate(match.pairs) if pair is not None]
            match.result = Result("bye", winner=next(iter(present), None))
        elif not tournament.terms.real_cards:
            match.table = entries.new_key()
    tournament.rounds.append(Round(matches, now, tournament.secrets))
    tournament.secrets = new_secrets(tournament.terms)
    end_if_played(tournament, now)


def end_if_played(tournament: Tournament, now: float) -> None:
    round_ = tournament.rounds[-1]
    if round_.ended is None and all(match.result for match in round_.matches):
        round_.ended = now


def forfeit(tournament: Tournament, match: Match, present: Collection[str]) -> Result:
    """To the pair with more of its players there. A bot is always there, but wins nothing alone."""
    seats = tournament.seats(match)
    came = [[one for one in seats[side::2] if one.id in present] for side in (0, 1)]
    bots = [sum(one.kind == "bot" for one in seats[side::2]) for side in (0, 1)]
    counts = [(len(came[side]) + bots[side]) * bool(came[side]) for side in (0, 1)]
    return Result("forfeit", winner=None if counts[0] == counts[1] else counts.index(max(counts)))


def by_scores(scores: tuple[int, int]) -> int | None:
    return None if scores[0] == scores[1] else scores.index(max(scores))


def match_at(tournament: Tournament, number: int, table: int) -> Match:
    """Both are counted from 1."""
    matches = tournament.rounds[number - 1].matches if 0 < number <= len(tournament.rounds) else []
    if not 0 < table <= len(matches) or None in matches[table - 1].pairs:
        raise RefusedError("not_found", "there is no such match")
    return matches[table - 1]


def type_result(
    tournament: Tournament, number: int, table: int, result: Result, now: float
) -> None:
    """From the organiser, or from a score pad. Any result that it replaces stays on show."""
    match, round_ = match_at(tournament, number, table), tournament.rounds[number - 1]
    if match.result and result.how == "typed":  # What was played still counts in the means.
        result = replace(result, leads=match.result.leads)
    if match.result == result:
        return
    before = through(tournament, round_)
    match.replaced += filter(None, [match.result])
    match.replaced, match.result = match.replaced[-10:], result
    played_on = tournament.terms.format == "knockout" and number < len(tournament.rounds)
    if played_on and through(tournament, round_) != before:
        raise RefusedError("stale", "the winner has gone on to the next round")
    end_if_played(tournament, now)


def withdraw(tournament: Tournament, pair: int, now: float) -> None:
    """Their results stand, and a match of theirs that is under way goes to the opponents."""
    if tournament.status not in ("playing", "between"):
        raise RefusedError("stale", f"the tournament is {tournament.status}")
    tournament.pairs[pair].withdrawn = True
    for match in tournament.rounds[-1].matches:
        if pair in match.pairs and match.result is None:
            match.result = Result("forfeit", winner=1 - match.pairs.index(pair))
    end_if_played(tournament, now)


def finish_early(tournament: Tournament, now: float) -> None:
    """A match that is under way counts for nothing."""
    if tournament.status != "finished":
        tournament.ended_early = True
        for round_ in tournament.rounds[-1:]:
            round_.ended = round_.ended or now
