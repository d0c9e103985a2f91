"""A seat's view from its own cards and the actions so far, with seat 3 dealing."""

from tarneeb import Deal, Hand, preset
from tarneeb.rules.cards import DECK, RANK, SEATS
from tarneeb.rules.notation import read_hand
from tarneeb.rules.tricks import winning_play
from tests.cards import after


def view_of(hand, actions, rules="classic", turned=None, scores=None, **house_rules):
    """Replays the actions on a whole deal that fits them, so the library checks the position."""
    actions = actions.split()
    cards = [action for action in actions if action in RANK]
    calls = " ".join(actions[: len(actions) - len(cards)])
    bidding = after(calls, rules, scores=scores, **house_rules)
    trump = {"S": "C", "C": "S", "H": "D", "D": "H"}[turned[0]] if turned else bidding.trump
    seat, plays, voids = bidding.to_act, [], set()
    for card in cards:
        plays.append((seat, card))
        if card[0] != (led := plays[(len(plays) - 1) // 4 * 4][1][0]):
            voids.add((seat, led))
        seat = (seat + 1) % 4 if len(plays) % 4 else winning_play(plays[-4:], trump)[0]
    held = [{card for player, card in plays if player == other} for other in SEATS]
    held[seat] = set(read_hand(hand))
    held[3] |= {turned} - {None}
    rest = [card for card in DECK if not any(card in cards for cards in held)]
    for card in sorted(rest, key=lambda card: -sum(suit == card[0] for _, suit in voids)):
        able = [other for other in SEATS if (other, card[0]) not in voids]
        min((held[other] for other in able), key=len).add(card)
    deal = Deal.read(3, [list(cards) for cards in held], turned)
    state = Hand.start(preset(rules, **house_rules), deal, scores)
    for action in actions:
        state = state.act(action)
    return state.view(seat)
