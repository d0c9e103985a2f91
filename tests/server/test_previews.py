"""What chat apps and home screens are given."""

import re
import struct
from types import SimpleNamespace

import pytest
from fastapi import Request

from tarneeb.server.address import address_of
from tarneeb.server.core import Server
from tarneeb.server.http.previews import tags_for
from tests.playing import HTTP, Guest


def facts(html):
    return dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)" />', html))


def size_of(url):
    picture = HTTP.get(url).raise_for_status()
    assert (picture.headers["content-type"], picture.content[:4]) == ("image/png", b"\x89PNG")
    return "{}x{}".format(*struct.unpack(">II", picture.content[16:24]))


def test_an_invitation_has_its_own_words_which_say_nothing_of_the_table(server):
    table, nowhere = Guest(server, "Lina").open_table(), "0" * 20
    page = HTTP.get(f"{server.url}/t/{table}").text
    assert page.replace(table, nowhere) == HTTP.get(f"{server.url}/t/{nowhere}").text
    invitation, home = facts(page), facts(HTTP.get(server.url).text)
    assert "Come and play" in invitation["title"] != home["title"]
    assert invitation["url"] == f"{server.url}/t/{table}"
    assert size_of(home["image"]) == f"{home['image:width']}x{home['image:height']}"
    assert len(HTTP.get(home["image"]).content) < 300_000


def test_markup_in_an_address_stays_text(server):
    page = HTTP.get(f"{server.url}/t/%22%3E%3Cb%3E").text
    assert facts(page)["url"] == f"{server.url}/t/%22%3E%3Cb%3E"


@pytest.mark.parametrize(
    ("host", "public_url", "origin"),
    [
        ("cafe.example:8041", None, "http://cafe.example:8041"),
        ("[::1]:8041", None, "http://[::1]:8041"),
        ("other.example", "https://tarneeb.example.org", "https://tarneeb.example.org"),
        ('x"><b>', None, None),
        ("cafe.example/path", None, None),
        ("", None, None),
    ],
)
def test_the_host_is_used_only_if_it_is_a_plain_name_and_no_address_is_set(
    host, public_url, origin
):
    server = SimpleNamespace(address=address_of("127.0.0.1", 1, public_url))
    app = SimpleNamespace(state=SimpleNamespace(services={Server: server}))
    scope = {"type": "http", "app": app, "scheme": "http", "path": "/"}
    tags = tags_for(Request(scope | {"headers": [(b"host", host.encode())]}))
    assert facts(tags).get("image") == (origin and f"{origin}/preview.png")


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_manifest_lists_icons_that_are_there(server, language):
    answer = HTTP.get(f"{server.url}/{language}.webmanifest")
    assert answer.headers["content-type"] == "application/manifest+json"
    icons = answer.json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    assert all(size_of(server.url + icon["src"]) == icon["sizes"] for icon in icons)
    assert size_of(f"{server.url}/apple-touch-icon.png") == "180x180"
