import json
import os
import pty
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from gate.sql.helpers import SHOP, code, make_database, run

import askproof
from askproof.store import approvals

WHOLE = "SELECT sum(total) FROM invoices"
NO_FILTERS = [
    "", "LIMIT 1", "WHERE 1 = 1", "WHERE true", "WHERE 'a' <> 'b'", "WHERE id = id", "WHERE id = 1 OR 1 = 1",
    "WHERE id IS NOT NULL", "WHERE NOT (id IS NULL)", "WHERE id IS NULL OR id IS NOT NULL", "WHERE id = 1 OR id <> 1",
    "WHERE id < 2 OR id >= 2", "WHERE kind LIKE '%'", "WHERE id * 0 = 0", "WHERE length(kind) >= 0",
    "WHERE EXISTS (SELECT 1)", "WHERE (SELECT 1) = 1", "WHERE id IN (SELECT id FROM lines)", "-- WHERE id = 1",
    "WHERE id = 1 UNION ALL SELECT id FROM lines", "WHERE id = (SELECT max(id) FROM invoices)",
    "JOIN invoices ON invoices.id = invoice_id", "JOIN invoices ON invoices.id = invoice_id WHERE 1 = 1",
    ", invoices WHERE invoices.id = invoice_id", ", invoices WHERE total = 40",
    "LEFT JOIN invoices ON invoices.id = invoice_id AND total = 40",
]  # fmt: skip
FILTERS = [
    "WHERE id = 1", "WHERE 1 = 1 AND units > 1", "WHERE id IN (1, 2)", "WHERE id = 1 OR id = 2", "WHERE kind IS NULL",
    "WHERE kind LIKE 'a%'", "WHERE units BETWEEN 1 AND 2", "WHERE lower(kind) <> 'a'", "WHERE units > id",
    "JOIN invoices ON invoices.id = invoice_id WHERE total > 20",
    "WHERE invoice_id IN (SELECT id FROM invoices WHERE total > 20)",
]  # fmt: skip


@pytest.fixture
def unattended(connect):
    return connect(approve=None)


def test_only_a_real_filter_spares_the_wait(unattended):
    found = {rest: code(run(unattended, f"SELECT 1 FROM lines {rest}")) for rest in NO_FILTERS + FILTERS}
    assert found == dict.fromkeys(NO_FILTERS, "needs_approval") | dict.fromkeys(FILTERS, "ok")
    assert code(run(unattended, "WITH a AS (SELECT * FROM lines) SELECT id FROM a WHERE id = 1")) == "ok"
    assert code(run(unattended, "SELECT 1")) == "ok"


def test_an_approval_survives_a_restart_and_is_good_once(shop_file):
    with askproof.connect(shop_file) as analyst:
        waiting = run(analyst, WHOLE)
    assert (waiting.rows, waiting.receipt, waiting.approval.sql) == ([], None, WHOLE)
    with askproof.connect(shop_file) as analyst:
        assert analyst.approvals() == [waiting.approval]
        done = analyst.resume(waiting.approval.id)
        assert (done.rows, done.plan_hash) == ([[55]], waiting.plan_hash)
        assert code(analyst.resume(waiting.approval.id)) == "approval_not_found"
        assert code(run(analyst, WHOLE)) == "needs_approval"


def test_of_many_who_resume_at_once_one_runs_it(unattended):
    held = run(unattended, WHOLE).approval.id
    with ThreadPoolExecutor(6) as pool:
        assert sorted(map(code, pool.map(unattended.resume, [held] * 6))) == ["approval_not_found"] * 5 + [
            "ok"
        ]


def test_a_refusal_ends_the_query(unattended, connect):
    held = run(unattended, WHOLE).approval.id
    assert unattended.resume(held, approved="no").status == "rejected"
    assert code(unattended.resume(held, approved=False)) == "approval_refused"
    assert code(unattended.resume(held)) == "approval_not_found"
    assert code(run(connect(approve=lambda pending: False), WHOLE)) == "approval_refused"
    assert code(run(connect(approve=lambda pending: "no"), WHOLE)) == "approver_failed"


