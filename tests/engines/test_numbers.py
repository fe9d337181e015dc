import math
import re
import sqlite3
import statistics
import uuid
from contextlib import closing
from datetime import UTC, date, datetime, time
from decimal import Decimal
from fractions import Fraction
from itertools import cycle
from random import Random

import pyarrow as pa
import pytest
from gate.helpers import rows, said, sqlite_file, where
from pyarrow import parquet

import askproof

SUMMARY = [{"metric": "x", "aggregation": name} for name in ("sum", "avg", "stddev")]


@pytest.mark.parametrize(("low", "high"), [(0, 3), (-30, 30), (-320, 300)])
def test_float_sums_are_exactly_rounded_in_any_row_order(tmp_path, low, high):
    dice = Random(high)
    values = [dice.uniform(-1, 1) * 10.0 ** dice.randint(low, high) for _ in range(3000)]
    values += [-value for value in values[:1500]]
    expected = [math.fsum(values), float(sum(map(Fraction, values)) / len(values)), statistics.stdev(values)]
    for attempt in range(2):
        dice.shuffle(values)
        parquet.write_table(
            pa.table({"x": values}), path := tmp_path / f"{attempt}.parquet", row_group_size=200
        )
        with askproof.connect(path) as analyst:
            assert rows(analyst, metrics=SUMMARY) == [expected]


@pytest.mark.parametrize("groups", [3, 2_500])
@pytest.mark.parametrize(("low", "high"), [(0, 0), (-4, 9), (-20, 20), (-40, 40), (100, 130), (-700, -680)])
def test_float_sums_on_sqlite_are_exactly_rounded(tmp_path, low, high, groups):
    dice = Random(high)
    values = [dice.choice([-1, 1]) * dice.uniform(1, 2) * 2.0 ** dice.randint(low, high) for _ in range(5000)]
    values += [-value for value in values[:2500]]
    with closing(sqlite3.connect(path := tmp_path / "t.sqlite")) as connection, connection:
        connection.execute("CREATE TABLE t (g INTEGER, x REAL)")
        connection.executemany("INSERT INTO t VALUES (?, ?)", zip(cycle(range(groups)), values))
    expected = [[at, math.fsum(values[at::groups])] for at in range(groups)]
    request = {"metric": "x", "aggregation": "sum", "group_by": "g"}
    with askproof.connect(path, policy={"max_rows": groups}) as analyst:
        assert sorted(rows(analyst, **request)) == expected
        assert (
            rows(analyst, **request, order="desc", limit=2) == sorted(expected, key=lambda row: -row[1])[:2]
        )


def test_a_sum_on_several_threads_has_the_same_bits(tmp_path):
    import numpy

    values = numpy.random.default_rng(1).normal(size=600_000) * 1e6
    parquet.write_table(pa.table({"x": values}), path := tmp_path / "big.parquet", row_group_size=50_000)
    with askproof.connect(path) as analyst:
        assert {rows(analyst, metric="x", aggregation="sum")[0][0] for _ in range(4)} == {math.fsum(values)}


def test_nist_means_and_deviations(shared_data, tmp_path):
    files = sorted((shared_data / "nist" / "univariate").glob("*.dat"))
    assert files
    for file in files:
        text = file.read_text()
        mean, deviation = (float(re.search(rf"\b{name}:\s+(\S+)", text)[1]) for name in ("ybar", "s"))
        (path := tmp_path / f"{file.stem}.csv").write_text(
            "\n".join(["x", *" ".join(text.splitlines()[60:]).split()])
        )
        with askproof.connect(path) as analyst:
            assert rows(analyst, metrics=SUMMARY[1:])[0] == pytest.approx([mean, deviation], rel=1e-14)


def test_decimals_add_exactly_and_an_all_null_group_is_null(database):
    script = "CREATE TABLE t (g TEXT, x DECIMAL(10, 2)); INSERT INTO t VALUES ('a', 0.10), ('a', 0.20), ('b', NULL);"
    with askproof.connect(database(script)) as analyst:
        outcome = analyst.run({"metric": "x", "aggregation": "sum", "group_by": "g"})
    assert outcome.rows == [["a", 0.3], ["b", None]]
    assert outcome.to_arrow()["sum_x"].to_pylist() == [Decimal("0.30"), None]


def test_integers_past_64_bits_stay_exact(database):
    big = 2**63 - 1
    with askproof.connect(
        database(f"CREATE TABLE t (x BIGINT); INSERT INTO t VALUES ({big}), ({big});")
    ) as analyst:
        assert rows(analyst, metric="x", aggregation="sum") == [[str(2 * big)]]
        assert rows(analyst, metric={"op": "multiply", "left": "x", "right": 3}, aggregation="max") == [
            [str(3 * big)]
        ]
        square = {"op": "multiply", "left": "x", "right": "x"}
        outcome = analyst.run(
            {"metric": {"op": "multiply", "left": square, "right": "x"}, "aggregation": "sum"}
        )
        assert outcome.error.code == "numeric_overflow"


