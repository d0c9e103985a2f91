"""Playing to a trick that someone else has led."""

from tarneeb.bots.rule.discards import cheapest
from tarneeb.bots.rule.facts import Facts
from tarneeb.rules.cards import RANK, Card
from tarneeb.rules.tricks import beats, winning_play


def follow(facts: Facts) -> Card:
    best = winning_play(facts.trick, facts.trump)[1]
    winners = [card for card in facts.view.legal if beats(card, best, facts.trump)]
    if not winners:
        return cheapest(facts)
    card = _best_try(facts, sorted(winners, key=RANK.__getitem__))
    if facts.partner_is_winning:
        wanted = _should_overtake(facts, best, card)
    else:
        wanted = len(facts.trick) > 1 or _should_rise(facts, card)
    return card if wanted else cheapest(facts)


def _best_try(facts: Facts, winners: list[Card]) -> Card:
    """The lowest winner that is nearly as likely to stand as the highest."""
    ruffing = winners[0][0] != facts.trick[0][1][0]
    enough = facts.chance_to_stand(winners[-1]) - (0.3 if ruffing else 0.05)
    return next(card for card in winners if facts.chance_to_stand(card) >= enough)


def _should_overtake(facts: Facts, partners: Card, card: Card) -> bool:
    mine, theirs = facts.needs[facts.seat], facts.needs[facts.partner]
    if mine and not theirs and card[0] == facts.trick[0][1][0]:
        return True  # Partner has no use for the trick, and our own bid has.
    if facts.is_master(partners) and card[0] != partners[0]:
        return facts.chance_to_stand(partners) < 0.2 < facts.chance_to_stand(card) - 0.3
    gain = facts.chance_to_stand(card) - facts.chance_to_stand(partners)
    return gain > (0.5 if theirs and not mine else 0.2)


def _should_rise(facts: Facts, card: Card) -> bool:
    """Second hand plays low, unless it can ruff or is likely to take the trick."""
    if facts.needs[facts.partner] and not facts.needs[facts.seat]:
        led = facts.trick[0][1]
        if not facts.is_master(led) and not facts.needs[facts.opponents[0]]:
            return False  # Partner plays last, and needs the trick more.
    ruffing = card[0] != facts.trick[0][1][0]
    return ruffing or facts.chance_to_stand(card) > (0.2 if facts.is_master(card) else 0.9)
