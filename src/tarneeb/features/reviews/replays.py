"""A game laid open for review. Only finished hands get this far."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, select

from tarneeb.bots.levels import LEVELS
from tarneeb.features.accounts import players
from tarneeb.features.reviews.messages import Participant, PlayedHand, Replay, Turn
from tarneeb.records.reading import Fault, FaultyRecordError, read_json
from tarneeb.records.record import HandNotes, Record
from tarneeb.records.verify import check_deals
from tarneeb.records.views import write_rules
from tarneeb.rules.cards import SEATS
from tarneeb.rules.game import Game
from tarneeb.rules.games import variant_of
from tarneeb.rules.hand import Hand, bidding_of
from tarneeb.rules.tricks import open_trick, winning_play
from tarneeb.server.core import Server
from tarneeb.server.names import shortened
from tarneeb.server.people import Player
from tarneeb.server.workers.threads import run_in_thread
from tarneeb.store.log import Entries
from tarneeb.store.schema import log
from tarneeb.tables.events import PROGRAM, Bot, Dealt, Person
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.score_lines import line_of
from tarneeb.tables.table import Table, after

# A file is replayed in the server's own process.
MOST_HANDS = 500

# A person's id, or a bot and its seat.
_Sitter: TypeAlias = tuple[str | Bot, int | None]


class StoredGame(NamedTuple):
    record: Record  # Without names.
    dealt_to: list[list[str | Bot]]  # For each hand and seat: a player's id, or a bot.
    programs: set[str]  # Which of those players are outside bots.
    table: Table


def moments(hand: Hand) -> Iterator[Hand]:
    """The hand as it stood before each of its actions."""
    moment = Hand.start(hand.rules, hand.deal, hand.scores)
    for action in hand.actions:
        yield moment
        moment = moment.act(action)


async def game_for(server: Server, game_id: str, reader: Player | None) -> StoredGame:
    """Refuses a game that is sealed against this reader."""
    game = await stored_game(server, game_id)
    await server.seals.check(game.table, reader and reader.id)
    return game


async def stored_game(server: Server, game_id: str) -> StoredGame:
    entries = await server.log.game(game_id)
    if not entries:
        raise RefusedError("not_found", "there is no such game")
    return await run_in_thread(_replayed, entries)


def table_of(db: Connection, game_id: str) -> str | None:
    table_id: str | None = db.scalar(select(log.c.table_id).filter_by(game_id=game_id))
    return table_id


def _replayed(entries: Entries) -> StoredGame:
    table, dealt_to, programs = None, list[list[str | Bot]](), set[str]()
    for _, change in entries:
        for event in change.events:
            table = after(table, event, change.at)
            if isinstance(event, Dealt):
                dealt_to.append([s.id if isinstance(s, Person) else s for s in table.seats if s])
                programs.update(person.id for _, person in table.people() if person.program)
    assert table is not None
    record = _finished(Record(table.game, notes=dict(enumerate(table.notes))))
    return StoredGame(record, dealt_to[: len(record.game.hands)], programs, table)


def _finished(record: Record) -> Record:
    game = record.game
    hands = tuple(hand for hand in game.hands if hand.phase == "over")
    notes = {index: record.notes.get(index, HandNotes()) for index in range(len(hands))}
    return Record(Game(game.rules, game.start_scores, hands), record.players, notes)


def read_record(text: str | bytes) -> Record:
    match read_json(text):  # Counted first, since replaying them is what takes time.
        case {"hands": [*hands]} if len(hands) > MOST_HANDS:
            too_many = f"it has over {MOST_HANDS} hands, which is too many to open"
            raise FaultyRecordError(too_many, Fault("size"))
    return _finished(Record.loads(text))


async def replay_of_game(server: Server, game: StoredGame, reader: str | None) -> Replay:
    # One bot's level may fill several seats, and each is a player of its own.
    seated = [
        [(who, seat if isinstance(who, Bot) else None) for seat, who in enumerate(hand)]
        for hand in game.dealt_to
    ]
    logged = {who for hand in game.dealt_to for who in hand if isinstance(who, str)}
    people = await server.database.run(players.resolve, logged)
    names = {who: player.name for who, player in people.items()}
    if reader:
        mine = [who for who, player in people.items() if player.id == reader]
        seated = [_with_reader(hand, reader, mine) for hand in seated]
        if mine:
            names[reader] = names[mine[0]]
    everyone = list(dict.fromkeys(each for hand in seated for each in hand))
    named = [
        Participant("", who.level)
        if isinstance(who, Bot)
        else Participant(names.get(who, ""), PROGRAM if who in game.programs else None)
        for who, _ in everyone
    ]
    sitters = [[everyone.index(each) for each in hand] for hand in seated]
    replay = await run_in_thread(_replay, game.record, named, sitters)
    replay.winner = game.table.winner
    replay.you = everyone.index((reader, None)) if reader and reader in names else None
    return replay


def _with_reader(hand: list[_Sitter], reader: str, ids: list[str]) -> list[_Sitter]:
    """The reader may have had another id then. Only one seat is theirs, even if two were merged."""
    held = [seat for mine in (reader, *sorted(ids)) for seat in SEATS if hand[seat][0] == mine]
    return [(reader, None) if seat in held[:1] else hand[seat] for seat in SEATS]


def replay_of_file(data: bytes) -> Replay:
    record = read_record(data)
    game, levels = record.game, {f"{level} bot": level for level in LEVELS}
    named = [
        Participant("", levels[name]) if name in levels else Participant(shortened(name), None)
        for name in record.players
    ]
    replay = _replay(record, named, [list(SEATS)] * len(game.hands))
    for played, hand in zip(replay.hands, game.hands, strict=True):
        played.record = Record(Game(game.rules, hand.scores, (hand,))).dumps()
    replay.record = record.dumps()
    return replay


def _replay(record: Record, named: list[Participant], sitters: list[list[int]]) -> Replay:
    game, row, hands = record.game, 1, []
    for index, (hand, finding) in enumerate(zip(game.hands, check_deals(record), strict=True)):
        bots = [seat for seat in SEATS if named[sitters[index][seat]].bot]
        line = line_of(hand, row)
        hands.append(
            PlayedHand(
                line=line,
                sitters=sitters[index],
                cards=hand.deal.hands,
                turned=hand.deal.turned,
                needs=variant_of(hand.rules).needs(bidding_of(hand)),
                turns=list(_turns(hand, record.notes[index], bots)),
                proof=finding.status,
                record=None,
            )
        )
        row += not hand.thrown_in
    return Replay(write_rules(game.rules), named, hands, game.winner)


def _turns(hand: Hand, notes: HandNotes, bots: list[int]) -> Iterator[Turn]:
    for at, (moment, action) in enumerate(zip(moments(hand), hand.actions, strict=True)):
        seat = moment.to_act
        assert seat is not None
        trick = (*open_trick(moment.plays), (seat, action))
        yield Turn(
            seat=seat,
            action=action,
            phase=moment.phase,
            choice=len(moment.legal) > 1,
            by_bot=at in notes.by_bot and seat not in bots,
            hinted=at in notes.hinted,
            winning=winning_play(trick, hand.trump)[0] if moment.phase == "play" else None,
        )
