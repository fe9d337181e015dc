"""The server's guards, with no browser."""

import io
import json
import re
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import closing

import duckdb
import httpx
import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from interfaces.web.servers import SECRET, serving, write_company

from askproof.interfaces.web.storage import Storage
from askproof.interfaces.web.wording import for_page

EVERY_SALARY = "SELECT MAX(salary) AS top FROM pay"


class Client:
    """Makes the calls that the page would."""

    def __init__(self, address, **options):
        self.http = httpx.Client(base_url=address, trust_env=False, timeout=60, **options)
        self.page = self.http.get("/").raise_for_status().text
        self.place = {"c": re.search(r'data-conversation="(\w+)"', self.page)[1], "data": "served"}

    def get(self, path, **query):
        return self.http.get(f"/ui/{path}", params=self.place | query)

    def post(self, path, **body):
        return self.http.post(f"/ui/{path}", params=self.place, json=body or None)

    def settled(self):
        """The HTML of the conversation's last turn, once it is answered."""
        for _ in range(3_000):
            html = {one["id"]: one["html"] for one in self.get("view").json()["sections"]}
            if "aria-busy" not in "".join(html.values()):
                return f"<{[*html][-1]}>{[*html.values()][-1]}"
            time.sleep(0.02)
        raise TimeoutError

    def ask(self, question, *, sql=False):
        self.post("ask", question=question, sql=sql).raise_for_status()
        return self.settled()

    def upload(self, name, content):
        reply = self.http.post("/ui/upload", params={"name": name}, content=content)
        if reply.is_success and self.place["data"] != "uploads":
            self.place = {"c": "f", "data": "uploads"}
        return reply


def id_of(turn):
    return re.match(r"<turn-(\w+)>", turn)[1]


def figure(turn):
    return re.search(r'<b dir="auto">(.*?)</b>', turn)[1]


@pytest.mark.parametrize(
    "arguments", [["--host", "0.0.0.0"], ["--host", ""], ["--allow-host", "example.test"]]
)
def test_any_other_address_needs_a_login(arguments):
    # Were the rule broken, the missing source would still stop the server before it binds.
    command = [sys.executable, "-m", "askproof", "ui", "-s", "missing.csv", "--port", "0", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and "needs --tokens" in done.stderr


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.test"},
        {"Origin": "http://other.test"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(demo_site, headers):
    http = Client(demo_site).http
    assert http.get("/ui/view").status_code == 200
    assert http.get("/ui/view", headers=headers).status_code == 403
    assert http.post("/ui/upload?name=a.csv", content="a\n1\n", headers=headers).status_code == 403


def test_no_route_opens_a_path_and_no_script_is_inline(demo_site, tmp_path):
    client, private = Client(demo_site), tmp_path / "private.csv"
    private.write_text("a\nprivate cell\n")
    for path in (
        f"/ui/static/{'%2e%2e/' * 12}{private}",
        f"/ui/static/{private}",
        "/ui/static/%2e%2e/app.py",
        "/docs",
    ):
        assert client.http.get(path).status_code == 404, path
    assert "private cell" not in client.ask(f"SELECT * FROM read_csv('{private}') WHERE a <> ''", sql=True)
    opening = {"clause": "x", "definitions": {"sources": {"x": {"path": str(private)}}}}
    assert "cannot open one" in client.post("lessons", **opening).text
    assert client.post("ask", question="x" * 3_000_000).status_code == 413
    assert "1 to 2,000 characters" in client.ask("x" * 2_001)
    policy = client.http.get("/").headers["content-security-policy"]
    assert (
        policy.startswith("default-src 'self'; style-src-attr")
        and "script" not in policy
        and "eval" not in policy
    )


def test_the_api_and_mcp_are_served_beside_the_page(demo_site):
    http = Client(demo_site).http
    assert http.post("/ask", json={"question": "number of products"}).json()["rows"] == [[22]]
    hello = {
        "protocolVersion": "2025-06-18",
        "capabilities": {},
        "clientInfo": {"name": "test", "version": "1"},
    }
    call = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
    assert (
        '"askproof"'
        in http.post("/mcp", json=call, headers={"Accept": "application/json, text/event-stream"}).text
    )


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        (
            "Totals are left out. To keep them, set `totals_row: false` under `read:` in askproof.yaml.",
            "Totals are left out.",
        ),
        (
            "It is unclear. Correct the file, or set `decimal: '.'` or `x` in askproof.yaml.",
            "It is unclear. Correct the file.",
        ),
        (
            "It has over 200 rows (the policy's `max_rows`). Add a LIMIT.",
            "It has over 200 rows. Add a LIMIT.",
        ),
        ("I could not place 'x'. Use --model for harder questions.", "I could not place 'x'."),
        ("Found 'a -- b' and 1.5 in 'x'.", "Found 'a -- b' and 1.5 in 'x'."),
    ],
)
def test_messages_name_no_flag_or_key(message, shown):
    assert for_page(message) == shown


