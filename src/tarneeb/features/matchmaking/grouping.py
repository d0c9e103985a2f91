"""Who sits with whom, among those who wait for the same game."""

from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple, TypeAlias

from tarneeb.features.ratings.scale import NEWCOMER

_ASKS_WITHIN = 1.3


class Seeker(NamedTuple):
    player_id: str
    ticket: str
    preset: str
    pair: str | None
    half: int | None
    since: float
    seen: float
    table_id: str | None
    lineup: str | None
    rating: int | None = None


# One player, or two who came as partners.
Party: TypeAlias = tuple[Seeker, ...]


def waiting_since(party: Party) -> float:
    return max(seeker.since for seeker in party)


def parties(seekers: Iterable[Seeker]) -> list[Party]:
    """The longest wait first. Half a pair waits for the other half, and for nobody else."""
    together: dict[str, Party] = {}
    for seeker in sorted(seekers):
        key = seeker.pair or seeker.player_id
        together[key] = (*together.get(key, ()), seeker)
    whole = (party for party in together.values() if party[0].pair is None or len(party) == 2)
    return sorted(whole, key=waiting_since)


def groups(waiting: Iterable[Party]) -> Iterator[list[Party]]:
    """Tables of four, in order of arrival, and last those who are left over."""
    group: list[Party] = []
    for party in waiting:
        group.append(party)
        people = sum(map(len, group))
        if people >= 4:
            # A pair cannot take the one seat left, so the latest to come alone waits on.
            singles: list[Party] = [alone for alone in group if len(alone) == 1]
            spare = singles[-1:] if people > 4 else []
            yield [seated for seated in group if seated not in spare]
            group = spare
    if group:
        yield group


def by_rating(group: list[Party], later: Iterable[list[Party]], now: float) -> list[Party]:
    """A group that is ready to sit down, with those who came alone exchanged for nearer ratings.

    Only people who already have a table of four are exchanged, so nobody waits for more to come.
    """
    formed, (first, *others) = max(map(waiting_since, group)), group
    seated_next = [party for each in later if _about_to_sit(each, now) for party in each]
    singles = [p for p in (*others, *seated_next) if len(p) == 1 and p[0].seen >= formed]
    aim = fmean(map(_rating, first))
    singles.sort(key=lambda party: abs(_rating(party[0]) - aim))
    pairs = [party for party in others if len(party) > 1]
    return sorted([first, *pairs, *singles[: len(others) - len(pairs)]], key=waiting_since)


def _about_to_sit(group: list[Party], now: float) -> bool:
    """They are four, and none of their pages has missed its turn to ask."""
    return sum(seeker.seen > now - _ASKS_WITHIN for party in group for seeker in party) == 4


def _rating(seeker: Seeker) -> float:
    return NEWCOMER.mean if seeker.rating is None else seeker.rating


def all_still_here(group: list[Party]) -> bool:
    """Each has been heard from since the last one came, so no page that died before is seated."""
    formed = max(map(waiting_since, group))
    return all(seeker.seen >= formed for party in group for seeker in party)


def lineup(group: list[Party]) -> list[str | None]:
    """A player for each seat, or None for a bot. Partners sit opposite each other."""
    seats: list[str | None] = [None] * 4
    for party in sorted(group, key=len, reverse=True):
        first = seats.index(None)
        for half, seeker in enumerate(party):
            seats[first + 2 * half] = seeker.player_id
    return seats
