"""Starting a server, and what it does when its own files fail."""

import shutil
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from interfaces.running import TOTAL, UNFILTERED, running, sql
from typer.testing import CliRunner

import askproof
from askproof.interfaces.cli import build_app
from askproof.interfaces.http.callers import Callers
from askproof.interfaces.http.hosts import HostPolicy

SECRET = "a-secret-of-some-length"
ENDLESS = sql("SELECT sum(a.id * b.id + c.id * d.id) FROM orders a, orders b, orders c, orders d")


@pytest.mark.parametrize("command", [("serve",), ("mcp", "--http")])
@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--host", "0.0.0.0"), "--tokens"),
        (("--host", ""), "--tokens"),
        (("--allow-host", "data.example.com"), "--tokens"),
        (("--allow-origin", "*"), "not an origin"),
        (("--yes",), "--yes"),
    ],
)
def test_an_unsafe_server_does_not_start(command, options, said):
    # With a source that is missing, nothing could come to listen even if the check were lost.
    done = CliRunner().invoke(build_app([command[0]]), [*command, *options, "-s", "missing.csv"])
    assert (done.exit_code != 0, said in done.output) == (True, True)


def test_a_server_on_a_network_answers_to_any_name_unless_some_are_listed():
    assert HostPolicy("0.0.0.0").allows_host("data.example.com:8000")
    listed = HostPolicy("0.0.0.0", ("data.example.com",))
    assert [listed.allows_host(one) for one in ("DATA.example.com:80", "example.com", "")] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("tenant", "said"),
    [
        ('tokens.a.secret = "short"', "16 or more"),
        ('tokens.a.secret_env = "ASKPROOF_NO_SUCH_SECRET"', "is not set"),
        (f'tokens.a.secret = "{SECRET}"\ntokens.b.secret = "{SECRET}"', "same secret"),
        (f'tokens.a = "{SECRET}"', "tokens.a"),
        (f"tokens.a.secret = {SECRET}", "not TOML"),
        (f'tokens.a.secret = "{SECRET}"\npolcy.max_rows = 1', "polcy"),
        (f'tokens.a.secret = "{SECRET}"\npolicy.row_filters.order = {{}}', "order"),
    ],
)
def test_a_mistake_in_the_tokens_file_is_an_error_that_quotes_no_secret(world, tmp_path, tenant, said):
    (tmp_path / "tokens.toml").write_text(f"[tenants.one]\n{tenant}")
    with (
        askproof.connect(world / "data" / "shop.sqlite") as analyst,
        pytest.raises(askproof.ConfigError) as caught,
    ):
        Callers(analyst, tmp_path / "tokens.toml")
    assert said in caught.value.message
    assert SECRET not in caught.value.message


def test_a_tenants_policy_cannot_widen_the_servers(world, tmp_path, monkeypatch):
    monkeypatch.setenv("ONE_SECRET", SECRET)
    wider = 'policy = { allowed_sources = ["orders", "customers"], allow_sql = true, max_rows = 500 }'
    (tmp_path / "tokens.toml").write_text(f'[tenants.one]\ntokens.a.secret_env = "ONE_SECRET"\n{wider}')
    policy = {"allowed_sources": ["orders"], "allow_sql": False}
    with askproof.connect(world / "data" / "shop.sqlite", policy=policy) as analyst:
        tenant = Callers(analyst, tmp_path / "tokens.toml").identify(f"Bearer {SECRET}").analyst
        assert [one.name for one in tenant.sources().sources] == ["orders"]
        assert tenant.run(sql("SELECT 1")).status == "rejected"
        assert len(tenant.run({"source_name": "orders", "fields": ["id"]}).rows) == 200


def test_calls_past_a_tenants_share_are_refused_while_others_go_on(world, tmp_path):
    tokens = tmp_path / "tokens.toml"
    slow = "[tenants.all]\npolicy.timeout_seconds = 2"
    tokens.write_text((world / "tokens.toml").read_text().replace("[tenants.all]", slow))
    options = ("-s", world / "data", "--tokens", tokens, "--max-concurrent", 1)
    with running(tmp_path / "home", "serve", *options) as server, ThreadPoolExecutor(2) as pool:
        paths = [f"/approvals/{server.call('all-person', '/run', ENDLESS)['approval']['id']}" for _ in "ab"]
        calls = [pool.submit(server.send, "all-person", path, {"approved": True}) for path in paths]
        while not any(call.done() for call in calls):
            time.sleep(0.01)
        assert server.call("east-agent", "/run", TOTAL)["status"] == "ok"
        stopped, refused = sorted((call.result() for call in calls), key=lambda reply: reply.status_code)
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
        assert stopped.json()["error"]["code"] == "timeout"
        assert server.call("all-person", "/run", TOTAL)["status"] == "ok"


def test_without_tokens_the_local_caller_approves_and_faults_show_no_path(tmp_path):
    folder, home = tmp_path / "private place", tmp_path / "home"
    folder.mkdir()
    (folder / "orders.csv").write_text("amount,private_column\n1,x\n2,y\n")
    (folder / "askproof.yaml").write_text("sources: {orders: {path: orders.csv, fields: {amount: {}}}}")
    (home / "store.sqlite").mkdir(parents=True)
    with running(home, "serve", cwd=folder) as server:
        unstored = server.send(None, "/run", TOTAL)
        assert (unstored.json()["rows"], "Nothing was stored" in unstored.text) == ([[3]], True)
        faults = [server.send(None, "/approvals")]
        (home / "store.sqlite").rmdir()
        approval = server.call(None, "/run", sql(UNFILTERED))["approval"]
        assert server.call(None, f"/approvals/{approval['id']}", {"approved": True})["rows"] == [[3]]
        assert server.send(None, "/tools/run_sql", {"sql": "SELECT 1"}).status_code == 404
        (folder / "orders.csv").write_text("amounts,private_column\n1,x\n")
        faults.append(server.send(None, "/run", TOTAL))
        (folder / "orders.csv").rename(folder / "orders_private.csv")
        faults += [server.send(None, "/sources"), server.send(None, "/tools/listSources", {})]
        shutil.move(home / "audit.jsonl", home / "rotated")
        (home / "audit.jsonl").mkdir()
        faults.append(server.send(None, "/capabilities"))
        assert faults[-1].json()["error"]["code"] == "audit_failed"
        assert str(folder) in server.log()
    assert [reply.status_code for reply in faults] == [503] * 5
    said = "".join(reply.text for reply in [unstored, *faults])
    assert not [word for word in (tmp_path.name, "private", "amounts") if word in said]


@pytest.mark.parametrize(("role", "status"), [("model", "error"), ("reviewer", "ok")])
def test_a_model_that_is_down_does_not_show_its_address(world, tmp_path, role, status):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        options = (f"--{role}", "small", f"--{role}-url", f"http://{address}/v1")
        with running(tmp_path / "home", "serve", "-s", world / "data", *options) as server:
            reply = server.send(None, "/ask", {"question": "total amount"})
    assert (reply.json()["status"], address in reply.text, address in server.log()) == (status, False, True)
    assert reply.json()["trust"] != "verified"
