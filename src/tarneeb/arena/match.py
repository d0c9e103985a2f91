"""Duplicate play: the same cards twice, with the teams changing places."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import TypeAlias

from tarneeb.arena.entrants import Entrant
from tarneeb.bots.levels import Bot
from tarneeb.rules.cards import SEATS, Action
from tarneeb.rules.deal import Deal
from tarneeb.rules.errors import quoted
from tarneeb.rules.game import Game, team_lead
from tarneeb.rules.games import Rules
from tarneeb.rules.view import View

MOST_DEALS = 300
"""A game still going after so many deals is given up, and counts as half a win."""

Times: TypeAlias = Counter[float]
"""How many decisions took each number of milliseconds, to three figures."""


@dataclass(frozen=True, slots=True)
class Match:
    """`entrants` go by seat in the first half of each pair: A, B, A's partner, B's partner."""

    entrants: tuple[Entrant, ...]
    rules: Rules
    pairs: int = 500
    games: bool = False
    ms: int = 300
    seed: int = 1
    keeps_games: bool = False


@dataclass(slots=True)
class Pair:
    """`margin` is A's lead averaged over both halves: in points, or 1 for a game won."""

    number: int
    margin: float = 0
    deals: int = 0
    thrown_in: int = 0
    unfinished: int = 0
    times: tuple[Times, Times] = field(default_factory=lambda: (Counter(), Counter()))
    games: list[Game] = field(default_factory=list)  # Both halves, if the match keeps them.


def play_pair(match: Match, bots: Sequence[Bot], number: int) -> Pair:
    pair = Pair(number)
    for swapped, sign in enumerate((1, -1)):
        cards, game = Random(f"{match.seed}/{number}"), Game.start(match.rules)
        for _ in range(MOST_DEALS if match.games else 1):
            game = _play_hand(match, game.deal(_next_deal(game, cards)), bots, swapped, pair.times)
            if game.winner is not None:
                break
        if not match.games:
            pair.margin += sign * team_lead(game.scores) / 2
        elif game.winner is None:
            pair.unfinished += 1
        else:
            pair.margin += sign * (0.5 - game.winner)
        pair.deals += len(game.hands)
        pair.thrown_in += sum(hand.thrown_in for hand in game.hands)
        if match.keeps_games:
            pair.games.append(game)
    return pair


def _next_deal(game: Game, cards: Random) -> Deal:
    """Each seat gets the same cards in both halves, even once a redeal has moved the dealer."""
    deal, last = Deal.shuffled(cards), cards.randrange(13)
    dealer = deal.dealer if game.next_dealer is None else game.next_dealer
    return Deal(dealer, deal.hands, deal.hands[dealer][last])


def _play_hand(
    match: Match, game: Game, bots: Sequence[Bot], swapped: int, times: Sequence[Times]
) -> Game:
    hand, sitting = game.hand, [seat ^ swapped for seat in SEATS]
    while hand.to_act is not None:
        action = hand.legal[0]
        if len(hand.legal) > 1:
            who, view, start = sitting[hand.to_act], hand.view(hand.to_act), perf_counter()
            action = checked_choice(match.entrants[who], bots[who], view, match.ms)
            times[who % 2][float(f"{(perf_counter() - start) * 1000:.3g}")] += 1
        hand = hand.act(action)
    return Game(game.rules, game.start_scores, (*game.hands[:-1], hand))


def checked_choice(entrant: Entrant, bot: Bot, view: View, ms: int) -> Action:
    if (action := bot.choose(view, ms)) not in view.legal:
        had = " ".join(view.legal)
        fault = "illegal" if isinstance(action, str) else "not a string"
        raise entrant.fault(f"answered {quoted(action)}, which is {fault}: it had {had}")
    return action
