"""The built client, served from memory and compressed."""

import gzip
import mimetypes
import re
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from tarneeb.club.codes import read_code
from tarneeb.club.match import PAIR
from tarneeb.server.hall import ID
from tarneeb.server.routes.common import TheHall
from tarneeb.server.routes.guests import find_table
from tarneeb.server.routes.previews import tags_for
from tarneeb.tables.refusals import RefusedError

# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_PACKED_ALREADY = (".woff2", ".png", ".webp", ".jpg")
_PAGES = (
    "/",
    "/t/{table_id}",
    "/rules",
    "/rules/{game}",
    "/me",
    "/docs",
    "/lobby",
    "/games",
    "/games/{page}",
    "/learn",
    "/learn/{lesson}",
    "/pad",
    "/pad/{pad_id}",
    "/review",
    "/review/{game_id}",
)
# What follows a link in a sentence is often taken for part of it.
_SHORT_LINK = re.compile(r"(t/)?[\w -]{6,11}($|[^\w.]|\.(?![a-z]))")
_UNBUILT = b"Tarneeb's client is not built. Start it with scripts/run, or install it again."


class _File:
    def __init__(self, name: str, content: bytes) -> None:
        self.name, self.content = name, content

    @cached_property
    def _packed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)

    def response(self, request: Request, status: int = 200) -> Response:
        suffix, content = Path(self.name).suffix, self.content
        # An asset's name holds its hash, so it can be kept for ever.
        keep = "max-age=31536000, immutable" if self.name.startswith("assets/") else "no-cache"
        headers = {"cache-control": keep, "vary": "accept-encoding"}
        if suffix not in _PACKED_ALREADY and "gzip" in request.headers.get("accept-encoding", ""):
            content, headers["content-encoding"] = self._packed, "gzip"
        kind = _TYPES.get(suffix) or mimetypes.guess_type(self.name)[0] or "text/plain"
        return Response(content, status, headers, kind)


class Pages:
    def __init__(self, folder: Path) -> None:
        paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
        self._files = {
            name: _File(name, path.read_bytes()) for name, path in paths.items() if path.is_file()
        }
        page = self._files.pop("index.html", _File("", _UNBUILT)).content
        self.build = sha256(page).hexdigest()[:12]
        self._page = page.replace(b"%BUILD%", self.build.encode())
        self.router = APIRouter(include_in_schema=False)
        for path in _PAGES:
            self.router.add_api_route(path, self._show_page, methods=["GET", "HEAD"])
        self.router.add_api_route("/{name:path}", self._show_other, methods=["GET", "HEAD"])

    async def _show_page(self, hall: TheHall, request: Request) -> Response:
        table = request.path_params.get("table_id", "")
        if read_code(table) and not ID.search(table):
            return await self._show_other(table, hall, request)
        return self._page_for(request).response(request)

    def _page_for(self, request: Request) -> _File:
        tags = tags_for(request).encode()
        return _File("index.html", self._page.replace(b"<!-- preview -->", tags))

    async def _show_other(self, name: str, hall: TheHall, request: Request) -> Response:
        if name in self._files:
            return self._files[name].response(request)
        try:
            if _SHORT_LINK.match(name) and read_code(name):
                found = (await find_table(name, hall, request))["id"]
                is_pair = found.startswith(PAIR)
                return RedirectResponse(f"/lobby#{found}" if is_pair else f"/t/{found}")
            raise RefusedError("not_found", "there is nothing at this address")
        except RefusedError:
            if "text/html" not in request.headers.get("accept", "") or name.startswith("api/"):
                raise
            # It says so in the reader's language.
            return self._page_for(request).response(request, 404)
