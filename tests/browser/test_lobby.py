"""Finding a table, as strangers do."""

import re
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing

from playwright.sync_api import expect

from tarneeb.features.matchmaking import quick_match
from tests.browser.axe import assert_accessible
from tests.browser.people import Guest, button, hand, states_sent_to
from tests.playing import HTTP
from tests.serving import Server, eventually

AT_A_TABLE = re.compile("/t/")
HOSTILE = "<img src=x>\u202eabc"


def in_the_lobby(server, new_page, name, language="en"):
    page = new_page(language, reduced_motion="reduce")
    return Guest(server, name).browse(page, "/lobby")


def seeking(server):
    return dict(HTTP.get(f"{server.url}/app/lobby").json()["seeking"])


def skip_the_wait(server):
    database = server.command[server.command.index("--database") + 1].removeprefix("sqlite:///")
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.execute("UPDATE seekers SET since = since - ?", [quick_match.BOTS_AFTER_SECONDS])


def test_eight_strangers_on_two_nodes_end_at_two_full_tables(new_page, postgres_url):
    with ExitStack() as stack:
        nodes = [stack.enter_context(Server(postgres_url)) for _ in range(2)]
        names = [f"Stranger {number}" for number in range(8)]
        pages = [in_the_lobby(nodes[at % 2], new_page, name) for at, name in enumerate(names)]
        sent = [states_sent_to(page) for page in pages]
        for page in pages:
            expect(page.locator(".lobby-enter")).to_be_visible()
        for page in pages:
            page.locator(".lobby-enter").dispatch_event("click")
        hands = [hand(page) for page in pages]

        tables = [page.url.rpartition("/")[2] for page in pages]
        assert sorted(Counter(tables).values()) == [4, 4]
        for table in set(tables):
            here = [at for at in range(8) if tables[at] == table]
            assert len({card for at in here for card in hands[at]}) == 52
            seated = {sent[at][-1]["you"]: names[at] for at in here}
            for at in here:
                assert dict(enumerate(seat["name"] for seat in sent[at][-1]["seats"])) == seated
        for page in pages:
            page.close()


def test_friends_enter_as_partners_and_are_offered_bots(server, new_page):
    lina = in_the_lobby(server, new_page, "Lina")
    states = states_sent_to(lina)
    lina.locator(".lobby-pair").click()
    code = lina.locator(".invite-code").inner_text()
    assert_accessible(lina)
    lina.reload()
    expect(lina.locator(".invite-code")).to_have_text(code)

    friend = new_page("ar")
    friend.goto(f"{server.url}/{code}")
    friend.get_by_role("textbox").fill("عمر")
    friend.keyboard.press("Enter")
    expect(lina.get_by_role("status").filter(has_text="Your partner")).to_contain_text("عمر")

    # A third comes, and closes the page just before the bots are taken.
    gone = in_the_lobby(server, new_page, "Sami")
    gone.locator(".lobby-enter").click()
    skip_the_wait(server)
    expect(button(lina, "Play with one bot")).to_be_visible()
    gone.goto(f"{server.url}/rules")
    eventually(lambda: seeking(server) == {"classic": 2})
    assert_accessible(lina)
    button(lina, "Play with two bots").click()
    assert not set(hand(lina)) & set(hand(friend))
    seats, me = states[-1]["seats"], states[-1]["you"]
    assert [seats[(me + step) % 4]["name"] for step in range(4)] == ["Lina", "", "عمر", ""]

    new_page.expect_errors("404")
    gone.goto(f"{server.url}/{code}")
    expect(gone.get_by_text("That invitation has been used")).to_be_visible()


def test_the_list_leads_to_an_open_seat_and_to_a_bots(server, new_page):
    host = in_the_lobby(server, new_page, HOSTILE)
    host.locator(".lobby-open").click()
    expect(host).to_have_url(AT_A_TABLE)
    table = host.url.rpartition("/")[2]
    host.locator(".room-access").click()
    expect(host.get_by_role("switch", name="Public table")).to_be_checked()
    host.get_by_role("switch", name="Allow hints").click()
    assert_accessible(host)
    button(host, "Done").click()

    guest = in_the_lobby(server, new_page, "Omar")
    row = f'[data-table="{table}"]'
    expect(guest.locator(f"{row} bdi").first).to_have_text("<img src=x>abc")
    expect(guest.locator(row)).to_contain_text("3 open seats")
    assert_accessible(guest)
    guest.locator(f"{row} .lobby-join").click()
    expect(guest.locator(".room-terms")).to_contain_text("Public · hints")
    button(host, "Start with two bots").click()
    hand(guest)

    late = in_the_lobby(server, new_page, "Maya")
    expect(late.locator(row)).to_contain_text("Take a bot’s seat")
    late.locator(".lobby-enter").click()
    expect(late.locator(".lobby-cancel")).to_be_visible()
    skip_the_wait(server)
    button(late, "Join that table").click()
    expect(late.locator(".queue small")).to_be_visible()
    eventually(lambda: not seeking(server))
