"""Every reason fires where it is true, keeps silent on a near miss, and never misstates a deal."""

import importlib
import pkgutil
import re
import tomllib
from collections import Counter
from functools import reduce
from pathlib import Path
from random import Random

import pytest

from tarneeb import Deal, Hand, bot, preset
from tarneeb.coach import reasons
from tarneeb.coach.reasons.explaining import points_in, reason_against, reason_for
from tarneeb.coach.reasons.numbers import by_the_numbers
from tarneeb.coach.reasons.point import Point
from tarneeb.coach.verdicts import Bidding, Level, Option
from tarneeb.rules.calls import CALLS, Bid
from tarneeb.rules.cards import RANK
from tarneeb.rules.claims import sure_card
from tarneeb.rules.tricks import beats, playable, winning_play
from tests.bots.views import view_of
from tests.cards import rearranged

POSITIONS = {
    code: positions
    for file in sorted(Path(__file__).with_name("positions").glob("*.toml"))
    for code, positions in tomllib.loads(file.read_text("utf-8")).items()
}
MARKED = re.compile(r"\[(?:[SHDC][2-9TJQKA]?|\d*(?:[SHDC]|NT))\]")


def every_point():
    """Found in the modules themselves, so that a new reason cannot escape."""
    found = set()
    for module in pkgutil.iter_modules(reasons.__path__, f"{reasons.__name__}."):
        for value in vars(importlib.import_module(module.name)).values():
            listed = value if isinstance(value, tuple) else (value,)
            found.update(each for each in listed if isinstance(each, Point))
    return found


def position(
    hand="AK75.A43.K83.762", calls="7 pass pass pass S", plays="", chances=(), made=None, **more
):
    """`chances` are those of the legal bids from the lowest, or a table of them by bid."""
    view = view_of(hand, f"{calls} {plays}", **more)
    if view.phase != "bid":
        return view, None
    bids = [call for text in view.legal if isinstance(call := CALLS[text], Bid)]
    if not isinstance(chances, dict):
        chances = dict(zip((bid.text for bid in bids), chances, strict=False))
    levels = {
        trump: tuple(Level(b.tricks, chances.get(b.text, 0)) for b in bids if b.trump == trump)
        for trump in {bid.trump for bid in bids}
    }
    return view, Bidding("S", 0.9, 3.5, 0.2, levels.pop(None, ()), levels, made)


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


def whole_suit_wins(hand, card):
    mine, others = (held(hand, steps, card[0]) for steps in ([0], (1, 2, 3)))
    longest = max(len(held(hand, [step], card[0])) for step in (1, 2, 3))
    return all(RANK[top] > RANK[other] for top in mine[:longest] for other in others)


def may_be_theirs(hand, card):
    """Whether any layout at all gives an opponent the top card of the suit that is still out."""
    view = hand.view(hand.to_act)
    top = next(other for other in view.unseen if other[0] == card[0])
    holders = [view.dealer] if top == view.turned else range(4)
    return any((seat ^ view.seat) & 1 and card[0] not in view.voids[seat] for seat in holders)


def takes_them_all(hand, card):
    seat, hand = hand.to_act, hand.act(card)
    before = sum(hand.tricks) - hand.tricks[seat]
    while hand.legal:
        hand = hand.act(sure_card(hand.view(seat)) if hand.to_act == seat else hand.legal[0])
    return sum(hand.tricks) - hand.tricks[seat] == before


def is_master(hand, card):
    return not higher(hand, card)


def top_is_master(hand, card):
    return is_master(hand, held(hand, [0], card[0])[0])


def has_trumps(hand, *steps):
    return bool(held(hand, steps, hand.trump))


CLAIMS = {
    "makes_contract sets_contract makes_own_bid sure_winner cheapest_winner": cannot_be_beaten,
    "dealer_must_follow breaks_own_bid nears_defeat": cannot_be_beaten,
    "takes_the_rest": takes_them_all,
    "partner_wins trumps_partner overtakes_partner": partner_has_it,
    "draws_trumps cashes_master plays_master throws_master forces_trump": is_master,
    "spends_stopper gives_up_control": is_master,
    "saves_top_trump ducks_to_deny underleads_master gives_signal": top_is_master,
    "runs_suit throws_long_card": whole_suit_wins,
    "forces_out_master concedes_last_trump": lambda hand, card: higher(hand, card) == 1,
    "forces_out_master exposes_honour spends_trump unguards_honour tops_sequence": may_be_theirs,
    "spends_trump risks_honour sheds_singleton": higher,
    "gives_ruff": lambda hand, card: not held(hand, [2], card[0]),
    "leads_into_ruff forces_trump": lambda hand, card: (
        not (held(hand, [1], card[0]) and held(hand, [3], card[0]))
    ),
    "draws_partners_trumps": lambda hand, _: has_trumps(hand, 2) and not has_trumps(hand, 1, 3),
    "runs_trumps saves_last_trump": lambda hand, _: not has_trumps(hand, 1, 2, 3),
}


def turns_of_play(count):
    rng, normal = Random(1), bot("normal")
    games = preset("classic"), preset("classic", first_lead_trump=True), preset("syrian41")
    starts = [(games[number % 3], "") for number in range(count)]
    # What `normal` seldom bids: no-trump, and own bids of which three are made early.
    starts += [("egyptian", "7H 7NT pass pass pass pass"), ("syrian41", "2 2 2 5")] * (count // 3)
    for rules, calls in starts:
        hand = reduce(Hand.act, calls.split(), Hand.start(rules, Deal.shuffled(rng)))
        while hand.legal:
            if hand.phase == "play":
                yield hand
            careless = hand.phase == "play" and rng.random() < 0.3
            view = hand.view(hand.to_act)
            hand = hand.act(rng.choice(hand.legal) if careless else normal.choose(view))


def test_what_a_reason_says_of_the_hidden_cards_is_true_however_they_lie():
    checked, rng = Counter(), Random(2)
    for hand in turns_of_play(84):
        points, choices = points_in(hand.view(hand.to_act), None)
        deals = [hand, *(rearranged(hand, hand.to_act, rng) for _ in range(2))]
        for card, choice in choices.items():
            for point in (point for point in points if point.holds(choice)):
                check_wording(point.said_of(choice))
                for claim in (c for codes, c in CLAIMS.items() if point.code in codes.split()):
                    assert all(claim(deal, card) for deal in deals), (
                        point.code,
                        card,
                        hand.deal,
                        hand.actions,
                    )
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


def test_a_reason_to_pass_is_none_against_a_double_and_one_to_bid_none_against_another_bid():
    view, counted = position(rules="egyptian", calls="10C", made=0.01)
    assert reason_against(view, "10S", "pass", counted).code == "lets_them_fail"
    assert reason_against(view, "double", "pass", counted) is None
    view, counted = position(rules="egyptian", calls="7C double", made=0.1, chances={"7S": 0.4})
    assert reason_against(view, "pass", "7S", counted).code == "runs_from_double"
    assert reason_against(view, "9S", "7S", counted).code == "needless_level"


def test_a_king_that_must_be_partners_is_not_driven_out():
    hand, tricks = "AQJT.A43.K83.762", "SA H2 S2 D2"
    view, _ = position(hand, calls="7 pass pass pass C", plays=tricks)
    points, choices = points_in(view, None)
    said = {point.code for point in points if point.holds(choices["SQ"])}
    assert "leads_into_ruff" in said
    assert not said & {"forces_out_master", "tops_sequence", "exposes_honour"}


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
