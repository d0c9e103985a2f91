"""A reason's condition and its wording, kept side by side."""

from collections.abc import Callable
from dataclasses import dataclass
from string import Formatter
from typing import Generic, TypeVar

from tarneeb.coach.verdicts import Reason

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Point(Generic[T]):
    """A point for an action or, as a `fault`, against it. `{name}` is that fact of the action.

    One about `thrift` praises a card for being low, so it cannot explain why a lower one is worse.
    One that is `against_passing` is for bidding at all, so it cannot tell one bid from another.
    """

    code: str
    holds: Callable[[T], object]
    en: str
    ar: str
    fault: bool = False
    thrift: bool = False
    against_passing: bool = False

    def said_of(self, action: T) -> Reason:
        names = {name for _, name, _, _ in Formatter().parse(self.en + self.ar) if name}
        facts = {name: _marked(getattr(action, name)) for name in names}
        return Reason(self.code, self.en.format_map(facts), self.ar.format_map(facts))


def _marked(fact: object) -> object:
    """The only facts that are text are cards, trumps and bids."""
    return f"[{fact}]" if isinstance(fact, str) else fact
