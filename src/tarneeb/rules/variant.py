"""The one place that tells the games apart. They differ only in bidding and scoring."""

from typing import TypeAlias

from tarneeb.rules.auction import Auction
from tarneeb.rules.cards import Seat, right_of
from tarneeb.rules.house import Rules
from tarneeb.rules.own_bids import OwnBids

Variant: TypeAlias = Auction | OwnBids
"""Both answer the same questions:

sides                how many scores are kept
shows_card           whether the dealer's last card is turned
fixed_trump          the trump known before the bidding, if any
next_caller          who calls next; None once the bidding is over
legal_calls          what that seat may call
first_leader         who leads after the bidding; None if the hand is thrown in
opens_with_trump     whether the first lead must be a trump
same_dealer_redeals  whether a thrown-in hand keeps its dealer
points               what a played hand scores
winner               the team that has won at these scores, if any
"""


def variant_of(rules: Rules) -> Variant:
    return OwnBids(rules) if rules.own_bids else Auction(rules)


def dealer_after(rules: Rules, dealer: Seat, thrown_in: bool) -> Seat:
    return dealer if thrown_in and variant_of(rules).same_dealer_redeals else right_of(dealer)
