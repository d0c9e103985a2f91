"""Every table of the database, the features' included."""

import tarneeb.app  # noqa: F401  Importing a feature adds its tables.
from tarneeb.store.schema import metadata

__all__ = ["metadata"]
