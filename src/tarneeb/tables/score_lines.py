"""The score sheet and the last result, as they are sent."""

from msgspec.structs import asdict, replace

from tarneeb.rules.cards import SEATS, TRICKS
from tarneeb.rules.game import summed_scores
from tarneeb.rules.games import variant_of
from tarneeb.rules.hand import Hand, bidding_of, why_thrown_in
from tarneeb.tables.messages import Line, Result
from tarneeb.tables.table import Table


class Sheet:
    """A table's score sheet. It is kept between states, since only a deal's end changes it."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.result: Result | None = None
        self._game: str | int | None = None
        self._entered = 0

    def follow(self, table: Table) -> None:
        game = table.game_id or table.number
        if game != self._game:
            self.lines, self.result, self._game, self._entered = [], None, game, 0
        for index in range(self._entered, len(table.game.hands)):
            hand, proof = table.game.hands[index], table.notes[index].proof
            if hand.phase != "over":
                return
            line = line_of(hand, table.number - len(table.game.hands) + index)
            if table.deals_afresh:
                line.totals = summed_scores(
                    replace(table.game, hands=table.game.hands[: index + 1])
                )
            if not line.thrown_in:
                self.lines = [*self.lines, line]  # States that were sent keep their own.
            self.result = Result(
                **asdict(line),
                winner=table.winner,
                hands=hand.deal.written(),
                turned=hand.deal.turned,
                proof=proof if table.shuffles else None,
                remarks=[]
                if line.thrown_in
                else variant_of(hand.rules).remarks(bidding_of(hand), hand.tricks),
            )
            self._entered = index + 1


def line_of(hand: Hand, number: int) -> Line:
    variant, bidding = variant_of(hand.rules), bidding_of(hand)
    bids: list[int | None] = [None for _ in SEATS]
    made: list[bool | None] = [None for _ in SEATS]
    declarer, kaboot = variant.declarer(bidding), False
    for contract in variant.contracts(bidding):
        bids[contract.bidder] = contract.bid
        made[contract.bidder] = None if hand.thrown_in else contract.made(hand.tricks)
        kaboot |= contract.bidder == declarer and contract.taken(hand.tricks) == TRICKS
    return Line(
        number=number,
        dealer=hand.deal.dealer,
        thrown_in=why_thrown_in(hand),
        trump=hand.trump,
        declarer=declarer,
        bids=bids,
        stake=bidding.stake,
        made=made,
        kaboot=kaboot,
        tricks=hand.tricks,
        points=hand.points,
        totals=hand.totals,
    )
