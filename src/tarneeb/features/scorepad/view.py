"""A score pad as its page shows it, worked out afresh from its edits."""

from collections import defaultdict

from msgspec import Struct

from tarneeb.features.scorepad.edits import Pad, PadEdit, SetUpGame, WriteHand, in_force
from tarneeb.records.views import RulesJson, write_rules
from tarneeb.rules.cards import Seat
from tarneeb.rules.entries import Fault, ScoreEntry
from tarneeb.rules.presets import read_rules
from tarneeb.rules.tally import tally

_UNDOABLE = 30


class PadHand(Struct):
    id: str
    written: ScoreEntry
    dealer: Seat
    points: tuple[int, ...] | None
    totals: tuple[int, ...]
    fault: Fault | None


class PadGame(Struct):
    id: str
    rules: RulesJson
    names: tuple[str, ...]
    dealer: Seat
    hands: list[PadHand]
    totals: tuple[int, ...]
    winner: int | None
    next_dealer: Seat
    lowest_bids: tuple[int, ...]


class Undoable(Struct):
    id: str
    game: str
    # These two are for a page of version 0.1.0 that is still open.
    hand: str | None
    was: ScoreEntry | None


class PadView(Struct):
    id: str
    keeper: str  # The one player who may write in it.
    version: int
    changed: int
    games: list[PadGame]
    undoable: list[Undoable]  # The latest comes last.
    edits: list[PadEdit]  # For the page to work the games out again, with those that wait.


def view_of(pad: Pad) -> PadView:
    """Slow for a long pad, so never call it in the store's thread, which every move needs."""
    edits = pad.edits
    # Places come from every edit, undone or not, so that a hand comes back where it was.
    terms, places = dict[str, SetUpGame](), defaultdict[str, list[str]](list)
    for edit in edits:
        if isinstance(edit, SetUpGame):
            terms.setdefault(edit.game, edit)
        elif isinstance(edit, WriteHand) and edit.hand not in (order := places[edit.game]):
            at = order.index(edit.before) if edit.before and edit.before in order else len(order)
            order.insert(at, edit.hand)

    standing, written = in_force(edits), dict[tuple[str, str], ScoreEntry | None]()
    undoable = []
    for edit in standing:
        if isinstance(edit, SetUpGame):
            terms[edit.game] = edit
            if edit is not edits[0]:
                undoable.append(Undoable(edit.id, edit.game, None, None))
        else:
            place = edit.game, edit.hand
            undoable.append(Undoable(edit.id, *place, written.get(place)))
            written[place] = edit.written

    begun = {next(iter(terms)), *(edit.game for edit in standing)}
    games = [
        _game(terms[game], {at: hand for at in places[game] if (hand := written.get((game, at)))})
        for game in terms
        if game in begun
    ]
    changed, latest = int(pad.changed), undoable[-_UNDOABLE:]
    return PadView(pad.id, pad.keeper, len(edits), changed, games, latest, edits)


def _game(terms: SetUpGame, hands: dict[str, ScoreEntry]) -> PadGame:
    rules = read_rules(terms.rules)
    result = tally(rules, terms.dealer, hands.values())
    lines = [
        PadHand(hand_id, written, *score)
        for (hand_id, written), score in zip(hands.items(), result.hands, strict=True)
    ]
    return PadGame(terms.game, write_rules(rules), terms.names, terms.dealer, lines, *result[1:])
