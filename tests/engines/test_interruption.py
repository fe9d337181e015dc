"""Ctrl-C, `close()` and `timeout_seconds` stop work wherever it is."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, timedelta

import pytest
from gate.helpers import rows

import askproof
from askproof.engines.duck.engine import DuckEngine

NUMBERS = """CREATE TABLE t AS WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 100)
    SELECT a.n * 100 + b.n AS n FROM up a, up b;
CREATE VIEW endless AS WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n FROM up) SELECT n FROM up;"""
CROSS_JOIN = {"kind": "sql", "sql": "SELECT max((a.n * b.n + c.n) % 7) FROM t a, t b, t c, t d"}
ENDLESS = {"source_name": "endless", "aggregation": "count"}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")


@contextmanager
def ctrl_c_after(seconds):
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(seconds, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, usual)


def is_idle():
    used = time.process_time()
    time.sleep(0.3)
    return time.process_time() - used < 0.03


@pytest.fixture
def analyst(database):
    with askproof.connect(database(NUMBERS), approve=lambda pending: True) as connected:
        connected.run({"kind": "sql", "sql": "SELECT max(n) FROM t"})
        yield connected


@posix_only
@pytest.mark.parametrize("slow", [CROSS_JOIN, ENDLESS])
def test_ctrl_c_stops_the_engine_and_the_next_query_works(analyst, slow):
    with ctrl_c_after(1):
        analyst.run(slow)
    assert is_idle()
    assert rows(analyst, source_name="t", aggregation="count") == [[10_000]]


@posix_only
def test_a_load_that_was_stopped_starts_again(tmp_path, monkeypatch):
    for name in "ab":
        (tmp_path / f"{name}.csv").write_text("n\n1\n2\n")
    load, sizes = DuckEngine._load, iter([10**13])

    def slowly(*arguments):
        report = load(*arguments)
        arguments[1].execute(f"SELECT count(*) FROM range({next(sizes, 1)}) WHERE range % 7 = 3").fetchall()
        return report

    monkeypatch.setattr(DuckEngine, "_load", slowly)
    with askproof.connect(tmp_path) as analyst:
        with ctrl_c_after(1):
            analyst.run({"source_name": "a", "aggregation": "count"})
        assert rows(analyst, source_name="a", aggregation="count") == [[2]]


@posix_only
def test_the_command_exits_with_130(database):
    # It says when the query begins, so that the signal does not meet Python's start-up.
    script = """
import signal, sys
from askproof.engines.sql_job import SqlJob
from askproof.interfaces.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
run = SqlJob.run
SqlJob.run = lambda *arguments: print(file=sys.stderr, flush=True) or run(*arguments)
main()"""
    command = [sys.executable, "-c", script, "sql", "--yes", "-s", database(NUMBERS), CROSS_JOIN["sql"]]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        process.stderr.readline()
        time.sleep(0.3)
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode == 130


def test_the_time_limit_covers_work_in_python():
    # The engine needs milliseconds for the groups, and Python many minutes for their moving averages.
    table = {"t": [{"day": date(1900, 1, 1) + timedelta(n), "x": n} for n in range(40_000)]}
    average = {"metric": "x", "aggregation": "avg", "window": "moving_average", "size": 1_000}
    with askproof.connect(table, policy={"timeout_seconds": 1}) as analyst:
        used = time.process_time()
        outcome = analyst.run({"metrics": [average], "group_by": {"column": "day", "grain": "day"}})
    assert outcome.error.code == "timeout"
    assert time.process_time() - used < 10


def closed_during(analyst, request, has_begun=lambda: True):
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(analyst.run, request)
        time.sleep(1)
        while not (has_begun() or running.done()):
            time.sleep(0.1)
        analyst.close()
        return running.result(timeout=30).error.code


@pytest.mark.parametrize("slow", [CROSS_JOIN, ENDLESS])
def test_close_stops_a_query(analyst, slow):
    assert closed_during(analyst, slow) == "closed"
    assert is_idle()


def test_close_stops_a_computation():
    slow = {"kind": "computation", "module": "simulation", "function": "bootstrap", "seed": 1}
    assert closed_during(askproof.connect(), slow | {"args": [list(range(50_000))]}) == "closed"


def test_close_cancels_the_query_on_a_server(postgres):
    postgres.execute(NUMBERS)
    analyst = askproof.connect(postgres.url, approve=lambda pending: True)
    assert closed_during(analyst, CROSS_JOIN, postgres.running) == "closed"
    assert not postgres.running()
