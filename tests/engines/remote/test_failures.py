"""Timeouts, Ctrl-C and crashes: a typed error, nothing left running, and a working next request."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import askproof

SLOW = {"source_name": "slow", "metric": "n", "aggregation": "sum"}
QUICK = {"source_name": "quick", "aggregation": "count"}
ACTIVE_NODES = "SELECT count(*) FROM system.runtime.nodes WHERE state = 'active'"


def with_slow_view(schema):
    # The first rows come at once, so that the slow statement is the sum and not the sample for facts.
    slow = "SELECT i % 97 AS n FROM generate_series(1, 20600) i WHERE pg_sleep(0.1 * (i > 20000)::int) IS NOT NULL"
    if schema.url.startswith("trino"):
        slow = "SELECT l_quantity AS n FROM tpch.sf100.lineitem"
    schema.execute(f"CREATE VIEW slow AS {slow}")
    schema.execute("CREATE VIEW quick AS SELECT 1 AS n")
    return schema.url


def wait_until(condition):
    for _ in range(300):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("it never happened")


def summing(schema):
    return any("SUM" in sql.upper() and "EXPLAIN" not in sql for sql in schema.running())


def servers(*arguments):
    subprocess.run([Path(__file__).parents[3] / ".ci" / "servers", *arguments], check=True)


def test_the_cluster_has_a_coordinator_and_a_worker(trino):
    wait_until(lambda: trino.execute(ACTIVE_NODES) == [[2]])


@pytest.mark.parametrize("request_", [SLOW, {"kind": "sql", "sql": "SELECT sum(n) FROM slow WHERE n > 0"}])
def test_a_timeout_cancels_the_query_on_the_server(remote, request_):
    with askproof.connect(with_slow_view(remote), approve=bool) as analyst:
        error = analyst.narrowed({"timeout_seconds": 3}, caller="hasty").run(request_).error
        assert (error.code, error.retryable) == ("timeout", True)
        wait_until(lambda: not summing(remote))
        assert analyst.run(QUICK).rows == [[1]]


def test_ctrl_c_cancels_the_query_on_the_server(remote):
    command = [sys.executable, "-m", "askproof", "run", json.dumps(SLOW), "-s", with_slow_view(remote)]
    with subprocess.Popen(
        [*command, "--yes"],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_until(lambda: summing(remote))
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode != 0
    wait_until(lambda: not summing(remote))


@pytest.mark.parametrize(
    ("kind", "node"), [("postgres", "postgres"), ("trino", "worker"), ("trino", "coordinator")]
)
def test_a_crash_in_mid_query_is_a_retryable_error(kind, node, request):
    schema = request.getfixturevalue(kind)
    if "ASKPROOF_SERVERS" not in os.environ:
        pytest.skip("only servers that .ci/servers started may be killed")
    tasks = f"SELECT 1 FROM system.runtime.tasks WHERE node_id = '{node}' AND state = 'RUNNING'"
    tasks += " AND raw_input_rows > 9999"
    with askproof.connect(with_slow_view(schema), approve=bool) as analyst, ThreadPoolExecutor() as pool:
        running = pool.submit(analyst.run, SLOW)
        wait_until(lambda: summing(schema) and (kind == "postgres" or schema.execute(tasks)))
        try:
            servers("kill", node)
            outcome = running.result()
        finally:
            servers("start", node)
            wait_until(lambda: kind == "postgres" or schema.execute(ACTIVE_NODES) == [[2]])
        assert (outcome.status, outcome.error.code, outcome.error.retryable) == (
            "error",
            "connection_lost",
            True,
        )
        assert not outcome.rows and outcome.receipt is None
        if node == "coordinator":  # It kept its schemas in memory.
            schema.execute(f"CREATE SCHEMA {schema.name}")
            with_slow_view(schema)
        assert analyst.run(QUICK).rows == [[1]]


def test_a_connection_dropped_while_idle_is_replaced(postgres):
    with askproof.connect(with_slow_view(postgres) + "&application_name=idler") as analyst:
        ended = (
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = 'idler'"
        )
        assert postgres.execute(ended) == [(True,)]
        assert analyst.run(QUICK).rows == [[1]]
