"""Reasons for and against a call in the Egyptian auction, the most telling first."""

from dataclasses import dataclass

from tarneeb.bots.rule.counting import stopped_suits
from tarneeb.bots.rule.suit_bids import trumps_bid_by
from tarneeb.coach.reasons.calls import ALL_THIRTEEN, WEAK_HAND
from tarneeb.coach.reasons.point import Point
from tarneeb.coach.verdicts import Bidding
from tarneeb.rules.calls import CALLS, DOUBLE, REDOUBLE, Bid
from tarneeb.rules.cards import (
    NO_TRUMP,
    PASS,
    SUITS,
    TRICKS,
    Action,
    Seat,
    Trump,
    partner_of,
    team_of,
)
from tarneeb.rules.games import variant_of
from tarneeb.rules.games.egyptian import Egyptian
from tarneeb.rules.view import View, bidding_in

_SAFE, _LIKELY, _UNLIKELY = 0.6, 0.5, 0.35


@dataclass(frozen=True, slots=True)
class SuitCallChoice:
    """What is known of one call. The facts about a bid are only for a call that `bids`."""

    view: View
    call: Action
    bidding: Bidding

    @property
    def seat(self) -> Seat:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def passes(self) -> bool:
        return self.call == PASS

    @property
    def bids(self) -> bool:
        return isinstance(CALLS[self.call], Bid)

    # The bid.

    @property
    def bid(self) -> Bid:
        bid = CALLS[self.call]
        assert isinstance(bid, Bid)
        return bid

    @property
    def suit(self) -> Trump:
        return self.bid.trump or NO_TRUMP

    @property
    def length(self) -> int:
        return self.length_of(self.suit)

    def length_of(self, suit: Trump) -> int:
        return sum(card[0] == suit for card in self.view.hand)

    @property
    def least(self) -> Action:
        """The lowest bid with the same trump."""
        return f"{self.bidding.by_trump[self.suit][0].bid}{self.suit}"

    @property
    def chance(self) -> float:
        levels = self.bidding.by_trump[self.suit]
        return levels[self.bid.tricks - levels[0].bid].chance

    @property
    def best_chance(self) -> float:
        """Of any bid that is open to the seat."""
        return max((levels[0].chance for levels in self.bidding.by_trump.values()), default=0.0)

    @property
    def is_partners(self) -> bool:
        return self.suit in trumps_bid_by(self.view, partner_of(self.seat))

    @property
    def stopped(self) -> int:
        return len(stopped_suits(self.view.hand))

    # The bid that stands.

    @property
    def holder(self) -> Seat | None:
        return last[0] if (last := bidding_in(self.view).last_bid) else None

    @property
    def standing_bid(self) -> Bid:
        last = bidding_in(self.view).last_bid
        assert last is not None
        return last[1]

    @property
    def standing(self) -> Action:
        return self.standing_bid.text

    @property
    def made(self) -> float:
        """The chance that the standing bid is made."""
        return self.bidding.standing or 0.0

    @property
    def is_ours(self) -> bool:
        return self.holder is not None and team_of(self.holder) == team_of(self.seat)

    @property
    def is_theirs(self) -> bool:
        return self.holder is not None and not self.is_ours

    @property
    def doubled(self) -> bool:
        return bidding_in(self.view).stake > 1

    def would_win(self, seat: Seat, bid: Bid, doubled: bool = False) -> bool:
        """Whether just making that bid wins the seat's team the game."""
        auction, scores, team = variant_of(self.view.rules), list(self.view.scores), team_of(seat)
        assert isinstance(auction, Egyptian)
        scores[team] += auction.contract_points(bid.tricks, bid.tricks, 2 if doubled else 1)[0]
        return auction.winner(scores) == team

    @property
    def theirs_wins(self) -> bool:
        return self.is_theirs and self.would_win(self.seat ^ 1, self.standing_bid, self.doubled)


def _doubles(c: SuitCallChoice) -> bool:
    return c.call == DOUBLE.text


