"""The server's settings. Each is a flag of `tarneeb serve` or a TARNEEB_ variable."""

from ipaddress import ip_network
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from tarneeb.rules.errors import TarneebError
from tarneeb.server.workers.count import default_workers


def default_database() -> str:
    return f"sqlite:///{user_data_path('tarneeb', appauthor=False) / 'tarneeb.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TARNEEB_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8041, ge=0, le=65535)
    database: str = Field(default_factory=default_database)
    public_url: str | None = None
    trusted_proxy: str | None = None
    workers: int = Field(default_factory=lambda: default_workers(), ge=0, le=64)
    rate_limits: bool = True
    time_zone: ZoneInfo | None = None  # None is this computer's own.
    prepare_deals: bool = True
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    client_dir: Path = Path(__file__).with_name("static")

    @field_validator("public_url")
    @classmethod
    def _an_origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.username:
            raise ValueError("give an address like https://tarneeb.example.org")
        if parts.path.strip("/") or parts.query or parts.fragment:
            raise ValueError("Tarneeb is served from the root of its address, so give no path")
        usual_port = ":443" if parts.scheme == "https" else ":80"
        return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual_port)}"

    @field_validator("trusted_proxy")
    @classmethod
    def _addresses(cls, listed: str | None) -> str | None:
        for address in listed.split(",") if listed else ():
            ip_network(address.strip())
        return listed

    @classmethod
    def read(cls, **flags: Any) -> Self:
        """Flags that were given win over the variables."""
        try:
            return cls(**{name: value for name, value in flags.items() if value is not None})
        except ValidationError as error:
            first = error.errors()[0]
            name, why = str(first["loc"][0]), first["msg"].removeprefix("Value error, ")
            given = flags.get(name) is not None
            source = f"--{name.replace('_', '-')}" if given else f"TARNEEB_{name.upper()}"
            raise TarneebError(f"{source}: {why}") from None
