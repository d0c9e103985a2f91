"""Every screen of the table, by name."""

from tarneeb.rules.calls import CALLS, Bid
from tests.browser import moments
from tests.browser.seated import change_settings
from tests.browser.staged import PLAYERS

WIDEST, ARABIC = "W" * 16, "عبدالرحمن الشيشي"
LOW = (-24, -18, 38, -30)
DOUBLED = "7C 10NT 11H 12NT double pass pass 13NT double redouble"
HINT = [".hint-button", ".hint-line"]
LONG_REASON = {
    "code": "long",
    "en": "Your partner already wins the trick with the [HK], so play low and keep the [HA] back.",
    "ar": "شريكك يربح اللمّة بورقة [HK]، فالعب ورقة صغيرة واحتفظ بورقة [HA] إلى لمّة لاحقة.",
}


def later_trick(preset="classic"):
    return moments.first(lambda hand: len(hand.plays) == 7 and hand.to_act != 0, preset)


def bids_made(dealer):
    def reached(hand):
        return hand.deal.dealer == dealer and hand.to_act == 0

    return moments.first(reached, "syrian41", scores=LOW)


def doubled_play():
    table = moments.egyptian(f"{DOUBLED} pass pass", scores=(-38, -27))
    return table.play_until(lambda hand: len(hand.plays) == 7)


# Each is a staged table, and what to tap once it is shown.
SCREENS = {
    "auction": (lambda: moments.my_bid(clock=30), [".pad-key:enabled"]),
    "naming trump": (moments.my_trump, [".pad-key"]),
    "my card": (lambda: moments.my_card(scores=(-38, -27)), []),
    "dimmed card": (moments.my_card, ['[data-offer="dimmed"] >> nth=-1']),
    "their card": (later_trick, []),
    "last trick": (later_trick, [".last-trick-button"]),
    "menu": (later_trick, [".bar-menu"]),
    "claim": (lambda: moments.sure_of_the_rest(0), []),
    "claimed": (lambda: moments.claimed_by(1), []),
    "thrown in": (moments.thrown_in, []),
    "end of a hand": (lambda: moments.hands_played(6), []),
    "score sheet": (lambda: moments.hands_played(4), [".bar-score"]),
    "kaboot": (moments.kaboot, []),
    "end of the game": (moments.game_over, []),
    "own bids": (lambda: moments.my_bid("syrian41", scores=LOW), [".pad-key:enabled"]),
    "own bids, dealer aside": (lambda: bids_made(dealer=3), []),
    "own bids, dealer across": (lambda: bids_made(dealer=2), []),
    "own bids, my card": (lambda: moments.my_card("syrian41", scores=LOW), []),
    "own bids, their card": (lambda: later_trick("400"), []),
    "own bids, thrown in": (lambda: moments.thrown_in("syrian41"), []),
    "own bids, end of a hand": (
        lambda: moments.hands_played(3, "syrian41-transfer", scores=LOW),
        [],
    ),
    "own bids, score sheet": (lambda: moments.hands_played(3, "400"), [".bar-score"]),
    "own bids, end of the game": (lambda: moments.game_over("400"), []),
    "naming no-trump": (lambda: moments.my_trump(no_trump=True), ['[data-key="NT"]']),
    "weak hand": (moments.my_weak_hand, ['[data-key="redeal"]']),
    "weak hand, thrown in": (lambda: moments.my_weak_hand().play("redeal"), []),
    "Egyptian auction": (
        lambda: moments.egyptian("10NT 12NT double", clock=30, dealer=0),
        ['[data-key="NT"]'],
    ),
    "Egyptian, redoubled": (lambda: moments.egyptian(DOUBLED, dealer=0), []),
    "Egyptian, weak hand": (lambda: moments.my_weak_hand("egyptian"), ['[data-key="redeal"]']),
    "Egyptian, whole auction": (lambda: moments.egyptian(DOUBLED), ["button:has(.icon-auction)"]),
    "Egyptian, play": (doubled_play, []),
    "Egyptian, end of a hand": (lambda: moments.played_out(doubled_play()), []),
    "Egyptian, score sheet": (lambda: moments.played_out(doubled_play()), [".bar-score"]),
    "Egyptian, hint": (lambda: moments.egyptian("7C 7NT double", dealer=0), HINT),
    "larger cards, hint, Egyptian": (lambda: moments.egyptian("7C 7NT double", dealer=0), HINT),
    "away and minded": (lambda: moments.troubled(moments.my_card("syrian41")), []),
    "Arabic names": (lambda: later_trick("syrian41"), []),
    "Arabic names, the end": (lambda: moments.game_over("400"), []),
    "blind": (lambda: moments.blind(later_trick()), []),
    "watching": (lambda: moments.watched(moments.my_card(scores=(-38, -27))), []),
    "watching own bids": (lambda: moments.watched(moments.my_card("syrian41"), place=2), []),
    "watching the end": (lambda: moments.watched(moments.game_over(), place=10), []),
    "company": (
        lambda: later_trick().watched_by(2, [WIDEST]),
        [".bar-menu", "dialog button:has(.icon-eye)"],
    ),
    "practice": (lambda: moments.practised(moments.my_bid("syrian41")), []),
    "practice, the end": (lambda: moments.played_out(moments.practised(later_trick())), []),
    "hint, auction": (moments.my_bid, HINT),
    "hint, my card": (moments.my_card, HINT),
    "larger cards, hint, auction": (moments.my_bid, HINT),
    "larger cards, hint, trump": (moments.my_trump, HINT),
    "larger cards, hint, own bids": (lambda: moments.my_bid("syrian41", scores=LOW), HINT),
    "larger cards, hint, own card": (lambda: moments.my_card("syrian41", scores=LOW), HINT),
    "larger cards, own bids": (lambda: bids_made(dealer=3), []),
}


def widest_hint(view):
    bids, by_trump = [call for call in map(CALLS.get, view.legal) if isinstance(call, Bid)], {}
    for bid in bids:
        level = {"bid": bid.tricks, "chance": 1 - bid.tricks / 14}
        by_trump.setdefault(bid.trump, []).append(level)
    counted = {"trump": "H", "trump_length": 1.5, "top_cards": 3.5, "ruffs": 0.5, "standing": None}
    levels = by_trump.pop(None, None) or by_trump.get("H")
    bidding = counted | {"levels": levels, "by_trump": by_trump} if bids else None
    action = bids[-1].text if bids else view.legal[-1]
    return {"action": action, "reason": LONG_REASON, "options": [], "bidding": bidding}


def show(screen, page, server):
    """At its fullest: with hints allowed and asked for, and with spectators."""
    stage, taps = SCREENS[screen]
    table = stage()
    if table.table.shuffles:
        moments.helped(table.allow_hints() if table.gallery else table.watched_by(12).allow_hints())
    table.names = dict.fromkeys(PLAYERS, ARABIC if "Arabic names" in screen else WIDEST)
    table.deaf = True
    page.unroute("**/hint")
    page.route("**/hint", lambda asked: asked.fulfill(json=widest_hint(table.hand.view(0))))
    table.show(page, server)
    change_settings(page, largeCards="larger cards" in screen)
    for tap in taps:
        page.locator(tap).first.click(position={"x": 15, "y": 20})
    return table
