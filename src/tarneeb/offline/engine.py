"""The engine's one entry point, which takes a question as JSON and gives its answer as JSON."""

import secrets
from typing import assert_never

from msgspec import convert, json

from tarneeb.coach import lessons
from tarneeb.offline import puzzles, questions
from tarneeb.offline.playing import STRONGEST
from tarneeb.offline.tables import ME, LocalTable, open_game
from tarneeb.tables.commands import AskHint
from tarneeb.tables.events import Change
from tarneeb.tables.opening import open_practice
from tarneeb.tables.puzzles import posed, table_at
from tarneeb.tables.refusals import RefusedError

_read = json.Decoder(questions.Question).decode


class Engine:
    def __init__(self) -> None:
        self._table: LocalTable | None = None  # Kept only to spare replaying its log.

    def ask(self, question: str) -> str:
        try:
            return json.encode({"answer": self._answer(_read(question))}).decode()
        except RefusedError as refusal:
            return json.encode({"code": refusal.code}).decode()

    def _answer(self, question: questions.Question) -> object:
        match question:
            case questions.OpenGame(rules, levels, pace):
                return [open_game(rules, levels, pace)]
            case questions.OpenLesson(name, position):
                hand = lessons.lessons()[name].positions[position].hand
                return [open_practice(ME, lessons.LEARNER, hand, lessons.BOTS, secrets.token_hex)]
            case questions.OpenPuzzle(puzzle):
                return [table_at(puzzles.find(puzzle), ME, STRONGEST, secrets.token_hex)]
            case questions.Show():
                return self._at(question).show(question.name)
            case questions.Decide():
                return self._at(question).decide(question.command)
            case questions.GoOn():
                return self._at(question).go_on()
            case questions.NoteHint():
                return self._at(question).decide(AskHint(question.ply))
            case questions.Advise():
                return self._at(question).advise()
            case questions.Course():
                return lessons.course()
            case questions.NextPuzzle(game, theme, after, tried, level):
                return {"id": puzzles.next_for(game, theme, after, tried, level)}
            case questions.Pose(puzzle, name):
                return posed(puzzle, puzzles.find(puzzle), name, STRONGEST, secrets.token_hex)
            case questions.Mark(puzzle, action, level):
                return puzzles.mark(puzzle, action, level)
            case _:
                assert_never(question)

    def _at(self, question: questions.AtTable) -> LocalTable:
        log = convert(question.log, list[Change])
        if self._table is None or not self._table.follow(question.first, log):
            self._table = LocalTable(question.first, log)
        return self._table
