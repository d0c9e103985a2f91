"""Finds a Chromium for the browser tests. Run as a module, it fails if there is none."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell is the same engine without the browser's own interface, for a third less CPU.
NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]


def find_chromium(playwright):
    places = [
        os.environ.get("TARNEEB_CHROMIUM"),
        *map(shutil.which, NAMES),
        playwright.chromium.executable_path,
    ]
    return next((place for place in places if place and Path(place).exists()), None)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find_chromium(playwright)
    raise SystemExit(found is None)
