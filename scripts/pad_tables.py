"""Asks the rules everything that a score pad needs, so that the page can add up with no server.

Each table is made once for every setting of the house rules that it reads, and for no others.
"""

from collections.abc import Callable, Mapping
from itertools import groupby, product
from typing import Any

from msgspec import to_builtins

from tarneeb.rules.calls import NUMBER_BIDS, Bidding, Stake
from tarneeb.rules.cards import TEAMS, TRICKS
from tarneeb.rules.entries import ContractEntry, ThrownInEntry
from tarneeb.rules.games.variant import Variant
from tarneeb.rules.house import RuleValue, choices

_STAKES: tuple[Stake, ...] = (1, 2, 4)
# No rule changes beyond these scores.
_SCORES = range(-100, 101)


def _thrown_in(game: Variant[Any]) -> object:
    """With all passing and with a weak hand: the fault, and how many seats the deal moves on."""
    zeros = (0,) * len(game.sides)
    return [
        {
            "fault": game.entry_fault(ThrownInEntry(redeal), zeros),
            "step": game.next_dealer(0, "weak_hand" if redeal else "all_passed"),
        }
        for redeal in (False, True)
    ]


def _stakes(game: Variant[Any]) -> object:
    """The fault of each stake, or None where it is allowed."""
    entries = {stake: ContractEntry(0, TRICKS, None, stake) for stake in _STAKES}
    return {stake: game.entry_fault(entry, (0, 0)) for stake, entry in entries.items()}


def _contracts(game: Variant[Any]) -> object:
    """By stake, bid and tricks taken: the declarers' points and the defenders'."""
    bids, tricks = dict.fromkeys(bid.tricks for bid in game.ladder), range(TRICKS + 1)
    return {
        stake: {
            bid: [game.entry_points(ContractEntry(0, bid, took, stake), (0, 0)) for took in tricks]
            for bid in bids
        }
        for stake in _STAKES
        if not game.entry_fault(ContractEntry(0, TRICKS, None, stake), (0, 0))
    }


def _by_score(answer: Callable[[tuple[int, ...]], object], sides: int) -> object:
    """The answer at each score of seat 0, as runs: the score where each begins, and its answer."""
    runs = groupby(_SCORES, lambda score: answer((score, *[_SCORES[0]] * (sides - 1))))
    return [[next(scores), same] for same, scores in runs]


def _lowest_bid(game: Variant[Any]) -> object:
    return _by_score(lambda scores: game.lowest_bid(0, scores), len(game.sides))


def _lowest_total(game: Variant[Any]) -> object:
    """By the highest score."""
    return _by_score(game.lowest_total, len(game.sides))


def _own_bids(game: Variant[Any]) -> object:
    """By the bidder's score and bid, failed and made: the points of each seat, from the bidder."""

    def points(scores: tuple[int, ...]) -> object:
        bids = {b.tricks: Bidding(0, [(0, NUMBER_BIDS[b.tricks])], scores) for b in game.ladder}
        return {
            bid: [game.points(bidding, (took, 0, 0, 0)) for took in (bid - 1, bid)]
            for bid, bidding in bids.items()
        }

    return _by_score(points, len(game.sides))


def _winning(game: Variant[Any]) -> object:
    """A team wins by reaching `target` with its partner and its rivals no lower than stated, or
    when its rivals fall to `sunk`. None stands for no such limit."""

    def wins(own: int, rivals: int, partner: int = 1) -> bool:
        return game.winner((own, rivals, partner, 0)[: len(game.sides)]) == 0

    def least(holds: Callable[[int], bool]) -> int | None:
        return None if holds(_SCORES[0]) else next(filter(holds, _SCORES))

    target, afloat = least(lambda own: wins(own, 1)), least(lambda rivals: not wins(0, rivals))
    return {
        "target": target,
        "partner": least(lambda partner: wins(_SCORES[-1], 1, partner)),
        "rivals": least(lambda rivals: wins(_SCORES[-1], rivals)),
        "sunk": None if afloat is None else afloat - 1,
    }


class _Watched:
    """House rules that note which of them are read. Any that is not given is at its default."""

    def __init__(self, kind: Any, given: Mapping[str, RuleValue], read: set[str]) -> None:
        self._choices, self._given, self._read = choices(kind), given, read

    def __getattr__(self, rule: str) -> RuleValue:
        self._read.add(rule)
        return self._given.get(rule, self._choices[rule][0])


def _tabulated(variant: type[Variant[Any]], table: Callable[[Variant[Any]], object]) -> object:
    """`index` has the number of a table for each setting of `rules`, the last changing fastest."""
    options, rules, read = choices(variant.rules_type), None, set[str]()
    while rules != sorted(read):
        rules = sorted(read)
        settings = (dict(zip(rules, s, strict=True)) for s in product(*[options[r] for r in rules]))
        tables = [
            to_builtins(table(variant(_Watched(variant.rules_type, s, read)))) for s in settings
        ]
    distinct = [each for at, each in enumerate(tables) if tables.index(each) == at]
    return {"rules": rules, "index": list(map(distinct.index, tables)), "tables": distinct}


def pad_tables(variant: type[Variant[Any]]) -> dict[str, object]:
    own = (_contracts, _stakes) if variant.sides == TEAMS else (_own_bids, _lowest_total)
    tables = (_thrown_in, _lowest_bid, _winning, *own)
    return {table.__name__.lstrip("_"): _tabulated(variant, table) for table in tables}
