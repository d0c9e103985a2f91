from typing import get_args

import pytest

from tarneeb import Deal, UnreadableError
from tarneeb.rules.cards import Phase
from tarneeb.rules.notation import read_action, read_hand, write_hand
from tests.cards import MIXED

SPELLINGS = {
    "HT": ["HT", "ht", "H10", "10h", "TH", "10♥", "♥️10", " H T ", "\u200fHT"],
    "SA": ["as", "A♠", "♤A"],
    "pass": ["Pass", "PASS", "باس"],
    "10": [10, 10.0, "10", "١٠", "１０"],
    "7": ["07", "٧", "۷"],
    "D": ["d", "♦", "Diamonds"],
}


@pytest.mark.parametrize(("action", "spellings"), SPELLINGS.items())
def test_actions_are_read_in_the_usual_spellings(action, spellings):
    phases = set(get_args(Phase)) - ({"bid"} if action == "HT" else set())
    assert {read_action(text, phase) for text in spellings for phase in phases} == {action}


def test_a_number_and_a_suit_are_a_bid_in_the_bidding_and_a_card_in_the_play():
    assert [read_action("10♥", phase) for phase in ("bid", "play")] == ["10H", "HT"]


@pytest.mark.parametrize(
    "text", ["", "S1", "SAA", "14", "-7", "6NT", "XXX", 7.5, True, None, ["SA"]]
)
def test_what_is_not_an_action(text):
    with pytest.raises(UnreadableError):
        read_action(text, "bid")


@pytest.mark.parametrize(
    ("text", "in_bidding", "in_play"),
    [
        ("7S", "7S", "S7"),
        ("10♥", "10H", "HT"),
        ("٧n", "7NT", "7NT"),
        ("S7", "S7", "S7"),
        ("8 hearts", "8H", "8H"),
        ("8 no-trump", "8NT", "8NT"),
    ],
)
def test_text_is_read_by_the_phase(text, in_bidding, in_play):
    assert (read_action(text, "bid"), read_action(text, "play")) == (in_bidding, in_play)


def test_a_hand_is_written_spades_to_clubs():
    assert write_hand(["C3", "S5", "HT", "SA"]) == "A5.T..3"
    for spelling in ["A5.T..3", "5a.10.-.3", " A5 . T . . 3 ", ["3c", "S5", "10♥", "AS"]]:
        assert read_hand(spelling) == ("SA", "S5", "HT", "C3")


@pytest.mark.parametrize(
    ("dealer", "hands", "turned", "complaint"),
    [
        (4, MIXED, None, "the dealer is 0, 1, 2 or 3"),
        (0, MIXED[:3], None, "four hands, not 3"),
        (0, ["AK52.QT2.K43", *MIXED[1:]], None, "is not a hand"),
        (0, ["AK5.QT2.K43.987", *MIXED[1:]], None, "seat 0 has 12 cards"),
        (0, ["AK53.QT2.K43.987", *MIXED[1:]], None, "S3 is dealt more than once and S2 is missing"),
        (0, MIXED, "C3", "is not the dealer's"),
    ],
)
def test_an_impossible_deal(dealer, hands, turned, complaint):
    with pytest.raises(UnreadableError, match=complaint):
        Deal.read(dealer, hands, turned)
