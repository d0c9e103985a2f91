"""Which card to give up, on a trick that we leave to someone else."""

from tarneeb.bots.rule.facts import Facts
from tarneeb.bots.rule.signals import HIGHEST_LOW_CARD, signal_due
from tarneeb.rules.cards import RANK, Card, Suit


def cheapest(facts: Facts) -> Card:
    """The lowest of the suit led; failing that, the side card that will be missed least."""
    legal = facts.view.legal
    suits = [suit for suit, cards in facts.mine.items() if cards and cards[-1] in legal]
    sides = [suit for suit in suits if suit != facts.trump] or suits
    if signal_due(facts.view) and (wanted := wanted_suit(facts)):
        return facts.mine[wanted][-1]
    return facts.mine[min(sides, key=lambda suit: _cost(facts, suit))][-1]


def wanted_suit(facts: Facts) -> Suit | None:
    """The side suit that we would like led, among those with a low card to say so."""

    def strength(suit: Suit) -> float:
        cards = facts.mine[suit]
        tops = sum(0.4 ** _higher_out(facts, card) for card in cards[:-1])
        return tops + 0.02 * len(cards)

    spare = [
        suit
        for suit, cards in facts.mine.items()
        if suit != facts.trump and cards and RANK[cards[-1]] <= HIGHEST_LOW_CARD
    ]
    return max(spare, key=strength, default=None)


def _cost(facts: Facts, suit: Suit) -> float:
    cards = facts.mine[suit]
    low = cards[-1]
    cost = RANK[low] / 100 + (RANK[low] >= RANK["SQ"]) + 0.8 * 0.4 ** _higher_out(facts, low)
    above = _higher_out(facts, cards[0])
    if above == len(cards) - 1 and above in (1, 2):
        cost += 0.5 / above  # It guards an honour.
    if facts.mine[facts.trump] and len(cards) <= 2:
        cost -= 0.15 / len(cards)  # It brings a ruff nearer.
    if facts.no_trump and above <= 1 and len(cards) > len(facts.out[suit]) / 2:
        cost += 0.4  # It may become a winner.
    return cost


def _higher_out(facts: Facts, card: Card) -> int:
    return sum(RANK[other] > RANK[card] for other in facts.out[card[0]])
