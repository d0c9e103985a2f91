"""The routes that a host's monitoring asks."""

from fastapi import Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tarneeb.server.http.dependencies import TheServer
from tarneeb.server.http.openapi import public_router

router = public_router()


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(server: TheServer) -> dict[str, str]:
    """200 while the database answers, and 503 while it does not."""
    await server.players.identify("")
    return {"status": "ok"}


@router.get("/metrics", response_class=Response)
async def figures() -> Response:
    """Figures for Prometheus."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
