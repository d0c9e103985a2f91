"""The browser's own check of a real deal, honest and tampered with."""

import json

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tarneeb.records.fair import Proof, commit_to
from tarneeb.rules.deal import Deal
from tarneeb.tables.events import Bot, Seated, Seeded
from tests.browser import moments
from tests.browser.people import Guest, button, four_at_a_table, hand, play_a_hand, seat


@pytest.fixture
def finished(server, new_page):
    """A page that sat through one hand. The others have gone, so no new deal comes."""
    table, guests = four_at_a_table(server)
    page = new_page(reduced_motion="reduce")
    page.add_init_script("delete Crypto.prototype.subtle")  # As on plain HTTP.
    guests[0].browse(page, f"/t/{table}")
    # Changing seats after the seeds are in must not look like cheating.
    guests[1].send(type="seed", deal=1, seed="1" * 64)
    guests[0].until(lambda state: all(state["next_deal"]["seeds"][:2]))
    guests[0].send(type="swap", seats=[1, 2])
    guests[1], guests[2] = guests[2], guests[1]
    expect(seat(page, 2)).to_contain_text("Omar")
    button(page, "Start the game").click()
    hand(page)
    play_a_hand(guests)
    for guest in guests[1:]:
        guest.go()
    return page


def test_an_honest_deal_is_verified_also_after_a_reload(server, new_page, finished):
    expect(finished.locator(".deal-check b")).to_have_text("Deal verified")
    finished.reload()
    expect(finished.locator(".deal-check b")).to_have_text("Deal verified")
    button(finished, "How it works").click()
    hands = finished.locator(".proof-hands section")
    expect(hands.locator("bdi")).to_have_text(["Rima", "Lina", "Omar", "Sami"])
    ranks = " ".join(hands.locator("p").all_inner_texts()).replace("–", "").split()
    assert sorted(ranks) == sorted([*"AKQJ98765432", "10"] * 4)

    latecomer = Guest(server).browse(new_page(), finished.url.removeprefix(server.url))
    expect(latecomer.locator(".deal-check b")).to_have_text("Verified, without your seed")


def hands_exchanged(result):
    result["hands"].reverse()


def dealt_from_another_secret(result):
    """A forgery that agrees with itself, which only the remembered commitment exposes."""
    proof = result["proof"]
    proof["secret"] = "f" * 64
    proof["commitment"] = commit_to(proof["label"], proof["number"], proof["secret"])
    result["hands"] = Deal.from_deck(result["dealer"], Proof(**proof).deck()).written()


def test_a_tampered_deal_fails_loudly(finished):
    def cheat(socket):
        def relay(text):
            message = json.loads(text)
            if message.get("result"):
                tamper(message["result"])
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(relay)

    findings = {
        hands_exchanged: "hands that were dealt",
        dealt_from_another_secret: "not the one it sealed",
    }
    expect(finished.locator(".deal-check")).to_be_visible()
    finished.route_web_socket("**/socket", cheat)
    for tamper in findings:
        finished.reload()
        alarm = finished.get_by_role("dialog", name="failed its check")
        expect(alarm).to_contain_text(findings[tamper])
        button(finished, "Close").click()
        expect(finished.locator(".deal-check b")).to_have_text("This deal failed its check")


def test_a_seed_slipped_in_at_the_deal_fails_but_a_player_leaving_does_not(server, new_page):
    page = new_page(reduced_motion="reduce")
    table = moments.hands_played(1).show(page, server)
    table.happen(Seeded(1, "1" * 64)).deal().happen(Seated(1, Bot("easy")))
    table.play_until(lambda hand: hand.phase == "over", bids_seven).shown()
    expect(page.locator(".deal-check")).to_have_attribute("data-verdict", "unseeded")

    table.table = replace(table.table, seeds=(None, None, "2" * 64, None))
    table.deal().play_until(lambda hand: hand.phase == "over", bids_seven)
    expect(page.get_by_role("dialog")).to_contain_text("no player was seen to send")


def bids_seven(view):
    return ("pass" if view.calls else "7") if view.phase == "bid" else view.legal[0]