def test_an_approval_is_not_found_under_other_sources_policy_or_caller(unattended, connect, engine, tmp_path):
    held = run(unattended, WHOLE).approval.id
    with askproof.connect(make_database(tmp_path / f"other.{engine}", SHOP)) as elsewhere:
        for other in (elsewhere, connect(max_rows=5), unattended.narrowed(caller="bo")):
            assert (other.approvals(), code(other.resume(held))) == ([], "approval_not_found")
    assert unattended.resume(held).rows == [[55]]


def test_an_approval_expires(unattended, monkeypatch):
    monkeypatch.setattr(approvals, "LIFETIME_SECONDS", -1)
    held = run(unattended, WHOLE).approval.id
    assert (unattended.approvals(), code(unattended.resume(held))) == ([], "approval_not_found")


def test_an_approval_runs_the_plan_that_was_shown_on_its_own_day(unattended, connect):
    held = run(unattended, "SELECT current_date, count(*) FROM lines").approval.id
    assert connect(today="2024-03-11").resume(held).rows == [["2024-03-10", 3]]


def test_no_request_or_made_up_receipt_approves_itself(unattended, connect):
    assert unattended.run({"kind": "sql", "sql": WHOLE, "approved": True}).status == "rejected"
    filtered = run(unattended, f"{WHOLE} WHERE id = 1").receipt.model_dump()
    whole = run(connect(max_rows=5), WHOLE).receipt.model_dump()
    for receipt in (whole, whole | {"id": filtered["id"]}):
        waiting = unattended.replay(receipt)
        assert waiting.status == "needs_approval"
    assert unattended.resume(waiting.approval.id).replay.matches


def test_nobody_is_asked_about_sql_that_cannot_run(unattended):
    assert code(run(unattended, "SELECT abs(1, 2) FROM lines")) == "invalid_sql"
    assert "would wait" in unattended.explain({"kind": "sql", "sql": WHOLE}).answer
    assert unattended.approvals() == []


@pytest.mark.parametrize(
    "request_",
    [
        {"source_name": "lines", "metric": "units", "aggregation": "sum"},
        {"kind": "computation", "module": "finance", "function": "npv", "args": [0.1],
         "bindings": [{"parameter": "cashflows", "source": "lines", "field": "units"}]},
    ],
    ids=["query", "computation"],
)  # fmt: skip
def test_a_models_plan_waits_before_it_scans_a_large_table(connect, request_):
    small, large = connect(approve=None, large_table_rows=4), connect(approve=None, large_table_rows=3)

    def by_model(analyst):
        ran = analyst.run(request_)
        return ran, analyst.replay(ran.receipt.model_dump() | {"id": "rc_0", "decision_path": "model"})

    assert by_model(small)[1].status == "ok"
    ran, waiting = by_model(large)
    assert (ran.status, waiting.approval.reason) == (
        "ok",
        "This query reads all of lines (3 rows) with no filter.",
    )
    assert large.resume(waiting.approval.id).rows == ran.rows


def cli(*arguments, **streams):
    streams = {"stdin": subprocess.DEVNULL, "stderr": subprocess.PIPE} | streams
    return subprocess.run(
        [sys.executable, "-m", "askproof", *arguments], stdout=subprocess.PIPE, text=True, **streams
    )


def test_with_no_terminal_the_command_says_how_to_resume(tmp_path):
    source = make_database(tmp_path / "my shop.sqlite", SHOP)
    waiting = cli("sql", WHOLE, "-s", source)
    resume = shlex.split(waiting.stdout.partition("To run it: askproof ")[2])
    done = cli(*resume, "--json")
    assert (waiting.returncode, done.returncode, json.loads(done.stdout)["rows"]) == (3, 0, [[55]])
    assert cli(*resume).returncode == 4


@pytest.mark.parametrize(("typed", "exit_code"), [(b"y\n", 0), (b"\n", 4)])
def test_at_a_terminal_the_command_asks(tmp_path, typed, exit_code):
    source = make_database(tmp_path / "shop.sqlite", SHOP)
    ours, theirs = pty.openpty()
    with os.fdopen(ours, "r+b", 0) as screen, os.fdopen(theirs) as terminal:
        screen.write(typed)
        done = cli("sql", WHOLE, "-s", source, stdin=terminal, stderr=terminal)
        assert WHOLE.encode() in screen.read(4096)
    assert (done.returncode, "55" in done.stdout) == (exit_code, exit_code == 0)
