"""Runs axe-core over what a page shows."""

from pathlib import Path

from playwright.sync_api import Page

from tests.serving import cannot_run

SOURCE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
CHECK = Path(__file__).with_name("axe_check.js").read_text(encoding="utf-8")


def violations(page: Page) -> list[str]:
    """What axe finds serious or critical on the screen as it stands, in both languages."""
    if not SOURCE.exists():
        cannot_run("no axe-core: run scripts/web ci")
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {SOURCE.read_text(encoding='utf-8')} }}")
    return page.evaluate(CHECK)


def assert_accessible(page: Page) -> None:
    found = violations(page)
    assert not found, "\n".join(found)
