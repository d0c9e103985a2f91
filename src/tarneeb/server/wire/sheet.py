"""The score sheet and the last result, as they are sent."""

from msgspec.structs import asdict

from tarneeb.rules.auction import contract_of
from tarneeb.rules.cards import SEATS, TRICKS, partner_of
from tarneeb.rules.hand import Hand
from tarneeb.rules.house import TarneebRules
from tarneeb.server.wire.outgoing import Line, Result
from tarneeb.tables.table import Table


class Sheet:
    """Kept from one state to the next, since it changes only when a deal ends."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.result: Result | None = None
        self._game: str | int | None = None
        self._entered = 0

    def follow(self, table: Table) -> None:
        game = table.number if table.practice else table.game_id
        if game != self._game:
            self.lines, self.result, self._game, self._entered = [], None, game, 0
        for index in range(self._entered, len(table.game.hands)):
            hand, proof = table.game.hands[index], table.notes[index].proof
            if hand.phase != "over":
                return
            line = line_of(hand, proof.number if proof else table.number - 1)
            if not line.thrown_in:
                self.lines.append(line)
            self.result = Result(
                **asdict(line),
                winner=table.game.winner,
                hands=hand.deal.written(),
                turned=hand.deal.turned,
                proof=proof,
            )
            self._entered = index + 1


def line_of(hand: Hand, number: int) -> Line:
    declarer, took = None, list(hand.tricks)
    if not isinstance(hand.rules, TarneebRules):
        bids = {seat: int(bid) for seat, bid in hand.calls}
    elif contract := contract_of(hand.calls):
        declarer, bids = contract.declarer, {contract.declarer: contract.bid}
        took[declarer] += took[partner_of(declarer)]
    else:
        bids = {}
    played = {} if hand.thrown_in else bids
    return Line(
        number=number,
        dealer=hand.deal.dealer,
        thrown_in=hand.thrown_in,
        trump=hand.trump,
        declarer=declarer,
        bids=[bids.get(seat) for seat in SEATS],
        made=[took[seat] >= played[seat] if seat in played else None for seat in SEATS],
        kaboot=declarer is not None and took[declarer] == TRICKS,
        tricks=hand.tricks,
        points=hand.points,
        totals=hand.totals,
    )
