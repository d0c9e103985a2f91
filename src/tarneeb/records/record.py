"""The game record. Results are never stored: reading a record replays it."""

import json
from collections.abc import Mapping, Sequence, Sized
from dataclasses import asdict, dataclass, field
from os import PathLike
from typing import Any, Self

from tarneeb.records.fair import Proof
from tarneeb.records.reading import (
    MAX_BYTES,
    Fault,
    FaultyRecordError,
    a_list,
    a_number,
    a_text,
    an_object,
    at,
    read_json,
)
from tarneeb.rules.deal import Deal
from tarneeb.rules.errors import RecordError, UnreadableError, quoted
from tarneeb.rules.game import Game, game_html, game_text
from tarneeb.rules.hand import Hand
from tarneeb.rules.house import read_rules
from tarneeb.rules.notation import printable
from tarneeb.rules.scoresheet import SEAT_NAMES

FORMAT = "tarneeb-record"
VERSION = 1
PLAYER_FORMAT = "tarneeb-player"


@dataclass(frozen=True, slots=True)
class HandNotes:
    """What a server knows of a hand beyond its cards. The indexes point into its actions."""

    proof: Proof | None = None
    by_bot: tuple[int, ...] = ()
    hinted: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    """A game with its players' names. `notes` goes by the hand's index in `game.hands`."""

    game: Game
    players: Sequence[str] = ("", "", "", "")
    notes: Mapping[int, HandNotes] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not isinstance(self.game, Game):
            raise RecordError(f"a record is of a Game, not {quoted(self.game)}")
        listed = isinstance(self.players, Sized) and not isinstance(self.players, str)
        if not listed or len(self.players) != 4:
            raise RecordError(f"a game has four players' names, not {quoted(self.players)}")
        names = tuple(a_text(name, "a player's name") for name in self.players)
        object.__setattr__(self, "players", names)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        with open(path, "rb") as file:
            return cls.loads(file.read(MAX_BYTES + 1))

    @classmethod
    def loads(cls, text: str | bytes) -> Self:
        data = read_json(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            why = f'it lacks "format": "{FORMAT}"'
            if isinstance(data, dict) and data.get("format") == PLAYER_FORMAT:
                why = 'it is a player\'s download, in which each of "games" has a "record"'
            raise FaultyRecordError(f"it is not a game record: {why}", Fault("format"))
        with at("the record", Fault("heading")):
            if (version := a_number(data.get("version"), "version")) != VERSION:
                newer = f"it is version {version}; this Tarneeb reads {VERSION}"
                raise FaultyRecordError(newer, Fault("version"))
            rules = read_rules(an_object(data.get("rules"), "rules"))
            names = a_list(data.get("players"), "players", 4)
            players = tuple(a_text(name, "a player's name") for name in names)
            game = Game.start(rules, _numbers(data, "start_scores") or None)
            hands = a_list(data.get("hands"), "hands")
        notes = {}
        for index, hand in enumerate(hands):
            with at(f"hand {index + 1}", Fault("hand", (index + 1,))):
                game = _replay(game, an_object(hand, "it"))
                if (noted := _read_notes(hand)) != HandNotes():
                    notes[index] = noted
        return cls(game, players, notes)

    def save(self, path: str | PathLike[str]) -> None:
        data = self.dumps().encode()
        with open(path, "wb") as file:
            file.write(data)

    def dumps(self) -> str:
        """JSON with a line for each hand."""
        game = self.game
        head = {"format": FORMAT, "version": VERSION, "rules": game.rules.to_json()}
        head["players"] = self.players
        if any(game.start_scores):
            head["start_scores"] = game.start_scores
        hands = ",".join(
            "\n  " + json.dumps(_written(hand, self.notes.get(index, HandNotes())))
            for index, hand in enumerate(game.hands)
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


def _replay(game: Game, data: dict[str, Any]) -> Game:
    dealer = a_number(data.get("dealer"), "dealer")
    game = game.deal(Deal.read(dealer, a_list(data.get("deal"), "deal", 4), data.get("turned")))
    hand = game.hand
    for index, action in enumerate(a_list(data.get("actions"), "actions")):
        with at(f"action {index + 1}", Fault("action", (len(game.hands), index + 1))):
            hand = hand.act(action)
    return Game(game.rules, game.start_scores, (*game.hands[:-1], hand))


def _numbers(data: dict[str, Any], name: str) -> tuple[int, ...]:
    listed = [] if data.get(name) is None else a_list(data[name], name)
    return tuple(a_number(number, f"each of {name}") for number in listed)


def _read_notes(data: dict[str, Any]) -> HandNotes:
    marks = {name: _numbers(data, name) for name in ("by_bot", "hinted")}
    for name, indexes in marks.items():
        if any(not 0 <= index < len(data["actions"]) for index in indexes):
            raise UnreadableError(f"{name} points outside the actions: {quoted(list(indexes))}")
    if data.get("proof") is None:
        return HandNotes(None, **marks)
    proof = an_object(data["proof"], "proof")
    label, commitment, secret = (
        a_text(proof.get(name), f"the proof's {name}") for name in ("label", "commitment", "secret")
    )
    seeds = tuple(a_text(seed, "a seed") for seed in a_list(proof.get("seeds"), "seeds", 4))
    if not "".join((label, commitment, secret, *seeds)).isascii():
        raise UnreadableError("a proof is written in ASCII")
    number = a_number(proof.get("number"), "the proof's number")
    return HandNotes(Proof(label, number, commitment, secret, seeds), **marks)


def _written(hand: Hand, notes: HandNotes) -> dict[str, Any]:
    deal = hand.deal
    cards = {"dealer": deal.dealer, "deal": deal.written(), "turned": deal.turned}
    return cards | {"actions": hand.actions} | {k: v for k, v in asdict(notes).items() if v}
