"""What a bot says to each state of its table."""

from collections.abc import Callable
from typing import Any, TypeAlias

from tarneeb.arena.entrants import Entrant
from tarneeb.arena.match import checked_choice
from tarneeb.bots.levels import Bot
from tarneeb.records.views import read_view
from tarneeb.remote.routes import ServerError
from tarneeb.rules.cards import Seat, team_of

Message: TypeAlias = dict[str, Any]


class BotSeat:
    """With `games`, it asks for rematches until it has played so many."""

    def __init__(
        self,
        entrant: Entrant,
        bot: Bot,
        seat: Seat | None,
        ms: int,
        games: int | None,
        report: Callable[[str], None],
    ) -> None:
        self._entrant, self._bot, self._wanted, self._ms = entrant, bot, seat, ms
        self._games, self.report = games, report
        self._seated = self._waiting = False
        self._begun: set[str] = set()
        self._finished: set[str] = set()
        self._deal_reported: int | None = None

    def follow(self, state: Message) -> None:
        if state["you"] is None:
            if self._seated:
                raise ServerError("the bot has lost its seat")
            if self._must_wait(state) and not self._waiting:
                self._waiting = True
                self.report("Waiting for this hand to end.")
            return
        if not self._seated:
            self._seated = True
            self.report(f"In seat {state['you']}. Ctrl-C leaves the table.")
        if state["status"] == "playing":
            self._begun.add(state["game"])
        result = state["result"]
        if result and result["proof"]["number"] != self._deal_reported:
            self._deal_reported = result["proof"]["number"]
            self.report(f"Deal {self._deal_reported}: {' : '.join(map(str, result['totals']))}")
        if state["status"] == "finished" and state["game"] in self._begun - self._finished:
            self._finished.add(state["game"])
            won = result["winner"] == team_of(state["you"])
            self.report(f"The bot's team {'won' if won else 'lost'}.")

    def is_done(self, state: Message) -> bool:
        """Unless it was told how many games to play, it stays while a person might want another."""
        if self._games is not None:
            return len(self._finished) >= self._games
        people = any(sitter and not sitter["bot"] for sitter in state["seats"])
        return state["status"] == "finished" and self._seated and not people

    def question(self, state: Message) -> Message | None:
        """The message that this state calls for, short of the bot's choice."""
        if state["you"] is None:
            sit = {"type": "sit", "seat": self._wanted, "bot": True}
            return None if self._must_wait(state) else sit
        if state["status"] == "finished":
            return {"type": "rematch"} if self._games else None
        if state["status"] == "waiting":
            return None
        if state["seats"][state["you"]]["minded"]:
            return {"type": "take_back"}
        if state["view"]["to_act"] is None:
            return {"type": "ready", "deal": state["next_deal"]["number"]}
        return {"type": "act", "ply": state["ply"]} if state["view"]["legal"] else None

    def answer(self, state: Message, question: Message) -> Message:
        if question["type"] != "act":
            return question
        ms = self._ms if state["ms_left"] is None else min(self._ms, state["ms_left"] // 2)
        action = checked_choice(self._entrant, self._bot, read_view(state["view"]), ms)
        return question | {"action": action}

    def _must_wait(self, state: Message) -> bool:
        """A seat that is given up changes hands only between deals."""
        free = state["free"] if self._wanted is None else self._wanted in state["free"]
        return bool(free) and state["status"] == "playing" and state["view"]["to_act"] is not None
