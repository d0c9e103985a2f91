import copy
import pickle
from html.parser import HTMLParser
from random import Random

import pytest

from tarneeb import Card, Cards, Deal, Game, Hand, Record, UnreadableError
from tarneeb.rules.cards import DECK

HANDS = ["AK52.QT2.K43.987", "Q43.AK53.QT2.654", "JT9.J98.AJ98.AK2", "876.764.765.QJT3"]


def played(*actions):
    game = Game.start("classic", (12, -7)).deal(Deal.read(3, HANDS))
    for action in actions:
        game = game.act(action)
    return game


IN_PLAY = played(7, "pass", "pass", "pass", "S", "SA", "S3", "S9", "S6", "SK")


def drawn(thing):
    """The text and the tags of what a notebook shows."""
    words, tags, parser = [], set(), HTMLParser()
    parser.handle_data = words.append
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.feed(thing._repr_html_())
    return "".join(words).replace("\ufe0e", " "), tags


@pytest.mark.parametrize("spelling", ["HT", "th", "10h", "H10", "10♥", "♥️10", "١٠ h"])
def test_a_card_equals_its_strict_form(spelling):
    card = Card(spelling)
    assert (card, f"{card}", card.suit, card.rank, card.face) == ("HT", "HT", "H", 10, "10♥")
    assert (repr(card), drawn(card)[0]) == ("Card('HT')", "10♥ ")


def test_what_is_no_card_is_refused():
    with pytest.raises(UnreadableError, match="'1h' is not a card"):
        Cards(["SA", "1h"])


def test_a_card_object_is_played_as_a_plain_string():
    game = IN_PLAY.act(Card("4s"))
    assert (game.hand.plays[-1], type(game.hand.plays[-1][1])) == ((1, "S4"), str)


def test_cards_print_by_suit():
    cards = Cards(["c2", "10h", "A♠", "SK"])
    assert cards == Cards("AK.T..2") == Cards("as ks, 10h 2c") == ("SA", "SK", "HT", "C2")
    assert str(cards) == "♠ A K  ♥ 10  ♦ -  ♣ 2"


def test_a_hand_prints_every_seat():
    assert str(IN_PLAY.hand).splitlines() == [
        "classic at 12 : -7, trump ♠, seat 1 to play",
        "Seat 0  bid 7, took 1   [K♠]  ♠ 5 2  ♥ Q 10 2  ♦ K 4 3  ♣ 9 8 7",
        "Seat 1  passed                ♠ Q 4  ♥ A K 5 3  ♦ Q 10 2  ♣ 6 5 4",
        "Seat 2  passed                ♠ J 10  ♥ J 9 8  ♦ A J 9 8  ♣ A K 2",
        "Seat 3  dealer, passed        ♠ 8 7  ♥ 7 6 4  ♦ 7 6 5  ♣ Q J 10 3",
    ]


def test_a_view_draws_only_its_own_cards_and_the_trick():
    view, words = IN_PLAY.view(1), drawn(IN_PLAY.view(1))[0]
    assert {card for card in DECK if f"{Card(card).face} " in words} == {*view.hand, "SK"}
    assert view.winning == (0, "SK")
    assert "J" not in str(view)


def test_a_game_prints_its_score_sheet():
    game = played(*["pass"] * 4)
    assert [line.split() for line in str(game).splitlines()[2:]] == [
        ["Start", "12", "-7"],
        ["1", "thrown", "in"],
        ["Total", "12", "-7"],
    ]
    assert repr(game) == "<Game: classic at 12 : -7, hand 1>"
    assert str(IN_PLAY).endswith(str(IN_PLAY.hand))


def test_names_stay_text_in_a_notebook_and_a_terminal():
    record = Record(IN_PLAY, ["<script>", "عمر", "\x1b[2J\u202e", ""])
    words, tags = drawn(record)
    assert "<script> & [2J" in words and "عمر & Seat 3" in words and "script" not in tags
    assert not {"\x1b", "\u202e"} & set(str(record))


def test_things_can_be_copied_pickled_and_used_as_keys_but_not_changed():
    deal = Deal.shuffled(Random(1))
    assert eval(repr(deal)) == deal
    things = deal, Hand.start("400", deal), IN_PLAY, IN_PLAY.view(0), Card("SA"), Cards(DECK)
    for thing in things:
        assert {thing: 1}[pickle.loads(pickle.dumps(copy.deepcopy(thing)))] == 1
    with pytest.raises(AttributeError):
        IN_PLAY.hand.trump = "H"