def test_a_long_conversation_folds_its_old_answers(demo_site):
    client = Client(demo_site)
    first, *_ = [id_of(client.ask("number of products")) for _ in range(11)]
    assert client.get("view").text.count("Show the answer") == 1
    assert figure(client.get(f"turns/{first}").text) == "22"


def test_visitors_are_kept_apart(demo_site):
    ann, bob = Client(demo_site), Client(demo_site)
    counted = id_of(ann.ask("number of products"))
    ann.post(f"turns/{counted}/save", name="my tally").raise_for_status()
    waiting = id_of(ann.ask("SELECT id FROM orders LIMIT 3", sql=True))
    bob.place = dict(ann.place)
    ann.upload("payroll.csv", "amount\n5\n")
    assert not re.search(
        "payroll|tally|number of products|SELECT id",
        bob.get("view").text + bob.get("view", data="uploads").text,
    )
    for path in ("", "/chart", "/table", "/save", "/download/csv", "/choices"):
        assert ann.get(f"turns/{counted}{path}", kind="measure").status_code == 200
        assert bob.get(f"turns/{counted}{path}", kind="measure").status_code == 404
    for path in (f"turns/{waiting}/decide", f"approvals/{waiting}"):
        assert bob.post(path, approved=True).status_code == 404
    assert bob.post(f"conversations/{bob.place['c']}/delete").status_code == 404
    assert "Not run" in bob.ask("SELECT * FROM payroll", sql=True)
    bob.post("erase").raise_for_status()
    assert figure(ann.ask("total amount")) == "5"
    assert httpx.get(f"{demo_site}/ui/view", trust_env=False).status_code == 401


