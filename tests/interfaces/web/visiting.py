"""What a visitor does in a browser."""

from pathlib import Path


class Visit:
    def __init__(self, context, address):
        self.address, self.requests, self.complaints = address, [], []
        context.set_default_timeout(60_000)
        context.on("request", lambda request: self.requests.append(request.url))
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("console", self._heard)
        self.page.goto(address)
        self.page.locator("#side nav").wait_for(state="attached")
        self.turns = self.page.locator("#thread .turn")

    def _heard(self, message):
        # What the page's own policy blocks never becomes a request.
        if "Content Security Policy" in message.text:
            self.complaints.append(message.text)

    def send(self, text, *, sql=False):
        self.page.get_by_label("SQL", exact=True).set_checked(sql)
        self.page.get_by_placeholder("Ask about your data").fill(text)
        self.page.get_by_role("button", name="Ask", exact=True).click()

    def ask(self, text, *, sql=False):
        return self.next_turn(lambda: self.send(text, sql=sql))

    def next_turn(self, act):
        turn = self.turns.nth(self.turns.count())
        act()
        turn.wait_for()
        return turn

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def choose_file(self, name, content):
        data = content.encode() if isinstance(content, str) else content
        self.page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": data})

    def upload(self, name, content):
        self.choose_file(name, content)
        self.button(f"Remove {name}").wait_for()
        self.page.locator(".welcome").wait_for()

    def download(self, turn, name):
        with self.page.expect_download() as download:
            turn.get_by_role("link", name=name).click()
        return Path(download.value.path()).read_bytes()
