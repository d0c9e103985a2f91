"""Reasons for and against a call, the most telling first."""

from dataclasses import dataclass
from typing import Any

from tarneeb.bots.rule.certain import certain_call
from tarneeb.coach.reasons.point import Point
from tarneeb.coach.verdicts import Bidding
from tarneeb.rules.calls import CALLS as CALLS_BY_TEXT
from tarneeb.rules.calls import REDEAL, Bid
from tarneeb.rules.cards import PASS, Action, Trump, team_of
from tarneeb.rules.games import variant_of
from tarneeb.rules.games.own_bids import LOWEST_BID, OwnBids
from tarneeb.rules.games.tarneeb import Tarneeb
from tarneeb.rules.view import View, declared_in

_LIKELY, _SAFE, _VERY_SAFE = 0.5, 0.67, 0.8


@dataclass(frozen=True, slots=True)
class CallChoice:
    view: View
    call: Action
    bidding: Bidding

    @property
    def passes(self) -> bool:
        return self.call == PASS

    @property
    def bids(self) -> bool:
        return isinstance(CALLS_BY_TEXT[self.call], Bid)

    @property
    def least(self) -> int:
        return self.bidding.levels[0].bid

    @property
    def bid(self) -> int:
        """For a call that is no bid, the bid that it turns down."""
        return int(self.call) if self.bids else self.least

    @property
    def chance(self) -> float:
        return self.bidding.levels[self.bid - self.least].chance

    @property
    def next_bid(self) -> int:
        return self.bid + 1

    @property
    def next_chance(self) -> float:
        return next((lvl.chance for lvl in self.bidding.levels if lvl.bid == self.next_bid), 0.0)

    @property
    def count(self) -> float:
        return self.bidding.trump_length + self.bidding.top_cards + self.bidding.ruffs

    @property
    def trump(self) -> Trump:
        return self.bidding.trump

    @property
    def length(self) -> int:
        return sum(card[0] == self.trump for card in self.view.hand)

    @property
    def risk(self) -> float:
        return 1 - self.chance

    @property
    def own_bids(self) -> bool:
        return isinstance(variant_of(self.view.rules), OwnBids)

    @property
    def team(self) -> int:
        assert self.view.seat is not None
        return team_of(self.view.seat)

    def standing_bid(self, team: int) -> int:
        """In Tarneeb, the highest bid so far if it is that team's, or else 0."""
        contract = declared_in(self.view)
        return contract.bid if contract and team_of(contract.bidder) == team else 0

    @property
    def partners_bid(self) -> int:
        return self.standing_bid(self.team)

    @property
    def their_bid(self) -> int:
        return self.standing_bid(1 - self.team)

    def would_win(self, team: int, bid: int) -> bool:
        """In Tarneeb, whether just making that bid wins the team the game."""
        auction, scores = variant_of(self.view.rules), list(self.view.scores)
        if not isinstance(auction, Tarneeb):
            return False
        scores[team] += auction.contract_points(bid, bid)[0]
        return auction.winner(scores) == team

    def value_of(self, bid: int) -> int:
        """What an own bid wins or loses."""
        bids = variant_of(self.view.rules)
        assert isinstance(bids, OwnBids)
        return bids.bid_value(bid, self.own_score)

    @property
    def own_score(self) -> int:
        assert self.view.seat is not None
        return self.view.scores[self.view.seat]

    @property
    def value(self) -> int:
        return self.value_of(self.bid)

    @property
    def first_to_double(self) -> bool:
        return self.value > self.bid and self.value_of(self.bid - 1) == self.bid - 1

    @property
    def target(self) -> int:
        return self.view.rules.target

    @property
    def just_reaches_target(self) -> bool:
        lower = self.value_of(self.bid - 1) if self.bid > self.least else 0
        return self.own_score + lower < self.target <= self.own_score + self.value

    @property
    def lowest_total(self) -> int:
        """For the last of the own bids, the total that gets the deal played, or else 0."""
        lowest = variant_of(self.view.rules).lowest_total(self.view.scores)
        return lowest if lowest and len(self.view.calls) == 3 else 0

    @property
    def total(self) -> int:
        return self.bid + sum(int(call) for _, call in self.view.calls if call != PASS)

    @property
    def just_secures_total(self) -> bool:
        """For the third of the own bids, whether the least that a dealer may add is just enough."""
        lowest = variant_of(self.view.rules).lowest_total(self.view.scores)
        return len(self.view.calls) == 2 and self.total + LOWEST_BID == lowest

    @property
    def throws_in(self) -> bool:
        return self.total < self.lowest_total

    @property
    def to_play(self) -> bool:
        """Whether it is a bid that may have to be made."""
        return self.bids and not self.throws_in


