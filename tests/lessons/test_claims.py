"""What each lesson says of its cards is true, however the bots reply."""

from itertools import takewhile

from tarneeb.coach.lessons import lessons
from tests.lessons.paths import stages

ME, SAMIR, LAYLA, ABU_ZIAD = range(4)
OTHERS = SAMIR, LAYLA, ABU_ZIAD
RANKS = "AKQJT98765432"


def start(lesson, number):
    return lessons()[lesson].positions[number].hand


def ranks(hand, suit, *seats):
    """What these seats hold of a suit, from the top; by default, what I hold."""
    return "".join(r for r in RANKS if any(suit + r in hand.held[seat] for seat in seats or [ME]))


def shape(hand):
    return [len(ranks(hand, suit)) for suit in "SHDC"]


def sure(hand):
    mine = hand.held[ME]
    return [suit + r for suit in "SHDC" for r in takewhile(lambda r, s=suit: s + r in mine, RANKS)]


def trick(hand):
    """The cards on the felt by seat, in the order played. A whole trick counts as still there."""
    return dict(hand.plays[-(len(hand.plays) % 4 or 4) :])


def winners(stage):
    return {hand.to_act for hand in stage.after}


def bids(hand):
    return {seat: int(call) for seat, call in hand.calls if call != "pass"}


def lowest_bid(hand):
    return next(action for action in hand.legal if action != "pass")


def answer(stage):
    (only,) = stage.step.right
    return int(only)


def suits_of(cards):
    return {card[0] for card in cards}


def test_first_hand():
    *_, tops, bid, trump, ace, diamond = stages("first-hand", 0)
    hand = tops.before[0]
    assert ranks(hand, "H") == RANKS[:6]
    assert list(tops.step.marks) == [f"H{rank}" for rank in RANKS[:6]]
    assert (len(hand.calls), bids(hand), hand.act("pass").thrown_in) == (3, {}, True)
    assert bid.after[0].phase == "trump"
    assert sorted(shape(hand))[-2] < 6
    assert trump.after[0].trump == "H"
    assert all(suits_of(trick(after).values()) == {"C"} for after in ace.after)
    assert (winners(ace), winners(diamond)) == ({ME}, {LAYLA})
    # Two tricks are in and the six top trumps are to come, so the bid cannot fail.
    assert {(h.tricks, ranks(h, "H")) for h in diamond.after} == {((1, 0, 1, 0), RANKS[:6])}


def test_following():
    (follow,), (ruff,), (overruff,) = (stages("following", number) for number in range(3))
    assert winners(follow) == winners(ruff) == winners(overruff) == {ME}

    hand = follow.before[0]
    assert trick(hand) == {SAMIR: "D4", LAYLA: "D9", ABU_ZIAD: "DJ"}
    assert ranks(hand, hand.trump)
    assert {hand.act(card).to_act for card in ("D6", "D2")} == {ABU_ZIAD}

    hand = ruff.before[0]
    assert (trick(hand)[SAMIR], len(trick(hand)), hand.trump, ranks(hand, "C")) == (
        "CA",
        3,
        "H",
        "",
    )
    assert {card for card in hand.legal if hand.act(card).to_act == ME} == {"HK", "H4", "H3"}

    hand = overruff.before[0]
    assert trick(hand) == {SAMIR: "D5", LAYLA: "DK", ABU_ZIAD: "H7"}
    assert (hand.trump, ranks(hand, "D")) == ("H", "")
    assert {hand.act(card).to_act for card in hand.legal if card != "HJ"} == {ABU_ZIAD}


def test_counting():
    hands = [start("counting", number) for number in range(3)]
    counts, calls = zip(*(stages("counting", number) for number in range(3)), strict=True)
    assert [len(sure(hand)) for hand in hands] == [answer(count) for count in counts] == [4, 0, 6]
    strong, weak, long = hands
    assert (sure(strong), shape(strong)[0], bids(strong)) == (["SA", "SK", "SQ", "DA"], 5, {})
    assert ranks(strong, "H").startswith("K")
    assert sum(card[1] in "KQJ" for card in weak.held[ME]) == 4
    assert max(shape(weak)) == 4
    assert (LAYLA, "pass") in weak.calls
    assert bids(weak) == bids(long) == {ABU_ZIAD: 7}
    assert (ranks(long, "H"), ranks(long, "D")) == ("AKQJ83", "AK4")
    assert [call.step.right for call in calls] == [
        (lowest_bid(strong),),
        ("pass",),
        (lowest_bid(long),),
    ]


