"""The database's tables as the latest migration leaves them. Times are Unix seconds."""

# Importing each part adds its tables to the metadata.
from tarneeb.store.schema import analyses, history, lobby, pads  # noqa: F401
from tarneeb.store.schema.core import metadata

__all__ = ["metadata"]
