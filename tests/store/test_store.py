import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

import askproof
from askproof.spec.values import Result
from askproof.store.store import Store

LISTING = {"source_name": "t", "fields": ["n"]}
WRITER = """
import pathlib, sys
from askproof.spec.values import Result
from askproof.store.store import Store
store = Store(pathlib.Path(sys.argv[1]), max_result_bytes=50_000)
for number in range(int(sys.argv[3])):
    store.put_result("s", f"{sys.argv[2]}{number}", Result(("n",), ("integer",), [(n,) for n in range(2500)]))
    store.put_receipt("s", f"{sys.argv[2]}{number}", "{}")
    print(number, flush=True)
"""


def numbers(count, **options):
    return askproof.connect({"t": [{"n": n} for n in range(count)]}, **options)


@pytest.mark.parametrize(("count", "truncated"), [(50, False), (51, True)])
def test_only_a_result_past_the_cap_is_a_preview(count, truncated):
    with numbers(count, policy={"max_rows": 50}) as analyst:
        outcome = analyst.run(LISTING)
    assert (outcome.truncated, len(outcome.rows), outcome.total_rows) == (truncated, 50, count)
    assert outcome.answer.startswith("This is a preview") == truncated
    assert len(outcome.to_pandas()) == outcome.to_arrow().num_rows == count


def test_a_result_is_fetched_whole_or_by_page_after_a_restart():
    with numbers(4500) as analyst:
        result_id = analyst.run(LISTING).result_id
    with numbers(4500) as analyst:
        assert len(analyst.result(result_id).rows) == 4500
        page = analyst.result(result_id, offset=1999, limit=2)
        assert (page.rows, page.truncated, page.total_rows) == ([[1999], [2000]], True, 4500)


def test_ids_are_found_only_under_the_scope_that_made_them():
    with (
        numbers(300) as analyst,
        numbers(301) as other_data,
        numbers(300, policy={"allow_sql": False}) as other_policy,
    ):
        outcome = analyst.run(LISTING)
        for other in (other_data, other_policy, analyst.narrowed(caller="guest")):
            assert other.result(outcome.result_id).error.code == "result_not_found"
            assert other.replay(outcome.receipt.id).error.code == "receipt_not_found"


def test_results_are_evicted_least_recently_used_first(home):
    result = Result(("n",), ("integer",), [(n,) for n in range(1000)])
    with closing(Store(home, max_result_bytes=4500)) as store:
        store.put_result("s", "a", result)
        store.put_result("s", "b", result)
        store.result("s", "a", 0, 1)
        store.put_result("s", "c", result)
        assert [store.result("s", name, 0, 1) is not None for name in "abc"] == [True, False, True]


def test_several_processes_and_a_kill_lose_no_receipt(home):
    def start(name, count):
        return subprocess.Popen(
            [sys.executable, "-c", WRITER, home, name, str(count)], stdout=subprocess.PIPE
        )

    with start("killed", 10**6) as killed, start("a", 30) as first, start("b", 30) as second:
        for _ in range(20):
            killed.stdout.readline()
        killed.send_signal(signal.SIGKILL)
        assert first.wait() == second.wait() == 0
    with closing(Store(home)) as store, closing(sqlite3.connect(home / "store.sqlite")) as raw:
        assert all(
            store.receipt("s", f"{name}{number}") for name in ("killed", "a", "b") for number in range(20)
        )
        assert raw.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        assert all(
            len(store.result("s", id, 0, None)[0].rows) == 2500
            for (id,) in raw.execute("SELECT id FROM results").fetchall()
        )


def test_an_unusable_store_does_not_cost_the_answer(home):
    (home / "store.sqlite").write_text("not a database, but long enough to be read as a header")
    with numbers(3) as analyst:
        outcome = analyst.run(LISTING)
    assert len(outcome.rows) == 3
    assert "Nothing was stored" in outcome.assumptions[-2]
