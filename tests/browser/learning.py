"""Taking a lesson in a page, as a learner who reads every word."""

import re

from playwright.sync_api import Page, Route, expect

from tarneeb.coach.lessons import Step, Text
from tests.browser.people import Guest
from tests.browser.seated import INDEX, answer, cards_in


def enrol(page: Page, server, path="/learn") -> Page:
    """Opens the page for a learner whose tables have no pauses."""
    learner = Guest(server)

    def hurried(route: Route) -> None:
        response = route.fetch()
        learner.join(response.json()["id"]).send(type="configure", pace="instant")
        learner.until(lambda state: state["pace"] == "instant")
        learner.go()
        route.fulfill(response=response)

    page.route("**/app/lessons/*/*", hurried)
    return learner.browse(page, path)


def reads(page: Page, text: Text) -> None:
    """Waits for the teacher to say this. Its cards are drawn, so any letters stand for them."""
    words = re.split(r"\[\w+\]", getattr(text, page.locator("html").get_attribute("lang")))
    expect(page.locator(".lesson-text")).to_have_text(re.compile(".*".join(map(re.escape, words))))


def give(page: Page, step: Step, given: str) -> None:
    """Answers in either language."""
    if step.choices:
        page.locator(".lesson-choices button").nth(step.choices.index(given)).click()
    else:
        answer(page, given)


def go_on(page: Page) -> None:
    page.locator(".lesson-next.brass").click()


def take(page: Page, step: Step, look=lambda: None) -> None:
    """Reads a step, answers it rightly and goes on. `look` is called at each thing said."""
    reads(page, step.say)
    look()
    if step.right:
        held = cards_in(page, ".hand")  # The first right card may have gone on an earlier step.
        give(page, step, next((card for card in step.right if card in held), step.right[0]))
        reads(page, step.then)
        look()
    go_on(page)


def play_on(page: Page, cards: int) -> None:
    for _ in range(cards):
        offered = page.locator('[data-offer="playable"]').first
        card = offered.get_attribute("data-card")
        offered.click(position=INDEX)
        expect(page.locator(f'.hand [data-card="{card}"]')).to_have_count(0)
