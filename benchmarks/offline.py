"""Offline play on a slow phone: python -m benchmarks.offline

Chromium's own CPU throttling leaves workers at full speed. So every process of the browser is
instead stopped for three quarters of each 20 ms, which works on Linux and macOS.
"""

import argparse
import json
import shutil
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import httpx
import psutil
from playwright.sync_api import Error, Page, Playwright, sync_playwright

from benchmarks.load import servers
from benchmarks.load.crowd import percentile
from tarneeb.rules.games import GAMES

_PERIOD = 0.02
# Times each turn that is asked of the engine, from the page.
_WATCH = """
window.turns = [];
const post = Worker.prototype.postMessage, Channel = MessageChannel;
let latest;
window.MessageChannel = function () { return (latest = new Channel()); };
Worker.prototype.postMessage = function (question, ports) {
  const began = performance.now();
  if (ports && JSON.parse(question).type === "go_on") {
    const hear = latest.port1.onmessage;
    latest.port1.onmessage = (event) => turns.push(performance.now() - began) && hear(event);
  }
  post.call(this, question, ports);
};
"""


def _browser() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


@contextmanager
def slowed(times: float) -> Iterator[None]:
    done = threading.Event()

    def cycle() -> None:
        listed, processes = 0.0, list[psutil.Process]()
        while not done.is_set():
            for signal, seconds in (
                ("suspend", _PERIOD * (1 - 1 / times)),
                ("resume", _PERIOD / times),
            ):
                for process in processes:
                    with suppress(psutil.Error):
                        getattr(process, signal)()
                until = time.monotonic() + seconds
                if signal == "suspend" and time.monotonic() > listed + 0.1:
                    with suppress(psutil.Error):
                        listed, processes = time.monotonic(), _browser()
                time.sleep(max(0.0, until - time.monotonic()))

    (thread := threading.Thread(target=cycle)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def phone(playwright: Playwright, profile: str) -> Iterator[Page]:
    """A browser that has just been started."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=shutil.which("chromium"), viewport={"width": 390, "height": 844}
    ) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(_WATCH)
        yield context.pages[0]


def play(page: Page, turns: int) -> list[float]:
    """Bids the least that it may and plays any card, until the bots have had so many turns."""
    asked = '.pad-pass, .pad-key:enabled, [data-offer="playable"], .go-on.brass'
    while len(times := page.evaluate("turns")) < turns:
        with suppress(Error):  # A lone card plays itself, and may be gone before the tap.
            if page.locator(".pad-confirm:enabled").count():
                page.locator(".pad-confirm").click(timeout=3000)
            elif page.locator(".pad-pass").count():
                page.locator(".pad-pass").click(timeout=3000)
            else:
                page.locator(asked).first.click(position={"x": 18, "y": 20}, timeout=3000)
    return list(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slower", type=float, default=4)
    parser.add_argument("--turns", type=int, default=100, help="of the bots, in each game")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as profile, sync_playwright() as playwright:
        with servers.tarneeb() as server, phone(playwright, profile) as page:
            url = f"http://127.0.0.1:{server.port}"
            files = httpx.get(f"{url}/offline.json", trust_env=False).json()["files"]
            page.goto(f"{url}/offline")
            page.locator(".panel .brass").click()
            page.get_by_role("heading", name="Ready to play offline").wait_for()
        for name, field in (("download", "sent"), ("stored", "size")):
            print(f"{name}: {sum(file[field] for file in files) / 1e6:.1f} MB")
        every = []
        for game in GAMES:
            with phone(playwright, profile) as page:
                kept = {"setup": {"game": game, "opponents": "hard"}, "settings": {"speed": "fast"}}
                for key, value in kept.items():
                    page.add_init_script(
                        f"localStorage['tarneeb.v1.{key}'] = '{json.dumps(value)}'"
                    )
                with slowed(args.slower):
                    began = time.monotonic()
                    page.goto(url)
                    page.locator(".play-now").click()
                    page.locator(".hand-card").nth(12).wait_for()
                    cards = time.monotonic() - began
                    times = play(page, args.turns)
                tabs = [
                    each for each in _browser() if "--type=renderer" in " ".join(each.cmdline())
                ]
                memory = max(each.memory_full_info().uss for each in tabs) / 1e6
            every += times
            print(
                f"{game}: cards in {cards:.1f} s; the tab's own memory {memory:.0f} MB", flush=True
            )
        middle, p99 = statistics.median(every), percentile(every, 0.99)
        print(f"{len(every)} turns: median {middle:.0f} ms, p99 {p99:.0f}, worst {max(every):.0f}")


if __name__ == "__main__":
    main()
