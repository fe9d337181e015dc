"""The places where engines have their own ways. Each request must hash on a server as it does on a file."""

import math
from datetime import UTC, date, datetime, time
from decimal import Decimal
from random import Random

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import askproof

WORDS = [
    "apple",
    "Apple",
    "APPLE ",
    "Zebra",
    "éclair",
    "İzmir",
    "ΟΔΟΣ",
    "a.c",
    "50%_\\",
    "\u212aelvin",
    "😀",
    None,
]
ROWS = len(WORDS)
ODD = pa.table(
    {
        "id": pa.array(range(ROWS), pa.int32()),
        "side": ["left", "right", None] * 4,
        "word": WORDS,
        "small": pa.array([2**31 - 1, -7, 2, None] * 3, pa.int32()),
        "big": [2**62, 2**62, 2**62 + 1, -3] * 3,
        "price": pa.array([Decimal("0.0001"), Decimal("99999999.9999"), None] * 4, pa.decimal128(12, 4)),
        "x": [math.nan, 1.5, math.inf, -0.0, 0.0, None, math.nan, -2.5, -math.inf, 0.1, 0.2, 0.3],
        "y": [math.nan, 1e-30, 1e30, -1e30, 0.1, None] * 2,
        "single": pa.array([0.1, 16777216.0, 1.0] * 4, pa.float32()),
        "flag": [True, False, None] * 4,
        "day": [date(2023, 12, 31), date(2024, 1, 1), date(2024, 2, 29), date(1500, 3, 31)] * 3,
        "clock": [time(0, 0), time(23, 59, 59, 999999), None] * 4,
        "at": pa.array(
            [
                datetime(2024, 3, 31, 0, 59, 59, 999999, UTC),
                datetime(2024, 3, 31, 22, 30, tzinfo=UTC),
                datetime(2024, 12, 31, 23, 30, tzinfo=UTC),
                None,
            ]
            * 3,
            pa.timestamp("us", "UTC"),
        ),
    }
)


def where(column, op, value):
    return {"fields": ["id"], "filter": {"conditions": [{"column": column, "op": op, "value": value}]}}


def of(metric, *aggregations, **more):
    return {"metrics": [{"metric": metric, "aggregation": one, "name": one} for one in aggregations], **more}


def arithmetic(left, op, right):
    return {"op": op, "left": left, "right": right}


CASES = {
    "collation": [
        {"fields": ["word"], "order_by": [{"column": "word", "direction": "desc"}], "limit": 6},
        of("word", "min", "max", "count_distinct"),
        where("word", "gt", "Z"),
        where("word", "eq", "apple"),
    ],
    "letter case": [
        *(where("word", "contains", part) for part in ("PP", "É", "izm", "οσ", ".", "%_\\", "kel")),
        where("word", "starts_with", "a."),
        where("word", "ends_with", "LE"),
    ],
    "nulls and booleans": [
        {"fields": ["*"], "order_by": [{"column": "small", "direction": "desc"}]},
        of("flag", "min", "max", "count", group_by="side"),
        {"aggregation": "count", "group_by": ["flag", "clock"]},
        where("clock", "gt", "23:59:59"),
    ],
    "integers": [
        of(arithmetic("small", "divide", 2), "sum", "max"),
        of(arithmetic("small", "multiply", "small"), "sum", "avg"),
        of("big", "sum", "avg", "median", group_by="side"),
        of(arithmetic("big", "multiply", 1000), "sum", "max"),
    ],
    "decimals": [
        of(arithmetic("price", "multiply", "price"), "sum", "avg"),
        of("price", "avg", "stddev", "median"),
        of(arithmetic("price", "divide", 3), "sum"),
        where("price", "lt", 0.00011),
    ],
    "floats": [
        of("x", "sum", "min", "max", "median", "count_distinct", group_by="side"),
        of("y", "sum", "avg", "stddev", group_by="side"),
        of("single", "sum", "max"),
        {"aggregation": "count", "group_by": "x"},
        {"fields": ["x", "id"], "order_by": [{"column": "x"}]},
        where("x", "gt", 0),
        {"fields": ["id"], "filter": {"conditions": [{"column": "x", "other_column": "y"}]}},
    ],
    "calendars": [
        *({"aggregation": "count", "group_by": {"column": "day", "grain": one}} for one in ("week", "month")),
        {"aggregation": "count", "group_by": {"column": "day", "grain": "quarter"}, "fiscal_year_start": 2},
        {"aggregation": "count", "group_by": {"column": "day", "part": "weekday"}},
    ],
    "time zones": [
        *(
            {"aggregation": "count", "group_by": {"column": "at", **cut}, "time_zone": zone}
            for zone in ("CET", "Asia/Kathmandu", "Etc/GMT+5")
            for cut in ({"grain": "day"}, {"part": "hour"})
        ),
        where("at", "eq", "2024-04-01") | {"time_zone": "Europe/Berlin"},
        of("at", "min", "max"),
    ],
    "queries within queries": [
        {"source_query": of("price", "sum", group_by="side"), "metric": "sum", "aggregation": "max"},
        {"fields": ["id"], "filter": {"conditions": [{"column": "small", "op": "gt", "aggregate": "avg"}]}},
    ],
}


