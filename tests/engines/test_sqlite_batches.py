"""Grouping a SQLite table in batches gives what grouping it at once does."""

import sqlite3
from contextlib import closing

import pytest

import askproof
from askproof.engines.sqlite import batches

SUM = {"metric": "x", "aggregation": "sum"}


@pytest.fixture
def answer(tmp_path, monkeypatch):
    """Whether a request ran in batches. Its rows must be the same either way."""

    def answer(request, table="(id INTEGER PRIMARY KEY, k TEXT, x)", more="", step=1, x=lambda at: at / 7):
        with closing(sqlite3.connect(path := tmp_path / "t.sqlite")) as connection, connection:
            connection.executescript(f"CREATE TABLE t {table}; {more}")
            rows = [((at - 20) * step, ["a", "A", None][at % 3], x(at)) for at in range(40)]
            connection.executemany("INSERT INTO t VALUES (?, ?, ?)", rows)
        ran, run, outcomes = [], batches.Batches.run, []
        for size in (2**64, 3):
            monkeypatch.setattr(batches, "ROWS_PER_BATCH", size)
            with askproof.connect(path) as analyst:
                analyst.run({"group_by": "k", **request, "as_stored": True})
                monkeypatch.setattr(batches.Batches, "run", lambda *given: ran.append(1) or run(*given))
                outcomes.append(analyst.run({"group_by": "k", **request, "as_stored": True}))
        assert outcomes[0].rows and outcomes[1].rows == outcomes[0].rows
        assert outcomes[1].assumptions == outcomes[0].assumptions
        return bool(ran)

    return answer


@pytest.mark.parametrize("aggregation", ["sum", "avg", "min", "max", "count"])
def test_aggregates_are_merged(answer, aggregation):
    assert answer(SUM | {"aggregation": aggregation}, x=lambda at: at / 7 if at % 5 else None)


@pytest.mark.parametrize("aggregation", ["count_distinct", "median", "stddev"])
def test_other_aggregates_are_taken_at_once(answer, aggregation):
    assert not answer(SUM | {"aggregation": aggregation}, x=lambda at: at % 4)


def test_a_limit_cuts_the_merged_groups(answer):
    assert answer(SUM | {"order": "desc", "limit": 1}, x=lambda at: (at * 7) % 11)


def test_rowids_may_be_far_apart(answer):
    assert answer(SUM, step=2**58)


def test_a_collation_merges_no_groups(answer):
    assert answer(SUM, table="(id INTEGER PRIMARY KEY, k TEXT COLLATE NOCASE, x)")


def test_a_sum_may_outgrow_sqlite_only_when_merged(answer):
    assert answer(SUM, x=lambda at: 2**62 + at)


@pytest.mark.parametrize(
    "schema",
    [
        {"table": "(id INTEGER PRIMARY KEY, k TEXT, x) WITHOUT ROWID"},
        {"table": "(_rowid_ TEXT, k TEXT, x)"},
        {"more": "CREATE INDEX by_key ON t (k)"},
    ],
)
def test_a_table_with_no_rowids_or_with_an_index_is_grouped_at_once(answer, schema):
    assert not answer(SUM, **schema)
