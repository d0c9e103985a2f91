"""What is certain of one card that the seat could play now."""

from collections.abc import Iterator
from dataclasses import dataclass

from tarneeb.bots.rule.facts import Facts
from tarneeb.rules.cards import RANK, Card, Seat, Suit, team_of
from tarneeb.rules.games import variant_of
from tarneeb.rules.tricks import beats, winning_play
from tarneeb.rules.view import bidding_in


@dataclass(frozen=True, slots=True)
class CardChoice:
    facts: Facts
    card: Card

    @property
    def choices(self) -> Iterator["CardChoice"]:
        """Every legal card, this one included, spades to clubs and high to low."""
        legal, suits = self.facts.view.legal, self.facts.mine.values()
        return (CardChoice(self.facts, card) for suit in suits for card in suit if card in legal)

    @property
    def equals(self) -> list["CardChoice"]:
        """This card, and those of ours that no card still in play separates from it."""
        same_suit = (other for other in self.choices if other.suit == self.suit)
        return [c for c in same_suit if c.above == self.above and c.beats == self.beats]

    @property
    def top_equal(self) -> Card:
        return self.equals[0].card

    # The card in its suit.

    @property
    def suit(self) -> Suit:
        return self.card[0]

    @property
    def is_trump(self) -> bool:
        return self.suit == self.facts.trump

    @property
    def cost(self) -> tuple[bool, int]:
        return self.is_trump, RANK[self.card]

    @property
    def length(self) -> int:
        return len(self.facts.mine[self.suit])

    @property
    def out(self) -> int:
        """How many of the suit the other three hold."""
        return len(self.facts.out[self.suit])

    @property
    def above(self) -> int:
        """How many of those are higher."""
        return sum(RANK[other] > RANK[self.card] for other in self.facts.out[self.suit])

    @property
    def is_master(self) -> bool:
        return not self.above

    @property
    def highest_out(self) -> Card:
        return self.facts.out[self.suit][0]

    @property
    def top_may_be_theirs(self) -> bool:
        """Whether a higher card is out, and the highest need not be partner's."""
        holds = self.facts.chance_holds
        return bool(self.above) and any(holds(o, self.highest_out) for o in self.facts.opponents)

    @property
    def top(self) -> Card:
        """Our highest of the suit."""
        return self.facts.mine[self.suit][0]

    @property
    def at_top(self) -> "CardChoice":
        return CardChoice(self.facts, self.top)

    @property
    def is_lowest(self) -> bool:
        return self.card == self.facts.mine[self.suit][-1]

    @property
    def is_guard(self) -> bool:
        """Whether our king or queen needs this card, to outlast the higher ones still out."""
        top = self.at_top
        needed = top.at_least("Q") and top.top_may_be_theirs and self.length == top.above + 1
        return self != top and needed

    @property
    def guarded(self) -> Card | None:
        """A king or queen of another suit, whose guard we could throw instead."""
        others = (c for c in self.choices if c.discards and c.suit != self.suit)
        return next((c.top for c in others if c.is_guard), None)

    def at_least(self, rank: str) -> bool:
        return RANK[self.card] >= RANK[self.suit + rank]

    # The card in the trick.

    @property
    def place(self) -> int:
        """1 for the lead, to 4."""
        return len(self.facts.trick) + 1

    @property
    def led(self) -> Suit:
        return self.facts.trick[0][1][0] if self.facts.trick else self.suit

    @property
    def winning(self) -> Card:
        return winning_play(self.facts.trick, self.facts.trump)[1]

    @property
    def beats(self) -> bool:
        """Whether it would be the best card in the trick so far."""
        return self.place == 1 or beats(self.card, self.winning, self.facts.trump)

    @property
    def takes_from_them(self) -> bool:
        return self.beats and not self.facts.partner_is_winning

    @property
    def is_sure(self) -> bool:
        """Whether it beats the trick so far, and no opponent can possibly beat it."""
        return self.beats and self.facts.chance_to_stand(self.card) == 1

    @property
    def partner_is_sure(self) -> bool:
        return self.facts.partner_is_winning and self.facts.chance_to_stand(self.winning) == 1

    @property
    def ruffs(self) -> bool:
        return self.is_trump and self.suit != self.led

    @property
    def discards(self) -> bool:
        return not self.is_trump and self.suit != self.led

    @property
    def is_low(self) -> bool:
        """Whether it leaves the trick alone as cheaply as its suit can, and wastes nothing."""
        spare = self.suit == self.led or (self.discards and self.above and not self.at_least("J"))
        return bool(spare) and self.is_lowest and not self.beats

    @property
    def later_opponents(self) -> tuple[Seat, ...]:
        return self.facts.opponents[: (5 - self.place) // 2]

    @property
    def may_be_ruffed(self) -> bool:
        """Whether an opponent still to play is known to lack the side suit led, and may trump."""
        return any(self.facts.will_ruff(seat, self.led) for seat in self.later_opponents)

    @property
    def turned(self) -> Card | None:
        """The dealer's shown card, if only that keeps the dealer from trumping this trick."""
        view, facts = self.facts.view, self.facts
        if view.dealer not in self.later_opponents or view.turned not in facts.out[self.led]:
            return None
        may_trump = not self.is_trump and facts.may_hold(view.dealer, facts.trump)
        return view.turned if may_trump else None

    # The bids.

    @property
    def helping(self) -> bool:
        """With own bids, whether only partner's still needs tricks."""
        return bool(self.partner_need) and not self.need

    @property
    def their_need(self) -> int:
        """With own bids, the most that an opponent's bid still needs."""
        return max(self.facts.needs[seat] for seat in self.facts.opponents)

    @property
    def need(self) -> int:
        """The tricks that our own bid still needs; 0 in Tarneeb, or once it is home or lost."""
        return self.facts.needs[self.facts.seat]

    @property
    def partner_need(self) -> int:
        return self.facts.needs[self.facts.partner]

    @property
    def winner_need(self) -> int:
        return self.facts.needs[winning_play(self.facts.trick, self.facts.trump)[0]]

    @property
    def defending(self) -> bool:
        return self.facts.declarer in self.facts.opponents

    @property
    def team_need(self) -> int:
        """In Tarneeb, the tricks that we still need to make the contract, or to set it."""
        view, team = self.facts.view, team_of(self.facts.seat)
        if self.facts.declarer is None:
            return 0
        goal = variant_of(view.rules).needs(bidding_in(view))[team] or 0
        return goal - sum(view.tricks[team::2])
