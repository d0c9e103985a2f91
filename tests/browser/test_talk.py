"""Chat between real pages, and its bubbles on staged tables."""

from playwright.sync_api import expect

from tarneeb.server.live.outgoing import Said, encode
from tests.browser import moments
from tests.browser.axe import assert_accessible
from tests.browser.people import Guest, button

SIZES = [(360, 640), (390, 844), (844, 390), (1366, 768)]
MARKUP = "<img src=x onerror=alert(1)> **[SK]** &amp;"
COVERED = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((thing) => thing.checkVisibility({ visibilityProperty: true }))
    .map((thing) => thing.getBoundingClientRect());
  const talk = shown(".talk-bubble, .talk-panel");
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const vital = shown(".card, .tally, .call, .game-bar");
  return [talk.length, vital.filter((thing) => talk.some((box) => meet(box, thing))).length];
}"""


def write(page, text):
    page.locator(".talk-field input").fill(text)
    page.keyboard.press("Enter")


def test_friends_talk_in_two_languages_and_one_is_muted(server, new_page):
    lina, omar = Guest(server, "<b>Lina</b>\u202e"), Guest(server, "عمر")
    table = lina.open_table()
    english = lina.browse(new_page("en", reduced_motion="reduce"), f"/t/{table}")
    arabic = omar.browse(new_page("ar", reduced_motion="reduce"), f"/t/{table}")
    expect(english.locator(".room-vacant")).to_have_count(2)
    english.locator(".talk-button").click()
    button(english, "Well played").click()
    expect(arabic.locator(".talk-bubble .talk-words")).to_have_text("يسلم إيديك")

    for page in (english, arabic):
        page.locator(".talk-button").click()
    write(english, f"\u202e{MARKUP}\u2067")
    heard = arabic.locator(".talk-lines li")
    expect(heard.last.locator(".talk-words")).to_have_text(MARKUP)
    assert heard.last.text_content() == "<b>Lina</b>" + MARKUP
    write(arabic, "يلّا one more!")
    for page in (english, arabic):
        for at, direction in ((1, "ltr"), (2, "rtl")):
            expect(page.locator(".talk-lines .talk-words").nth(at)).to_have_css(
                "direction", direction
            )
    assert_accessible(arabic)

    write(english, "x" * 141)
    expect(english.locator(".talk-note")).to_contain_text("140")
    expect(english.locator(".talk-field input")).to_have_value("x" * 141)

    arabic.locator(".talk-muting").click()
    arabic.get_by_role("switch").click()
    assert_accessible(arabic)
    arabic.reload()
    arabic.locator(".talk-button").click()
    write(english, "still there?")
    expect(english.locator(".talk-lines li")).to_have_count(4)
    Guest(server, "Sami").join(table).send(type="say", text="salaam")
    expect(heard).to_have_text(["أنتيلّا one more!", "Samiمشاهدsalaam"])

    english.locator(".room-access").click()
    english.get_by_role("switch", name="Public table").click()
    expect(arabic.locator(".talk-field")).to_have_count(0)


def test_talk_never_covers_a_card(server, new_page):
    page = new_page(reduced_motion="reduce")
    for table in (moments.my_card("syrian41"), moments.my_bid()):
        table.show(page, server)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            for seat in (1, 2, 3, None):
                line = Said(
                    f"{width} {seat}", f"p{seat}", "W" * 16, seat, None, "word " * 28, False
                )
                table.socket.send(encode(line).decode())
            expect(page.locator(".talk-bubble:visible").first).to_be_visible()
            assert page.evaluate(COVERED)[1] == 0, (width, height)
            if width < 1200:
                page.locator(".talk-button").click()
                assert page.evaluate(COVERED) == [1, 0], (width, height)
                page.keyboard.press("Escape")


def test_reactions_are_drawn_and_the_chat_says_when_words_must_wait(server, new_page):
    page = new_page(size=(1366, 768), reduced_motion="reduce")
    table = moments.watched(moments.my_card()).show(page, server)
    table.deaf, note = True, page.locator(".talk-note")
    drawn = page.locator(".talk-reaction").evaluate_all("all => all.map(it => it.getBBox().width)")
    assert len(drawn) == 6
    assert all(drawn)
    expect(note).to_have_text("Players hear you once the hand is over.")
    write(page, "yalla")
    table.hears(type="say")
    table.refuse("rate_limited")
    expect(note).to_contain_text("Easy does it")
    expect(page.locator(".talk-field input")).to_have_value("yalla")
    expect(page.locator(".toast")).to_have_count(0)
    moments.watched(moments.hands_played(1)).show(page, server)
    expect(note).to_be_empty()
