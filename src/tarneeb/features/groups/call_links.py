"""The link to a group's own voice or video call. The server only keeps it, and never opens it."""

import re

from pydantic import HttpUrl, ValidationError

from tarneeb.server.names import clean_text
from tarneeb.tables.refusals import RefusedError

_LINK = re.compile(r"https://[^\s<>\"«»]*[^\s<>\"«».,،!?؟)]", re.IGNORECASE)


def read(text: str) -> str | None:
    """The first https link in what was pasted, or None for no text. Apps add words around one."""
    if not (text := clean_text(text)):
        return None
    bare = re.fullmatch(r"[\w-]+(\.[\w-]+)+/\S+", text)
    try:
        found = _LINK.search(f"https://{text}" if bare else text)
        link = HttpUrl(found[0] if found else "")
    except ValidationError:
        link = None
    # A name before an @ would let a link pass for another site's.
    if link is None or link.username or link.password:
        raise RefusedError("bad_link", "give a link that begins with https://")
    return str(link)
