"""What a visitor does in a browser."""

import os
from pathlib import Path

import pytest
from interfaces.web.servers import SECRET

_AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"


class Visit:
    def __init__(self, context, address):
        self.address, self.requests, self.complaints = address, [], []
        context.set_default_timeout(60_000)
        context.on("request", lambda request: self.requests.append(request.url))
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("console", self._heard)
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(address)
        self.turns = self.page.locator("[id^=turn-]")
        self.box, self.notice, self.sheet, self.side = map(
            self.page.locator, ("#question", "#notice", "#sheet", "#side")
        )

    def _heard(self, message):
        # What the page's own policy blocks never becomes a request.
        if "Content Security Policy" in message.text:
            self.complaints.append(message.text)

    def sign_in(self, name, secret=None):
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Secret").fill(secret or f"{SECRET}-{name}")
        self.button("Sign in").click()
        if secret is None:
            self.page.wait_for_selector("#thread[data-conversation]")
        return self

    def send(self, text, *, sql=False):
        if sql:
            self.page.get_by_label("SQL", exact=True).check()
        self.box.fill(text)
        self.box.press("Enter")

    def ask(self, text, *, sql=False):
        return self.next_turn(lambda: self.send(text, sql=sql))

    def next_turn(self, act):
        turn = self.turns.nth(self.turns.count())
        act()
        turn.locator("article").wait_for()
        return turn

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def begin(self, name="New conversation"):
        self.button(name).click()
        self.page.locator(".welcome").wait_for()

    def choose_file(self, name, content):
        data = content.encode() if isinstance(content, str) else content
        self.page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": data})

    def upload(self, name, content):
        """Gives the overview."""
        before = self.page.locator("#thread").get_attribute("data-conversation")
        self.choose_file(name, content)
        self.page.locator(f"#thread:not([data-conversation='{before}']) article").wait_for()
        return self.turns.first

    def download(self, within, name):
        with self.page.expect_download() as download:
            within.get_by_role("link", name=name).click()
        return Path(download.value.path()).read_bytes()

    def serious_violations(self):
        """What axe-core finds in the light scheme and in the dark."""
        if not _AXE.exists() and "ASKPROOF_TEST_CHROMIUM" not in os.environ:
            pytest.skip("needs `npm install --prefix tests/interfaces/web`")
        self.page.locator("[aria-busy]").first.wait_for(state="detached")
        self.page.evaluate(_AXE.read_text())
        found = []
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            found += self.page.evaluate(
                "axe.run({resultTypes: ['violations']}).then((all) => all.violations)"
            )
        serious = (one for one in found if one["impact"] in ("serious", "critical"))
        return [(one["id"], node["html"][:150]) for one in serious for node in one["nodes"]]
