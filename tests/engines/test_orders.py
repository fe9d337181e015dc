"""Values whose order or spelling is easy to get wrong: NaN, single-precision floats, enums and intervals."""

import math
from contextlib import closing

import duckdb
import pyarrow as pa
import pytest
from gate.helpers import rows, said, where

import askproof

FLOATS = pa.table(
    {
        "id": [1, 2, 3, 4, 5],
        "x": [1, math.nan, 3, math.nan, 2],
        "price": pa.array([19.99, 0.1, None, 5, 19.98], pa.float32()),
    }
)
TICKETS = """CREATE TYPE urgency AS ENUM ('low', 'medium', 'it''s high', 'critical');
CREATE TABLE tickets (id INTEGER, priority urgency, took INTERVAL);
INSERT INTO tickets VALUES (1, 'medium', '9 days'), (2, 'critical', '30 days'), (3, 'low', '10 days'),
    (4, 'it''s high', '-1 day'), (5, NULL, NULL);"""


@pytest.fixture(params=["duckdb", "postgres", "trino"])
def floats(request):
    tables = {"t": FLOATS}
    source = tables if request.param == "duckdb" else request.getfixturevalue(request.param).load(tables)
    with askproof.connect(source) as analyst:
        yield analyst


@pytest.fixture(params=["duckdb", "postgres"])
def tickets(request, tmp_path):
    if request.param == "duckdb":
        with closing(duckdb.connect(source := tmp_path / "t.duckdb")) as connection:
            connection.execute(TICKETS)
    else:
        schema = request.getfixturevalue("postgres")
        schema.execute(TICKETS)
        source = schema.url
    with askproof.connect(source) as analyst:
        yield analyst


def descending(column):
    return [{"column": column, "direction": "desc"}]


def test_nan_has_no_place_in_an_order(floats):
    for aggregation, expected in (("median", 2), ("min", 1), ("max", 3)):
        outcome = floats.run({"metric": "x", "aggregation": aggregation})
        assert outcome.rows == [[expected]] and "2 rows have no" in said(outcome)
    assert rows(floats, fields=["id"], order_by=descending("x"), limit=1) == [[3]]
    assert rows(floats, fields=["x"], distinct=True, order_by=descending("x")) == [[3], [2], [1], ["NaN"]]
    assert rows(floats, aggregation="count", group_by="x", order_by=descending("x"), limit=1) == [[3, 1]]
    for aggregation in ("sum", "avg", "max"):
        assert rows(floats, metric="x", aggregation=aggregation, group_by="id", order="desc", limit=1) == [
            [3, 3]
        ]


def test_a_single_precision_float_is_the_number_that_was_written(floats):
    for op in ("gte", "eq"):
        assert rows(floats, fields=["price"], filter=where("price", op, 19.99)) == [[19.99]]
    assert rows(floats, fields=["id"], filter=where("price", "lte", 0.1)) == [[2]]
    assert rows(floats, metric="price", aggregation="count") == [[4]]


@pytest.mark.parametrize(
    ("field", "ordered"),
    [
        ("priority", ["low", "medium", "it's high", "critical"]),
        ("took", ["-1 day", "9 days", "10 days", "30 days"]),
    ],
)
def test_enums_and_intervals_keep_their_own_order(tickets, field, ordered):
    def values(**request):
        # PostgreSQL writes "-1 days".
        return [row[0] and row[0].replace("-1 days", "-1 day") for row in rows(tickets, **request)]

    assert values(metric=field, aggregation="min") + values(metric=field, aggregation="max") == ordered[::3]
    assert values(fields=[field], order_by=descending(field)) == [*ordered[::-1], None]
    assert values(aggregation="count", group_by=field) == [*ordered, None]
    assert values(aggregation="count", group_by=field, order_by=descending(field), limit=1) == ordered[3:]
    assert values(fields=[field], filter=where(field, "gt", ordered[1])) == ordered[2:]
    assert values(fields=[field], filter=where(field, "eq", ordered[1])) == ordered[1:2]
    assert values(fields=[field], filter=where(field, aggregate="max")) == ordered[3:]
    assert tickets.run({"fields": ["id"], "filter": where(field, "gt", "5")}).status == "rejected"
    outer = {"source_query": {"fields": [field]}, "metric": field, "aggregation": "max"}
    assert tickets.run(outer).error.code == "unsupported_operation"


def test_trinos_intervals_keep_their_order(trino):
    lengths = "(INTERVAL '9' DAY, INTERVAL '2' MONTH), (INTERVAL '30' DAY, INTERVAL '11' MONTH)"
    trino.execute(f"CREATE VIEW t AS SELECT * FROM (VALUES {lengths}) AS t(days, months)")
    with askproof.connect(trino.url) as analyst:
        assert rows(analyst, metric="days", aggregation="max") == [["30 00:00:00.000"]]
        assert rows(analyst, metric="months", aggregation="max") == [["0-11"]]
        assert rows(analyst, aggregation="count", filter=where("days", "gt", "10 00:00:00.000")) == [[1]]


def test_trinos_number_type_is_read_as_a_number():
    from askproof.engines.trino.dialect import logical_type

    assert logical_type("number") == "float"