WEAK_HAND: Point[Any] = Point(
    "weak_hand",
    lambda c: c.call == REDEAL.text,
    "With no ace and no guarded honour, you may ask for new cards, and lose nothing by it.",
    "ليس معك أص ولا صورة محميّة، فلك أن تطلب توزيعًا جديدًا ولا تخسر شيئًا.",
)

ALL_THIRTEEN: Point[Any] = Point(
    "all_thirteen",
    lambda c: c.bids and c.call == certain_call(c.view),
    "You take all 13 tricks however the other cards lie, so bid them.",
    "اللمّات الثلاث عشرة كلها لك كيفما توزّع الورق، فاطلبها.",
)

CALLS: tuple[Point[CallChoice], ...] = (
    ALL_THIRTEEN,
    WEAK_HAND,
    Point(
        "blocks_game",
        lambda c: c.bids and c.their_bid and c.would_win(1 - c.team, c.their_bid),
        "If the opponents make their {their_bid} they win the game, so take the bid from them.",
        "إن جاب الخصم طلب {their_bid} ربح اللعبة، فخذ الطلب منه.",
    ),
    Point(
        "enough_to_win",
        lambda c: c.bids and c.bid == c.least and c.would_win(c.team, c.bid),
        "The lowest bid, {bid}, is enough to win the game, and its chance is {chance:.0%}.",
        "أقل طلب، {bid}، يكفي لتربحوا اللعبة، وفرصة نجاحه {chance:.0%}.",
    ),
    Point(
        "outbids_for_suit",
        lambda c: c.bids and c.partners_bid and c.bid == c.least and c.length >= 5,
        "Take the bid from your partner: your {length} in {trump} need to be trumps. The chance of "
        "{bid} is {chance:.0%}.",
        "خذ الطلب من شريكك: معك {length} من {trump} تحتاج أن تكون طرنيب، وفرصة {bid} هي "
        "{chance:.0%}.",
    ),
    Point(
        "partner_has_bid",
        lambda c: c.passes and c.partners_bid,
        "Your partner's {partners_bid} is the highest bid, and your tricks count towards it.",
        "أعلى طلب لشريكك، وهو {partners_bid}، ولمّاتك تُحسب معه.",
    ),
    Point(
        "too_weak",
        lambda c: c.passes and c.chance < _LIKELY,
        "Your hand counts about {count:.1f} tricks: with your partner's, the chance of even {bid} "
        "is only {chance:.0%}.",
        "لمّات يدك نحو {count:.1f}، وفرصة نجاح طلب {bid} مع لمّات شريكك {chance:.0%} فقط.",
    ),
    Point(
        "throws_in",
        lambda c: c.throws_in,
        "Bidding {bid} leaves the total under {lowest_total}, so the cards are dealt again.",
        "بطلب {bid} يبقى المجموع دون {lowest_total}، فيُعاد التوزيع.",
    ),
    Point(
        "reaches_target",
        lambda c: c.own_bids and c.to_play and c.just_reaches_target,
        "{bid} is the least that takes you to {target}, and your chance of making it is "
        "{chance:.0%}.",
        "طلب {bid} أقل ما يوصلك إلى {target}، وفرصة نجاحه {chance:.0%}.",
    ),
    Point(
        "reaches_total",
        lambda c: c.total == c.lowest_total and c.bid > c.least,
        "{bid} is the least that gets this deal played, and your chance of making it is "
        "{chance:.0%}.",
        "طلب {bid} أقل ما يمنع إعادة التوزيع، وفرصة نجاحه {chance:.0%}.",
    ),
    Point(
        "secures_total",
        lambda c: c.own_bids and c.bid > c.least and c.just_secures_total,
        "With {bid} the deal is played whatever the dealer bids. Its chance is {chance:.0%}.",
        "بطلب {bid} تُلعب الجولة مهما طلب الموزّع، وفرصة نجاحه {chance:.0%}.",
    ),
    Point(
        "overbids",
        lambda c: c.to_play and c.chance < _LIKELY,
        "Your hand counts about {count:.1f} tricks: the chance of making {bid} is only "
        "{chance:.0%}.",
        "لمّات يدك نحو {count:.1f}، وفرصة نجاح طلب {bid} هي {chance:.0%} فقط.",
        fault=True,
    ),
    Point(
        "scores_double",
        lambda c: c.own_bids and c.to_play and c.chance >= _LIKELY and c.first_to_double,
        "A bid of {bid} scores {value} points, and your chance of making it is {chance:.0%}.",
        "طلب {bid} يُحسب {value}، وفرصة نجاحه {chance:.0%}.",
    ),
    Point(
        "highest_safe_bid",
        lambda c: c.own_bids and c.to_play and c.chance >= _SAFE > c.next_chance,
        "{bid} is the most that you make two times in three, and extra tricks score nothing.",
        "طلب {bid} أعلى ما تجيبه مرتين من ثلاث على الأقل، واللمّات الزائدة لا تُحسب.",
    ),
    Point(
        "underbids",
        lambda c: c.own_bids and c.next_chance >= _SAFE,
        "{bid} is too modest: your chance of making {next_bid} is {next_chance:.0%}, and extra "
        "tricks score nothing.",
        "طلب {bid} قليل: فرصة نجاح {next_bid} هي {next_chance:.0%}، واللمّات الزائدة لا تُحسب.",
        fault=True,
    ),
    Point(
        "no_gain_higher",
        lambda c: c.own_bids and c.to_play and c.next_chance >= _SAFE,
        "You usually make {next_bid} too ({next_chance:.0%}), but here it does little more to win "
        "the game than {bid}.",
        "تجيب {next_bid} أيضًا في الغالب ({next_chance:.0%})، لكنه هنا ليس أنفع من {bid}.",
    ),
    Point(
        "likely_made",
        lambda c: c.own_bids and c.to_play and c.chance >= _LIKELY,
        "Your hand counts about {count:.1f} tricks, and the chance of making {bid} is "
        "{chance:.0%}.",
        "لمّات يدك نحو {count:.1f}، وفرصة نجاح طلب {bid} هي {chance:.0%}.",
    ),
    Point(
        "likely_together",
        lambda c: not c.own_bids and c.to_play and c.chance >= _LIKELY,
        "With {trump} you count about {count:.1f} tricks: with your partner's, the chance of "
        "{bid} is {chance:.0%}.",
        "لمّات يدك مع {trump} نحو {count:.1f}، وفرصة طلب {bid} مع لمّات شريكك {chance:.0%}.",
    ),
    Point(
        "shuts_them_out",
        lambda c: not c.own_bids and c.bids and c.bid > c.least and c.chance >= _LIKELY,
        "Bid {bid} at once: its chance is {chance:.0%}, and it leaves the opponents less room.",
        "اطلب {bid} مباشرة: فرصته {chance:.0%}، ويضيق على الخصم مجال المنافسة.",
    ),
    Point(
        "leaves_points",
        lambda c: c.own_bids and c.to_play and c.next_chance >= _LIKELY,
        "You make {next_bid} more often than not ({next_chance:.0%}), and it scores more.",
        "تجيب {next_bid} في أغلب المرات ({next_chance:.0%})، ونقاطه أكثر.",
        fault=True,
    ),
    Point(
        "risks_own_bid",
        lambda c: c.own_bids and c.to_play and c.bid > c.least and c.chance < _VERY_SAFE,
        "{bid} fails {risk:.0%} of the time, and then loses {value} where a lower bid might gain.",
        "طلب {bid} يسقط في {risk:.0%} من المرات، فتخسر {value} حيث قد يربح طلب أقل.",
        fault=True,
    ),
    Point(
        "competes",
        lambda c: c.bids and c.their_bid,
        "Do not let them choose trumps for {their_bid}: the chance of making {bid} is "
        "{chance:.0%}.",
        "لا تترك لهم اختيار الطرنيب بطلب {their_bid}: فرصة نجاح طلب {bid} هي {chance:.0%}.",
    ),
    Point(
        "defends_with_top_cards",
        lambda c: c.passes and c.their_bid and c.length < 5 and c.bidding.top_cards >= 3,
        "With no long suit, your top cards do as well in defence. Let them try for {their_bid}.",
        "ليس معك لون طويل، وأوراقك الكبيرة تنفع في الدفاع أيضًا. اتركهم يجرّبون طلب {their_bid}.",
    ),
    Point(
        "least_bid",
        lambda c: c.to_play and c.bid == c.least,
        "{bid} is the lowest bid open to you, and so the safest: its chance is {chance:.0%}.",
        "طلب {bid} أقل ما يمكنك طلبه وأسلمه، وفرصة نجاحه {chance:.0%}.",
    ),
)
