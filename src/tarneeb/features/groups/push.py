"""Web Push. An endpoint is an address that a stranger chose, so only the known services get one."""

import logging
import re
from typing import TYPE_CHECKING, Literal

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from msgspec import Struct, json
from sqlalchemy import Connection, select
from webauthn.helpers import base64url_to_bytes, bytes_to_base64url

from tarneeb.features.groups.schema import push_keys
from tarneeb.store.database import insert
from tarneeb.tables.refusals import RefusedError

if TYPE_CHECKING:
    from requests import Session

_ENDPOINT = re.compile(
    r"https://(fcm\.googleapis\.com|[a-z0-9-]+\."
    r"(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))/[!-~]{1,2000}"
)
_KEPT_SECONDS = 1800  # A call to play is of no use after that.
_TIMEOUT_SECONDS = 5

logger = logging.getLogger(__name__)


class Subscription(Struct, frozen=True):
    """`site` is the host name of the page that made it, which push services want as a contact."""

    endpoint: str
    p256dh: str
    auth: str
    language: Literal["en", "ar"]
    site: str


def check(subscription: Subscription) -> None:
    if not _ENDPOINT.fullmatch(subscription.endpoint):
        raise RefusedError("bad_link", "that is not the address of a push service that we know")
    try:
        point, secret = map(base64url_to_bytes, (subscription.p256dh, subscription.auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        secret = b""
    if len(secret) != 16:
        raise RefusedError("malformed", "those are not a subscription's keys")


def private_key(db: Connection) -> str:
    """Made when it is first wanted, and the same on every node."""
    while not (key := db.scalar(select(push_keys.c.private_key))):
        number = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
        row = insert(db, push_keys).values(
            id=1, private_key=bytes_to_base64url(number.to_bytes(32))
        )
        db.execute(row.on_conflict_do_nothing())
    return str(key)


def public_key(db: Connection) -> str:
    key = ec.derive_private_key(int.from_bytes(base64url_to_bytes(private_key(db))), ec.SECP256R1())
    point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return bytes_to_base64url(point)


def new_session() -> "Session":
    from requests import Session

    session = Session()
    session.max_redirects = 0
    return session


def send(subscription: Subscription, message: dict[str, str], key: str) -> bool:
    """False if the subscription has ended. It blocks, so call it in a thread."""
    # These are slow to load, and many servers never send a push.
    from py_vapid import VapidException
    from pywebpush import WebPushException, webpush
    from requests import RequestException

    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    try:
        with new_session() as session:
            webpush(
                {"endpoint": subscription.endpoint, "keys": keys},
                json.encode(message).decode(),
                vapid_private_key=key,
                vapid_claims={"sub": f"https://{subscription.site}"},
                ttl=_KEPT_SECONDS,
                timeout=_TIMEOUT_SECONDS,
                requests_session=session,
            )
    except (WebPushException, RequestException, VapidException) as error:
        status = getattr(getattr(error, "response", None), "status_code", None)
        if status in (404, 410):
            return False
        # The error's own text holds the endpoint, which is a secret.
        logger.warning("push not sent", extra={"reason": str(status or type(error).__name__)})
    return True
