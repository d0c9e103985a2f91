"""A real server and a real Chromium. Every page is watched for errors and for other hosts."""

import re
from collections.abc import Iterator
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.people import SOCKETS
from tests.chromium import find_chromium
from tests.serving import Server, cannot_run

# Chromium otherwise emulates a graphics card, and loads its address bar's menus for every context.
LEAN = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, which must end before other folders' tests start theirs.
@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        found = find_chromium(playwright)
        if found is None:
            cannot_run("no Chromium: put one on PATH, or name it in TARNEEB_CHROMIUM")
        chromium = playwright.chromium.launch(executable_path=found, args=LEAN)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    database = tmp_path_factory.mktemp("browser") / "tarneeb.db"
    with Server(f"sqlite:///{database}") as running:
        yield running


class Pages:
    """Opens pages, each in a browser context of its own, and collects their faults."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._contexts = []
        self._expected: list[str] = []
        self._faults: list[str] = []

    def __call__(self, language="en", size=(390, 844), **options) -> Page:
        viewport = {"width": size[0], "height": size[1]}
        options = {"service_workers": "block"} | options
        context = self._browser.new_context(locale=language, viewport=viewport, **options)
        context.set_default_timeout(PATIENCE_MS)
        self._contexts.append(context)
        hosts: list[str] = []

        def asked(request) -> None:
            address = urlsplit(request.url)
            if request.is_navigation_request():
                hosts.append(address.netloc)
            elif address.scheme not in ("data", "blob") and address.netloc not in hosts:
                self._faults.append(f"request to another host: {request.url}")

        def logged(message) -> None:
            if message.type == "error":
                self._faults.append(f"console: {message.text} ({message.location['url']})")

        context.on("request", asked)
        context.on("console", logged)
        context.on("weberror", lambda thrown: self._faults.append(f"thrown: {thrown.error}"))
        return context.new_page()

    def expect_errors(self, *patterns: str) -> None:
        """Lets through the console errors that match these regular expressions."""
        self._expected += patterns

    def close(self) -> list[str]:
        """Gives the faults that nobody expected."""
        for context in self._contexts:
            context.close()
        return [f for f in self._faults if not any(re.search(p, f) for p in self._expected)]


@pytest.fixture
def new_page(browser: Browser) -> Iterator[Pages]:
    pages = Pages(browser)
    with SOCKETS:
        yield pages
    assert pages.close() == []