def test_nan_and_infinities_stay_distinct_from_null():
    table = pa.table({"g": list("aabbccd"), "x": [1, math.nan, 1, math.inf, math.inf, -math.inf, None]})
    with askproof.connect({"t": table}) as analyst:
        found = rows(analyst, metric="x", aggregation="sum", group_by="g", order_by=[{"column": "g"}])
        assert found == [["a", "NaN"], ["b", "Infinity"], ["c", "NaN"], ["d", None]]
        assert rows(analyst, aggregation="count", filter=where("x", "gt", 5)) == [[2]]


def test_values_of_every_type_arrive_intact_from_the_store_too(tmp_path):
    key = uuid.UUID(int=7)
    cells = {
        "key": (pa.array([key.bytes] * 2, pa.uuid()), str(key)),
        "blob": ([b"\xff\x00"] * 2, {"base64": "/wA="}),
        "wide": ([Decimal("12345678901234567890.12")] * 2, "12345678901234567890.12"),
        "flag": ([True] * 2, True),
        "day": ([date(1, 2, 3)] * 2, "0001-02-03"),
        "seen": ([datetime(2024, 1, 2, 3, 4, 5, 6, UTC)] * 2, "2024-01-02T03:04:05.000006+00:00"),
        "clock": ([time(1, 2)] * 2, "01:02:00"),
        "tags": ([{"a": [1, None]}] * 2, {"a": [1, None]}),
    }
    parquet.write_table(
        pa.table({name: pair[0] for name, pair in cells.items()}), path := tmp_path / "t.parquet"
    )
    with askproof.connect(path, policy={"max_rows": 1}) as analyst:
        outcome = analyst.run({"fields": ["*"], "filter": where("key", value=str(key))})
        assert outcome.to_dict()["rows"] == [[pair[1] for pair in cells.values()]]
        assert analyst.result(outcome.result_id).to_arrow() == outcome.to_arrow()


def test_sqlite_cells_are_read_as_what_they_hold(tmp_path):
    script = """CREATE TABLE t (amount TEXT, seen TEXT, zip TEXT, n INTEGER, name TEXT COLLATE NOCASE, vague TEXT);
    INSERT INTO t VALUES ('9.5', '2024-01-02T10:00', '01234', 1, 'a', '01/02/2024'),
        ('100', '2024-01-02 09:00:00.5', '99', 2, 'A', '03/04/2024'), ('', NULL, '5', 'ten', 'b', NULL);"""
    with askproof.connect(sqlite_file(tmp_path / "t.db", script)) as analyst:
        outcome = analyst.run(
            {"metrics": [{"metric": name, "aggregation": "max"} for name in ("amount", "seen")]}
        )
        assert outcome.rows == [[100, "2024-01-02T10:00:00"]]
        assert "count as missing" in said(outcome)
        assert rows(analyst, metric="zip", aggregation="min") == [["01234"]]
        assert rows(analyst, metric="name", aggregation="count_distinct") == [[3]]
        assert "'ten'" in analyst.run({"metric": "n", "aggregation": "sum"}).error.message
        assert analyst.run({"metric": "vague", "aggregation": "max"}).error.code == "ambiguous_data"


def test_a_fiscal_year_before_the_calendar_starts_is_refused(database):
    script = "CREATE TABLE terms (day DATE); INSERT INTO terms VALUES ('0001-01-01'), ('9999-12-31')"
    with askproof.connect(database(script)) as analyst:
        # Those days are also found to be placeholders, which would be asked about first.
        request = {"aggregation": "count", "group_by": {"grain": "year"}, "as_stored": True}
        outcome = analyst.run(request | {"fiscal_year_start": 4})
    assert "1 to 9999" in outcome.error.message


@pytest.mark.parametrize(
    ("op", "values"),
    [("lt", [300]), ("gt", [-300.5]), ("gte", [300]), ("eq", [300]), ("in", [19, -9.5, 300]), ("not_in", [19, 300]),
     ("between", [-9.25, 10**30])],
)  # fmt: skip
def test_a_comparison_with_a_number_outside_the_columns_range(tmp_path, op, values):
    cells = [Decimal(one) for one in ("-99.9", "-9.5", "-9.25", "0", "19", "99." + "9" * 36)]
    table = pa.table({"id": range(7), "x": pa.array([*cells, None], pa.decimal128(38, 36))})
    parquet.write_table(table, tmp_path / "wide.parquet")
    given = [Decimal(str(one)) for one in values]
    holds = {
        **{"lt": lambda x: x < given[0], "gt": lambda x: x > given[0], "gte": lambda x: x >= given[0]},
        **{"eq": given.__contains__, "in": given.__contains__, "not_in": lambda x: x not in given},
        "between": lambda x: given[0] <= x <= given[1],
    }[op]
    condition = {"column": "x", "op": op, "values": values}
    with askproof.connect(tmp_path / "wide.parquet") as analyst:
        outcome = analyst.run({"fields": ["id"], "filter": {"conditions": [condition]}})
    assert outcome.status == "ok"
    assert outcome.rows == [[at] for at, one in enumerate(cells) if holds(one)]
