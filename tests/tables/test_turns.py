import pytest

from tarneeb.tables import commands as ask
from tarneeb.tables.table import replayed
from tests.tables.bench import A_SUIT_EACH, PEOPLE, Bench


def test_an_action_is_refused_in_the_documented_order():
    bench = Bench.of_four(A_SUIT_EACH)
    assert bench.refusal("nour", ask.Act(9, "nonsense")) == "malformed"
    assert bench.refusal("nour", ask.Act(9, "SA")) == "forbidden"
    assert bench.refusal("omar", ask.Act(9, "SA")) == "stale"
    assert bench.refusal("omar", ask.Act(0, "SA")) == "not_your_turn"
    assert bench.refusal("lina", ask.Act(0, "SA")) == "illegal"
    assert bench.table.ply == 0


def test_a_move_sent_twice_counts_once_even_when_the_same_seat_acts_next():
    bench = Bench.of_four(A_SUIT_EACH)
    bench.act("13")
    assert bench.table.game.to_act == 0
    assert bench.refusal("lina", ask.Act(0, "13")) == "stale"
    assert bench.refusal("lina", ask.Act(0, "S")) == "stale"


def test_with_no_clock_the_table_never_acts_for_a_person_even_on_a_forced_card():
    bench = Bench.of_four(A_SUIT_EACH)
    bench.act("13", "S")
    while len(bench.table.game.hand.plays) < 51:
        bench.act(bench.table.game.legal[0])
    assert (len(bench.table.game.legal), bench.due) == (1, None)


def test_the_clock_starts_after_the_animation_and_a_move_of_my_own_takes_the_seat_back():
    bench = Bench.of_four(A_SUIT_EACH, clock=15)
    assert bench.state("omar").ms_left == 16_400
    assert (bench.wait_for_due(), bench.now) == ("clock", 1016.4)
    assert bench.state("omar").seats[0].minded
    bench.act("7")
    assert not bench.state("omar").seats[0].minded
    assert bench.table.notes[0].by_bot == ()


def test_a_clock_starts_afresh_when_the_table_wakes():
    bench = Bench.of_four(A_SUIT_EACH, clock=15)
    bench.now = bench.awake = 5000
    assert bench.due.at == 5016.4


def test_a_table_with_only_spectators_pauses():
    bench = Bench.of_four(clock=15)
    bench.arrive("nour")
    for player in PEOPLE:
        bench.depart(player)
    assert bench.due is None


def test_after_30_seconds_away_the_others_choose_to_wait_or_let_a_bot_play():
    bench = Bench.of_four(A_SUIT_EACH)
    bench.depart("omar")
    bench.now += 29
    assert not bench.state("lina").seats[1].gone
    assert bench.refusal("lina", ask.LetBotPlay(1)) == "stale"
    bench.now += 1
    assert bench.state("lina").seats[1].gone
    assert bench.refusal("nour", ask.LetBotPlay(1)) == "forbidden"
    bench.do("maya", ask.Wait(1))
    assert not bench.state("lina").seats[1].gone
    bench.now += 120
    assert bench.state("lina").seats[1].gone
    bench.do("lina", ask.LetBotPlay(1))
    bench.act("7")
    assert bench.wait_for_due() == "move"
    assert bench.table.notes[0].by_bot == (1,)
    bench.arrive("omar")
    assert bench.wait_for_due() == "hand_back"
    assert not bench.state("omar").seats[1].minded


def test_the_first_dealer_is_fixed_by_the_commitment():
    hands = [
        (b.table.game.hand, b.table.notes[0].proof)
        for b in (Bench.of_four(seed=n) for n in range(20))
    ]
    assert all(hand.deal.dealer == int(proof.commitment, 16) % 4 for hand, proof in hands)
    assert {hand.deal.dealer for hand, _ in hands} == {0, 1, 2, 3}


def test_the_rest_are_mine_plays_my_cards_but_never_another_persons():
    bench = Bench.of_four(A_SUIT_EACH)
    bench.act("13", "S")
    assert [bench.state(player).board.can_claim for player in PEOPLE] == [True, False, False, False]
    bench.do("lina", ask.Claim(2))
    while (seat := bench.table.game.to_act) is not None:
        assert (bench.due is not None) == (seat == 0)
        bench.wait_for_due() if seat == 0 else bench.act(bench.table.game.legal[0])
    result = bench.state("omar").result
    assert (result.kaboot, result.made, result.points) == (True, [True, None, None, None], (26, 0))


def test_a_claim_that_the_view_does_not_prove_is_refused():
    bench = Bench.of_four(A_SUIT_EACH)
    bench.act("13", "H")
    assert not bench.state("lina").board.can_claim
    assert bench.refusal("lina", ask.Claim(2)) == "illegal"


def test_several_people_get_the_next_deal_after_8_seconds_and_one_alone_is_waited_for():
    bench = Bench.of_four()
    bench.finish_the_deal()
    bench.do("lina", ask.Ready(2))
    assert bench.due.at == bench.now + 8
    for player in ("lina", "maya", "sami"):
        bench.depart(player)
    assert bench.due.kind == "host"
    bench.do("omar", ask.Ready(2))
    assert (bench.wait_for_due(), bench.now) == ("deal", 1000)


def test_a_thrown_in_deal_is_a_result_but_no_line_of_the_sheet():
    bench = Bench.of_four(A_SUIT_EACH)
    bench.act(*["pass"] * 4)
    state = bench.state("lina")
    assert (state.result.thrown_in, state.result.points, state.sheet) == ("all_passed", (0, 0), [])


@pytest.mark.parametrize("preset", ["classic", "syrian41"])
def test_a_rematch_needs_everyone_present_and_replay_can_start_from_it(preset):
    bench = Bench.of_four(rules={"preset": preset, "target": 31})
    assert bench.refusal("lina", ask.Rematch()) == "stale"
    bench.finish_the_deal()
    while bench.table.status == "playing":
        bench.wait_for_due()
        bench.finish_the_deal()
    for player in PEOPLE[:3]:
        bench.do(player, ask.Rematch())
    assert bench.due is None
    bench.depart("sami")
    assert bench.wait_for_due() == "rematch"
    bench.act(bench.sensible())
    assert replayed(bench.log[-2:]) == replayed(bench.log) == bench.table


def test_the_board_says_who_won_each_trick_and_what_each_side_needs():
    bench = Bench.of_four(A_SUIT_EACH)
    bench.act("8", "pass", "pass", "pass", "H", "SA", "H2", "D2", "C2", "H3", "D3")
    board = bench.state("nour").board
    assert (board.declarer, board.needs, board.tricks) == (0, [8, 6], (0, 1, 0, 0))
    assert (board.winners, board.winning) == ((1,), 1)
