"""What release 0.1.0 (commit 2a27e23) stored must open in every later one. Never regenerate its files."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from pydantic import TypeAdapter

import askproof
from askproof.analyst.turn import Attempt
from askproof.gate.gate import Gate
from askproof.interfaces.http.callers import Callers

RELEASE = Path(__file__).with_name("0.1.0")


def read(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"))


def change_store(home, statement, parameters=()):
    with closing(sqlite3.connect(home / "store.sqlite")) as store, store:
        store.execute(statement, parameters)


@pytest.fixture
def shop():
    with askproof.connect(config=RELEASE / "askproof.yaml") as analyst:
        yield analyst


@pytest.fixture
def numbers(home):
    """The stored results and approvals, on the rows that made them."""
    shutil.copy(RELEASE / "store.sqlite", home)
    change_store(home, "UPDATE approvals SET expires = ?", (time.time() + 3600,))
    rows = [{"n": n, "parity": "odd" if n % 2 else "even"} for n in range(2500)]
    with askproof.connect({"numbers": rows}) as analyst:
        yield analyst


@pytest.mark.parametrize("name", read("receipts.json"))
def test_a_receipt_replays(shop, name):
    outcome = shop.replay(read("receipts.json")[name])
    assert outcome.replay and outcome.replay.matches, outcome.replay or outcome.error


def test_a_saved_outcome_replays(shop):
    outcome = shop.replay(RELEASE / "outcome.json")
    assert outcome.replay.matches
    assert outcome.rows == read("outcome.json")["rows"]


def test_receipts_of_the_demo_replay():
    with askproof.connect(demo=True) as analyst:
        for receipt in read("demo_receipts.json"):
            # The demo file's bytes vary with the SQLite version that wrote it.
            assert analyst.replay(receipt | {"data_hash": None}).replay.matches, receipt["request"]


def test_the_definitions_keep_their_saved_question_and_policy(shop):
    assert shop.ask("How big is the shop?").rows == [[240]]
    assert shop.run({"source_name": "customers", "fields": ["secret"]}).status == "rejected"


def test_a_large_result_opens_whole(numbers):
    result = numbers.result(read("store_ids.json")["result"])
    assert [row[0] for row in result.rows] == list(range(2500))


def test_a_stored_receipt_replays_by_its_id(numbers):
    assert numbers.replay(read("store_ids.json")["receipt"]).replay.matches


def test_a_waiting_approval_runs(numbers):
    (approval,) = numbers.approvals()
    assert approval.id == read("store_ids.json")["approval"]
    assert numbers.resume(approval.id).rows == [[sum(range(2500))]]


def test_a_waiting_approval_runs_only_the_sql_that_was_shown(numbers, home):
    change_store(home, "UPDATE approvals SET body = replace(body, 'select sum(n)', 'select max(n)')")
    assert numbers.resume(read("store_ids.json")["approval"]).error.code == "approval_stale"


def test_approved_sql_replays_without_a_new_approval_and_lends_it_to_nothing_else(numbers, home):
    row = read("approved_sql_row.json")
    receipt = json.loads(row["body"])
    assert numbers.replay(receipt).status == "needs_approval"
    change_store(home, "INSERT INTO receipts VALUES (:scope, :id, :body)", row)
    assert numbers.replay(row["id"]).replay.matches
    for change in (
        {"request": {"kind": "sql", "sql": "select min(n) from numbers"}},
        {"today": "2020-01-01"},
    ):
        assert numbers.replay(receipt | change).status == "needs_approval"


def test_a_version_1_receipt_is_judged_on_data_and_result(shop):
    receipt = read("receipts.json")["join"]
    assert shop.replay(receipt | {"plan_hash": "0"}).replay.matches
    for key, difference in (("data_hash", "data"), ("result_hash", "result")):
        replay = shop.replay(receipt | {key: "0"}).replay
        assert not replay.matches and difference in replay.differences
    newer = shop.replay(receipt).to_dict()["receipt"]
    assert newer["version"] == "2"
    assert shop.replay(newer | {"plan_hash": "0"}).replay.differences == ("plan",)


def test_only_a_version_1_receipt_replays_as_stored(shop, monkeypatch):
    old = read("receipts.json")["count"]
    new = shop.run(old["request"]).receipt
    seen, plan = [], Gate.plan

    def record(gate, request, matching):
        # Look-ups pass the gate too, and match exactly.
        seen.extend([gate.as_stored] * (matching != "exact"))
        return plan(gate, request, matching)

    monkeypatch.setattr(Gate, "plan", record)
    shop.replay(old)
    shop.replay(new)
    assert seen == [True, False]


def test_a_waiting_question_does_not_depend_on_the_plan_classes():
    stored = {"request": {}, "shown": {}, "reviews": [], "plan": {"a_renamed_field": []}}
    assert TypeAdapter(Attempt).validate_python(stored) == Attempt({}, {}, [])


def test_the_tokens_file_admits_its_tenant(shop, monkeypatch):
    monkeypatch.setenv("ADA_TOKEN", "another-example-secret")
    caller = Callers(shop, RELEASE / "tokens.toml").identify("Bearer an-example-secret-for-tests")
    assert caller.analyst.run({"source_name": "customers", "fields": ["region"], "distinct": True}).rows == [
        ["East"]
    ]
