"""Every reason fires where it is true, keeps silent on a near miss, and never misstates a deal."""

import importlib
import pkgutil
import re
import tomllib
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tarneeb import Deal, Hand, bot, preset
from tarneeb.coach import reasons
from tarneeb.coach.reasons.explaining import points_in, reason_against, reason_for
from tarneeb.coach.reasons.numbers import by_the_numbers
from tarneeb.coach.reasons.point import Point
from tarneeb.coach.verdicts import Bidding, Level, Option
from tarneeb.rules.cards import PASS, RANK
from tarneeb.rules.tricks import beats, playable, winning_play
from tests.bots.views import view_of

POSITIONS = {
    code: positions
    for file in sorted(Path(__file__).with_name("positions").glob("*.toml"))
    for code, positions in tomllib.loads(file.read_text("utf-8")).items()
}
MARKED = re.compile(r"\[[SHDC][2-9TJQKA]?\]")


def every_point():
    """Found in the modules themselves, so that a new reason cannot escape."""
    found = set()
    for module in pkgutil.iter_modules(reasons.__path__, f"{reasons.__name__}."):
        for value in vars(importlib.import_module(module.name)).values():
            listed = value if isinstance(value, tuple) else (value,)
            found.update(each for each in listed if isinstance(each, Point))
    return found


def position(hand="AK75.A43.K83.762", calls="7 pass pass pass S", plays="", chances=(), **more):
    view = view_of(hand, f"{calls} {plays}", **more)
    bids = [int(bid) for bid in view.legal if view.phase == "bid" and bid != PASS]
    levels = map(Level, bids, [*chances, *[0] * len(bids)])
    return view, Bidding("S", 0.9, 3.5, 0.2, tuple(levels)) if bids else None


def check_wording(reason):
    """Both languages name the same cards, and the Arabic has no English left in it."""
    assert set(MARKED.findall(reason.en)) == set(MARKED.findall(reason.ar)), reason
    assert not re.search(r"[A-Za-z{}\[\]]", MARKED.sub("", reason.ar)), reason
    assert not re.search(r"None|[{}\[\]]", MARKED.sub("", reason.en)), reason
    assert len(reason.en) <= 110, reason


def test_every_reason_has_a_position_where_it_holds_and_a_near_miss():
    assert sorted(point.code for point in every_point()) == sorted(POSITIONS)
    for code, positions in POSITIONS.items():
        assert {"yes", "no"} <= {key for each in positions for key in each}, code


@pytest.mark.parametrize("code", POSITIONS)
def test_the_condition(code):
    for given in map(dict, POSITIONS[code]):
        yes, no = given.pop("yes", "").split(), given.pop("no", "").split()
        points, choices = points_in(*position(**given))
        (point,) = (point for point in points if point.code == code)
        assert [action for action in yes + no if point.holds(choices[action])] == yes, given
        for action in yes:
            check_wording(point.said_of(choices[action]))


def cannot_be_beaten(hand, card):
    trick, seat = hand.view(None).trick, hand.to_act
    later = [(seat + step) % 4 for step in (1, 3) if step < 4 - len(trick)]
    answers = (playable(hand.held[other], (trick[0][1] if trick else card)[0]) for other in later)
    return not any(beats(answer, card, hand.trump) for cards in answers for answer in cards)


def partner_has_it(hand, card):
    seat, winning = winning_play(hand.view(None).trick, hand.trump)
    return seat == hand.to_act ^ 2 and cannot_be_beaten(hand, winning)


def held(hand, steps, suit):
    return [c for step in steps for c in hand.held[(hand.to_act + step) % 4] if c[0] == suit]


def higher(hand, card):
    return sum(RANK[other] > RANK[card] for other in held(hand, (1, 2, 3), card[0]))


