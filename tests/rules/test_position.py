"""Positions as one player knows them, endings, and PBN."""

import pickle
from random import Random

import pytest
from hypothesis import given

from tarneeb import Deal, UnreadableError, preset
from tarneeb.rules.ending import read_ending
from tarneeb.rules.games import variant_of
from tarneeb.rules.position import ImpossibleError, possible_actions, read_position
from tests.cards import MIXED, any_rules, examples, random_states, seeds

SPADES = "7 pass pass pass S"


def position(actions="", hand=MIXED[0], rules="classic", seat=0, **more):
    return read_position(preset(rules), seat, 3, hand, actions, **more)


@examples(60)
@given(any_rules, seeds)
def test_every_real_position_is_read_from_the_cards_dealt_or_those_left(rules, seed):
    rng = Random(seed)
    states = random_states(rules, rng)
    if variant_of(rules).winner(states[0].scores) is not None:
        return
    for hand in rng.sample(states, 2):
        seat, deal = rng.randrange(4), hand.deal
        for cards in (deal.hands[seat], hand.held[seat]):
            known = deal.dealer, cards, " ".join(hand.actions), hand.scores, deal.turned
            assert read_position(rules, seat, *known) == hand.view(seat)
        assert set(hand.legal) <= set(possible_actions(hand.view(seat)))


def test_it_is_read_as_people_type_it():
    typed = position("٧, Pass، باس pass ♠\nas 3♠", "as ks 5s 2s qh 10h 2h kd 4d 3d 9c 8c 7c")
    assert typed == position(f"{SPADES} SA S3")


@pytest.mark.parametrize(
    ("given", "cause", "at", "complaint"),
    [
        ({"hand": "AA52.QT2.K43.987"}, "twice", None, "SA is given twice"),
        ({"hand": "AK5.QT2.K43.987"}, "hand_size", None, "come to 12, not 13"),
        ({"hand": "AK532.QT2.K43.987"}, "hand_size", None, "come to 14, not 13"),
        ({"scores": (41, 0)}, "game_over", None, "the game is over"),
        ({"rules": "syrian41"}, "no_turned", None, "need the turned card"),
        ({"rules": "syrian41", "turned": "SA"}, "turned", None, "in the dealer's hand"),
        ({"actions": "7 pas"}, "unreadable", 1, "action 2: 'pas' is not a call"),
        ({"actions": "13 pass"}, "not_allowed", 1, "leave this pass out"),
        ({"rules": "egyptian", "actions": "7S pass pass pass SA"}, "not_allowed", 4, "be missing"),
        ({"actions": "8 7"}, "not_allowed", 1, "action 2, 7: seat 1 cannot call 7"),
        ({"actions": "pass " * 5}, "not_allowed", 4, "after the hand is over"),
        ({"actions": "7 pass pass pass SA"}, "not_allowed", 4, "cannot name SA as trump"),
        ({"actions": f"{SPADES} S3"}, "not_held", 5, "not in its hand"),
        ({"actions": f"{SPADES} SA SK"}, "my_card", 6, "seat 0 holds that card"),
        ({"actions": f"{SPADES} SA S3 S3"}, "twice", 7, "already been played"),
        ({"actions": f"{SPADES} H2 H3 H4 HA D2 S2"}, "must_follow", 10, "must play diamonds"),
        ({"actions": f"{SPADES} SA H3 S3 S4 SK S6"}, "showed_out", 10, "has no spades"),
        ({"actions": f"{SPADES} SA H3 H4 H5"}, "no_layout", 8, "no deal of the unseen"),
        ({"rules": "syrian41", "turned": "S3", "actions": "3 3 3 3 SA S3"}, "turned", 5, "dealer"),
        (
            {"rules": "syrian41", "turned": "S3", "actions": "3 3 3 3 SA S4 S6 H3"},
            "no_layout",
            7,
            "no deal of the unseen",
        ),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(given, cause, at, complaint):
    with pytest.raises(ImpossibleError, match=complaint) as refusal:
        position(**given)
    # A student's process pool sends errors by pickle.
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.fault.cause, error.fault.at, str(error)) == (cause, at, str(refusal.value))


def test_a_seat_with_too_few_suits_left_for_its_cards_is_impossible():
    # With no spades, hearts or clubs, seat 1 would need ten of the four unseen diamonds.
    view = position(f"{SPADES} SA H2 S2 S3 HA C2 H3 H4 CA", "A.A.AKQJT9876.AK")
    assert {card[0] for card in possible_actions(view)} == {"C"}


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ({"scores": (-(10**30), 0)}, "within 9999 of zero"),
        ({"actions": "pass " * 401}, "more than 400"),
        ({"actions": 7}, "text or a list"),
        ({"hand": None}, "is not a hand"),
        ({"seat": 4}, "the seat is 0, 1, 2 or 3"),
    ],
)
def test_what_cannot_be_read(given, complaint):
    with pytest.raises(UnreadableError, match=complaint):
        position(**given)


@pytest.mark.parametrize(
    ("hands", "plays", "complaint"),
    [
        (["A...", "K...", "Q..."], "", "a list of four hands"),
        (["A...", "K...", "Q...", "J2..."], "", "same number of cards"),
        (["...", "...", "...", "..."], "", "from 1 to 7"),
        (MIXED, "", "from 1 to 7"),
        (["A...", "K...", "Q...", "A..."], "", "SA is given twice"),
        (["A...", "K...", "Q...", "J..."], "SK", "seat 0's turn"),
        (["A.A..", "K.K..", "Q.Q..", "J.J.."], "SA HK", "must play spades"),
    ],
)
def test_an_impossible_ending(hands, plays, complaint):
    with pytest.raises(UnreadableError, match=complaint):
        read_ending(hands, "S", 0, plays)


NORTH, WEST, SOUTH, EAST = MIXED


@pytest.mark.parametrize(
    "text",
    [
        f"N:{NORTH} {EAST} {SOUTH} {WEST}",
        f"E:{EAST} {SOUTH} {WEST} {NORTH}",
        f"w: {WEST}\t{NORTH}\r\n{EAST}\u00a0{SOUTH}\n",
        f'\ufeff[Deal "S:{SOUTH} {WEST} {NORTH} {EAST}"]\r\n',
        f"[Deal “N:{NORTH} - {SOUTH} {WEST}”]",
    ],
)
def test_a_pbn_deal_runs_clockwise_from_the_seat_that_it_names(text):
    assert Deal.read(3, text) == Deal.read("E", text) == Deal.read(3, MIXED)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (" ".join(MIXED), "begins with a seat"),
        (f"N:{NORTH} {EAST} {SOUTH}", "four hands, not 3"),
        (f"N:{NORTH} - {SOUTH} -", "only one hand"),
        (f"N:{NORTH} {NORTH} {SOUTH} {WEST}", "dealt more than once"),
    ],
)
def test_a_pbn_deal_that_is_not_whole(text, complaint):
    with pytest.raises(UnreadableError, match=complaint):
        Deal.read(0, text)
