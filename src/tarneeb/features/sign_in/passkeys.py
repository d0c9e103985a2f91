"""Passkeys: discoverable credentials, with no attestation."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import webauthn
from sqlalchemy import Connection, delete, select
from webauthn import helpers
from webauthn.helpers import structs
from webauthn.helpers.exceptions import WebAuthnException

from tarneeb.features.sign_in.schema import challenges, passkeys
from tarneeb.server.people import Player
from tarneeb.store.database import insert
from tarneeb.tables.refusals import RefusedError

MOST = 20
_SECONDS = 300
_LONGEST_ID = 1023  # Bytes, as WebAuthn says.
Json = dict[str, Any]


class Site(NamedTuple):
    """Where the page is open. A passkey works only under the host name that it was made for."""

    origin: str
    host: str


def adding_options(db: Connection, site: Site, player: Player) -> Json:
    mine = db.scalars(select(passkeys.c.id).filter_by(player_id=player.id)).all()
    if len(mine) >= MOST:
        raise RefusedError("too_large", f"a player has at most {MOST} passkeys; remove one first")
    options = webauthn.generate_registration_options(
        rp_id=site.host,
        rp_name="Tarneeb",
        user_id=player.id.encode(),
        user_name=player.name or f"Tarneeb {player.id[:4]}",
        challenge=_new_challenge(db, player.id),
        timeout=1000 * _SECONDS,
        authenticator_selection=structs.AuthenticatorSelectionCriteria(
            resident_key=structs.ResidentKeyRequirement.REQUIRED
        ),
        exclude_credentials=[
            structs.PublicKeyCredentialDescriptor(helpers.base64url_to_bytes(each)) for each in mine
        ],
    )
    return helpers.options_to_json_dict(options)


def add(db: Connection, site: Site, player_id: str, answer: Json, label: str) -> None:
    with _refusing():
        credential = helpers.parse_registration_credential_json(answer)
        made = webauthn.verify_registration_response(
            credential=credential,
            expected_challenge=_spend(db, credential.response.client_data_json, player_id),
            expected_rp_id=site.host,
            expected_origin=site.origin,
        )
    if len(made.credential_id) > _LONGEST_ID:
        raise RefusedError("bad_passkey", "that passkey's id is too long")
    row = insert(db, passkeys).values(
        id=helpers.bytes_to_base64url(made.credential_id),
        player_id=player_id,
        site=site.host,
        user_handle=player_id,
        public_key=made.credential_public_key,
        sign_count=made.sign_count,
        label=label,
        created=time.time(),
    )
    if not db.execute(row.on_conflict_do_nothing().returning(passkeys.c.id)).all():
        raise RefusedError("bad_passkey", "that passkey is in use already")


def sign_in_options(db: Connection, site: Site) -> Json:
    options = webauthn.generate_authentication_options(
        rp_id=site.host, challenge=_new_challenge(db, None), timeout=1000 * _SECONDS
    )
    return helpers.options_to_json_dict(options)


def owner(db: Connection, site: Site, answer: Json) -> str:
    """Whose passkey has answered one of our challenges."""
    with _refusing():
        credential = helpers.parse_authentication_credential_json(answer)
        challenge = _spend(db, credential.response.client_data_json, None)
        named = passkeys.c.id == helpers.bytes_to_base64url(credential.raw_id)
        row = db.execute(select(passkeys).where(named).filter_by(site=site.host)).first()
        if row is None or credential.response.user_handle != row.user_handle.encode():
            raise RefusedError("bad_passkey", "this server does not know that passkey")
        used = webauthn.verify_authentication_response(
            credential=credential,
            expected_challenge=challenge,
            expected_rp_id=site.host,
            expected_origin=site.origin,
            credential_public_key=row.public_key,
            credential_current_sign_count=row.sign_count,
        )
    db.execute(passkeys.update().where(named).values(sign_count=used.new_sign_count))
    return str(row.player_id)


def _new_challenge(db: Connection, player_id: str | None) -> bytes:
    challenge, now = secrets.token_bytes(32), time.time()
    db.execute(delete(challenges).where(challenges.c.expires < now))
    row = {"challenge": challenge.hex(), "player_id": player_id, "expires": now + _SECONDS}
    db.execute(challenges.insert(), row)
    return challenge


def _spend(db: Connection, client_data: bytes, player_id: str | None) -> bytes:
    """The challenge that was answered. One statement takes it, so it works once on any node."""
    challenge = helpers.parse_client_data_json(client_data).challenge
    ours = delete(challenges).filter_by(challenge=challenge.hex(), player_id=player_id)
    fresh = ours.where(challenges.c.expires > time.time())
    if not db.execute(fresh.returning(challenges.c.challenge)).all():
        raise RefusedError("bad_passkey", "that challenge has been used, or has expired")
    return challenge


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    # For data of the wrong shape, the library lets Python's own errors through.
    except (WebAuthnException, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise RefusedError("bad_passkey", "that passkey's answer is not valid") from None
