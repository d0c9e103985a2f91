"""The game record. Results are never stored: reading a record replays it."""

import json
from collections.abc import Mapping, Sequence, Sized
from dataclasses import asdict, dataclass, field
from os import PathLike
from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from tarneeb.records.fair import Proof
from tarneeb.records.reading import (
    MAX_BYTES,
    Fault,
    FaultyRecordError,
    Whole,
    at,
    read_json,
    shaped,
)
from tarneeb.rules.deal import Deal
from tarneeb.rules.errors import RecordError, UnreadableError, quoted
from tarneeb.rules.game import Game, dealt_afresh, game_html, game_text, is_afresh
from tarneeb.rules.notation import printable
from tarneeb.rules.presets import read_rules
from tarneeb.rules.scoresheet import SEAT_NAMES

FORMAT = "tarneeb-record"
VERSION = 1
PLAYER_FORMAT = "tarneeb-player"

_FOUR = Meta(min_length=4, max_length=4)


class _Version(Struct):
    version: Whole


class _Heading(Struct):
    rules: dict[str, Any]
    players: Annotated[list[str], _FOUR]
    hands: list[Any]
    start_scores: list[Whole] | None = None


class _SavedProof(Struct):
    label: str
    number: Whole
    commitment: str
    secret: str
    seeds: Annotated[tuple[str, ...], _FOUR]


class _SavedHand(Struct):
    dealer: Whole
    deal: Annotated[list[Any], _FOUR]
    actions: list[Any]
    turned: Any = None
    afresh: bool | None = None
    proof: _SavedProof | None = None
    by_bot: list[Whole] | None = None
    hinted: list[Whole] | None = None


@dataclass(frozen=True, slots=True)
class HandNotes:
    """What a server knows of a hand beyond its cards. The indexes point into its actions."""

    proof: Proof | None = None
    by_bot: tuple[int, ...] = ()
    hinted: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    """A game with its players' names, as it is saved in a file.

    Attributes:
        game: The game.
        players: By seat, the players' names.
        notes: By a hand's index in `game.hands`, its proof and what bots and hints did in it.

    >>> record = Record(Game.start("400"), ("Lina", "Omar", "Nour", "Sami"))
    >>> Record.loads(record.dumps()) == record
    True
    """

    game: Game
    players: Sequence[str] = ("", "", "", "")
    notes: Mapping[int, HandNotes] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not isinstance(self.game, Game):
            raise RecordError(f"a record is of a Game, not {quoted(self.game)}")
        listed = isinstance(self.players, Sized) and not isinstance(self.players, str)
        if not listed or len(self.players) != 4:
            raise RecordError(f"a game has four players' names, not {quoted(self.players)}")
        object.__setattr__(self, "players", _checked_names(self.players))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Reads a file, as `loads` reads text."""
        with open(path, "rb") as file:
            return cls.loads(file.read(MAX_BYTES + 1))

    @classmethod
    def loads(cls, text: str | bytes) -> Self:
        """Reads a record's JSON and replays it. Raises `RecordError` if it is not a legal game."""
        data = read_json(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            why = f'it lacks "format": "{FORMAT}"'
            if isinstance(data, dict) and data.get("format") == PLAYER_FORMAT:
                why = 'it is a player\'s download, in which each of "games" has a "record"'
            raise FaultyRecordError(f"it is not a game record: {why}", Fault("format"))
        with at("the record", Fault("heading")):
            if (version := shaped(data, _Version).version) != VERSION:
                newer = f"it is version {version}; this Tarneeb reads {VERSION}"
                raise FaultyRecordError(newer, Fault("version"))
            heading = shaped(data, _Heading)
            players = _checked_names(heading.players)
            game = Game.start(read_rules(heading.rules), heading.start_scores or None)
        notes = {}
        for index, hand in enumerate(heading.hands):
            with at(f"hand {index + 1}", Fault("hand", (index + 1,))):
                saved = shaped(hand, _SavedHand)
                game = _replay(game, saved)
                if (noted := _read_notes(saved)) != HandNotes():
                    notes[index] = noted
        return cls(game, players, notes)

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the record to a file, in UTF-8."""
        data = self.dumps().encode()
        with open(path, "wb") as file:
            file.write(data)

    def dumps(self) -> str:
        """The record as JSON, with a line for each hand."""
        game = self.game
        head = {"format": FORMAT, "version": VERSION, "rules": game.rules.to_json()}
        head["players"] = self.players
        if any(game.start_scores):
            head["start_scores"] = game.start_scores
        hands = ",".join(
            "\n  " + json.dumps(_saved(game, index, self.notes.get(index, HandNotes())))
            for index in range(len(game.hands))
        )
        return f'{json.dumps(head, ensure_ascii=False)[:-1]},\n "hands": [{hands}]}}\n'

    def __str__(self) -> str:
        return game_text(self.game, shown_names(self))

    def _repr_html_(self) -> str:
        return game_html(self.game, shown_names(self))


def shown_names(record: Record) -> list[str]:
    """The players' names, safe to print, with the seat for anyone who has none."""
    pairs = zip(record.players, SEAT_NAMES, strict=True)
    return [printable(name).strip() or seat for name, seat in pairs]


def _checked_names(names: Sequence[str]) -> tuple[str, ...]:
    for name in names:
        # JSON can spell half a surrogate pair, which cannot be printed or saved again.
        if not isinstance(name, str) or any("\ud800" <= char <= "\udfff" for char in name):
            raise UnreadableError(f"a player's name should be text, not {quoted(name)}")
    return tuple(names)


def _replay(game: Game, saved: _SavedHand) -> Game:
    deal = Deal.read(saved.dealer, saved.deal, saved.turned)
    game = dealt_afresh(game, deal) if saved.afresh else game.deal(deal)
    hand = game.hand
    for index, action in enumerate(saved.actions):
        with at(f"action {index + 1}", Fault("action", (len(game.hands), index + 1))):
            hand = hand.act(action)
    return Game(game.rules, game.start_scores, (*game.hands[:-1], hand))


def _read_notes(saved: _SavedHand) -> HandNotes:
    by_bot, hinted = (tuple(map(int, listed or ())) for listed in (saved.by_bot, saved.hinted))
    for name, indexes in (("by_bot", by_bot), ("hinted", hinted)):
        if any(not 0 <= index < len(saved.actions) for index in indexes):
            raise UnreadableError(f"{name} points outside the actions: {quoted(list(indexes))}")
    if (given := saved.proof) is None:
        return HandNotes(None, by_bot, hinted)
    if not "".join((given.label, given.commitment, given.secret, *given.seeds)).isascii():
        raise UnreadableError("a proof is written in ASCII")
    proof = Proof(given.label, int(given.number), given.commitment, given.secret, given.seeds)
    return HandNotes(proof, by_bot, hinted)


def _saved(game: Game, index: int, notes: HandNotes) -> dict[str, Any]:
    deal = (hand := game.hands[index]).deal
    cards = {"dealer": deal.dealer, "deal": deal.written(), "turned": deal.turned}
    optional = asdict(notes) | {"afresh": is_afresh(game, index)}
    return cards | {"actions": hand.actions} | {k: v for k, v in optional.items() if v}
