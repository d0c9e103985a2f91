"""Pairing and standings, over random fields, withdrawals and corrections."""

from collections import Counter
from itertools import combinations
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tarneeb.features.tournaments import entries, rounds
from tarneeb.features.tournaments.model import Result, Tournament
from tarneeb.features.tournaments.pairing import pairings
from tarneeb.features.tournaments.standings import standings, through
from tarneeb.tables.refusals import RefusedError
from tests.cups import field_of

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
FORMATS = st.sampled_from(["swiss", "round_robin", "knockout"])


def typed(first, second):
    return Result("typed", (first, second), rounds.by_scores((first, second)))


def play_round(cup, rng, upsets=0.0):
    rounds.begin(cup, 0.0)
    number = len(cup.rounds)
    for table, match in enumerate(cup.rounds[-1].matches, 1):
        if match.result is None and rng.random() < upsets:
            rounds.withdraw(cup, rng.choice(match.pairs), 0.0)
        elif match.result is None:
            unplayed = rng.random() < upsets
            result = Result("forfeit") if unplayed else typed(rng.randrange(4), rng.randrange(4))
            rounds.type_result(cup, number, table, result, 0.0)
    if rng.random() < 3 * upsets:
        cup_before, earlier = msgspec.json.encode(cup), rng.randrange(number)
        table = rng.randrange(len(cup.rounds[earlier].matches))
        try:
            rounds.type_result(cup, earlier + 1, table + 1, typed(rng.randrange(9), 4), 0.0)
        except RefusedError:  # The store throws a refused change away.
            return msgspec.json.decode(cup_before, type=Tournament)
    return cup


def could_pair(left, met, rested):
    """By brute force: with no repeated opponents, and no second bye."""
    if len(left) % 2:
        return any(could_pair(left - {bye}, met, rested) for bye in left - rested)
    first = min(left, default=None)
    others = (other for other in left - {first} if frozenset((first, other)) not in met)
    return not left or any(could_pair(left - {first, other}, met, rested) for other in others)


@seeded
@given(st.integers(2, 10), st.integers(0, 10**6))
def test_a_swiss_repeats_no_opponent_and_no_bye_while_it_need_not(pairs, seed):
    cup, rng, met, rested = field_of(pairs, rounds=pairs + 1), Random(seed), set(), set()
    while cup.status != "finished":
        active, coming = set(cup.active()), pairings(cup)
        assert sorted(pair for match in coming for pair in match if pair is not None) == sorted(
            active
        )
        byes = {one for one, other in coming if other is None}
        meetings = {frozenset(match) for match in coming if None not in match}
        assert len(byes) == len(active) % 2
        if could_pair(active, met, rested):
            assert not meetings & met and not byes & rested
        assert not byes & rested or active <= rested
        met, rested, cup = met | meetings, rested | byes, play_round(cup, rng, 0.05)


def test_a_swiss_of_64_pairs_those_with_equal_scores():
    cup, rng = field_of(64), Random(0)
    while cup.status != "finished":
        wins = {line.pair: line.wins for line in standings(cup)}
        rounds.begin(cup, 0.0)
        for table, match in enumerate(cup.rounds[-1].matches, 1):
            assert len({wins[pair] for pair in match.pairs}) == 1
            rounds.type_result(cup, len(cup.rounds), table, typed(*rng.sample(range(40), 2)), 0.0)
    assert [line.wins for line in standings(cup)[:2]] == [6, 5]


@pytest.mark.parametrize("pairs", [2, 3, 8, 13, 64])
def test_a_round_robin_has_everyone_meet_once(pairs):
    cup = field_of(pairs, format="round_robin")
    while cup.status != "finished":
        cup = play_round(cup, Random(0))
    met = Counter(frozenset(match.pairs) for round_ in cup.rounds for match in round_.matches)
    everyone = [*range(pairs), *[None] * (pairs % 2)]
    assert met == Counter(map(frozenset, combinations(everyone, 2)))


@seeded
@given(st.integers(2, 64), st.integers(0, 10**6))
def test_only_winners_go_on_in_a_knock_out_whatever_is_corrected(pairs, seed):
    cup, rng = field_of(pairs, format="knockout"), Random(seed)
    while cup.status != "finished":
        cup = play_round(cup, rng, 0.1)
    assert all(match.pairs != (None, None) for match in cup.rounds[0].matches)
    for earlier, later in zip(cup.rounds, cup.rounds[1:], strict=False):
        seats = [pair for match in later.matches for pair in match.pairs]
        for winner, pair in zip(through(cup, earlier), seats, strict=True):
            assert pair == winner or (pair is None and cup.pairs[winner].withdrawn)
    if (
        len(cup.rounds) == cup.all_rounds
        and (champion := through(cup, cup.rounds[-1])[0]) is not None
    ):
        assert standings(cup)[0].pair == champion


