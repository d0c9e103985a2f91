"""Public tables and quick match."""

from fastapi import APIRouter

router = APIRouter(prefix="/app", include_in_schema=False)
