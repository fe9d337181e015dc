"""The server's guards, with no browser."""

import io
import json
import re
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import duckdb
import httpx
import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from stand_ins import ChatServer

SECRET = "a-secret-of-enough-letters"


class Client:
    """Sends the events that the page would."""

    def __init__(self, address, **options):
        self.http = httpx.Client(base_url=address, trust_env=False, timeout=60, **options)
        self.http.get("/").raise_for_status()
        self.shown = ""
        self.page = self.event(0, [])

    def join(self, index, data, details=None):
        event = {"fn_index": index, "data": data, "event_data": details, "session_hash": "tab"}
        return self.http.post("/gradio_api/queue/join", json=event)

    def replies(self):
        return self.http.get("/gradio_api/queue/data", params={"session_hash": "tab"}).text

    def event(self, index, data, details=None):
        self.join(index, data, details).raise_for_status()
        lines = (json.loads(line[5:]) for line in self.replies().splitlines() if line.startswith("data:"))
        *parts, _, shown = next(one for one in lines if one["msg"] == "process_completed")["output"]["data"]
        self.shown = shown if isinstance(shown, str) else self.shown
        return "".join(one for one in parts if isinstance(one, str))

    def ask(self, text, *, sql=False):
        return self.event(1, [text, sql, self.shown]).rpartition('<section class="turn')[2]

    def act(self, action, value="", text=""):
        return self.event(2, [self.shown], {"action": action, "value": value, "text": text})

    def upload(self, name, content):
        return self.http.post("/upload", params={"name": name}, content=content)


def number_of(turn):
    return re.search(r'id="turn-(\d+)"', turn)[1]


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
    assert http.get("/config").status_code == 200
    assert http.get("/config", headers=headers).status_code == 403
    assert http.post("/upload?name=a.csv", content="a\n1\n", headers=headers).status_code == 403


def test_no_route_or_event_opens_a_path_or_a_url(demo_site, tmp_path):
    client, private = Client(demo_site), tmp_path / "private.csv"
    private.write_text("a\nprivate cell\n")
    with ChatServer("") as ours:
        for path in (
            *(
                f"/gradio_api/{route}={target}"
                for route in ("file", "proxy")
                for target in (private, ours.address)
            ),
            *(f"/{folder}/{'%2e%2e/' * 12}{private}" for folder in ("static", "assets")),
            *(f"/static/{private}", "/gradio_api/info", "/gradio_api/runs", "/monitoring", "/docs"),
        ):
            assert client.http.get(path).status_code == 404, path
        assert client.http.post("/gradio_api/upload", files={"files": ("a.csv", "a")}).status_code == 404
        for target in (str(private), ours.address):
            as_file = {"path": target, "meta": {"_type": "gradio.FileData"}}
            assert client.join(1, [as_file, False, client.shown]).status_code == 400
    assert "private cell" not in client.ask(f"SELECT * FROM read_csv('{private}') WHERE a <> ''", sql=True)
    assert client.join(1, ["x" * 300_000, False, client.shown]).status_code == 413
    assert "1 to 2,000 characters" in client.ask("x" * 2_001)


def test_a_question_that_cannot_be_placed_gets_advice_that_fits_the_page(demo_site):
    turn = Client(demo_site).ask("the meaning of life")
    assert "could not place" in turn and 'data-action="ask"' in turn and "`" not in turn


def test_a_long_conversation_folds_its_old_answers(demo_site):
    client = Client(demo_site)
    first, *_ = [number_of(client.ask("list the products")) for _ in range(11)]
    assert client.act("close").count("Show the answer") == 1
    assert "Show the answer" not in client.act("open", first)


def test_replies_go_only_to_the_visitor_who_asked(demo_site):
    ann, bob = Client(demo_site), Client(demo_site)
    ann.join(1, ["number of products", False, ann.shown])
    bob.join(1, ["number of orders", False, bob.shown])
    assert "number of products" not in bob.replies()
    assert "number of products" in ann.replies()
    assert httpx.get(f"{demo_site}/config", trust_env=False).status_code == 403


