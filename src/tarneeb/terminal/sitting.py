"""One game, turn by turn, between a person and three bots."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from tarneeb.bots.levels import Bot
from tarneeb.records.record import HandNotes, Record
from tarneeb.rules.cards import Action, Seat
from tarneeb.rules.errors import TarneebError
from tarneeb.rules.game import Game
from tarneeb.rules.view import View
from tarneeb.terminal.answers import action_in, request_in, typed_line
from tarneeb.terminal.screen import ME, Screen


class Sitting:
    """`record` is whole at every moment, so the game can be saved however it stops."""

    def __init__(
        self, record: Record, bots: Mapping[Seat, Bot], screen: Screen, seed: int | None, ms: int
    ) -> None:
        self.record = record
        self._bots, self._screen, self._seed, self._ms = bots, screen, seed, ms

    @property
    def _game(self) -> Game:
        return self.record.game

    def play(self, between_hands: Callable[[], object]) -> None:
        """Raises EOFError if the player leaves before the end."""
        while self._game.winner is None:
            if self._game.to_act is None:
                rng = None if self._seed is None else f"{self._seed}/{len(self._game.hands)}"
                self.record = replace(self.record, game=self._game.deal(Random(rng)))
            self._screen.new_hand(len(self._game.hands), self._game.view(ME))
            while (seat := self._game.to_act) is not None:
                self._take_turn(seat)
            self._screen.hand_over(self._game)
            between_hands()

    def _take_turn(self, seat: Seat) -> None:
        self._screen.before(self._game.view(ME))
        view, began = self._game.view(seat), time.monotonic()
        if seat == ME:
            action = self._ask(view)
        else:
            action = self._bots[seat].choose(view, self._ms)
            self._screen.pause(time.monotonic() - began)
        noted = self.record if seat == ME else self._noted("by_bot")
        self.record = replace(noted, game=self._game.act(action))
        self._screen.acted(seat, action, self._game.view(ME))

    def _ask(self, view: View) -> Action:
        screen = self._screen
        screen.my_turn(view)
        while True:
            screen.prompt(view)
            match request_in(line := typed_line()):
                case "quit":
                    raise EOFError
                case "help":
                    screen.help()
                case "last":
                    screen.last_trick(view)
                case "score":
                    screen.score(self._game)
                case "hint":
                    self._hint(view)
                case None:
                    try:
                        return action_in(line, view)
                    except TarneebError as error:
                        screen.say(str(error))

    def _hint(self, view: View) -> None:
        with self._screen.waiting("Thinking. The first time can take a minute."):
            from tarneeb.coach.judging import advise  # It loads the compiled search.

            advice = advise(view)
        self.record = self._noted("hinted")
        self._screen.hint(advice)

    def _noted(self, mark: str) -> Record:
        """The record, with the coming action marked."""
        hand, action = len(self._game.hands) - 1, len(self._game.hand.actions)
        notes = self.record.notes.get(hand, HandNotes())
        marks = {mark: tuple(sorted({*getattr(notes, mark), action}))}
        return replace(self.record, notes={**self.record.notes, hand: replace(notes, **marks)})  # type: ignore[arg-type]
