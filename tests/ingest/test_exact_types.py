"""Stored types that DuckDB would round or misplace, and a scratch folder that cannot be written."""

import shutil
import tempfile
from datetime import UTC, datetime
from decimal import Decimal

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import askproof

LAST_NANOSECOND = 1_704_153_599_999_999_999  # of 2024-01-01


@pytest.fixture
def parquet(tmp_path):
    def parquet(values, **options):
        pq.write_table(pa.table({"x": values}), tmp_path / "t.parquet", **options)
        return tmp_path / "t.parquet"

    return parquet


def days(analyst, **more):
    request = {"aggregation": "count", "group_by": {"column": "x", "grain": "day"}, **more}
    return [row[0] for row in analyst.run(request).to_dict()["rows"]]


def test_int96_is_an_instant(parquet):
    path = parquet([datetime(2024, 1, 1, 23, 30, tzinfo=UTC)], use_deprecated_int96_timestamps=True)
    with askproof.connect(path) as analyst:
        assert (days(analyst), days(analyst, time_zone="Asia/Tokyo")) == (["2024-01-01"], ["2024-01-02"])


@pytest.mark.parametrize("zone", [None, "UTC"])
def test_nanoseconds_stay_in_their_day(parquet, tmp_path, zone):
    values = pa.array([LAST_NANOSECOND, -1], pa.timestamp("ns", zone))
    path = parquet(values)
    with duckdb.connect(tmp_path / "d.duckdb") as database:
        database.execute(f"CREATE TABLE t AS FROM '{path}'")
    for source in (path, tmp_path / "d.duckdb", {"t": pa.table({"x": values})}):
        with askproof.connect(source, approve=lambda _: True) as analyst:
            assert sorted(days(analyst)) == ["1969-12-31", "2024-01-01"]
            latest = analyst.run({"kind": "sql", "sql": "SELECT max(CAST(x AS DATE)) FROM t"})
            assert latest.to_dict()["rows"] == [["2024-01-01"]]


def test_decimal256_stays_exact_or_is_refused(parquet):
    exact = Decimal("12345678901234567890123.45")
    values = pa.array([exact, Decimal("0.01")], pa.decimal256(76, 38))
    for source in (parquet(values), {"t": pa.table({"x": values})}):
        with askproof.connect(source) as analyst:
            assert Decimal(analyst.run({"metric": "x", "aggregation": "max"}).rows[0][0]) == exact
    values = pa.array([Decimal(10**45)], pa.decimal256(50, 0))
    for source in (parquet(values), {"t": pa.table({"x": values})}):
        with askproof.connect(source) as analyst:
            assert "over 38 digits" in analyst.run({"metric": "x", "aggregation": "sum"}).error.message


def test_decimals_split_by_byte(read, parquet):
    values = pa.array([Decimal("1.25")], pa.decimal128(9, 2))
    assert read(parquet(values, use_dictionary=False, use_byte_stream_split=True)).rows == [
        (Decimal("1.25"),)
    ]


def test_a_scratch_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    for name in "ab":
        (tmp_path / f"{name}.json").write_text('[{"n": 1}]')
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    with askproof.connect(tmp_path / "a.json", tmp_path / "b.json") as analyst:
        shutil.rmtree(scratch)
        error = analyst.run({"source_name": "a", "aggregation": "count"}).error
        assert error.code == "scratch_error" and "TMPDIR" in error.message
    with pytest.raises(askproof.AskproofError, match="temporary folder"):
        askproof.connect(tmp_path / "a.json")
