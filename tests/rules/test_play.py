from random import Random

import pytest

from tarneeb import Deal, Game, IllegalActionError, UnreadableError
from tests.cards import MIXED, ONE_SUIT_EACH, after

SPADES = "7 pass pass pass S "
VOIDS = ["AK52.QT2.K43.987", "Q43.AK53.QT2.654", "JT9..AJ98765.AK2", "876.J98764..QJT3"]


def played_out(game):
    while game.legal:
        game = game.act(game.legal[0])
    return game


def test_a_player_must_follow_suit():
    assert after(SPADES + "H2").legal == ("HA", "HK", "H5", "H3")
    with pytest.raises(IllegalActionError, match="seat 1 cannot play SQ: it must follow hearts"):
        after(SPADES + "H2 SQ")


def test_there_is_no_duty_to_trump():
    hand = after(SPADES + "H2 HA", hands=VOIDS)
    assert hand.legal == hand.held[2]


@pytest.mark.parametrize(
    ("trick", "winner"), [("H2 H3 DA H9", 3), ("H2 HA S9 HJ", 2), ("S2 SQ SJ S8", 1)]
)
def test_the_highest_trump_or_card_of_the_suit_led_wins_and_leads(trick, winner):
    hand = after(SPADES + trick, hands=VOIDS)
    assert hand.to_act == winner
    assert hand.tricks == tuple(int(seat == winner) for seat in range(4))


def test_first_lead_trump_binds_only_the_first_lead():
    assert after(SPADES, first_lead_trump=True).legal == ("SA", "SK", "S5", "S2")
    assert len(after(SPADES + "SA S3 S9 S6", first_lead_trump=True).legal) == 12
    with pytest.raises(IllegalActionError, match="it must lead spades"):
        after(SPADES + "H2", first_lead_trump=True)


def test_first_lead_trump_spares_a_declarer_with_none_and_shows_the_void():
    hand = after("7 pass pass pass H S2", hands=ONE_SUIT_EACH, first_lead_trump=True)
    assert hand.view(1).voids[0] == {"H"}


@pytest.mark.parametrize(
    ("actions", "complaint"),
    [
        ("SA", "cannot call SA"),
        ("7 pass pass pass 8", "cannot name 8 as trump"),
        (SPADES + "pass", "a card is due"),
        (SPADES + "HA", "does not hold that card"),
        ("pass pass pass pass 7", "after the hand is over"),
    ],
)
def test_an_illegal_action_is_explained(actions, complaint):
    with pytest.raises(IllegalActionError, match=complaint):
        after(actions)


def test_an_unreadable_action_is_told_from_an_illegal_one():
    with pytest.raises(UnreadableError):
        after("treble")


def test_after_a_played_hand_the_deal_passes_to_the_right():
    game = played_out(Game.start().deal(Deal.read(3, ONE_SUIT_EACH)).act(7))
    assert (game.hand.tricks, game.scores, game.next_dealer) == ((13, 0, 0, 0), (16, 0), 0)
    with pytest.raises(IllegalActionError, match="it is seat 0's deal, not seat 3's"):
        game.deal(Deal.read(3, MIXED))


def test_the_first_dealer_is_random():
    assert {Game.start().deal(Random(seed)).hand.deal.dealer for seed in range(30)} == {0, 1, 2, 3}


def test_all_13_tricks_are_played_before_a_game_is_won_and_no_hand_follows():
    game = Game.start("classic", (40, 0)).deal(Deal.read(3, ONE_SUIT_EACH)).act(7)
    with pytest.raises(IllegalActionError, match="not finished"):
        game.deal(Random(1))
    game = played_out(game)
    assert (len(game.hand.plays), game.scores, game.winner) == (52, (56, 0), 0)
    with pytest.raises(IllegalActionError, match="the game is over"):
        game.deal(Random(1))


def test_nothing_can_be_done_before_the_first_deal():
    with pytest.raises(IllegalActionError, match="no hand has been dealt"):
        Game.start().act("pass")
