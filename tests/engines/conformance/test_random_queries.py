"""Random requests give the oracle's rows, and the same hashes, on every engine."""

import os
from contextlib import ExitStack

import pytest
from engines.conformance.oracle import Oracle
from engines.conformance.worlds import Requests, random_world

import askproof
from askproof.engines.sql import sizes
from askproof.engines.sqlite import batches
from askproof.proof.hashes import result_hash, tagged

WORLDS = int(os.environ.get("ASKPROOF_TEST_WORLDS", 12))
REQUESTS = 40


def disagreements(world, seed, analysts, count=REQUESTS):
    requests, answered = Requests(world, seed), 0
    for _ in range(count):
        request = requests.request()
        outcomes = {name: analyst.run(request) for name, analyst in analysts.items()}
        # Two fact tables cannot be grouped or filtered by each other's fields.
        if all(one.error and "only a parent in common" in one.error.message for one in outcomes.values()):
            continue
        answered += 1
        expected = Oracle(world, request).rows()
        for name, outcome in outcomes.items():
            if outcome.status != "ok":
                yield name, request, outcome.error or outcome.question
            elif outcome.receipt.result_hash != result_hash(expected) and not rounds_twice(request):
                yield name, request, outcome.rows, tagged(expected), outcome.sql
        receipts = [one.receipt for one in outcomes.values() if one.receipt]
        if len({(receipt.plan_hash, receipt.result_hash) for receipt in receipts}) > 1:
            yield "hashes differ", request
    assert answered > count / 2


def rounds_twice(request):
    """The oracle has only the rounded deviation to divide."""
    metrics = request.get("metrics", [])
    return any("formula" in one for one in metrics) and any(
        one["aggregation"] == "stddev" for one in metrics[:2]
    )


def check(seed, folder, server=None, count=REQUESTS):
    world = random_world(seed)
    world.write_sqlite(folder / "world.sqlite")
    (config := folder / "askproof.yaml").write_text(world.definitions())
    sources = {"duckdb": world.arrow(), "sqlite": folder / "world.sqlite"}
    if server is not None:
        sources["server"] = server.load(world.arrow())
    with ExitStack() as stack:
        analysts = {
            name: stack.enter_context(askproof.connect(source, config=config))
            for name, source in sources.items()
        }
        assert next(disagreements(world, seed, analysts, count), None) is None


@pytest.mark.parametrize("seed", range(WORLDS))
def test_duckdb_and_sqlite_agree_with_the_oracle(seed, tmp_path):
    check(seed, tmp_path)


@pytest.mark.parametrize("seed", range(WORLDS))
def test_they_agree_when_every_table_is_treated_as_large(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(sizes, "FEW", 0)
    check(seed, tmp_path)


@pytest.mark.parametrize("seed", range(WORLDS))
def test_they_agree_when_sqlite_groups_in_batches(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "ROWS_PER_BATCH", 2)
    check(seed, tmp_path)


@pytest.mark.parametrize("seed", range(WORLDS))
def test_postgres_agrees_with_them(seed, tmp_path, postgres):
    check(seed, tmp_path, postgres)


@pytest.mark.parametrize("seed", range(WORLDS // 3))
def test_trino_agrees_with_them(seed, tmp_path, trino):
    check(seed, tmp_path, trino, REQUESTS // 2)
