"""A tournament as its page shows it. Its types are generated from this file."""

import time
from collections import OrderedDict
from typing import Literal, NamedTuple

from msgspec import Struct

from tarneeb.features.accounts import players
from tarneeb.features.tournaments import matches, rounds, storage
from tarneeb.features.tournaments.model import Format, How, Match, Result, Status, Tournament
from tarneeb.features.tournaments.standings import UNPLAYED, Worth, standings, worths
from tarneeb.records.views import RulesJson, write_rules
from tarneeb.rules.presets import read_rules
from tarneeb.server.core import Server
from tarneeb.server.workers.threads import run_in_thread

_KEPT, _NAMES_FRESH_SECONDS = 100, 5


class CupPlayer(Struct):
    id: str
    name: str
    kind: Literal["player", "typed", "bot"]


class CupPair(Struct):
    """A line of the standings. `index` is how matches name it."""

    index: int
    players: list[CupPlayer]
    withdrawn: bool
    wins: float
    points: float
    opponents_wins: float


class CupResult(Struct):
    how: How
    scores: tuple[int, int] | None  # Null if none was played for, or while the round is sealed.


class CupMatch(Struct):
    number: int
    pairs: tuple[int | None, int | None]
    result: CupResult | None
    points: float | None  # The first pair's.
    wins: tuple[float, float] | None
    replaced: list[CupResult]
    watch: str | None  # Its table, while others may watch it.
    review: str | None
    pad: str | None


class CupRound(Struct):
    number: int
    matches: list[CupMatch]
    commitments: list[str]  # To its duplicate deals.


class CupTerms(Struct):
    name: str
    rules: RulesJson
    format: Format
    rounds: int
    hands: int | None
    duplicate: bool
    real_cards: bool
    days: int | None
    grace: int
    absent: Literal["bot", "forfeit"]


class CupPage(Struct):
    """Only the fields after `rounds` depend on who asks. Times are in seconds from now."""

    id: str
    terms: CupTerms
    status: Status
    ended_early: bool
    round: int
    standings: list[CupPair]
    commitments: list[str]  # To the coming round's duplicate deals.
    rounds: list[CupRound]  # The latest only, unless all are asked for or make a bracket.
    group: str | None = None
    organiser: bool = False
    pair: int | None = None
    invitation: str | None = None  # For my partner.
    table: str | None = None
    grace_left: int | None = None
    time_left: int | None = None  # Of the round, or until the next begins by itself.


class CupLine(Struct):
    """A tournament in a list."""

    id: str
    name: str
    group: str | None
    status: Status
    pairs: int
    round: int
    rounds: int
    entered: bool
    my_table: int | None  # The number of my match, while it has no result.


class Shown(NamedTuple):
    """One version of a tournament, and all that everyone sees of it."""

    version: int
    made: float
    tournament: Tournament
    page: CupPage


class Views:
    """Every player's page asks every few seconds, so each version is worked out once."""

    def __init__(self, server: Server) -> None:
        self._run = server.database.run
        self._kept = OrderedDict[str, Shown]()

    async def get(self, tournament_id: str) -> Shown:
        kept, version = (
            self._kept.get(tournament_id),
            await self._run(storage.version_of, tournament_id),
        )
        if kept and kept.version == version and time.time() < kept.made + _NAMES_FRESH_SECONDS:
            return kept
        version, tournament = await self._run(storage.read, tournament_id)
        names = await self._run(players.names_in_logs, [one.id for _, one in tournament.entrants()])
        page = await run_in_thread(page_of, tournament, names)
        kept = self._kept[tournament_id] = Shown(version, time.time(), tournament, page)
        self._kept.move_to_end(tournament_id)
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return kept


def page_of(tournament: Tournament, names: dict[str, str]) -> CupPage:
    terms = tournament.terms
    lines = [
        CupPair(
            index=line.pair,
            players=[
                CupPlayer(one.id, names.get(one.id, one.name), one.kind)
                for one in tournament.pairs[line.pair].players
            ],
            withdrawn=tournament.pairs[line.pair].withdrawn,
            wins=float(line.wins),
            points=round(float(line.points), 4),
            opponents_wins=float(line.opponents_wins),
        )
        for line in standings(tournament)
    ]
    played = [
        CupRound(
            number,
            [
                _match(at, match, worth, tournament.is_sealed(round_))
                for at, (match, worth) in enumerate(worths(tournament, round_), 1)
            ],
            [proof.commitment for proof in matches.proofs(tournament, number, round_.secrets)],
        )
        for number, round_ in enumerate(tournament.rounds, 1)
    ]
    coming = matches.proofs(tournament, len(played) + 1, tournament.secrets)
    stated = {name: getattr(terms, name) for name in CupTerms.__struct_fields__}
    stated |= {"rules": write_rules(read_rules(terms.rules)), "rounds": tournament.all_rounds}
    return CupPage(
        id=tournament.id,
        terms=CupTerms(**stated),
        status=tournament.status,
        ended_early=tournament.ended_early,
        round=len(played),
        standings=lines,
        commitments=[proof.commitment for proof in coming if tournament.status != "finished"],
        rounds=played,
    )


def _match(number: int, match: Match, worth: Worth | None, sealed: bool) -> CupMatch:
    return CupMatch(
        number=number,
        pairs=match.pairs,
        result=_result(match.result, sealed) if match.result else None,
        points=round(float(worth.points), 4) if worth else None,
        wins=(float(worth.wins[0]), float(worth.wins[1])) if worth else None,
        replaced=[] if sealed else [_result(each, sealed) for each in match.replaced],
        watch=None if sealed or match.result or match.settled else match.table,
        review=None if sealed else match.game,
        pad=match.pad,
    )


def _result(result: Result, sealed: bool) -> CupResult:
    return CupResult(result.how, None if sealed or result.how in UNPLAYED else result.scores)


def waiting_match(tournament: Tournament, player_id: str | None) -> Match | None:
    """The player's, while it has no result."""
    match = tournament.match_of(player_id) if tournament.status == "playing" else None
    return match if match and match.result is None else None


def times_left(tournament: Tournament) -> tuple[int | None, int | None]:
    """Of the grace period, and of the round or the wait for the next."""
    terms, next_at = tournament.terms, rounds.next_round_at(tournament)
    if tournament.status == "playing":
        latest = tournament.rounds[-1]
        return _left(rounds.grace_ends(terms, latest)), _left(rounds.deadline(terms, latest))
    return None, None if next_at is None else _left(next_at)


def _left(at: float) -> int:
    return max(0, round(at - time.time()))
