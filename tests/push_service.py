"""A stand-in for the push services, on loopback, and a server that can reach nothing else.

Run as a module, it is `tarneeb` with every push sent to the port in PUSH_PORT.
"""

import os
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from requests.adapters import HTTPAdapter
from webauthn.helpers import bytes_to_base64url

from tarneeb.features.groups import push


class PushService(ThreadingHTTPServer):
    """An endpoint's last part is the status that it answers with."""

    def __init__(self):
        received = self.received = []

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                received.append((self.path, dict(self.headers), body))
                self.send_response(int(self.path.rpartition("/")[2]))
                self.send_header("location", "/followed/201")
                self.send_header("content-length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Phone:
    def __init__(self, path, language="en"):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {"endpoint": f"https://fcm.googleapis.com{path}", "language": language}
        self.subscription |= {
            "p256dh": bytes_to_base64url(point),
            "auth": bytes_to_base64url(self.auth),
        }


class _ToLoopback(HTTPAdapter):
    def send(self, request, **options):
        request.url = f"http://127.0.0.1:{os.environ['PUSH_PORT']}{urlsplit(request.url).path}"
        return super().send(request, **options | {"proxies": {}})


def _session(real=push.new_session):
    session = real()
    for scheme in ("http://", "https://"):
        session.mount(scheme, _ToLoopback())
    return session


if __name__ == "__main__":
    from tarneeb.__main__ import main

    push.new_session = _session
    main()
