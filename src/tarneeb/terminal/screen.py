"""What the player is shown. It scrolls and wraps, so any width and any screen reader will do."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from tarneeb.coach.saying import in_english
from tarneeb.coach.verdicts import Advice
from tarneeb.rules.calls import CALLS, REDEAL, Bid, ThrownIn
from tarneeb.rules.cards import (
    NO_TRUMP,
    SEATS,
    SUIT_NAMES,
    SUITS,
    TRUMPS,
    Action,
    Play,
    Seat,
    team_of,
)
from tarneeb.rules.faces import RED, SIGNS, index_of, spoken
from tarneeb.rules.game import Game
from tarneeb.rules.hand import calls_in_words, why_thrown_in
from tarneeb.rules.scoresheet import stake_mark
from tarneeb.rules.tricks import winning_play
from tarneeb.rules.view import View, declared_in
from tarneeb.terminal.colours import with_red_suits
from tarneeb.terminal.sheet import sheet_of

ME = 0
NAMES = ("You", "Right", "Partner", "Left")

_PAUSE = 0.5
_IN_ASCII = str.maketrans("♠♥♦♣·’", "SHDC|'")
_THROWN_IN: dict[ThrownIn, str] = {
    "all_passed": "Everyone passed",
    "low_total": "The bids total too few",
    "weak_hand": "A player had too weak a hand",
}
_HELP = """\
Type a bid (7, or 7h in Egyptian Tarneeb), pass, a trump suit (s, h, d, c) or a card (as, 10h, K♠).
Where the rules have them, type double, redouble, redeal or nt.
A rank alone will do when only one card fits, and Enter plays your only card.
hint: what the coach would do
last: the last trick
score: the score sheet
quit: save and leave"""


class Screen:
    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)

    def say(self, words: str | Text, style: str = "", end: str = "\n") -> None:
        text = with_red_suits(words) if isinstance(words, str) else words
        if self._console.options.ascii_only:
            text.plain = text.plain.translate(_IN_ASCII)
        self._console.print(text, style=style, end=end)

    def say_whole(self, words: str) -> None:
        """Unbroken by line ends, so that it can be copied."""
        self._console.print(words, soft_wrap=True)

    @contextmanager
    def waiting(self, why: str) -> Iterator[None]:
        if not self._console.is_terminal:
            yield
            return
        with self._console.status(why, spinner="line"):
            yield

    def pause(self, thought_for: float) -> None:
        """Gives a person time to see each bot's move."""
        if self._console.is_terminal:
            time.sleep(max(0, _PAUSE - thought_for))

    def help(self) -> None:
        self.say(_HELP)

    def new_hand(self, number: int, view: View) -> None:
        self.say(f"\nHand {number} · {_does(view.dealer, 'deal')}", "bold")
        if view.turned:
            self.say(f"The dealer turns {spoken(view.turned)}.")
        if view.phase == "bid" and view.trump:
            self.say(f"Trump is {spoken(view.trump)}.")
        for seat, call in view.calls:
            self._call(seat, call)
        if view.trick:
            self._trick_heading(view)
            self._plays(view.trick)

    def before(self, view: View) -> None:
        if view.phase == "play" and not view.trick:
            self._trick_heading(view)

    def acted(self, seat: Seat, action: Action, view: View) -> None:
        """`view` is mine, just after."""
        if action in TRUMPS:
            named = "no-trump" if action == NO_TRUMP else f"{spoken(action)} as trump"
            self.say(f"{_does(seat, 'name')} {named}.")
        elif view.plays:
            self._plays([(seat, action)])
            if not view.trick:
                self._winner(view)
        else:
            self._call(seat, action)

    def my_turn(self, view: View) -> None:
        suits = [self._suit(view, suit) for suit in SUITS]
        one_line = Text("   ").join(suits)
        self.say(one_line if len(one_line) <= self._console.width else Text("\n").join(suits))

    def prompt(self, view: View) -> None:
        self.say(f"{_choices(view)}: ", "bold", end="")

    def hint(self, advice: Advice) -> None:
        self.say(f"Hint: {spoken(advice.action)}. {in_english(advice.reason)}", "cyan")
        if (count := advice.bidding) and count.levels:
            trump = "no trumps" if count.trump == NO_TRUMP else f"{spoken(count.trump)} as trump"
            self.say(
                f"With {trump}, count {count.trump_length:g} for length, "
                f"{count.top_cards:g} for top cards and {count.ruffs:g} for ruffs."
            )
            likely = [f"{lv.bid}: {lv.chance:.0%}" for lv in count.levels if lv.chance >= 0.005]
            self.say(f"Chance of making {', '.join(likely) or 'any bid: under 1%'}.")

    def last_trick(self, view: View) -> None:
        if len(view.plays) < 4:
            self.say("No trick has been taken yet.")
        else:
            self._plays(_last_trick(view))
            self._winner(view)

    def score(self, game: Game) -> None:
        self._console.print(sheet_of(game, NAMES, narrow=self._console.width < 60))

    def hand_over(self, game: Game) -> None:
        if why := why_thrown_in(game.hand):
            self.say(f"{_THROWN_IN[why]}, so the hand is thrown in.")
            return
        self.say("")
        self.score(game)
        if game.winner is not None:
            won = game.winner == team_of(ME)
            self.say("\nYou win!" if won else "\nThey win.", "bold green" if won else "bold")

    def _call(self, seat: Seat, call: Action) -> None:
        if isinstance(CALLS[call], Bid):
            self.say(f"{_does(seat, 'bid')} {spoken(call)}.")
        else:
            self.say(
                f"{_does(seat, 'ask')} for a redeal."
                if call == REDEAL.text
                else f"{_does(seat, call)}."
            )

    def _trick_heading(self, view: View) -> None:
        tricks, contract = view.tricks, declared_in(view)
        if contract:
            bids = {team_of(contract.bidder): f" of {contract.bid}{stake_mark(view)}"}
            taken = [
                f"{side} {sum(tricks[team::2])}{bids.get(team, '')}"
                for team, side in enumerate(("us", "them"))
            ]
        else:
            taken = [f"{NAMES[s]} {tricks[s]} of {dict(view.calls)[s]}" for s in SEATS]
        number = len(view.plays) // 4 + 1
        self.say(f"\nTrick {number} · {_trump(view.trump)} · {', '.join(taken)}", "bold")

    def _plays(self, plays: Sequence[Play]) -> None:
        for seat, card in plays:
            self.say(f"  {NAMES[seat]:8}{spoken(card):>3}")

    def _winner(self, view: View) -> None:
        winner = winning_play(_last_trick(view), view.trump)[0]
        self.say(f"  {_does(winner, 'take')} it.", "yellow" if team_of(winner) == 0 else "blue")

    def _suit(self, view: View, suit: str) -> Text:
        held = [card for card in view.hand if card[0] == suit]
        ranks = " ".join(map(index_of, held)) or "-"
        barred = view.phase == "play" and not set(held).intersection(view.legal)
        style = f"{'dim' if barred else 'bold'} {'red' if suit in RED else ''}"
        return Text.assemble((f"{SIGNS[suit]} {ranks}", style))


def _does(seat: Seat, verb: str) -> str:
    ending = "" if seat == ME else "es" if verb.endswith("s") else "s"
    return f"{NAMES[seat]} {verb}{ending}"


def _trump(trump: str | None) -> str:
    return "no-trump" if trump == NO_TRUMP else f"trump {spoken(trump or '')}"


def _last_trick(view: View) -> Sequence[Play]:
    return view.plays[: len(view.plays) - len(view.trick)][-4:]


def _choices(view: View) -> str:
    if view.phase == "trump":
        *others, last = map(str.lower, view.legal)
        return f"Name trump ({', '.join(others)} or {last})"
    if view.phase == "bid":
        return f"Your bid ({calls_in_words(view.legal)})"
    if len(view.legal) == 1:
        return f"Your card (Enter for {spoken(view.legal[0])})"
    if view.legal == view.hand:
        return "Your card" if view.trick else "Your lead"
    return f"Your card ({SUIT_NAMES[view.legal[0][0]]})"
