"""The lessons, from the list to a real game."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tarneeb.coach.lessons import COURSE, lessons
from tests.browser.axe import assert_accessible
from tests.browser.learning import enrol, give, go_on, play_on, reads, take
from tests.browser.people import button, hand
from tests.browser.seated import cards_in, held, on_felt, remember

FAULTS = Path(__file__).with_name("table_layout.js").read_text(encoding="utf-8")
SMALL = {"size": (320, 568), "reduced_motion": "reduce"}


def steps_of(lesson, position=0):
    return lessons()[lesson].positions[position].steps


def fits(page):
    assert page.evaluate(FAULTS) == []


def test_a_newcomer_plays_a_first_hand_and_may_reload_in_it(server, new_page):
    page = enrol(new_page(**SMALL), server, "/")
    page.get_by_role("link", name="Learn").click()
    expect(page.locator(".learn-list b")).to_have_text([x.title.en for x in lessons().values()])
    assert_accessible(page)
    page.get_by_role("link", name="Start Your first hand").click()
    *before, ace, diamond = steps_of("first-hand")
    for step in before:
        take(page, step, lambda: fits(page))

    page.reload()
    expect(held(page, "CA")).to_have_attribute("data-marked", "true")
    take(page, ace)
    give(page, diamond, "D3")
    reads(page, diamond.then)
    # Layla has led again by now, but the table waits for the learner to read.
    assert {card[0] for card in cards_in(page, ".arena")} == {"D"}
    assert len(cards_in(page, ".arena")) == 4
    go_on(page)

    play_on(page, 3)
    page.reload()
    expect(page.locator(".hand [data-card]")).to_have_count(8)
    assert_accessible(page)
    play_on(page, 8)
    expect(page.locator(".lesson-text")).to_have_text(re.compile("You bid 7 and took|kaboot"))
    fits(page)
    button(page, "Next").click()
    expect(page.locator(".learn-tally")).to_have_text("1 of 11 finished")
    assert_accessible(page)
    page.get_by_role("link", name="Next lesson").click()
    reads(page, steps_of("following")[0].say)

    page.goto(f"{server.url}/learn")
    expect(page.get_by_role("link", name="Your first hand Finished.")).to_be_visible()
    expect(page.locator(".learn-main")).to_have_attribute("href", "/learn/following")


def test_wrong_answers_are_explained_and_the_last_lesson_leads_to_a_game(server, new_page):
    page = new_page("ar", **SMALL)
    remember(page, "lessons", {name: {"done": True} for name in set(COURSE) - {"syrian-41"}})
    enrol(page, server, "/learn/syrian-41")
    trump, bid = steps_of("syrian-41")
    reads(page, trump.say)
    fits(page)
    give(page, trump, "D")
    reads(page, trump.wrong["D"])
    expect(page.locator('[data-marked="true"]')).to_have_count(0)
    give(page, trump, "S")
    reads(page, trump.wrong["other"])
    assert_accessible(page)
    # The second half of a double tap may fall on "Next", and must not skip the explanation.
    page.locator('.lesson-choices [data-marked="true"]').dblclick()
    reads(page, trump.then)
    go_on(page)
    take(page, bid, lambda: fits(page))

    (total,) = steps_of("syrian-41", 1)
    reads(page, total.say)
    page.reload()
    give(page, total, "3")
    reads(page, total.wrong["2 3"])
    give(page, total, "4")
    go_on(page)

    (ruff,) = steps_of("syrian-41", 2)
    reads(page, ruff.say)
    give(page, ruff, "D2")
    reads(page, ruff.wrong["other"])
    expect(held(page, "D2")).to_be_visible()
    give(page, ruff, "H2")
    reads(page, ruff.then)
    expect(on_felt(page, "H2")).to_be_visible()
    fits(page)
    page.keyboard.press("Enter")
    expect(page.locator(".learn-tally")).to_have_text("أنهيت 11 من 11")
    page.locator(".learn-main").click()
    expect(page).to_have_url(re.compile("/t/"))
    hand(page)


@pytest.mark.parametrize(("lesson", "language"), [("egyptian-auction", "en"), ("no-trump", "ar")])
def test_the_egyptian_lessons_fit_a_small_phone(server, new_page, lesson, language):
    page = enrol(new_page(language, **SMALL), server, f"/learn/{lesson}")
    for position in lessons()[lesson].positions:
        for step in position.steps:
            take(page, step, lambda: fits(page))
    expect(page.locator(".learn-tally")).to_be_visible()


def test_a_lesson_outlasts_a_failure_a_lost_table_and_damaged_storage(server, new_page):
    new_page.expect_errors("ERR_FAILED")
    page = new_page()
    gone = {"position": 0, "table": "swept00000000000", "step": 5, "shownAt": None}
    remember(
        page, "lessons", {"first-hand": {"place": gone}, "counting": {"place": {"position": 9}}}
    )
    enrol(page, server, "/learn/first-hand")
    reads(page, steps_of("first-hand")[0].say)

    page.goto(f"{server.url}/learn/counting#done")
    count, bid = steps_of("counting")
    take(page, count)
    page.route("**/app/lessons/counting/1", lambda route: route.abort(), times=1)
    take(page, bid)
    button(page, "Try again").click()
    reads(page, steps_of("counting", 1)[0].say)

    page.goto(f"{server.url}/learn/bridge")
    expect(page.get_by_role("heading")).to_have_text("No page here")


def test_a_hand_played_on_in_another_tab_starts_again(server, new_page):
    page = enrol(new_page(), server, "/learn/first-hand")
    steps = steps_of("first-hand")
    for step in steps[:4]:
        take(page, step)
    other = page.context.new_page()
    other.goto(page.url)
    take(other, steps[4])
    reads(page, steps[0].say)
