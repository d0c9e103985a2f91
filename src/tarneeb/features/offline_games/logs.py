"""The log that a table would have kept of a game that was played in a browser."""

from tarneeb.bots.levels import LEVELS
from tarneeb.features.reviews.replays import read_record
from tarneeb.records.record import HandNotes
from tarneeb.rules.game import is_afresh
from tarneeb.rules.hand import Hand
from tarneeb.store.log import Entries
from tarneeb.tables.deals import Purpose, SetDeal, SetDeals
from tarneeb.tables.events import Acted, Bot, Change, Dealt, Event, Hinted, Opened, Person
from tarneeb.tables.refusals import RefusedError

_PURPOSE = Purpose("refused", fixed_seats=True, resumable=False, offline=True)
_BOTS = {f"{level} bot": Bot(level) for level in LEVELS}


def log_of(text: bytes, game_id: str, player_id: str, at: float) -> Entries:
    """Replays the record, and refuses all but a whole, legal game against three bots."""
    record = read_record(text)
    game, bots = record.game, [_BOTS.get(name) for name in record.players[1:]]
    afresh = any(is_afresh(game, index) for index in range(len(game.hands)))
    if game.winner is None or any(game.start_scores) or afresh or None in bots:
        raise RefusedError("bad_record", "it is not a finished game against three bots")
    deals = [SetDeal(tuple(hand.deal.written()), (_turned(hand),) * 4) for hand in game.hands]
    opened = Opened(
        label="",
        host=None,
        rules=game.rules.to_json(),
        pace="normal",
        clock=None,
        seats=(Person(player_id), *bots),
        number=1,
        secret="",
        game_id=game_id,
        watching=False,
        set_deals=SetDeals(game.hands[0].deal.dealer, tuple(deals)),
        purpose=_PURPOSE,
    )
    hands = [_events(hand, record.notes[index]) for index, hand in enumerate(game.hands)]
    return list(enumerate([Change(at, [opened]), *(Change(at, events) for events in hands)], 1))


def _turned(hand: Hand) -> str:
    """Any of the dealer's cards will do in a game that turns none."""
    return hand.deal.turned or hand.deal.hands[hand.deal.dealer][0]


def _events(hand: Hand, notes: HandNotes) -> list[Event]:
    events: list[Event] = [Dealt(hand.deal.dealer, hand.deal.written(), _turned(hand), "")]
    hinted, by_bot = set(notes.hinted), set(notes.by_bot)
    for index, action in enumerate(hand.actions):
        events += [Hinted()] * (index in hinted) + [Acted(action, by_bot=index in by_bot)]
    return events