def replays(table, requests, folder, remote):
    pq.write_table(table, folder / "odd.parquet")
    with (
        askproof.connect(folder / "odd.parquet") as file,
        askproof.connect(remote.load({"odd": table})) as server,
    ):
        for request in requests:
            there = file.run(request if "source_query" in request else {"source_name": "odd", **request})
            assert there.status == "ok", (request, there)
            here = server.replay(there.receipt)
            assert here.status == "ok", (request, here.error)
            assert here.receipt.result_hash == there.receipt.result_hash, (request, here.rows, there.rows)
            assert here.replay.matches and here.plan_hash == there.plan_hash
            assert here.columns == there.columns


@pytest.mark.parametrize("topic", CASES)
def test_a_receipt_made_on_parquet_replays_on_a_server(topic, remote, tmp_path):
    replays(ODD, CASES[topic], tmp_path, remote)


@pytest.mark.parametrize("spread", [1, 15, 60])
def test_float_sums_and_their_top_groups_are_exact_over_any_range(spread, remote, tmp_path):
    dice = Random(spread)
    values = [
        dice.choice([-1, 1]) * dice.uniform(1, 2) * 2.0 ** dice.randint(-spread, spread) for _ in range(150)
    ]
    # Each group's large values cancel, so its place in the order rests on the smallest one.
    table = pa.table(
        {"g": [*range(30)] * 11, "x": [*values, *(-one for one in values), *sorted(values, key=abs)[:30]]}
    )
    top = {"group_by": "g", "order": "desc", "limit": 3}
    replays(table, [of("x", "sum", **top), of("x", "avg", **top), of("x", "variance")], tmp_path, remote)


def test_bindings_give_the_same_computation(remote, tmp_path):
    table = pa.table({"id": range(50), "x": [index * 0.37 % 5 for index in range(50)]})
    call = ("stats", "describe"), {"bindings": [{"parameter": "values", "source": "t", "field": "x"}]}
    with askproof.connect({"t": table}) as memory, askproof.connect(remote.load({"t": table})) as server:
        there, here = (one.compute(*call[0], **call[1]) for one in (memory, server))
    assert here.status == "ok", here.error
    assert here.value == there.value
    assert here.receipt.data_hash is None and "live" in here.receipt.deterministic_scope


def test_what_cannot_be_exact_is_refused_by_name(remote):
    with askproof.connect(remote.load({"t": pa.table({"x": [1e308, 5e-324]})})) as analyst:
        outcome = analyst.run({"source_name": "t", "metric": "x", "aggregation": "sum"})
    assert outcome.error.code == "unsupported_operation"
    assert "summed exactly" in outcome.error.message