CLAIMS = {
    "makes_contract sets_contract makes_own_bid sure_winner cheapest_winner": cannot_be_beaten,
    "partner_wins trumps_partner": partner_has_it,
    "draws_trumps cashes_master plays_master throws_master forces_trump": lambda hand, card: (
        not higher(hand, card)
    ),
    "forces_out_master": lambda hand, card: higher(hand, card) == 1,
    "spends_trump risks_honour": higher,
    "gives_ruff": lambda hand, card: not held(hand, [2], card[0]),
    "leads_into_ruff forces_trump": lambda hand, card: (
        not (held(hand, [1], card[0]) and held(hand, [3], card[0]))
    ),
    "draws_partners_trumps": lambda hand, card: (
        held(hand, [2], hand.trump) and not held(hand, (1, 3), hand.trump)
    ),
}


def turns_of_play(count):
    rng, normal = Random(1), bot("normal")
    games = preset("classic"), preset("classic", first_lead_trump=True), preset("syrian41")
    for number in range(count):
        hand = Hand.start(games[number % 3], Deal.shuffled(rng))
        while hand.legal:
            if hand.phase == "play":
                yield hand
            careless = hand.phase == "play" and rng.random() < 0.3
            view = hand.view(hand.to_act)
            hand = hand.act(rng.choice(hand.legal) if careless else normal.choose(view))


def test_what_a_reason_says_of_the_hidden_cards_is_true_of_the_real_deal():
    checked = Counter()
    for hand in turns_of_play(36):
        points, choices = points_in(hand.view(hand.to_act), None)
        for card, choice in choices.items():
            for point in (point for point in points if point.holds(choice)):
                check_wording(point.said_of(choice))
                for claim in (c for codes, c in CLAIMS.items() if point.code in codes.split()):
                    assert claim(hand, card), (point.code, card, hand.deal, hand.actions)
                    checked[point.code] += 1
    assert set(checked) == set(" ".join(CLAIMS).split())


def test_the_facts_in_a_sentence_are_those_of_the_position():
    view, _ = position("AKQ75.A4.K83.762", plays="SA S2 S3 S4")
    assert reason_for(view, "SK").en.endswith(
        "[SK]: nothing beats it, and the others still hold 5."
    )
    view, counted = position(calls="7", chances=[0.62, 0.31])
    assert "4.6 tricks" in reason_for(view, "8", counted).en
    assert "9 is only 31%" in reason_against(view, "9", "8", counted).en


def test_a_reason_against_is_one_that_tells_the_two_actions_apart():
    view, _ = position("84.K73.J852.Q964", plays="HA")
    assert reason_against(view, "HK", "H3").en == "[HA] already beats [HK], so keep it for later."
    assert reason_against(view, "H7", "H3").code == "cannot_win"
    # Nothing explains why the seven would be better than the three.
    assert reason_against(view, "H3", "H7") is None
    view, _ = position("AK75.A43.K83.762")
    assert reason_against(view, "SK", "SA") is None


def test_a_fault_is_never_given_as_a_reason_for():
    view, _ = position("84.K73.J852.Q964", plays="HA")
    assert reason_for(view, "HK") is None


@pytest.mark.parametrize(
    ("other", "worse", "said"),
    [
        (Option("H2", 1.8, 0.59), False, "[SK] is worth 1.2 points more than [H2]"),
        (Option("H2", 3.5, 0.58), False, "60.0% after [SK], and 58.0% after [H2]"),
        (Option("H2", 2.9, 0.598), False, "It is close between [SK] and [H2]"),
        (Option("H2", 2.9, 0.596), True, "60.0% after [SK], and 59.6% after [H2]"),
        (Option("H2", 3.9, 0.61), False, "After [SK], the chance to win the game is about 60%"),
        (None, False, "After [SK], the chance to win the game is about 60%"),
        (Option("pass", 1.0, 0.5), True, "2.0 points more than passing"),
    ],
)
def test_the_numbers_claim_no_more_than_they_show(other, worse, said):
    reason = by_the_numbers(Option("SK", 3.0, 0.6), other, worse=worse)
    assert said in reason.en
    check_wording(reason)
