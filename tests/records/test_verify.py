from dataclasses import replace

import pytest
from msgspec import structs

from tarneeb import Deal, Game, Record
from tarneeb.records.fair import Proof, commit_to
from tarneeb.records.record import HandNotes
from tarneeb.records.verify import check_deals
from tests.commands import complaint, tarneeb

SEEDS = ("1" * 64, "-", "3" * 64, "-")


def proof(number, label="t1", secret="a" * 64, seeds=SEEDS):
    return Proof(label, number, commit_to(label, number, secret), secret, seeds)


def dealt(*proofs, tamper=lambda deal: deal):
    """Thrown-in hands of Syrian 41. `tamper` changes the last deal."""
    game = Game.start("syrian41")
    for index, each in enumerate(proofs):
        deal = Deal.from_deck(index % 4, (each or proof(0)).deck())
        game = game.deal(tamper(deal) if index == len(proofs) - 1 else deal)
        game = game.act(2).act(2).act(2).act(2)
    return Record(game, notes={index: HandNotes(each) for index, each in enumerate(proofs)})


def swap_a_card(deal):
    a, b, c, d = deal.hands
    return structs.replace(deal, hands=((*a[1:], c[0]), b, (*c[1:], a[0]), d))


def turn_another_card(deal):
    return structs.replace(deal, turned=min(set(deal.hands[deal.dealer]) - {deal.turned}))


def test_honest_deals_are_verified_and_a_hand_without_a_proof_is_named():
    result = tarneeb("verify", "-", stdin=dealt(proof(5), None, proof(7)).dumps())
    assert result.returncode == 0
    assert result.stdout.splitlines() == [
        "Hand 1: verified (deal 5; seats that sent a seed: 0, 2)",
        "Hand 2: no proof",
        "Hand 3: verified (deal 7; seats that sent a seed: 0, 2)",
        "Verified 2 of 3 hands; no proof for the other 1.",
    ]


@pytest.mark.parametrize(
    ("second", "tamper", "fault"),
    [
        (proof(2), swap_a_card, "the cards are not those"),
        (proof(2), turn_another_card, "the turned card should be"),
        (replace(proof(2), secret="b" * 64), structs.replace, "does not match the commitment"),
        (replace(proof(9), number=2), structs.replace, "does not match the commitment"),
        (proof(2, label="t2"), structs.replace, "another table's"),
        (proof(1), structs.replace, "it is deal 1, where deal 2 is due"),
        (proof(3), structs.replace, "it is deal 3, where deal 2 is due"),
        (proof(2, label="t|1"), structs.replace, "the label is not"),
        (proof(2, secret="abc"), structs.replace, "the secret is not"),
        (proof(2, seeds=("-|-", "-", "-", "")), structs.replace, "a seed is neither"),
    ],
)
def test_tampering_is_found(second, tamper, fault):
    first, last = check_deals(dealt(proof(1), second, tamper=tamper))
    assert (first.status, last.status) == ("verified", "contradicted")
    assert fault in last.detail


def test_a_changed_seed_no_longer_gives_the_deal():
    record = replace(dealt(proof(1)), notes={0: HandNotes(proof(1, seeds=("-",) * 4))})
    assert [finding.status for finding in check_deals(record)] == ["contradicted"]


def test_a_contradiction_fails_the_command():
    result = tarneeb("verify", "-", stdin=dealt(proof(1), proof(2), tamper=swap_a_card).dumps())
    assert "fails for 1 of 2 hands" in complaint(result)
    assert "Hand 2: contradicted" in result.stdout


def test_a_record_with_no_proof_fails_the_command():
    assert "nothing could be verified" in complaint(
        tarneeb("verify", "-", stdin=dealt(None).dumps())
    )
