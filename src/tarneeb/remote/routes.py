"""From an invitation to a table's socket and a guest's token."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from tarneeb.rules.errors import TarneebError, quoted
from tarneeb.rules.notation import plain, printable

# A link that is copied from a sentence brings its punctuation along.
_TABLE = re.compile(r"/t/([\w-]+)\W*", re.ASCII)
_CODE = re.compile(r"(?:/t)?(/[\w-]{6,8})\W*", re.ASCII)
_OPENERS = "(<«“‘\"'"
# A port, an IP address or a name with no dot: such a server has no certificate.
_AT_HOME = re.compile(r"([^/]*:[^/]*|[\d.]+|[^./]+)/")
_SECONDS = 15


class ServerError(TarneebError):
    """The server refused, or could not be reached."""


class Invitation(NamedTuple):
    server: str
    table: str

    @property
    def socket(self) -> str:
        return f"ws{self.server.removeprefix('http')}/api/v1/tables/{self.table}/socket"


def find_invitation(link: str) -> Invitation:
    """From a table's link or its short one, with or without the scheme, which our page hides."""
    server, path = _split(plain(link).lstrip(_OPENERS))
    if server and (code := _CODE.fullmatch(path)):
        with _reply(server, Request(server + code[1])) as reply:
            path = urlsplit(reply.url).path
    if not (server and (table := _TABLE.fullmatch(path))):
        forms = "http://127.0.0.1:8041/t/ID or 127.0.0.1:8041/CODE"
        raise TarneebError(f"{quoted(link)} is not a table's link, like {forms}")
    return Invitation(server, table[1])


def _split(link: str) -> tuple[str | None, str]:
    """The server, if the link names one, and the path."""
    if "://" not in link:
        link = f"{'http' if _AT_HOME.match(link) else 'https'}://{link}"
    with suppress(ValueError):
        parts = urlsplit(link)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}", parts.path
    return None, ""


def new_token(server: str, name: str) -> str:
    body, headers = json.dumps({"name": name}).encode(), {"Content-Type": "application/json"}
    with _reply(server, Request(f"{server}/api/v1/players", body, headers)) as reply:
        return str(json.load(reply)["token"])


@contextmanager
def _reply(server: str, request: Request) -> Iterator[Any]:
    """Whatever goes wrong, in asking or in reading the reply, becomes a `ServerError`."""
    try:
        try:
            reply = urlopen(request, timeout=_SECONDS)
        except HTTPError as refused:
            with refused:
                raise refusal(json.load(refused)) from None
        with reply:
            yield reply
    except ServerError:
        raise
    except OSError as error:
        raise ServerError(f"cannot reach {server}: {getattr(error, 'reason', error)}") from None
    except (HTTPException, ValueError, LookupError, TypeError):
        raise ServerError(f"{server} does not answer as a Tarneeb server does") from None


def refusal(error: dict[str, Any]) -> ServerError:
    return ServerError(f"the server refused: {printable(str(error['message']))[:300]}")