def test_uploads_of_each_kind_can_be_asked_about(demo_site, tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as database:
        database.executescript("CREATE TABLE tills (cash INTEGER); INSERT INTO tills VALUES (700), (11)")
    pyarrow.parquet.write_table(pyarrow.table({"miles": [800, 22]}), tmp_path / "trips.parquet")
    book = openpyxl.Workbook()
    for row in (["hours"], [900], [33]):
        book.active.append(row)
    book.save(tmp_path / "shifts.xlsx")
    client = Client(demo_site)
    for path in tmp_path.iterdir():
        assert client.upload(f"../../{path.name}", path.read_bytes()).status_code == 204
    client.act("uploaded")
    for question, total in (("total cash", "711"), ("total miles", "822"), ("total hours", "933")):
        assert f"is {total}." in client.ask(question)

    client.upload("tills.csv", "cash\n1\n")
    refusal = client.act("uploaded")
    assert "Two sources are named" in refusal and "/tmp/" not in refusal
    assert "is 711." in client.ask("total cash")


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
    assert client.upload("first.csv", "1\n" * 300_000).status_code == 204
    assert client.upload("second.csv", "1\n" * 300_000).status_code == 413


def test_logins_hold_their_policy_and_their_work_outlives_the_server(serving, tmp_path):
    (tmp_path / "pay.csv").write_text("team,salary,phone\neast,10,p-one\nwest,200,p-two\neast,5,p-three\n")
    config = tmp_path / "askproof.yaml"
    config.write_text("sources: {pay: {path: pay.csv}}\npolicy: {allowed_fields: {pay: [team, salary]}}\n")
    (tmp_path / "tokens.toml").write_text(f"""
        [tenants.all]
        tokens.ann = {{secret = "{SECRET}-ann", can_approve = true}}
        tokens.cat = {{secret = "{SECRET}-cat"}}
        [tenants.east]
        policy = {{allow_sql = false, row_filters.pay.conditions = [{{column = "team", value = "east"}}]}}
        tokens.bob = {{secret = "{SECRET}-bob"}}
    """)

    def log_in(address, name):
        return Client(address, auth=(name, f"{SECRET}-{name}"))

    with serving("--tokens", "tokens.toml", folder=tmp_path) as address:
        for auth in (None, ("ann", "wrong"), ("ann", f"{SECRET}-bob")):
            for path in ("/", "/config", "/download/2/csv", "/gradio_api/queue/data"):
                assert httpx.get(address + path, auth=auth, trust_env=False).status_code == 401
        ann, bob, cat = (log_in(address, name) for name in ("ann", "bob", "cat"))
        total = ann.ask("total salary")
        assert "is 215." in total and "is 15." in bob.ask("total salary")
        fields = bob.act("browse", "pay")
        assert "salary" in fields and not re.search("phone|west", fields)

        bob.upload("own.csv", "x\n4\n")
        bob.act("uploaded")
        assert "Not run" in bob.ask("SELECT x FROM own WHERE x > 1", sql=True)
        waiting = number_of(cat.ask("SELECT salary FROM pay", sql=True))
        assert "may not approve" in cat.act("approve", waiting)

        ann.act("save", number_of(total), "the wage bill")
        ann.ask("SELECT MAX(salary) AS top FROM pay", sql=True)
        assert "is 215." not in cat.ask("the wage bill") and "wage" not in config.read_text()

    with serving(
        "--tokens", "tokens.toml", "--share-saved", "--max-upload-mb", "0", folder=tmp_path
    ) as address:
        ann = log_in(address, "ann")
        assert "no longer here" in ann.act("approve", number_of(total))
        assert "top is 200" in ann.act("approve", number_of(ann.page))
        saved = ann.ask("the wage bill")
        assert "is 215." in saved
        assert "Saved for everyone" in ann.act("save", number_of(saved), "the payroll")
        assert "is 15." in log_in(address, "bob").ask("the payroll") and "the payroll" in config.read_text()
        assert 'type="file"' not in ann.page and ann.upload("own.csv", "x\n4\n").status_code == 413