SUIT_CALLS: tuple[Point[SuitCallChoice], ...] = (
    ALL_THIRTEEN,
    WEAK_HAND,
    Point(
        "blocks_their_game",
        lambda c: c.bids and c.theirs_wins and c.made >= _UNLIKELY,
        "If the opponents make their {standing} they win the game, so take the bid from them.",
        "إن جاب الخصم طلب {standing} ربح اللعبة، فخذ الطلب منه.",
    ),
    Point(
        "free_double",
        lambda c: _doubles(c) and c.theirs_wins,
        "They win the game anyway if they make {standing}, so a double risks nothing more.",
        "إن جابوا {standing} ربحوا اللعبة على كل حال، فالدبل لا يكلّفك شيئًا.",
    ),
    Point(
        "doubles_into_game",
        lambda c: (
            _doubles(c) and not c.theirs_wins and c.would_win(c.seat ^ 1, c.standing_bid, True)
        ),
        "Doubled and made, their {standing} wins them the game. Just making it undoubled does not.",
        "إن جابوا {standing} بعد الدبل ربحوا اللعبة، ولا يكفيهم الطلب نفسه بلا دبل.",
        fault=True,
    ),
    Point(
        "doubles_to_defeat",
        lambda c: _doubles(c) and c.made < _LIKELY,
        "Their chance of making {standing} is {made:.0%}, and doubled they lose twice as much.",
        "فرصة نجاح طلبهم {standing} هي {made:.0%}، وبالدبل يخسرون الضعف.",
    ),
    Point(
        "rash_double",
        lambda c: _doubles(c) and c.made >= _LIKELY,
        "Their chance of making {standing} is {made:.0%}, and doubled they score twice as much.",
        "فرصة نجاح طلبهم {standing} هي {made:.0%}، وبالدبل يربحون الضعف.",
        fault=True,
    ),
    Point(
        "redoubles",
        lambda c: c.call == REDOUBLE.text and c.made > _LIKELY,
        "The chance of making {standing} is {made:.0%}, and redoubled it scores four times over.",
        "فرصة نجاح {standing} هي {made:.0%}، وبالريدبل تُحسب نقاطه أربع مرات.",
    ),
    Point(
        "rash_redouble",
        lambda c: c.call == REDOUBLE.text and c.made <= _LIKELY,
        "The chance of making {standing} is only {made:.0%}, and failing would cost fourfold.",
        "فرصة نجاح {standing} هي {made:.0%} فقط، وبالريدبل تُحسب خسارته أربع مرات.",
        fault=True,
    ),
    Point(
        "runs_from_double",
        lambda c: c.bids and c.is_ours and c.doubled and c.made < _LIKELY and c.call == c.least,
        "The chance of making {standing} doubled is only {made:.0%}. {call} cancels the double.",
        "فرصة نجاح {standing} المدبول {made:.0%} فقط، وطلب {call} يُلغي الدبل.",
        against_passing=True,
    ),
    Point(
        "warns_them",
        lambda c: _doubles(c) and c.made < _UNLIKELY and c.standing_bid.tricks < 10,
        "Their {standing} will probably fail, but a double may send them to a better trump.",
        "الأرجح أن يسقط طلبهم {standing}، لكن الدبل قد يدفعهم إلى طرنيب أفضل.",
        fault=True,
    ),
    Point(
        "stands_the_double",
        lambda c: c.passes and c.is_ours and c.doubled and c.made >= _LIKELY,
        "Let the double stand: the chance of making {standing} is {made:.0%}, and it scores more.",
        "اقبل الدبل: فرصة نجاح {standing} هي {made:.0%}، ونقاطه مضاعفة.",
    ),
    Point(
        "needless_level",
        lambda c: c.bids and c.call != c.least and c.bid.tricks < TRICKS and c.chance < _LIKELY,
        "{call} scores no more than {least}, and the chance of making it is only {chance:.0%}.",
        "طلب {call} لا يربح أكثر من {least}، وفرصة نجاحه {chance:.0%} فقط.",
        fault=True,
    ),
    Point(
        "short_trumps",
        lambda c: c.bids and c.suit != NO_TRUMP and c.length < 4 and not c.is_partners,
        "You hold only {length} in {suit}, and your partner will expect four or more.",
        "معك {length} فقط من {suit}، وشريكك ينتظر منك أربعًا أو أكثر.",
        fault=True,
    ),
    Point(
        "open_suits",
        lambda c: c.bids and c.suit == NO_TRUMP and c.stopped < 3 and not c.is_partners,
        "You can stop only {stopped} of the four suits, and with no trumps the others may run.",
        "تقدر أن توقف {stopped} فقط من الألوان الأربعة، وبدون طرنيب قد يسحب الخصم الباقي.",
        fault=True,
    ),
    Point(
        "wins_with_bid",
        lambda c: (
            c.bids and c.call == c.least and c.chance >= _LIKELY and c.would_win(c.seat, c.bid)
        ),
        "{call} is enough to win the game, and the chance of making it is {chance:.0%}.",
        "طلب {call} يكفي لتربحوا اللعبة، وفرصة نجاحه {chance:.0%}.",
    ),
    Point(
        "supports_partner",
        lambda c: c.bids and c.is_partners and c.length >= 3 and not c.is_ours,
        "Your partner bid {suit} and you hold {length}: the chance of {call} is {chance:.0%}.",
        "شريكك طلب {suit} ومعك منه {length}، وفرصة نجاح {call} هي {chance:.0%}.",
    ),
    Point(
        "better_trump",
        lambda c: c.bids and c.is_ours and c.chance > c.made + 0.1,
        "{call} suits you two better: its chance is {chance:.0%}, and {standing} has {made:.0%}.",
        "طلب {call} أنسب لكم: فرصته {chance:.0%}، وفرصة {standing} هي {made:.0%}.",
    ),
    Point(
        "our_bid_stands",
        lambda c: c.passes and c.is_ours and not c.doubled and 0 < c.best_chance <= c.made + 0.1,
        "Your side has the bid with {standing}, and no higher bid is much likelier to be made.",
        "الطلب لكم، وهو {standing}، وليس فوقه طلب أضمن منه بكثير.",
    ),
    Point(
        "nowhere_to_run",
        lambda c: c.passes and c.is_ours and c.doubled and max(c.made, c.best_chance) < _LIKELY,
        "{standing} doubled will probably fail, but no higher bid is likely to be made either.",
        "الأرجح أن يسقط {standing} المدبول، لكن لا طلب أعلى منه يُرجَّح نجاحه.",
    ),
    Point(
        "lets_them_fail",
        lambda c: c.passes and c.is_theirs and c.made < _LIKELY,
        "Let them play {standing}: their chance of making it is only {made:.0%}.",
        "اتركهم يلعبون {standing}: فرصة نجاحه {made:.0%} فقط.",
    ),
    Point(
        "no_likely_bid",
        lambda c: c.passes and not c.is_ours and 0 < c.best_chance < _LIKELY,
        "The chance of making even your likeliest bid is only {best_chance:.0%}.",
        "أفضل طلب متاح لك فرصة نجاحه {best_chance:.0%} فقط.",
    ),
    Point(
        "unlikely_bid",
        lambda c: c.bids and c.chance < _UNLIKELY,
        "The chance of making {call} is only {chance:.0%}, and the opponents may double it.",
        "فرصة نجاح {call} هي {chance:.0%} فقط، وقد يدبله الخصم.",
        fault=True,
    ),
    Point(
        "outbids_own_side",
        lambda c: c.bids and c.is_ours and c.chance < c.made,
        "Your side's {standing} has a {made:.0%} chance, and {call} only {chance:.0%}.",
        "فرصة طلبكم {standing} هي {made:.0%}، وفرصة {call} {chance:.0%} فقط.",
        fault=True,
    ),
    Point(
        "invites_double",
        lambda c: c.bids and c.is_theirs and c.chance < _SAFE,
        "The chance of making {call} is {chance:.0%}, and the opponents can double it.",
        "فرصة نجاح {call} هي {chance:.0%}، وللخصم أن يدبله.",
        fault=True,
    ),
    Point(
        "stops_the_suits",
        lambda c: c.bids and c.suit == NO_TRUMP and c.stopped >= 3 and c.chance >= _UNLIKELY,
        "You have a guarded honour in {stopped} suits: the chance of {call} is {chance:.0%}.",
        "معك ورقة كبيرة محميّة في {stopped} ألوان، وفرصة نجاح {call} هي {chance:.0%}.",
    ),
    Point(
        "shows_suit",
        lambda c: c.bids and c.call == c.least and c.length >= max(map(c.length_of, SUITS)),
        "{call} tells your partner of your {length} cards in {suit}. Its chance is {chance:.0%}.",
        "طلب {call} يُخبر شريكك أن معك {length} من {suit}، وفرصة نجاحه {chance:.0%}.",
    ),
    Point(
        "takes_their_bid",
        lambda c: c.bids and c.is_theirs and c.made >= _LIKELY,
        "Their chance of making {standing} is {made:.0%}, so compete: {call} has {chance:.0%}.",
        "فرصة نجاح طلبهم {standing} هي {made:.0%}، فنافسهم: فرصة {call} هي {chance:.0%}.",
    ),
    Point(
        "likely_suit_bid",
        lambda c: c.bids and c.chance >= _LIKELY,
        "With your partner's tricks, the chance of making {call} is {chance:.0%}.",
        "فرصة نجاح {call} مع لمّات شريكك {chance:.0%}.",
    ),
)
