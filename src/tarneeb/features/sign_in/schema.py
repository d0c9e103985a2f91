"""The ways in which players can sign in."""

from sqlalchemy import BigInteger, Column, Double, LargeBinary, Table, Text

from tarneeb.store.schema import metadata

passkeys = Table(
    "passkeys",
    metadata,
    Column("id", Text, primary_key=True),  # The credential's, in base64url.
    Column("player_id", Text, nullable=False, index=True),
    Column("site", Text, nullable=False),  # The host name that it was made for.
    Column("user_handle", Text, nullable=False),  # The player's id when it was made.
    Column("public_key", LargeBinary, nullable=False),
    Column("sign_count", BigInteger, nullable=False),
    Column("label", Text, nullable=False),
    Column("created", Double, nullable=False),
)

challenges = Table(
    "challenges",
    metadata,
    Column("challenge", Text, primary_key=True),
    Column("player_id", Text),  # Who is adding a passkey; null for signing in.
    Column("expires", Double, nullable=False, index=True),
)

recovery_codes = Table(
    "recovery_codes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("created", Double, nullable=False),
)