def test_uploads_of_each_kind_can_be_asked_about(demo_site, tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as database:
        database.executescript("CREATE TABLE tills (cash INTEGER); INSERT INTO tills VALUES (700), (11)")
    pyarrow.parquet.write_table(pyarrow.table({"miles": [800, 22]}), tmp_path / "trips.parquet")
    (tmp_path / "crates.json").write_text(json.dumps([{"kilos": 600}, {"kilos": 44}]))
    book = openpyxl.Workbook()
    for row in (["hours"], [900], [33]):
        book.active.append(row)
    book.save(tmp_path / "shifts.xlsx")
    client = Client(demo_site)
    for path in tmp_path.iterdir():
        client.upload(f"../../{path.name}", path.read_bytes()).raise_for_status()
    for field, total in (("cash", "711"), ("miles", "822"), ("hours", "933"), ("kilos", "644")):
        assert figure(client.ask(f"total {field}")) == total

    for name, message in (("tills.csv", "Two sources are named"), ("trips.parquet", "cannot be read")):
        refusal = client.upload(name, "cash\n1\n").text
        assert message in refusal and "/home/" not in refusal
    assert figure(client.ask("total miles")) == "822"


def test_uploads_that_could_name_a_path_or_are_too_large_are_refused(demo_site, tmp_path):
    duckdb.connect(tmp_path / "views.duckdb").execute("CREATE VIEW one AS SELECT 1").close()
    views, packed = (tmp_path / "views.duckdb").read_bytes()[:100_000], io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", " " * 11_000_000)
    client = Client(demo_site)
    for name, content, message in (
        ("views.duckdb", views, "Only CSV"),
        ("views.db", views, "not a SQLite database"),
        ("askproof.yaml", "sources: {a: {path: a.csv}}", "Only CSV"),
        ("empty.csv", b"", "is empty"),
        ("packed.xlsx", packed.getvalue(), "unpacks to more than"),
        ("large.csv", iter([b"1\n" * 300_000] * 2), "too large"),
    ):
        reply = client.upload(name, content)
        assert reply.is_client_error and message in reply.text, name
    assert client.upload("first.csv", "a\n" + "1\n" * 300_000).status_code == 200
    assert client.upload("second.csv", "a\n" + "1\n" * 300_000).status_code == 413


def test_logins_hold_their_policy_and_their_work_outlives_the_server(tmp_path):
    write_company(tmp_path)
    config = tmp_path / "askproof.yaml"

    def log_in(address, name):
        return Client(address, auth=(name, f"{SECRET}-{name}"))

    with serving(tmp_path, "--tokens", "tokens.toml") as address:
        for auth in (None, ("ann", "wrong"), ("ann", f"{SECRET}-bob")):
            for path in ("/", "/ui/view", "/ui/events", "/ui/turns/2/download/csv", "/sources", "/mcp"):
                assert httpx.get(address + path, auth=auth, trust_env=False).status_code == 401
        ann, bob, cat = (log_in(address, name) for name in ("ann", "bob", "cat"))
        total, limited = ann.ask("total salary"), bob.ask("total salary")
        assert (figure(total), figure(limited)) == ("215", "15")
        seen = bob.get("source", name="pay").text + bob.get("complete", text="total salary in ").text
        seen += "".join(
            bob.get(f"turns/{id_of(limited)}/choices", kind="filter", field=one).text
            for one in ("", "team", "phone")
        )
        assert "east" in seen and not re.search("phone|west|p-one", seen)
        assert bob.post("lessons/field", source="pay", field="team", label="x").status_code == 403

        bob.upload("own.csv", "x\n4\n")
        assert "Not run" in bob.ask("SELECT x FROM own WHERE x > 1", sql=True)
        waiting = id_of(cat.ask(EVERY_SALARY, sql=True))
        assert "may not approve" in cat.post(f"turns/{waiting}/decide", approved=True).text
        assert bob.post(f"approvals/{waiting}", approved=True).status_code == 404

        ann.post(f"turns/{id_of(total)}/save", name="the usual").raise_for_status()
        assert "215" not in cat.ask("the usual") and "usual" not in config.read_text()
        cat.upload("first.csv", "x\n4\n")
        ann.upload("first.csv", "x\n4\n")
        private, own = (id_of(one.ask("SELECT MAX(x) AS top FROM first", sql=True)) for one in (cat, ann))
        assert ann.get(f"approvals/{private}").status_code == 404
        ann.upload("second.csv", "y\n5\n")
        session = ann.post("sign-in").cookies
        assert httpx.get(f"{address}/sources", cookies=session, trust_env=False).status_code == 401
    audit = (tmp_path / "home/audit.jsonl").read_text()
    assert "total salary" in audit and SECRET not in audit

    tokens = tmp_path / "tokens.toml"
    tokens.write_text(tokens.read_text().replace(f"{SECRET}-ann", f"{SECRET}-new"))
    with serving(tmp_path, "--tokens", "tokens.toml", "--share-saved", "--max-upload-mb", "0") as address:
        assert httpx.get(f"{address}/ui/view", cookies=session, trust_env=False).status_code == 401
        ann = Client(address, auth=("ann", f"{SECRET}-new"))
        ann.post(f"turns/{own}/decide", approved=True).raise_for_status()
        assert figure(ann.settled()) == "4"
        ann.place = {"c": "a", "data": "served"}
        saved = ann.ask("the usual")
        assert figure(saved) == "215"
        assert "Saved for everyone" in ann.post(f"turns/{id_of(saved)}/save", name="the payroll").text
        bob = log_in(address, "bob")
        bob.place = {"c": "b", "data": "served"}
        assert figure(bob.ask("the payroll")) == "15" and "the payroll" in config.read_text()
        assert 'type="file"' not in ann.page and ann.upload("own.csv", "x\n4\n").status_code == 413


def test_a_newer_format_is_refused(tmp_path):
    with closing(Storage(tmp_path)) as storage:
        storage.sql("PRAGMA user_version = 2")
    with pytest.raises(Exception, match="newer askproof"):
        Storage(tmp_path)
