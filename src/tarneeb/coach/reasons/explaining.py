"""Choosing the reason to give: the first that tells one action from another."""

from collections.abc import Mapping, Sequence
from typing import Any

from tarneeb.bots.rule.facts import Facts
from tarneeb.coach.reasons.calls import CALLS, CallChoice
from tarneeb.coach.reasons.card import CardChoice
from tarneeb.coach.reasons.follows import FOLLOWS
from tarneeb.coach.reasons.leads import LEADS
from tarneeb.coach.reasons.point import Point
from tarneeb.coach.reasons.suit_calls import SUIT_CALLS, SuitCallChoice
from tarneeb.coach.reasons.trumps import TRUMPS, TrumpChoice
from tarneeb.coach.verdicts import Bidding, Reason
from tarneeb.rules.cards import Action
from tarneeb.rules.games import variant_of
from tarneeb.rules.view import View

_AnyCall = CallChoice | SuitCallChoice

ALL_EQUAL: Point[CardChoice] = Point(
    "all_equal",
    lambda c: len(c.equals) == len(c.facts.view.legal) > 1,
    "Your {suit} cards are all as good as each other now.",
    "أوراق {suit} التي معك كلّها متساوية الآن.",
)
FORCED: Point[CardChoice] = Point(
    "forced",
    lambda c: len(c.facts.view.legal) == 1,
    "{card} is the only card that you may play.",
    "{card} هي الورقة الوحيدة التي يجوز لك لعبها.",
)


def points_in(
    view: View, bidding: Bidding | None
) -> tuple[Sequence[Point[Any]], Mapping[Action, object]]:
    """What may be said at this turn, and each legal action as the points want it."""
    if view.phase == "bid":
        assert bidding is not None
        if variant_of(view.rules).bids_name_trump:
            return SUIT_CALLS, {call: SuitCallChoice(view, call, bidding) for call in view.legal}
        return CALLS, {call: CallChoice(view, call, bidding) for call in view.legal}
    if view.phase == "trump":
        return TRUMPS, {suit: TrumpChoice(view.hand, suit) for suit in view.legal}
    facts, points = Facts(view), FOLLOWS if view.trick else LEADS
    return (FORCED, *points, ALL_EQUAL), {card: CardChoice(facts, card) for card in view.legal}


def reason_for(view: View, action: Action, bidding: Bidding | None = None) -> Reason | None:
    """What the action does, and if possible something that not every other does too."""
    points, choices = points_in(view, bidding)
    true = [point for point in points if not point.fault and point.holds(choices[action])]
    telling = [point for point in true if not all(map(point.holds, choices.values()))]
    return next((point.said_of(choices[action]) for point in telling + true), None)


def explained_cards(view: View) -> set[Action]:
    if view.phase != "play":
        return set()
    points, choices = points_in(view, None)
    praise = [point for point in points if not point.fault]
    return {card for card, choice in choices.items() if any(p.holds(choice) for p in praise)}


def reason_against(
    view: View, action: Action, best: Action, bidding: Bidding | None = None
) -> Reason | None:
    """A point for `best` that `action` lacks, or a fault of `action` that `best` is free of."""
    points, choices = points_in(view, bidding)
    better, worse = choices[best], choices[action]
    for point in points:
        has, lacks = (worse, better) if point.fault else (better, worse)
        if point.holds(has) and _tells_apart(point, has, lacks):
            return point.said_of(has)
    return None


def _tells_apart(point: Point[Any], has: object, lacks: object) -> bool:
    if isinstance(has, _AnyCall) and isinstance(lacks, _AnyCall):
        # What is said for a pass is said against bidding, and not against a double or a redeal.
        irrelevant = point.against_passing if lacks.bids else has.passes
        return not irrelevant and not point.holds(lacks)
    if not (isinstance(has, CardChoice) and isinstance(lacks, CardChoice)):
        return not point.holds(lacks)
    cheaper = lacks.cost <= has.cost
    return not any(map(point.holds, lacks.equals)) and not (point.thrift and cheaper)
