"""What is taken from a Parquet footer is what a scan gives."""

import math
from datetime import date
from decimal import Decimal

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import askproof
from askproof.engines.job import Job
from askproof.engines.read_context import ReadContext
from askproof.spec.probe import Profile
from askproof.spec.requests import QueryRequest

COLUMNS = {
    "small": pa.array([3, -7, None, None, 5, 0], pa.int8()),
    "large": [2**63 - 1, 4, -(2**63), 0, 1, 2],
    "price": pa.array([Decimal(one) for one in ("1.50", "-20.25", 3, 4, 5, "0.01")], pa.decimal128(9, 2)),
    "vast": pa.array([Decimal(one) for one in ("9" * 30 + ".125", -1, 3, 4, 5, 6)], pa.decimal128(38, 3)),
    "weight": [0.0, 2.5, 1e300, None, 7.0, 0.125],
    "day": [date(1969, 12, 31), date(2025, 3, 1), None, date(1, 1, 1), date(9999, 12, 31), date(2000, 1, 1)],
    "empty": pa.array([None] * 6, pa.int64()),
    " padded ": [1, 2, 3, 4, 5, 6],
}
WRITERS = {
    "arrow": lambda table, path: pq.write_table(table, path, row_group_size=2),
    "duckdb": lambda table, path: duckdb.connect().from_arrow(table).write_parquet(str(path)),
}


def looked_up(source, column):
    """The column's extent by its footers, its profile, and its profile by a scan."""
    with askproof.connect({"t": source}) as analyst, ReadContext() as reads:
        session = analyst._workspace.session(reads)
        metrics = [{"metric": column, "aggregation": one} for one in ("count", "min", "max")]
        plan = session.gate.plan(QueryRequest(metrics=[{"aggregation": "count"}, *metrics]), "exact")
        ((rows, present, low, high),) = Job(session.runner, plan).run(60).rows
        extent = session.runner.snapshot.duck.report("t").extent(column)
        return extent, session.probe.profile("t", column), Profile(rows, rows - present, low, high)


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("column", COLUMNS)
def test_the_footers_of_a_glob_agree_with_its_rows(tmp_path, writer, column):
    table = pa.table(COLUMNS | {"place": [{"x": 1}] * 6})
    for at, part in enumerate((table[:4], table[4:])):
        WRITERS[writer](part, tmp_path / f"{at}.parquet")
    extent, profile, scanned = looked_up(tmp_path / "*.parquet", column.strip())
    assert Profile(extent.rows, extent.nulls, extent.low, extent.high) == profile == scanned


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize(
    "columns",
    [
        {"n": [math.nan, math.nan, 2.0, -math.inf]},
        {"n": [1.0, math.nan, 2.0, 3.0]},
        {"n": pa.array([1, 2**64 - 1], pa.uint64())},
        {"n": pa.array([19.99, 1], pa.float32())},
        {"n": pa.array([], pa.int64())},
        {"n ": [1, 2], "n": [3, 4]},
        {"n": [Decimal("2.56")], "within": [{"n": 7}]},
        # This text is stated in the footer, where it looks like another row group of the column.
        {"n": [1], "text": ["\x19\x18\x01n\x15\x00\x16\x02\x7c\x36\x00\x28\x01\x7f\x18\x01\x00\x00"]},
    ],
)
def test_a_column_that_could_mislead(tmp_path, writer, columns):
    WRITERS[writer](pa.table(columns), tmp_path / "t.parquet")
    _, profile, scanned = looked_up(tmp_path / "t.parquet", "n")
    assert profile == scanned


def test_one_file_without_statistics_has_them_all_scanned(tmp_path):
    pq.write_table(pa.table({"n": [1]}), tmp_path / "0.parquet")
    pq.write_table(pa.table({"n": [9, None]}), tmp_path / "1.parquet", write_statistics=False)
    assert looked_up(tmp_path / "*.parquet", "n")[:2] == (None, Profile(3, 1, 1, 9))


def test_a_folder_s_value_takes_the_place_of_a_stored_one(tmp_path):
    for year in (2024, 2025):
        (tmp_path / f"year={year}").mkdir()
        pq.write_table(pa.table({"year": [1]}), tmp_path / f"year={year}" / "t.parquet")
    _, profile, scanned = looked_up(tmp_path / "*" / "*.parquet", "year")
    assert profile == scanned


@pytest.mark.parametrize("sign", [1, -1])
def test_a_sum_of_doubles_is_exact_by_their_stated_range(tmp_path, sign):
    values = [sign * one for one in (1e-9, 0.1, 3e7, 1 / 3, 2**-40)] * 500
    pq.write_table(pa.table({"n": values}), tmp_path / "t.parquet", row_group_size=999)
    with askproof.connect(tmp_path / "t.parquet") as analyst:
        assert analyst.run({"metric": "n", "aggregation": "sum"}).rows[0][0] == math.fsum(values)


def test_a_nan_that_the_statistics_leave_out_is_still_seen(tmp_path):
    pq.write_table(pa.table({"n": [1.0, math.nan, 2.0, 3.0]}), tmp_path / "t.parquet")
    below = {"conditions": [{"column": "n", "op": "lt", "value": 10}]}
    with askproof.connect(tmp_path / "t.parquet") as analyst:
        assert analyst.run({"metric": "n", "aggregation": "median"}).rows == [[2.0]]
        assert analyst.run({"aggregation": "count", "filter": below}).rows == [[3]]
