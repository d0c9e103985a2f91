"""From an invitation to a table's socket and a guest's token."""

import json
import re
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from tarneeb.rules.errors import TarneebError, quoted
from tarneeb.rules.notation import plain, printable

_TABLE = re.compile(r"/t/([\w-]+)/?", re.ASCII)
_SECONDS = 15


class ServerError(TarneebError):
    """The server refused, or could not be reached."""


class Invitation(NamedTuple):
    server: str
    table: str

    @property
    def socket(self) -> str:
        return f"ws{self.server.removeprefix('http')}/api/v1/tables/{self.table}/socket"


def read_invitation(link: str) -> Invitation:
    try:
        parts = urlsplit(plain(link))
        table = _TABLE.fullmatch(parts.path)
        if table and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return Invitation(f"{parts.scheme}://{parts.netloc}", table[1])
    except ValueError:
        pass
    raise TarneebError(f"{quoted(link)} is not a table's link, like http://127.0.0.1:8041/t/ID")


def new_token(server: str, name: str) -> str:
    body, headers = json.dumps({"name": name}).encode(), {"Content-Type": "application/json"}
    try:
        try:
            reply = urlopen(Request(f"{server}/api/v1/players", body, headers), timeout=_SECONDS)
        except HTTPError as refused:
            with refused:
                raise refusal(json.load(refused)) from None
        with reply:
            return str(json.load(reply)["token"])
    except ServerError:
        raise
    except OSError as error:
        raise ServerError(f"cannot reach {server}: {getattr(error, 'reason', error)}") from None
    except (HTTPException, ValueError, LookupError, TypeError):
        raise ServerError(f"{server} does not answer as a Tarneeb server does") from None


def refusal(error: dict[str, Any]) -> ServerError:
    return ServerError(f"the server refused: {printable(str(error['message']))[:300]}")
