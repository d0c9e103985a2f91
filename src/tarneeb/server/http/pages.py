"""The built client: its one page, under every address that the page knows, and its files."""

import mimetypes
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from tarneeb.server.http.previews import tags_for
from tarneeb.tables.refusals import RefusedError

ShortLink: TypeAlias = Callable[[str, Request], Awaitable[str | None]]
"""Gives the address that a path is short for, or None if it does not look like a short link."""

# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".css": "text/css",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
_UNBUILT = b"Tarneeb's client is not built. Start it with scripts/run, or install it again."
_ENCODINGS = {".br": "br", ".gz": "gzip"}
_GZIP_LEVEL = 6


class Pages:
    """`router` answers every GET that no other route takes, so it must be included last."""

    def __init__(self, folder: Path, addresses: Iterable[str], short_link: ShortLink) -> None:
        for suffix, kind in _TYPES.items():
            mimetypes.add_type(kind, suffix)
        index = folder / "index.html"
        page = index.read_bytes() if index.is_file() else _UNBUILT
        self.build = sha256(page).hexdigest()[:12]
        self._page = page.replace(b"%BUILD%", self.build.encode())
        self._files, self._short_link = (
            StaticFiles(directory=folder, check_dir=False, follow_symlink=True),
            short_link,
        )
        self.router = APIRouter(include_in_schema=False)
        for address in addresses:
            self.router.add_api_route(address, self._show_page, methods=["GET", "HEAD"])
        self.router.add_api_route("/{name:path}", self._show_other, methods=["GET", "HEAD"])

    async def _show_page(self, request: Request) -> Response:
        if "table_id" in request.path_params:  # People also put a table's short code there.
            return await self._show_link(request, known=True)
        return self._page_for(request, 200)

    async def _show_other(self, request: Request) -> Response:
        name = self._files.get_path(request.scope)
        # An asset's name holds its hash, so it can be kept for ever. The build compressed it.
        is_asset = Path(name).parts[:1] == ("assets",)
        headers = {"cache-control": "max-age=31536000, immutable" if is_asset else "no-cache"}
        tries = {} if name == "index.html" else {name: headers}
        for suffix, encoding in _ENCODINGS.items():
            if is_asset and encoding in request.headers.get("accept-encoding", ""):
                tries = {name + suffix: headers | {"content-encoding": encoding}} | tries
        for file, headers in tries.items():
            with suppress(HTTPException):
                response = await self._files.get_response(file, request.scope)
                response.headers.update(headers | {"vary": "accept-encoding"})
                return response
        return await self._show_link(request, known=False)

    async def _show_link(self, request: Request, known: bool) -> Response:
        path: str = request.scope["path"]
        try:
            if address := await self._short_link(path, request):
                return RedirectResponse(address)
            if known:
                return self._page_for(request, 200)
            raise RefusedError("not_found", "there is nothing at this address")
        except RefusedError:
            if "text/html" not in request.headers.get("accept", "") or path.startswith("/api/"):
                raise
            return self._page_for(request, 404)  # The page says so in the reader's language.

    def _page_for(self, request: Request, status: int) -> Response:
        page = self._page.replace(b"<!-- preview -->", tags_for(request).encode())
        headers = {"cache-control": "no-cache", "x-build": self.build}
        return _Compressed(HTMLResponse(page, status, headers))


class _Compressed(Response):
    """Compresses one response. Around every route, it would hold back the streamed ones."""

    def __init__(self, response: Response) -> None:
        super().__init__()
        self._compressing = GZipMiddleware(response, compresslevel=_GZIP_LEVEL)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._compressing(scope, receive, send)
