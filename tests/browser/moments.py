"""Moments of a game that are worth a look, each as a staged table."""

from msgspec.structs import replace

from tarneeb.rules.cards import RANK
from tarneeb.rules.claims import sure_card
from tarneeb.tables.events import Claimed, Minded, Person, Seated
from tarneeb.tables.opening import open_practice
from tests.browser.staged import Staged
from tests.playing import NORMAL


def first(reached, preset="classic", choose=NORMAL.choose, **options):
    """The first opening deal in which such a moment comes."""
    for seed in range(2000):
        table = Staged(preset, seed, **options)
        table.play_until(lambda hand: reached(hand) or hand.phase == "over", choose)
        if reached(table.hand):
            return table
    raise AssertionError("no deal reaches that moment")


def my_bid(preset="classic", **options):
    """I am the dealer, and the other three have called."""

    def reached(hand):
        due = hand.phase == "bid" and hand.to_act == hand.deal.dealer == 0
        return due and any(call != "pass" for _, call in hand.calls)

    return first(reached, preset, **options)


def my_trump(**options):
    return first(lambda hand: hand.phase == "trump" and hand.to_act == 0, **options)


def egyptian(calls, dealer=3, **options):
    """After those calls, in a game with redoubles."""
    table = first(lambda hand: hand.deal.dealer == dealer, "egyptian", redouble=True, **options)
    return table.play(*calls.split())


def my_weak_hand(preset="classic", **options):
    def reached(hand):
        return hand.to_act == 0 and "redeal" in hand.legal

    return first(reached, preset, weak_hand=True, **options)


def my_card(preset="classic", on_table=3, **options):
    """In the first trick, with a choice of cards, and some that I may not play."""

    def reached(hand):
        return hand.to_act == 0 and len(hand.plays) == on_table and 1 < len(hand.legal) < 13

    return first(reached, preset, **options)


def forced_card():
    return first(lambda hand: hand.to_act == 0 and len(hand.plays) == 2 and len(hand.legal) == 1)


def sure_of_the_rest(seat):
    def reached(hand):
        leads = hand.to_act == seat and len(hand.plays) == 40
        return leads and sure_card(hand.view(seat)) is not None

    return first(reached)


def claimed_by(seat):
    return sure_of_the_rest(seat).happen(Claimed(seat))


def thrown_in(preset="classic"):
    return Staged(preset).play(*["pass" if preset == "classic" else "2"] * 4)


def hands_played(hands, preset="classic", **options):
    table = Staged(preset, target=61, **options)
    return table.play_until(
        lambda hand: (
            hand.phase == "over"
            and sum(not played.thrown_in for played in table.table.game.hands) == hands
        )
    )


def game_over(preset="classic"):
    table = Staged(preset, target=31)
    return table.play_until(lambda _: table.table.status == "finished")


def kaboot():
    """My team bids 7 and takes all 13, with every help from the opponents."""

    def choose(view):
        if view.phase == "bid":
            return "7" if view.seat == 0 else "pass"
        if view.seat % 2 == 0:
            return NORMAL.choose(view)
        return min(view.legal, key=lambda card: (card[0] == view.trump, RANK[card]))

    return first(lambda hand: hand.tricks[0] + hand.tricks[2] == 13, choose=choose)


def troubled(table):
    """One player is away, and bots play for another and for me."""
    table.away = {"left"}
    return table.happen(Minded(0, by_bot=True), Minded(2, by_bot=True))


def watched(table, place=None):
    """By me, who may be in line for a seat."""
    table.viewer = "a spectator"
    return table.watched_by(12, ["W" * 16] * (place or 0), place)


def helped(table):
    """Each of the others has asked for a hint."""
    table.table = replace(table.table, hinted=(1, 2, 3))
    return table


def practised(table):
    """The same position, at a practice table."""
    return table.happen(open_practice("me", 0, table.hand, "normal", table.random_hex))


def played_out(table):
    return table.play_until(lambda hand: hand.phase == "over")


def blind(table):
    return table.happen(Seated(0, replace(Person("me"), blind=True, minded=True)))
