"""`tarneeb review`: judge a record's decisions."""

import json
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

from typer import Option

from tarneeb.cli.files import RecordFile, open_record
from tarneeb.cli.options import Jobs, Language, whole
from tarneeb.cli.stopping import stop_as_on_ctrl_c
from tarneeb.records.record import Record
from tarneeb.rules.cards import SEATS, Seat
from tarneeb.rules.errors import UnreadableError, quoted
from tarneeb.rules.notation import plain
from tarneeb.terminal.review_words import ARABIC, ENGLISH, Words

if TYPE_CHECKING:
    from tarneeb.coach.reviews import Reviewed


def review(
    file: RecordFile,
    seat: Annotated[
        str | None, Option(metavar="WHO", help="Only this player: a name, or a seat from 0 to 3.")
    ] = None,
    hand: Annotated[
        list[int] | None, whole("Only this hand, the first being 1. Repeatable.")
    ] = None,
    every: Annotated[
        bool, Option("--all", help="Show good decisions too, and those that a bot made.")
    ] = False,
    language: Annotated[Language, Option(case_sensitive=False, help="The coach's.")] = Language.EN,
    jobs: Jobs = None,
    as_json: Annotated[bool, Option("--json", help="Print every decision as JSON.")] = False,
) -> None:
    """Judge the decisions in a game record, each on what its player could see."""
    record, words = open_record(file), ARABIC if language == Language.AR else ENGLISH
    only, hands = None if seat is None else _seat_of(record, seat), _hands_of(record, hand)

    stop_as_on_ctrl_c()
    from tarneeb.arena.workers import cores
    from tarneeb.coach import reviews
    from tarneeb.terminal.progress import progress_bar
    from tarneeb.terminal.review import Sheet

    turns = reviews.turns_in(record, hands, only)
    wanted = [turn for turn in turns if as_json or every or not turn.by_bot]
    with (
        progress_bar() as bar,
        closing(reviews.review(wanted, jobs or cores())) as judging,
    ):
        reviewed = list(bar.track(judging, total=len(wanted), description=words.judging))
    if as_json:
        print(json.dumps({"decisions": [_as_json(each, words) for each in reviewed]}))
    else:
        sheet = Sheet(record, words, only, every)
        sheet.show(hands, reviewed, by_bots=sum(turn.by_bot for turn in turns))


def _seat_of(record: Record, who: str) -> Seat:
    if plain(who) in map(str, SEATS):
        return int(plain(who))
    name = plain(who).casefold()
    named = [seat for seat in SEATS if name and plain(record.players[seat]).casefold() == name]
    if len(named) != 1:
        players = ", ".join(f"{seat} is {quoted(record.players[seat])}" for seat in SEATS)
        fault = "more than one player" if named else "no player"
        raise UnreadableError(f"{fault} is called {quoted(who)}; give a seat: {players}")
    return named[0]


def _hands_of(record: Record, numbers: list[int] | None) -> list[int]:
    count = len(record.game.hands)
    for number in numbers or ():
        if not 1 <= number <= count:
            has = f"hands 1 to {count}" if count > 1 else "only hand 1" if count else "no hands"
            raise UnreadableError(f"there is no hand {quoted(number)}: the record has {has}")
    return [index for index in range(count) if not numbers or index + 1 in numbers]


def _as_json(reviewed: "Reviewed", words: Words) -> dict[str, object]:
    turn, judged = reviewed
    return {
        "hand": turn.hand,
        "index": turn.decision.at,
        "seat": turn.decision.seat,
        "action": judged.action,
        "best": judged.best,
        "loss": judged.loss,
        "grade": judged.grade,
        "win_chance": judged.win_chance,
        "win_loss": judged.win_loss,
        "reason": judged.reason and words.say(judged.reason),
        "by_bot": turn.by_bot,
    }
