"""A review as a terminal shows it: each hand with its faults, then each player's totals."""

from collections import Counter
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from tarneeb.coach.chances import chance_to_win
from tarneeb.coach.reviews import Reviewed, Turn, lesson_of
from tarneeb.coach.verdicts import Grade, Judgement
from tarneeb.records.record import Record
from tarneeb.rules.cards import SEATS, SUITS, Action, Seat, team_of
from tarneeb.rules.faces import SIGNS, index_of
from tarneeb.rules.games import variant_of
from tarneeb.rules.hand import Hand
from tarneeb.rules.notation import printable
from tarneeb.rules.scoresheet import stake_mark
from tarneeb.rules.view import contracts_in, declared_in
from tarneeb.terminal.colours import with_red_suits
from tarneeb.terminal.review_words import Words

_FAULTS: dict[Grade, str] = {"inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}
_NAME_WIDTH = 16


class Sheet:
    """With `seat`, only that player's part; with `every`, good decisions and bots' too."""

    def __init__(self, record: Record, words: Words, seat: Seat | None, every: bool) -> None:
        self._game, self._words, self._seat, self._every = record.game, words, seat, every
        self._names = [
            printable(name).strip() or words.seat.format(at)
            for at, name in enumerate(record.players)
        ]
        self._console = Console(markup=False, emoji=False, highlight=False)

    def show(self, hands: Sequence[int], reviewed: Sequence[Reviewed], by_bots: int) -> None:
        rules = self._game.rules
        games = variant_of(rules).games
        game = next(name for name, presets in games.items() if rules.preset in presets)
        name = self._words.games.get(game, rules.preset)
        self._console.print(self._words.title.format(preset=name, target=rules.target))
        for index in hands:
            self._show_hand(index, [each for each in reviewed if each[0].hand == index])
        self._console.print()
        self._console.print(self._totals([each for each in reviewed if not each[0].by_bot]))
        if by_bots:
            self._console.print(f"\n{self._words.not_counted.format(by_bots)}", style="dim")

    def _show_hand(self, index: int, reviewed: Sequence[Reviewed]) -> None:
        hand, words = self._game.hands[index], self._words
        title = Text.assemble("\n", (words.hand.format(index + 1), "bold"), " · ")
        self._console.print(title + with_red_suits(self._outcome(hand)))
        if any(hand.points):
            self._console.print(self._chances(hand), style="dim")
        shown = [each for each in reviewed if self._every or each[1].grade != "good"]
        faults = self._decisions(shown) if shown else Text(words.no_faults, "green")
        for part in (self._cards(hand), faults)[: 2 if reviewed else 1]:
            self._console.print(Padding(part, (1, 0, 0, 2), expand=False))
        if lesson := lesson_of(reviewed):
            turn, judged = lesson
            heading = Text(words.lesson.format(when=self._when(turn)), "bold")
            self._console.print(Padding(heading + self._remarks(turn, judged), (1, 0, 0, 2)))

    def _when(self, turn: Turn) -> str:
        view = turn.decision.view
        return self._words.phases[view.phase].format(len(view.plays) // 4 + 1)

    def _outcome(self, hand: Hand) -> str:
        words, contract = self._words, declared_in(hand.view(None))
        if hand.thrown_in or hand.phase != "over":
            return words.thrown_in if hand.thrown_in else words.unfinished
        trump = words.spoken(hand.trump or "")
        if contract is None:
            return words.trump.format(trump=trump)
        name, took = self._names[contract.bidder], contract.taken(hand.tricks)
        return words.contract.format(
            name=name, bid=contract.bid, trump=trump + stake_mark(hand.view(None)), took=took
        )

    def _chances(self, hand: Hand) -> str:
        team = team_of(self._seat or 0)
        before, after = (
            abs(team - chance_to_win(hand.rules, s)) for s in (hand.scores, hand.totals)
        )
        names = self._words.team.format(*self._names[team::2])
        return self._words.chance.format(team=names, before=before, after=after)

    def _cards(self, hand: Hand) -> Table:
        """The deal and, for a seat that bid alone, its tricks out of its bid."""
        cards = Table.grid(_name_column(), padding=(0, 2))
        contracts = contracts_in(hand.view(None))
        bids = {each.bidder: each.bid for each in contracts if len(each.side) == 1}
        for seat, dealt in enumerate(hand.deal.hands):
            ranks = ([index_of(card) for card in dealt if card[0] == suit] for suit in SUITS)
            suits = (
                with_red_suits(f"{SIGNS[suit]} {''.join(held) or '-'}")
                for suit, held in zip(SUITS, ranks, strict=True)
            )
            result = [f"{hand.tricks[seat]}/{bids[seat]}"] if bids and hand.plays else []
            cards.add_row(self._names[seat], *suits, *result)
        return cards

    def _decisions(self, reviewed: Sequence[Reviewed]) -> Table:
        when, action, grade, loss = (Column(no_wrap=True) for _ in range(4))
        action.justify = loss.justify = "right"
        who = [_name_column()] if self._seat is None else []
        table = Table.grid(when, *who, action, grade, loss, Column(overflow="fold"), padding=(0, 2))
        for turn, judged in reviewed:
            style = _FAULTS.get(judged.grade, "green")
            best = judged.action == judged.best
            table.add_row(
                self._when(turn),
                *(self._names[turn.decision.seat] for _ in who),
                self._action(judged.action),
                Text(self._words.best if best else self._words.grades[judged.grade], style),
                f"{-judged.win_loss:.1%}" if judged.grade != "good" else "",
                self._remarks(turn, judged),
                style="dim" if turn.by_bot else None,
            )
        return table

    def _remarks(self, turn: Turn, judged: Judgement) -> Text:
        words, remarks = self._words, []
        if turn.by_bot or turn.hinted:
            remarks.append(Text(words.by_bot if turn.by_bot else words.hinted, "italic"))
        if judged.grade != "good":
            remarks.append(
                Text.assemble(words.better, self._action(judged.best), ".", style="bold")
            )
        if judged.reason:
            remarks.append(with_red_suits(words.say(judged.reason)))
        return Text(" ").join(remarks)

    def _action(self, action: Action) -> Text:
        return with_red_suits(self._words.spoken(action))

    def _totals(self, reviewed: Sequence[Reviewed]) -> Table:
        player, *figures = self._words.totals
        columns = (Column(figure, justify="right", overflow="fold") for figure in figures)
        table = Table(_name_column(player), *columns, box=box.SIMPLE_HEAD, show_edge=False)
        table.collapse_padding = True
        for seat in SEATS if self._seat is None else (self._seat,):
            own = [judged for turn, judged in reviewed if turn.decision.seat == seat]
            grades, lost = Counter(j.grade for j in own), sum(j.loss for j in own)
            counts = (str(grades[grade]) for grade in _FAULTS)
            table.add_row(self._names[seat], str(len(own)), *counts, f"{lost:.1f}")
        return table


def _name_column(header: str = "") -> Column:
    return Column(header, max_width=_NAME_WIDTH, no_wrap=True)
