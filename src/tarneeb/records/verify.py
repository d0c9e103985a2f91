"""Checking a record's proofs against its deals."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tarneeb.records.fair import NO_SEED, SEED, Proof, commit_to
from tarneeb.records.record import Record
from tarneeb.rules.deal import Deal


class Finding(NamedTuple):
    status: Literal["verified", "no proof", "contradicted"]
    detail: str = ""


def check_deals(record: Record) -> Iterator[Finding]:
    """One finding for each hand."""
    last: tuple[int, Proof] | None = None
    for index, hand in enumerate(record.game.hands):
        proof = record.notes[index].proof if index in record.notes else None
        if proof is None:
            yield Finding("no proof")
            continue
        fault = _fault(proof, hand.deal)
        if not fault and last:
            fault = _out_of_sequence(proof, last[1], index - last[0])
        if fault:
            yield Finding("contradicted", fault)
        else:
            seeded = [str(seat) for seat, seed in enumerate(proof.seeds) if seed != NO_SEED]
            seeds = f"seats that sent a seed: {', '.join(seeded) or 'none'}"
            yield Finding("verified", f"deal {proof.number}; {seeds}")
            last = index, proof


def _fault(proof: Proof, deal: Deal) -> str | None:
    # Anything looser could hide a `|`, and so spell one key in two ways.
    if not (proof.label.isascii() and proof.label.isalnum()):
        return "the label is not letters and digits"
    if not SEED.fullmatch(proof.secret):
        return "the secret is not 64 lower-case hex digits"
    if not all(seed == NO_SEED or SEED.fullmatch(seed) for seed in proof.seeds):
        return f"a seed is neither 64 lower-case hex digits nor {NO_SEED}"
    if commit_to(proof.label, proof.number, proof.secret) != proof.commitment:
        return "the secret does not match the commitment"
    proven = Deal.from_deck(deal.dealer, proof.deck())
    if list(map(set, proven.hands)) != list(map(set, deal.hands)):
        return "the cards are not those that the secret and the seeds deal"
    if deal.turned not in (None, proven.turned):
        return f"the turned card should be {proven.turned}, not {deal.turned}"
    return None


def _out_of_sequence(proof: Proof, earlier: Proof, hands_on: int) -> str | None:
    if proof.label != earlier.label:
        return "its label is another table's"
    # A gap would let a server drop a deal that it did not like.
    if proof.number != (due := earlier.number + hands_on):
        return f"it is deal {proof.number}, where deal {due} is due"
    return None
