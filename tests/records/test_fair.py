from collections import Counter
from itertools import pairwise

from tarneeb import Deal
from tarneeb.records.fair import Proof, commit_to
from tarneeb.rules.cards import DECK

SECRET, SEEDS = "0" * 64, tuple(digit * 64 for digit in "1234")


def deck(label="t1", number=1, secret=SECRET, seeds=SEEDS):
    return Proof(label, number, commit_to(label, number, secret), secret, seeds).deck()


def test_the_published_example():
    commitment = "28631171c6527c42a6f8efea8c3a7c16c3f8c7676983f0e1985dd4e9f1fb3e2b"
    assert commit_to("t1", 1, SECRET) == commitment
    assert deck()[:5] == ["DK", "C4", "HQ", "S2", "DA"]
    assert deck()[-4:] == ["SA", "HK", "H5", "HT"]


def test_cards_go_in_blocks_of_13_from_the_dealers_right_and_the_last_is_turned():
    deal = Deal.from_deck(1, deck())
    blocks = [set(deck()[at : at + 13]) for at in (0, 13, 26, 39)]
    assert [set(deal.hands[seat]) for seat in (2, 3, 0, 1)] == blocks
    assert deal.turned == "HT"


def test_every_input_changes_the_deck():
    decks = [deck(), deck(label="t2"), deck(number=2), deck(secret="f" * 64)]
    decks += [deck(seeds=(*SEEDS[:seat], "-", *SEEDS[seat + 1 :])) for seat in range(4)]
    assert len(set(map(tuple, decks))) == 8


def test_every_card_is_as_likely_in_every_place_and_after_every_other():
    decks = [deck(number=number) for number in range(2600)]
    places = Counter(place for cards in decks for place in enumerate(cards))
    neighbours = Counter(pair for cards in decks for pair in pairwise(cards))
    for counts, cells in ((places, 52 * 52), (neighbours, 52 * 51)):
        expected = len(decks) / len(DECK)
        chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
        assert len(counts) == cells
        assert abs(chi_squared - cells * 51 / 52) < 4 * (2 * cells) ** 0.5
