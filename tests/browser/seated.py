"""Playing in a page as a person would, by tapping what is there."""

import json
import re

from playwright.sync_api import Locator, Page

from tarneeb.rules.cards import DECK

# A card's index, which the next card in the hand never covers.
INDEX = {"x": 18, "y": 24}


def remember(page: Page, key: str, value: object) -> None:
    """What the page finds in its storage, as if from an earlier visit."""
    kept = json.dumps(json.dumps(value))
    page.add_init_script(f"localStorage['tarneeb.v1.{key}'] ??= {kept}")


def sign_in(page: Page, guest) -> None:
    remember(page, "me", {"id": guest.id, "token": guest.token, "name": guest.name})


def held(page: Page, card: str) -> Locator:
    return page.locator(f'.hand [data-card="{card}"]')


def on_felt(page: Page, card: str) -> Locator:
    return page.locator(f'.arena [data-card="{card}"]')


def cards_in(page: Page, where: str) -> list[str]:
    cards = page.locator(f"{where} [data-card]")
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def tap(page: Page, card: str) -> None:
    held(page, card).click(position=INDEX)


def choose(page: Page, action: str) -> None:
    """Presses the keys of a call or a trump, in either language, and does not confirm it."""
    for key in re.findall(r"\d+|\D+", action):
        page.locator(f'.pad-key[data-key="{key}"]').click()


def answer(page: Page, action: str) -> None:
    """Bids, passes, names trump or plays a card, once the page asks for it."""
    pad = page.locator(".pad")
    if action == "pass":
        pad.locator(".pad-pass").click()
    elif action not in DECK:
        choose(page, action)
        pad.locator(".pad-confirm").click()
    else:
        page.locator(f'[data-card="{action}"][data-offer="playable"]').click(position=INDEX)


def change_settings(page: Page, **settings) -> None:
    """In the page as it stands, as if from another tab."""
    page.evaluate(
        """settings => {
            const key = "tarneeb.v1.settings";
            localStorage[key] = JSON.stringify(settings);
            dispatchEvent(new StorageEvent("storage", { key }));
        }""",
        settings,
    )
