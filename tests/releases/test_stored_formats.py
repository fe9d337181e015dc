"""What release 0.1.0 (commit 2a27e23) stored must open in every later one. Never regenerate its files."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

import askproof
from askproof.interfaces.http.callers import Callers

RELEASE = Path(__file__).with_name("0.1.0")


def read(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"))


@pytest.fixture
def shop():
    with askproof.connect(config=RELEASE / "askproof.yaml") as analyst:
        yield analyst


@pytest.fixture
def numbers(home):
    """The stored results and approvals, on the rows that made them."""
    shutil.copy(RELEASE / "store.sqlite", home)
    with closing(sqlite3.connect(home / "store.sqlite")) as store, store:
        store.execute("UPDATE approvals SET expires = ?", (time.time() + 3600,))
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


def test_the_tokens_file_admits_its_tenant(shop, monkeypatch):
    monkeypatch.setenv("ADA_TOKEN", "another-example-secret")
    caller = Callers(shop, RELEASE / "tokens.toml").identify("Bearer an-example-secret-for-tests")
    assert caller.analyst.run({"source_name": "customers", "fields": ["region"], "distinct": True}).rows == [
        ["East"]
    ]
