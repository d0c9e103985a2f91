"""Where the server listens, and the address that its invitations should use."""

import errno
import os
import socket
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import ifaddr

from tarneeb.rules.errors import TarneebError, quoted

Reach = Literal["computer", "network", "public"]

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet")
_TUNNELS = ("tun", "utun", "wg", "tap", "wintun", "wireguard", "tailscale")
_ANYWHERE = "192.0.2.1"  # Kept for documentation, so it is on nobody's network.


class Address(NamedTuple):
    local: str  # For this computer's browser.
    invitations: str | None  # None: whatever address the page was opened at.
    reach: Reach


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise TarneebError(
                f"port {port} is already in use. Is Tarneeb running already? "
                f"To use another port, add --port {port % 65535 + 1}"
            ) from None
        why = os.strerror(number) if number > 0 else "no such address"
        raise TarneebError(f"cannot listen on {quoted(host)}, port {port}: {why}") from None


def default_route_address() -> str | None:
    """Connecting a UDP socket sends nothing. It only has the system choose a route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((_ANYWHERE, 9))
        return str(probe.getsockname()[0])
    return None


def home_network_address() -> str | None:
    """This computer's likeliest address on the home network: the default route's, unless by VPN."""
    routed = default_route_address()
    found = [
        (
            (name := adapter.nice_name.lower()).startswith(_TUNNELS),
            ip != routed,
            name.startswith(_VIRTUAL),
            not ip.startswith("192.168."),
            ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in (entry.ip for entry in adapter.ips)
        if isinstance(ip, str) and not IPv4Address(ip).is_loopback
        if not IPv4Address(ip).is_link_local
    ]
    return min(found)[-1] if found else None


def reach_of(host: str) -> Reach:
    try:
        ip = ip_address(host)
    except ValueError:
        if host == "localhost":
            return "computer"
        return "network" if host.endswith((".local", ".lan")) or "." not in host else "public"
    return "computer" if ip.is_loopback else "public" if ip.is_global else "network"


def address_of(host: str, port: int, public_url: str | None) -> Address:
    def url(name: str) -> str:
        return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"

    everywhere = host in ("0.0.0.0", "::", "")
    local = url("127.0.0.1" if everywhere else host)
    if public_url:
        return Address(local, public_url, reach_of(urlsplit(public_url).hostname or ""))
    shared = home_network_address() if everywhere else host
    if shared is None or reach_of(shared) == "computer":
        return Address(local, None, "computer")
    return Address(local, url(shared), reach_of(shared))
