"""A match's table or score pad: how it is set, and the result that it amounts to."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from tarneeb.features.scorepad.view import PadView
from tarneeb.features.tournaments import rounds
from tarneeb.features.tournaments.model import Entrant, Match, Result, Terms, Tournament
from tarneeb.records.fair import NO_SEED, Proof, commit_to
from tarneeb.rules.cards import SEATS
from tarneeb.rules.deal import Deal
from tarneeb.rules.game import summed_scores, team_lead
from tarneeb.tables.deals import FAIR_SHUFFLES, Purpose, SetDeal, SetDeals
from tarneeb.tables.events import Bot, Event, Opened, Person, Seated
from tarneeb.tables.opening import opening
from tarneeb.tables.table import Table

SEAL = "tournament"
BOT_LEVEL = "hard"


def proofs(tournament: Tournament, number: int, kept: Sequence[str]) -> list[Proof]:
    """Of a round's duplicate deals, given its secrets. Deals are numbered on through the rounds."""
    label, first = tournament.id, (number - 1) * len(kept) + 1
    return [
        Proof(label, at, commit_to(label, at, secret), secret, (NO_SEED,) * len(SEATS))
        for at, secret in enumerate(kept, first)
    ]


def _deals(tournament: Tournament) -> SetDeals:
    found = proofs(tournament, len(tournament.rounds), tournament.rounds[-1].secrets)
    first_dealer, deals = found[0].number % len(SEATS), []
    for proof in found:
        deal = Deal.from_deck(proof.number % len(SEATS), deck := proof.deck())
        deals.append(SetDeal(tuple(deal.written()), (deck[-1],) * len(SEATS), proof))
    return SetDeals(first_dealer, tuple(deals), afresh=True)


def _sitter(one: Entrant, mid_deal: bool = False) -> Person | Bot:
    return (
        Person(one.id, minded=mid_deal, blind=mid_deal) if one.kind == "player" else Bot(BOT_LEVEL)
    )


def opening_of(tournament: Tournament, match: Match) -> Opened:
    """For a match of the latest round."""
    terms, round_ = tournament.terms, tournament.rounds[-1]
    waits = rounds.grace_ends if terms.absent == "bot" else rounds.deadline
    purpose = Purpose(
        rematch="refused",
        fixed_seats=True,
        resumable=False,
        hints=False,
        leaving=False,
        seal=f"{SEAL}/{tournament.id}/{len(tournament.rounds)}/{round_.matches.index(match) + 1}",
        home=f"/tournaments/{tournament.id}",
        most_deals=terms.hands,
        needs_both_teams=bool(terms.days),
        waits_until=waits(terms, round_),
    )
    opened = opening(
        terms.rules,
        tuple(map(_sitter, tournament.seats(match))),
        secrets.token_hex,
        pace=terms.pace,
        clock=terms.clock,
        deals=_deals(tournament) if terms.duplicate else FAIR_SHUFFLES,
        purpose=purpose,
    )
    # With watching off, a player who is replaced is sent away from the sealed cards.
    return replace(opened, watching=not terms.duplicate)


def reseating(table: Table, seats: Sequence[Entrant]) -> list[Event]:
    """What brings a table into line with the match's substitutions."""
    mid_deal = table.game.to_act is not None
    wanted = [_sitter(one, mid_deal) for one in seats]
    return [
        Seated(seat, sitter)
        for seat, (now, sitter) in enumerate(zip(table.seats, wanted, strict=True))
        if _identity(now) != _identity(sitter) and table.status != "finished"
    ]


def _identity(sitter: Person | Bot | None) -> object:
    return sitter.id if isinstance(sitter, Person) else type(sitter)


def result_at(table: Table) -> Result:
    """By its finished hands, whether or not the match is over."""
    points = [hand.points for hand in table.game.hands if hand.phase == "over"]
    scores = _by_team(summed_scores(table.game))
    return Result(
        how="played" if table.status == "finished" else "stopped",
        scores=scores,
        winner=rounds.by_scores(scores) if table.winner is None else table.winner,
        leads=tuple(map(team_lead, points)) if table.deals_afresh else (),
    )


def result_on(terms: Terms, pad: PadView) -> Result | None:
    """Of its first game, as far as that has got. None if it has no hand, or one that cannot be."""
    game = pad.games[0]
    hands = [hand for hand in game.hands if hand.points is not None][: terms.hands]
    if any(hand.fault for hand in game.hands) or not hands:
        return None
    scores = _by_team(hands[-1].totals)
    if game.winner is not None and hands[-1].totals == game.totals:
        return Result("played", scores, game.winner)
    return Result(
        "played" if len(hands) == terms.hands else "stopped", scores, rounds.by_scores(scores)
    )


def _by_team(scores: Sequence[int]) -> tuple[int, int]:
    return sum(scores[0::2]), sum(scores[1::2])
