"""A player's past games, and their data."""

from fastapi import APIRouter

router = APIRouter(prefix="/app", include_in_schema=False)