def test_choosing_trump():
    long, equal, seven = (start("choosing-trump", number) for number in range(3))
    assert (shape(long), ranks(long, "S")) == ([3, 6, 2, 2], "AK4")
    assert answer(stages("choosing-trump", 0)[1]) == len(ranks(long, "H", *OTHERS))
    assert (shape(equal), ranks(equal, "D")) == ([5, 1, 5, 2], "KQJT9")
    assert (ranks(equal, "S")[0], ranks(equal, "S", *OTHERS)) == ("7", "AKQJT986")
    assert ranks(equal, "H")[0] == ranks(equal, "C")[0] == "A"
    assert (shape(seven), ranks(seven, "S"), ranks(seven, "C")[0]) == ([3, 2, 1, 7], "AKQ", "T")
    assert [stages("choosing-trump", n)[0].after[0].trump for n in range(3)] == ["H", "D", "C"]


def test_drawing_trumps():
    first, count, second = stages("drawing-trumps", 0)
    hand = first.before[0]
    assert (hand.trump, ranks(hand, "S"), ranks(hand, "H")[:3]) == ("S", "AKQJ5", "AKQ")
    assert winners(first) == winners(second) == {ME}
    assert {len(ranks(after, "S", *OTHERS)) for after in first.after} == {answer(count)} == {5}
    assert {(len(ranks(h, "S", *OTHERS)), shape(h)[0]) for h in second.after} == {(2, 3)}

    hand = start("drawing-trumps", 1)
    assert (hand.trump, hand.tricks[ME], shape(hand)) == ("S", 3, [3, 3, 2, 2])
    assert (ranks(hand, "S", *OTHERS), ranks(hand, "H")) == ("", "KQJ")

    hand = start("drawing-trumps", 2)
    assert (bids(hand), hand.trump, trick(hand)[ME], sure(hand)) == ({LAYLA: 8}, "H", "CA", [])
    assert suits_of(stages("drawing-trumps", 2)[0].step.right) == {"H"}


def test_signals():
    for number, drawer, wanted in [(0, LAYLA, "D"), (2, SAMIR, "C")]:
        hand = start("signals", number)
        assert next(iter(trick(hand).items())) == (drawer, f"{hand.trump}K")
        assert list(bids(hand)) == [drawer]
        assert not ranks(hand, hand.trump)
        assert suits_of(card for seat, card in hand.plays if seat == ME) == {hand.trump}
        assert sure(hand) == [f"{wanted}A", f"{wanted}K"]
        assert all(card[1] not in "AKQJ" for card in hand.held[ME] if card[0] != wanted)
        assert stages("signals", number)[-1].step.right == (f"{wanted}3", f"{wanted}2")
    assert (ranks(hand, "S")[0], shape(hand)) == ("9", [5, 0, 3, 4])

    hand = start("signals", 1)
    assert (hand.trump, ranks(hand, "S", *OTHERS), trick(hand)[ABU_ZIAD]) == ("S", "", "H2")
    assert [card for seat, card in hand.plays if seat == LAYLA and card[0] != "S"] == ["C3"]
    assert all(card[1] not in "AKQJ" for card in hand.held[ME] if card[0] != "S")
    assert ranks(hand, "C", LAYLA).startswith("AK")


def test_high_cards():
    cheap, partners, no_ruff, guard = (stages("high-cards", number)[0] for number in range(4))
    assert {len(trick(stage.before[0])) for stage in (cheap, partners, no_ruff, guard)} == {3}
    assert [winners(stage) for stage in (cheap, partners, no_ruff)] == [{ME}, {LAYLA}, {LAYLA}]

    hand = cheap.before[0]
    assert (trick(hand)[ABU_ZIAD], hand.act("H4").to_act) == ("HJ", ABU_ZIAD)
    assert (ranks(hand, "H"), ranks(hand, "H", *OTHERS)[0]) == ("AQ4", "K")
    assert (trick(partners.before[0])[LAYLA], ranks(partners.before[0], "D")) == ("DQ", "A43")

    hand = no_ruff.before[0]
    assert (trick(hand)[LAYLA], ranks(hand, "C"), hand.trump) == ("CA", "", "S")
    assert {shape(after)[0] for after in no_ruff.after} == {3}

    hand = guard.before[0]
    assert (hand.trump, shape(hand), ranks(hand, "H")) == ("S", [0, 2, 6, 0], "K4")
    assert (ranks(hand, "H", *OTHERS)[0], winners(guard)) == ("A", {SAMIR})