@seeded
@given(FORMATS, st.integers(2, 24), st.integers(0, 10**6))
def test_standings_are_the_sum_of_the_results_that_stand(kind, pairs, seed):
    cup, rng = field_of(pairs, format=kind), Random(seed)
    while cup.status != "finished":
        cup = play_round(cup, rng, 0.1)
    wins, points = Counter(), Counter()
    for match in (match for round_ in cup.rounds for match in round_.matches):
        result = match.result
        for side, pair in enumerate(match.pairs):
            points[pair] += result.scores[side] - result.scores[1 - side]
            drawn = result.winner is None and result.how == "typed"
            wins[pair] += 0.5 if drawn else result.winner == side
    lines = standings(cup)
    assert sorted(line.pair for line in lines) == [*range(pairs)]
    assert all(line.points == points[line.pair] for line in lines)
    assert kind == "knockout" or all(line.wins == wins[line.pair] for line in lines)
    order = [(line.wins, line.points, line.opponents_wins, -line.pair) for line in lines]
    assert order == sorted(order, reverse=True)


def test_duplicate_compares_pairs_with_those_who_held_their_cards():
    cup = field_of(8, hands=2, duplicate=True)
    rounds.begin(cup, 0.0)
    results = [
        Result("played", (20, 0), 0, leads=(10, 10)),
        Result("played", (12, 0), 0, leads=(10, 2)),
        Result("stopped", (7, 0), 0, leads=(7,)),
        Result("forfeit", winner=1),
    ]
    for match, result in zip(cup.rounds[0].matches, results, strict=True):
        match.result = result
    assert not any(line.wins or line.points for line in standings(cup))
    rounds.end_if_played(cup, 1.0)
    lines = {line.pair: (line.wins, line.points) for line in standings(cup)}
    found = [[lines[pair] for pair in match.pairs] for match in cup.rounds[0].matches]
    # The means are 9 and 6. Winning the second table by 12 was less than those cards were worth.
    assert found == [[(1, 5), (0, -5)], [(0, -3), (1, 3)], [(0, -2), (1, 2)], [(0, 0), (1, 0)]]
    rounds.type_result(cup, 1, 1, typed(21, 0), 2.0)
    changed = {line.pair: line.points - lines[line.pair][1] for line in standings(cup)}
    assert sorted(changed.values()) == [-1, *[0] * 6, 1]


def test_a_lone_duplicate_table_is_decided_by_its_score_and_nobody_goes_on_unplayed():
    cup = field_of(4, format="knockout", duplicate=True)
    rounds.begin(cup, 0.0)
    cup.rounds[0].matches[0].result = Result("played", (0, 9), 1, leads=(-9,))
    rounds.type_result(cup, 1, 2, Result("forfeit"), 0.0)
    assert through(cup, cup.rounds[0]) == [3, None]


def test_singles_are_paired_up_and_bots_even_the_numbers():
    cup = field_of(1, odd="bots")
    with pytest.raises(RefusedError, match="two pairs"):
        rounds.begin(cup, 0.0)
    for who in "abc":
        assert entries.enter(cup, who, None) == entries.enter(cup, who, None)
    rounds.begin(cup, 0.0)
    kinds = [
        [one.id if one.kind == "player" else "bot" for one in p.players] for p in cup.pairs[1:]
    ]
    assert kinds == [["a", "b"], ["c", "bot"], ["bot", "bot"]]
    with pytest.raises(RefusedError, match="has begun"):
        entries.enter(cup, "late", None)


def test_the_sixty_fifth_pair_is_refused():
    with pytest.raises(RefusedError, match="at most 64 pairs"):
        entries.enter(field_of(64), "late", None)


def test_two_who_entered_alone_can_become_partners_but_nobody_a_third():
    cup = field_of(0)
    hers, _ = entries.enter(cup, "lina", None), entries.enter(cup, "omar", None)
    assert entries.enter(cup, "omar", hers) == hers and len(cup.pairs) == 1
    with pytest.raises(RefusedError, match="partner already"):
        entries.enter(cup, "sami", hers)
