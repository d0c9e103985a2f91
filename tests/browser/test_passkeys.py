"""Keeping my games, with Chromium's virtual authenticator."""

import json

from playwright.sync_api import expect

from tests.browser.people import Guest, button, play_now
from tests.browser.seated import sign_in
from tests.playing import HTTP


def site(server):
    """A passkey needs a host name."""
    return f"http://localhost:{server.port}"


class Device:
    """A browser with an authenticator of its own."""

    def __init__(self, server, page, guest=None, keys=()):
        self.page, self._tools = page, page.context.new_cdp_session(page)
        self._tools.send("WebAuthn.enable")
        options = {"protocol": "ctap2", "transport": "internal", "hasResidentKey": True}
        options |= {"hasUserVerification": True, "isUserVerified": True}
        self._it = self._tools.send("WebAuthn.addVirtualAuthenticator", {"options": options})
        for key in keys:
            self._tools.send("WebAuthn.addCredential", self._it | {"credential": key})
        if guest:
            sign_in(page, guest)
        page.goto(f"{site(server)}/me")

    def add_passkey(self):
        button(self.page, "Keep my games").click()
        with self.page.expect_request("**/app/me/passkeys") as sent:
            button(self.page, "Add a passkey").click()
        expect(self.page.locator(".item-list li")).to_have_count(1)
        self.registration = sent.value.post_data_json
        return self._tools.send("WebAuthn.getCredentials", self._it)["credentials"][0]

    def sign_in(self):
        """Gives what was sent, and the server's status."""
        self.page.get_by_role("button", name="Sign in If you").click()
        with self.page.expect_response("**/app/sign-in/passkey") as answered:
            button(self.page, "Sign in with a passkey").click()
        return answered.value.request.post_data_json, answered.value.status


def who(page):
    return json.loads(page.evaluate("localStorage['tarneeb.v1.me']") or "{}").get("id")


def post(server, path, body, guest=None, origin=None):
    headers = {"origin": origin or site(server), "host": f"localhost:{server.port}"}
    headers |= {"authorization": f"Bearer {guest.token}"} if guest else {}
    return HTTP.post(f"{server.url}/app/{path}", json=body, headers=headers).json()


def test_a_passkey_brings_me_to_another_device_which_i_can_sign_out(server, new_page):
    new_page.expect_errors("status of 401")
    lina = Guest(server, "Lina")
    laptop = Device(server, new_page(), lina)
    key = laptop.add_passkey()
    button(laptop.page, "Add a passkey").click()
    expect(laptop.page.locator(".toast")).to_have_text("This device has your passkey already.")

    phone = Device(server, new_page(), keys=[key]).page
    phone.get_by_role("link", name="Play").click()
    play_now(phone)
    table = phone.url
    phone.goto(f"{site(server)}/me")
    phone.get_by_role("button", name="Sign in If you").click()
    button(phone, "Sign in with a passkey").click()
    expect(phone.locator("main")).to_contain_text("Your seat at 1 table")
    assert who(phone) != lina.id
    button(phone, "Join them").click()
    phone.locator(".resume").click()
    expect(phone.locator(".hand-card")).to_have_count(13)
    assert (who(phone), phone.url) == (lina.id, table)

    laptop.page.reload()
    expect(laptop.page.locator(".me-who")).to_contain_text("Your games are kept")
    button(laptop.page, "My devices").click()
    laptop.page.locator(".item-list li", has_text="Last used").get_by_role("button").click()
    laptop.page.locator(".danger").click()
    expect(laptop.page.locator(".item-list li")).to_have_count(1)
    expect(phone.get_by_role("heading", name="This server no longer knows you")).to_be_visible()


def test_wrong_reused_and_other_peoples_passkeys_open_nothing(server, new_page):
    new_page.expect_errors("status of 400")
    lina, omar = Guest(server, "Lina"), Guest(server, "Omar")
    hers, his = Device(server, new_page(), lina), Device(server, new_page(), omar)
    her_key, his_key = hers.add_passkey(), his.add_passkey()
    assert post(server, "me/passkeys", hers.registration, omar)["code"] == "bad_passkey"

    posing = {
        "his key under her id": her_key | {"privateKey": his_key["privateKey"]},
        "his key as her": his_key | {"userHandle": her_key["userHandle"]},
        "a key that was never added": her_key | {"credentialId": "AAECAwQFBgcICQoLDA0ODw=="},
    }
    for name, key in posing.items():
        thief = Device(server, new_page(), keys=[key])
        assert thief.sign_in()[1] == 400, name
        expect(thief.page.locator(".toast")).to_contain_text("That passkey did not work")
        assert who(thief.page) is None

    second = Device(server, new_page(), keys=[her_key | {"signCount": 10}])
    sent, status = second.sign_in()
    expect(second.page.locator(".home")).to_be_visible()
    assert (status, who(second.page)) == (200, lina.id)
    assert "has been used" in post(server, "sign-in/passkey", sent)["message"]
    assert (
        post(server, "sign-in/options", {}, origin="https://example.org")["code"] == "bad_passkey"
    )

    [passkey] = lina.ask("GET", "/app/me/keys").json()["passkeys"]
    omar.ask("DELETE", f"/app/me/passkeys/{passkey['id']}")
    assert lina.ask("GET", "/app/me/keys").json()["passkeys"] == [passkey]
    button(hers.page, "Remove").click()
    hers.page.locator(".danger").click()
    expect(hers.page.locator(".item-list li")).to_have_count(0)
    assert Device(server, new_page(), keys=[her_key | {"signCount": 20}]).sign_in()[1] == 400


def test_where_passkeys_cannot_work_a_code_does_the_same(server, new_page):
    new_page.expect_errors("status of 400")
    page = (lina := Guest(server, "Lina")).browse(new_page(), "/me")
    button(page, "Keep my games").click()
    expect(page.locator("dialog")).to_contain_text("Passkeys don’t work at this address")
    button(page, "Get a recovery code").click()
    with page.expect_download() as saved:
        button(page, "Save as a file").click()
    button(page, "I have saved it").click()

    phone = new_page()
    phone.goto(f"{server.url}/me")
    phone.get_by_role("button", name="Sign in If you").click()
    phone.get_by_label("Recovery code").fill("K7MQ 2XCD")
    button(phone, "Sign in with the code").click()
    expect(phone.locator(".toast")).to_contain_text("not a recovery code")
    phone.get_by_label("Recovery code").fill(saved.value.path().read_text("utf-8"))
    button(phone, "Sign in with the code").click()
    phone.get_by_role("link", name="Me", exact=True).click()
    assert who(phone) == lina.id

    button(phone, "My devices").click()
    phone.locator(".item-list li", has_text="This device").get_by_role("button").click()
    phone.locator(".danger").click()
    expect(phone.get_by_role("heading", name="You are signed out")).to_be_visible()
    phone.goto(f"{server.url}/me")
    expect(phone.locator(".me-who")).to_contain_text("Guest")
    assert len(lina.ask("GET", "/app/me/keys").json()["devices"]) == 1
