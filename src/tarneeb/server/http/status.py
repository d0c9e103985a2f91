"""The routes that a host's monitoring asks."""

from fastapi import Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tarneeb.server.http.dependencies import TheServer
from tarneeb.server.http.openapi import public_router
from tarneeb.store.alerts import alert
from tarneeb.tables.refusals import RefusedError

router = public_router()


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(server: TheServer) -> dict[str, str]:
    """200 while the database can be written to, and 503 while it cannot."""
    await server.health.check()
    return {"status": "ok"}


@router.get("/metrics", response_class=Response)
async def figures() -> Response:
    """Figures for Prometheus."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.get("/api/v1/tables/{table_id}/socket", include_in_schema=False)
async def not_upgraded(request: Request) -> None:
    if "sec-websocket-key" in request.headers:
        alert(
            "a socket arrived as a plain request",
            "the proxy must pass on the Upgrade and Connection headers, as deploy/nginx.conf does",
        )
    raise RefusedError("malformed", "this address takes a WebSocket")
