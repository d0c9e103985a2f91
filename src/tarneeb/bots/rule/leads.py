"""Choosing a lead: the first of these plans that applies."""

from tarneeb.bots.rule.facts import Facts
from tarneeb.bots.rule.signals import asked_suit, opened_suit
from tarneeb.rules.cards import RANK, Card, Suit


def lead(facts: Facts) -> Card:
    """Of touching honours it is the highest, so that partner can place the others."""
    card = _planned_lead(facts)
    top = next(each for each in facts.mine[card[0]] if facts.touching(each, card))
    return top if RANK[top] >= RANK["SJ"] else card


def _planned_lead(facts: Facts) -> Card:
    sides = [s for s, cards in facts.mine.items() if s != facts.trump and _may_lead(facts, cards)]
    if not sides or should_draw_trumps(facts):
        return _card_from(facts, facts.trump)
    safe = [suit for suit in sides if not any(facts.will_ruff(o, suit) for o in facts.opponents)]
    if facts.no_trump:
        return _no_trump_lead(facts, sides)
    plans = (_answer_signal, _cash_master, _give_ruff, _partners_suit, _return_suit)
    suit = next(filter(None, (plan(facts, safe) for plan in plans)), None)
    return _card_from(facts, suit or max(safe or sides, key=lambda suit: _promise(facts, suit)))


def _no_trump_lead(facts: Facts, suits: list[Suit]) -> Card:
    """Winners keep, as nothing can trump them, so first set up a long suit."""
    tops = {suit: sum(map(facts.is_master, facts.mine[suit])) for suit in suits}
    running = [
        s
        for s in suits
        if tops[s] >= min(len(facts.mine[s]), (len(facts.out[s]) + 1) // 2, 3) and tops[s]
    ]
    long = [suit for suit in running if len(facts.mine[suit]) > 2]
    if long or 2 * sum(tops.values()) >= facts.tricks_left:
        return facts.mine[max(long or suits, key=tops.__getitem__)][0]
    theirs = {suit for seat in facts.opponents for suit in facts.suits_bid[seat]}
    theirs |= {opened_suit(facts.view, seat) or "" for seat in facts.opponents}

    def promise(suit: Suit) -> float:
        honours = sum(RANK[card] >= RANK["ST"] for card in facts.mine[suit])
        return len(facts.mine[suit]) + 0.4 * honours - 2 * (suit in theirs)

    suit = _partners_suit(facts, suits) or _return_suit(facts, suits) or max(suits, key=promise)
    cards = facts.mine[suit]
    from_the_top = _heads_sequence(facts, cards) or (tops[suit] and len(cards) < 4)
    return cards[0] if from_the_top or tops[suit] > 1 else cards[-1]


def should_draw_trumps(facts: Facts) -> bool:
    mine, out = facts.mine[facts.trump], facts.out[facts.trump]
    if not mine or not facts.opponents_may_have_trumps:
        return False
    master = facts.is_master(mine[0])
    if facts.declarer == facts.seat:
        return master or (len(out) > 1 and len(mine) > 1)
    if facts.declarer == facts.partner:
        return facts.may_hold(facts.partner, facts.trump) and len(out) > 2
    return master and len(mine) >= len(out) / 2 and not _helping(facts)


def _may_lead(facts: Facts, cards: list[Card]) -> bool:
    return bool(cards) and cards[0] in facts.view.legal


def _helping(facts: Facts) -> bool:
    return bool(facts.needs[facts.partner]) and not facts.needs[facts.seat]


def _answer_signal(facts: Facts, suits: list[Suit]) -> Suit | None:
    asked = asked_suit(facts.view, facts.partner)
    return asked if asked in suits else None


def _cash_master(facts: Facts, suits: list[Suit]) -> Suit | None:
    if _helping(facts) and (ruff := _give_ruff(facts, suits)):
        return ruff
    masters = [suit for suit in suits if facts.is_master(facts.mine[suit][0])]
    return max(masters, key=lambda suit: len(facts.out[suit]), default=None)


def _give_ruff(facts: Facts, suits: list[Suit]) -> Suit | None:
    return next((suit for suit in suits if facts.will_ruff(facts.partner, suit)), None)


def _partners_suit(facts: Facts, suits: list[Suit]) -> Suit | None:
    named = facts.suits_bid[facts.partner]
    return next((s for s in named if s in suits and facts.may_hold(facts.partner, s)), None)


def _return_suit(facts: Facts, suits: list[Suit]) -> Suit | None:
    opened = opened_suit(facts.view, facts.partner)
    return opened if opened in suits else None


def _promise(facts: Facts, suit: Suit) -> float:
    """How much there is to gain, and how little to lose, by opening a suit."""
    cards = facts.mine[suit]
    above = sum(RANK[card] > RANK[cards[0]] for card in facts.out[suit])
    if _heads_sequence(facts, cards):
        return 3 - above
    if len(cards) == 1 and facts.mine[facts.trump] and facts.declarer != facts.seat:
        return 2.5 if RANK[cards[0]] < RANK["SQ"] else -1
    return -0.1 * len(cards) - (above == 1) - 0.5 * (above == 2)


def _heads_sequence(facts: Facts, cards: list[Card]) -> bool:
    return len(cards) > 1 and RANK[cards[1]] >= RANK["ST"] and facts.touching(cards[0], cards[1])


def _card_from(facts: Facts, suit: Suit) -> Card:
    cards = facts.mine[suit]
    if _helping(facts) and suit != facts.trump and facts.will_ruff(facts.partner, suit):
        return cards[-1]
    return cards[0] if facts.is_master(cards[0]) or _heads_sequence(facts, cards) else cards[-1]
