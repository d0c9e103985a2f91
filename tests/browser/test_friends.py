"""The waiting room: inviting, sitting, and what the host may do."""

import re

from playwright.sync_api import expect

from tests.browser.people import Guest, button, four_at_a_table, hand, seat, states_sent_to
from tests.browser.seated import remember
from tests.serving import Server

PLAIN_HTTP = """delete Navigator.prototype.clipboard; delete Navigator.prototype.share;
delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;"""
MARKUP = "<img src=x>&amp;"


def give_name(page, name):
    page.get_by_role("dialog").get_by_role("textbox").fill(name)
    page.keyboard.press("Enter")


def test_friends_join_by_link_and_by_code_and_the_host_starts(server, new_page):
    host, by_link, by_code = new_page(), new_page("ar"), new_page()
    host.add_init_script(PLAIN_HTTP)
    host.goto(server.url)
    button(host, "Play with friends").click()
    give_name(host, "Rima")
    expect(host.get_by_role("heading", name=re.compile("Rima.*table"))).to_be_visible()
    expect(host.get_by_text("works only on this computer")).to_be_visible()

    button(host, "Copy invite").click()
    expect(host.get_by_role("alert")).to_have_text("Link copied")
    host.evaluate("document.body.prepend(document.createElement('textarea'))")
    pasted = host.locator("textarea")
    pasted.press("Control+V")
    link = pasted.input_value()
    pasted.evaluate("field => field.remove()")
    assert link == host.url

    by_link.goto(link)
    give_name(by_link, "عمر")
    expect(seat(host, 2)).to_contain_text("عمر")

    code = host.locator(".invite-code").inner_text()
    by_code.goto(server.url)
    button(by_code, "Enter a code").click()
    by_code.get_by_role("textbox").fill(f"{code[:3]} {code[3:]}".lower())
    button(by_code, "Join the table").click()
    button(by_code, "Skip").click()
    expect(seat(host, 1)).to_contain_text("Guest 2")
    expect(seat(by_link, 1)).to_contain_text("ضيف 2")
    expect(by_code.get_by_role("button", name="Start")).to_have_count(0)

    button(host, "Start with one bot").dblclick()
    assert len({card for page in (host, by_link, by_code) for card in hand(page)}) == 39


def test_the_host_arranges_the_table(server, new_page):
    rima = Guest(server, "Rima")
    path = f"/t/{rima.open_table()}"
    host, friend = new_page(), new_page()
    states = states_sent_to(host)
    rima.browse(host, path)
    Guest(server, "Omar").browse(friend, path)
    expect(seat(host, 2)).to_contain_text("Omar")

    seat(friend, 1).click()
    button(friend, "Sit here").click()
    expect(seat(host, 1)).to_contain_text("Omar")

    host.locator('[data-seat="3"]').get_by_role("button", name="Add bot").click()
    expect(seat(host, 3)).to_contain_text("Bot")
    seat(host, 3).click()
    host.get_by_role("radio", name="Easy").click()
    expect(seat(friend, 3)).to_contain_text("Bot · Easy")
    host.get_by_role("button", name=re.compile("Swap seats with .Omar")).click()
    expect(seat(friend, 3)).to_contain_text("Omar")

    button(host, "Change").click()
    for choice in ["^Syrian 41", "^31", "^30 s"]:
        host.get_by_role("radio", name=re.compile(choice)).check()
    host.locator("summary").click()
    host.get_by_role("radio", name="Always hearts").check()
    button(host, "Done").click()
    terms = friend.locator(".room-terms dd")
    expect(terms).to_have_text(["Syrian 41, first to 31", "1 change", "30 seconds", "Private"])
    button(friend, "Read").click()
    expect(friend.get_by_role("dialog")).to_contain_text("Trump: Always hearts")
    friend.keyboard.press("Escape")

    seat(host, 3).click()
    button(host, "Remove from the table").click()
    expect(host.get_by_role("dialog")).to_contain_text("never sit at this table again")
    assert states[-1]["seats"][3]["name"] == "Omar"
    button(host, "Remove").click()
    expect(friend.get_by_text("The host removed you")).to_be_visible()
    expect(button(friend, "Take a seat")).to_have_count(0)
    expect(seat(friend, 3)).to_be_disabled()

    button(host, "Start with two bots").click()
    hand(host)
    assert states[-1]["rules"]["trump_from"] == "hearts"
    assert states[-1]["clock"] is None  # Only bots are left.


