"""A server with a coach, and games for it to review."""

import re

from tarneeb.tables.dealing import deal_next
from tarneeb.tables.events import Acted, Bot, Hinted
from tests.past_games import begun
from tests.playing import HTTP
from tests.serving import eventually

ONE_WORKER = {"TARNEEB_WORKERS": "1"}


def figure(server, name):
    """One of /metrics, which leaves out a counter that has never moved."""
    found = re.search(rf"^{re.escape(name)} (\S+)", HTTP.get(f"{server.url}/metrics").text, re.M)
    return float(found[1]) if found else 0


def await_coach(server):
    # A machine's first worker compiles the bots.
    eventually(lambda: figure(server, "tarneeb_bot_workers"), 300)
    return server


def careless_game(player, hands, seed=0, **rules):
    """`player`, in seat 0, bids sensibly and then plays any card.

    In each hand they ask for a hint on the second trick, and a bot plays the third for them.
    """
    bench = begun([player, None, None, None], seed, **rules)
    while hands and bench.table.status == "playing":
        if bench.table.game.to_act is None:
            bench.store(deal_next(bench.table, bench.random_hex))
        while (seat := bench.table.game.to_act) is not None:
            hand = bench.table.game.hand
            trick = len(hand.plays) // 4 + 1 if hand.phase == "play" else 0
            by_bot = isinstance(bench.table.seats[seat], Bot) or trick == 3
            action = bench.sensible() if by_bot or not trick else bench.rng.choice(hand.legal)
            bench.store([*[Hinted()] * (seat == 0 and trick == 2), Acted(action, by_bot)])
        hands -= not bench.table.game.hand.thrown_in
    return bench
