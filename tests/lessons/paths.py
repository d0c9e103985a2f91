"""Every way that a lesson's position can go: each right answer, and any legal reply to it."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tarneeb.coach.lessons import Step, lessons
from tarneeb.rules.hand import Hand


class Stage(NamedTuple):
    """A step, the hands in which it can be asked, and those in which its `then` can be said."""

    step: Step
    before: list[Hand]
    after: list[Hand]


def _to_end_of_trick(hand: Hand) -> Iterator[Hand]:
    if len(hand.plays) % 4 == 0:
        yield hand
    else:
        for card in hand.legal:
            yield from _to_end_of_trick(hand.act(card))


@cache
def stages(lesson: str, number: int) -> list[Stage]:
    position = lessons()[lesson].positions[number]
    found, hands = [], [position.hand]
    for step in position.steps:
        after = hands
        if step.right and not step.choices:
            moved = (hand.act(move) for hand in hands for move in step.right if move in hand.legal)
            after = [end for hand in moved for end in _to_end_of_trick(hand)]
        found.append(Stage(step, hands, after))
        hands = after
    return found