def test_someone_who_left_is_seated_again_only_by_asking(server, new_page):
    host = Guest(server, "Rima")
    table = host.open_table()
    host.join(table)
    page = Guest(server, "Omar").browse(new_page(), f"/t/{table}")
    button(page, "Leave").click()
    expect(page.locator(".play-now")).to_be_visible()

    page.goto(f"{server.url}/t/{table}")
    expect(page.get_by_text("You are watching.")).to_be_visible()
    host.send(type="add_bot", seat=1, level="easy")
    expect(seat(page, 1)).to_contain_text("Bot")
    expect(seat(page, 2)).to_contain_text("Open seat")
    button(page, "Take a seat").click()
    expect(seat(page, 2)).to_contain_text("Omar")


def test_a_new_name_reaches_everyone_as_text(server, new_page):
    rima = Guest(server, "Rima")
    path = f"/t/{rima.open_table()}"
    host = rima.browse(new_page(), path)
    friend = Guest(server, "Omar").browse(new_page("ar"), path)
    expect(seat(friend, 0)).to_contain_text("Rima")
    seat(host, 0).click()
    host.get_by_label("Your name").fill(MARKUP)
    host.keyboard.press("Escape")
    expect(seat(friend, 0).locator("bdi")).to_have_text(MARKUP)
    expect(friend.get_by_role("heading", level=1)).to_have_text(f"طاولة \u2068{MARKUP}\u2069")
    expect(friend.locator("img")).to_have_count(0)


def test_refusals_are_told_in_arabic(server, new_page):
    new_page.expect_errors("status of 404", "ERR_INTERNET_DISCONNECTED")
    page = new_page("ar")
    table, _ = four_at_a_table(server)
    page.goto(f"{server.url}/t/{table}")
    expect(page.get_by_role("alert")).to_contain_text("الطاولة مكتملة")
    expect(page.get_by_text("أنت تشاهد فقط.")).to_be_visible()

    page.goto(f"{server.url}/t/nosuchtable")
    expect(page.get_by_role("heading")).to_have_text("لا توجد طاولة هنا")
    page.get_by_role("link").click()
    button(page, "ادخل برمز").click()
    give_name(page, "٢٣٤ ٥٦٧")
    expect(page.get_by_role("alert")).to_contain_text("لا توجد طاولة بهذا الرمز")
    page.keyboard.press("Escape")

    page.context.set_offline(True)
    button(page, "العب مع أصحابك").click()
    button(page, "تخطَّ").click()
    expect(page.get_by_role("alert")).to_contain_text("تعذّر الوصول إلى الخادم")


def test_a_public_address_is_what_gets_shared(tmp_path, new_page):
    public = "https://cards.example"
    with Server(f"sqlite:///{tmp_path / 'tarneeb.db'}", "--public-url", public) as server:
        rima, page = Guest(server, "Rima"), new_page()
        path = f"/t/{rima.open_table()}"
        page.add_init_script("navigator.share = async (what) => { window.shared = what; }")
        rima.browse(page, path)
        button(page, "Share invite").click()
        assert page.evaluate("window.shared.url") == public + path
        expect(page.get_by_text("works only")).to_have_count(0)
        page.close()


def test_the_hosts_speed_sets_the_pace_and_two_devices_do_not_fight(server, new_page):
    rima = Guest(server, "Rima")
    table = rima.open_table()
    rima.join(table)
    pages = {"slow": new_page(), "fast": new_page()}
    states = states_sent_to(pages["slow"])
    for speed, page in pages.items():
        remember(page, "settings", {"speed": speed})
        rima.browse(page, f"/t/{table}")
        rima.until(lambda state, speed=speed: state["pace"] == speed)
    button(pages["slow"], "Add bot").first.click()
    expect(seat(pages["slow"], 1)).to_contain_text("Bot")
    assert states[-1]["pace"] == "fast"
