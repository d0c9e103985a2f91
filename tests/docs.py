"""Reading the README and the docs."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent


def page_text(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page_text(page), re.DOTALL | re.MULTILINE)