def test_defending():
    count, second = stages("defending", 0)
    hand = second.before[0]
    assert bids(hand) == {ABU_ZIAD: 8}
    assert answer(count) == 13 - 8 + 1
    assert (trick(hand), ranks(hand, "H")) == ({ABU_ZIAD: "H6"}, "K43")

    hand = start("defending", 1)
    assert (trick(hand), ranks(hand, "C")) == ({LAYLA: "C5", ABU_ZIAD: "C7"}, "K42")

    hand = start("defending", 2)
    assert (bids(hand), hand.trump) == ({SAMIR: 8}, "S")
    assert hand.plays[:2] == ((SAMIR, "DA"), (LAYLA, "S2"))
    assert (trick(hand)[ME], ranks(hand, "D", LAYLA)) == ("CA", "")
    assert ranks(hand, "S", LAYLA)
    assert suits_of(stages("defending", 2)[0].step.right) == {"D"}


def test_syrian_41():
    trump, bid = stages("syrian-41", 0)
    hand = bid.before[0]
    assert (hand.deal.turned, hand.trump, *trump.step.right) == ("D7", "H", "H")
    assert (sure(hand), answer(bid), lowest_bid(hand)) == (["SA", "HA", "HK"], 3, "2")

    (bid,) = stages("syrian-41", 1)
    hand = bid.before[0]
    assert (hand.trump, list(bids(hand).values())) == ("S", [3, 2, 2])
    assert (sure(hand), answer(bid)) == (["SA", "SK", "SQ", "HA"], 4)
    assert [hand.act(call).thrown_in for call in "234"] == [True, True, False]

    (ruff,) = stages("syrian-41", 2)
    hand = ruff.before[0]
    assert (trick(hand)[LAYLA], hand.act("D2").to_act, ranks(hand, "C")) == ("CK", LAYLA, "")
    assert [(bids(hand)[seat], hand.tricks[seat]) for seat in (ME, LAYLA)] == [(2, 0), (2, 2)]
    assert winners(ruff) == {ME}


def test_egyptian_auction():
    order, opening = stages("egyptian-auction", 0)
    hand = opening.before[0]
    assert [bid for bid in hand.act("7H").legal if bid[0] == "7"] == ["7S", "7NT"]
    assert (order.step.right, shape(hand), hand.calls) == (("S",), [2, 5, 3, 3], ())

    hand = start("egyptian-auction", 1)
    assert hand.calls == ((LAYLA, "7H"), (ABU_ZIAD, "7S"))
    assert (ranks(hand, "S"), shape(hand)[1], "7H" in hand.legal) == ("84", 4, False)
    assert len(ranks(hand, "H", ME, LAYLA)) >= 8

    count, double = stages("egyptian-auction", 2)
    hand = double.before[0]
    assert (hand.calls[-1], answer(count)) == ((ABU_ZIAD, "9S"), 13 - 9 + 1)
    assert (ranks(hand, "S"), sure(hand)) == ("QJT9", ["HA", "HK", "DA"])

    hand = start("egyptian-auction", 3)
    assert hand.calls == ((LAYLA, "7C"), (ABU_ZIAD, "double"))
    assert (ranks(hand, "S"), ranks(hand, "C")) == ("QJT9742", "")


def test_no_trump():
    count, lead = stages("no-trump", 0)
    hand = lead.before[0]
    assert (hand.trump, sure(hand), answer(count)) == ("NT", ["SA", "HA", "DA"], 3)
    assert (ranks(hand, "C"), suits_of(lead.step.right)) == ("KQJT9", {"C"})

    count, lead = stages("no-trump", 1)
    hand = lead.before[0]
    assert sum(card[0] == "D" for _, card in hand.plays) == 11
    assert (ranks(hand, "D"), ranks(hand, "D", *OTHERS), answer(count)) == ("32", "", 0)
    assert (hand.tricks[ME], winners(lead)) == (3, {ME})

    hand = start("no-trump", 2)
    assert {(LAYLA, "7H"), (SAMIR, "7NT")} < set(hand.calls)
    assert (trick(hand)[SAMIR], trick(hand)[ME]) == ("DK", "DA")
    assert (ranks(hand, "H", LAYLA), ranks(hand, "H", SAMIR)[0]) == ("KQJT6", "A")
