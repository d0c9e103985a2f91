"""A group and a small cup, from the invitation on, as people on phones meet them."""

import csv
import io
import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tarneeb import bot
from tarneeb.records.views import read_view
from tests.browser.axe import assert_accessible
from tests.browser.people import button, states_sent_to
from tests.browser.seated import answer, change_settings, sign_in
from tests.browser.test_page_layout import assert_fits, assert_sheet_fits, both_languages
from tests.cups import Cup
from tests.features.test_groups import Family
from tests.playing import Guest as Program

NORMAL = bot("normal")
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"], "reduced_motion": "reduce"}


def copied_link(page):
    page.locator(".sheet-foot .button").click()
    expect(page.locator(".toast")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()").split()[-1]
    page.keyboard.press("Escape")
    return link


def give_name(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Continue").click()


def test_a_family_starts_a_group_and_sits_down(server, new_page):
    new_page.expect_errors("status of 401")
    lina, omar = new_page(**CLIPBOARD), new_page(reduced_motion="reduce")
    lina.goto(server.url)
    lina.get_by_role("link", name="Groups").click()
    button(lina, "Start a group").click()
    give_name(lina, "Lina")
    lina.get_by_label("The group’s name").fill("<b>Friday</b>")
    button(lina, "Start it").dblclick()
    button(lina, "Invite the others").click()
    invitation = copied_link(lina)
    omar.goto(lina.url)
    expect(omar.get_by_role("heading", name="For members only")).to_be_visible()
    omar.goto(f"{invitation}.")
    button(omar, "Join the group").click()
    give_name(omar, "Omar")
    expect(omar.get_by_role("heading", level=1)).to_have_text("<b>Friday</b>")

    lina.get_by_role("button", name="Members and settings").click()
    button(lina, "Name and call link").click()
    lina.get_by_label("Link to your voice").fill("Call us: https://call.example.org/us")
    button(lina, "Save").click()
    expect(lina.locator("dialog")).to_have_count(1)
    lina.keyboard.press("Escape")
    button(lina, "Call the others").click()
    expect(lina.get_by_role("status")).to_contain_text("Here is a message for your chat")
    assert copied_link(lina) == omar.url
    button(lina, "Sit down").click()
    expect(lina.locator(".call-link")).to_have_attribute("href", "https://call.example.org/us")

    omar.goto(server.url)
    omar.locator(".gathering", has_text=re.compile("Lina. is here")).click()
    button(omar, "Sit down").click()
    expect(omar).to_have_url(lina.url)
    expect(lina.locator('[data-seat="2"]')).to_contain_text("Omar")


def test_a_small_cup_from_the_invitation_to_the_winner(server, new_page):
    host, lina = new_page(**CLIPBOARD), new_page(**CLIPBOARD)
    host.goto(f"{server.url}/groups")
    host.get_by_role("button", name="Run a tournament").click()
    host.get_by_label("Its name").fill("Ramadan cup")
    host.get_by_label("Knock-out").check()
    # The test has no time for pauses, or for more than one deal a match.
    quick = {"pace": "instant", "hands": 1, "clock": None}
    host.route(
        "**/app/tournaments",
        lambda asked: asked.continue_(
            post_data=(wish := asked.request.post_data_json) and wish | quick
        ),
    )
    button(host, "Open the entries").click()
    button(host, "Invite").click()
    link = copied_link(host)
    cup = Cup.at(server, link.rpartition("/")[2])

    states = states_sent_to(lina)
    lina.goto(link)
    change_settings(lina, speed="fast", autoPlay=False)
    button(lina, "Enter").click()
    give_name(lina, "=Lina")
    button(lina, "Invite my partner").click()
    others = [Program(server, name) for name in ("Omar", "Rima", "Sami", "Nour", "Ziad")]
    cup.enter(others[0], copied_link(lina).partition("#pair-")[2]).raise_for_status()
    for guest in others[1:]:
        cup.enter(guest).raise_for_status()
    expect(lina.locator(".felt-panel")).to_contain_text(re.compile("You are in: .*Lina.*Omar"))

    def start_round(number):
        button(host, f"Start round {number}").click()
        button(host, "Start").click()
        expect(host.locator(".felt-panel h2")).to_have_text(f"Round {number} of 2")

    start_round(1)
    expect(lina.locator(".felt-panel")).to_contain_text("You have a bye")
    host.get_by_label("Type or correct the result").click()
    for field, text in zip(host.locator("dialog input.text-input").all(), ("٩", "−7"), strict=True):
        field.fill(text)
    button(host, "Save").click()
    start_round(2)
    expect(lina.locator("main")).to_contain_text("Waiting for")
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(cup.play, others[:3])
        while True:
            lina.wait_for_selector('.pad-key:enabled, [data-offer="playable"], .go-on')
            if (state := states[-1])["status"] == "finished":
                break
            answer(lina, NORMAL.choose(read_view(state["view"])))
            lina.wait_for_selector(f'.game:not([data-ply="{state["ply"]}"])')
        playing.result()
    lina.get_by_role("link", name="Standings").click()
    ours, theirs = state["result"]["totals"]
    for page in (lina, host):
        expect(page.locator(".cup-winner")).to_contain_text("Omar" if ours >= theirs else "Rima")

    host.get_by_role("button", name="All rounds").click()
    with host.expect_download() as saved:
        button(host, "Download CSV").click()
    rows = list(csv.reader(io.StringIO(saved.value.path().read_text("utf-8-sig"))))
    assert ["'=Lina", "Omar"] in [row[1:3] for row in rows] and ["9", "-7"] in [
        r[4:6] for r in rows
    ]


@both_languages
def test_groups_and_tournaments_fit_and_can_be_used_by_everyone(server, new_page, language):
    family = Family(server, *["W" * 16] * 3, "عبدالرحمن الشيشي", "")
    admin = family.members[0]
    family.ask(admin, "PUT", name="W" * 40, call_link="https://call.example.org/us")
    cup = Cup(server, 5, organiser=admin, format="knockout", name="W" * 40)
    for guest in cup.players[:4]:
        guest.ask("PUT", "/app/me", json={"name": "W" * 16})
    cup.begin()
    for scores in ([1, 2], [41, -12]):
        cup.run("PUT", "/rounds/1/2", scores=scores).raise_for_status()
    page = new_page(language, reduced_motion="reduce")
    sign_in(page, admin)
    page.goto(f"{server.url}/groups/{family.id}")
    assert_fits(page, ".group-faces")
    assert_accessible(page)
    for opener in ("button.panel-row >> nth=2", "button.panel-row >> nth=3"):
        assert_sheet_fits(page, opener)
    page.goto(f"{server.url}/tournaments/{cup.id}")
    expect(page.locator(".cup-corrected")).to_be_visible()
    assert_accessible(page)
    for opener in (".cup-ways button", ".cup-standings button"):
        assert_sheet_fits(page, opener)
    page.goto(f"{server.url}/tournaments/{cup.id}#screen")
    expect(page.locator(".qr")).to_be_visible()
    assert_accessible(page)
