from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from tarneeb import preset
from tarneeb.rules.cards import SEATS
from tarneeb.rules.claims import sure_card
from tests.cards import ONE_SUIT_EACH, after, random_states, rearranged


def endings(cards_left, deals, seed):
    rng = Random(seed)
    for _ in range(deals):
        rules = preset(rng.choice(["classic", "syrian41"]))
        for hand in random_states(rules, rng):
            if hand.phase == "play" and len(hand.held[hand.to_act]) == cards_left:
                yield hand


def layouts(hand):
    """Every way that the cards unseen by the seat to act can lie."""
    view = hand.view(hand.to_act)
    voids = view.voids

    def share(seats, cards):
        if not seats:
            yield {}
            return
        seat = seats[0]
        allowed = [
            card
            for card in cards
            if card[0] not in voids[seat] and (card != view.turned or seat == view.dealer)
        ]
        for held in combinations(allowed, len(hand.held[seat])):
            for rest in share(seats[1:], [card for card in cards if card not in held]):
                yield {seat: held} | rest

    for layout in share([seat for seat in SEATS if seat != view.seat], view.unseen):
        yield replace(hand, held=tuple(layout.get(seat, view.hand) for seat in SEATS))


def takes_the_rest(hand, seat):
    """Whether playing `sure_card` on each turn takes every trick, whatever the others play."""
    due = hand.tricks[seat] + 13 - sum(hand.tricks)

    def holds(hand):
        if hand.to_act is None:
            return hand.tricks[seat] == due
        if hand.to_act != seat:
            return all(holds(hand.act(card)) for card in hand.legal)
        card = hand.legal[0] if len(hand.held[seat]) == 1 else sure_card(hand.view(seat))
        return card is not None and holds(hand.act(card))

    return holds(hand)


def provable(hand):
    """By brute force, with two cards left: one card takes both tricks in every layout."""
    seat = hand.to_act

    def holds(state):
        if state.to_act is None:
            return state.tricks[seat] == hand.tricks[seat] + 2
        return all(holds(state.act(card)) for card in state.legal)

    return any(all(holds(lie.act(card)) for lie in layouts(hand)) for card in hand.legal)


def test_with_two_cards_left_a_claim_is_never_wrong_and_seldom_missed():
    claims = missed = 0
    for hand in endings(2, deals=400, seed=1):
        if sure_card(hand.view(hand.to_act)):
            claims += 1
            assert all(takes_the_rest(lie, hand.to_act) for lie in layouts(hand))
        else:
            # Those that only counting out another seat's whole hand would prove.
            missed += provable(hand)
    assert claims > 100
    assert missed < 0.05 * claims


@pytest.mark.parametrize(("cards_left", "deals", "lies"), [(3, 500, 12), (4, 700, 2)])
def test_a_longer_claim_survives_every_defence(cards_left, deals, lies):
    rng = Random(cards_left)
    claims = [h for h in endings(cards_left, deals, 2) if sure_card(h.view(h.to_act))]
    assert len(claims) >= 5
    for hand in claims:
        for _ in range(lies):
            assert takes_the_rest(rearranged(hand, hand.to_act, rng), hand.to_act)


def test_thirteen_trumps_claim_at_once():
    hand = after("7 pass pass pass S", hands=ONE_SUIT_EACH)
    assert sure_card(hand.view(0)) == "SA"


def test_top_trumps_are_drawn_before_the_side_winners():
    hands = ["AKQJT987.AK.AK.A", "65432.QJT9.QJT9.", ".8765432.876543.", "..2.KQJT98765432"]
    assert sure_card(after("7 pass pass pass S", hands=hands).view(0)) == "SA"
    assert sure_card(after("7 pass pass pass H", hands=hands).view(0)) is None


def test_there_is_no_claim_out_of_turn_or_in_the_bidding():
    assert sure_card(after(hands=ONE_SUIT_EACH).view(0)) is None
    assert sure_card(after("7 pass pass pass S SA", hands=ONE_SUIT_EACH).view(0)) is None
