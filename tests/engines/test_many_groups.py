"""Groups that the engine finishes have the same bits, order and notes as those that Python finishes."""

import math
from decimal import Decimal
from random import Random

import pyarrow as pa
import pytest

import askproof
from askproof.engines.program import Program
from askproof.engines.sql import sizes

TIES = [1.0, 1.0 + 2**-52, 1.0 - 2**-53, 3.0, 0.1, 0.2, 0.3, -0.1, 0.0, 2**-20, None]


def games(dice, size=400, odd=()):
    def column(draw, kind):
        return pa.array([draw() if dice.random() < 0.9 else None for _ in range(size)], kind)

    return pa.table(
        {
            "team": column(lambda: dice.randrange(size // 4), pa.int64()),
            "league": column(lambda: dice.choice("abc"), pa.string()),
            "units": column(lambda: dice.randint(-3, 9), pa.int64()),
            "price": column(lambda: Decimal(dice.randint(-999, 9999)) / 100, pa.decimal128(9, 2)),
            "weight": column(lambda: dice.uniform(-1, 9) * 10 ** dice.randint(-3, 3), pa.float64()),
            "close": column(lambda: dice.choice([*TIES, *odd]), pa.float64()),
        }
    )


def random_request(dice):
    def metric(name):
        function = dice.choice(["sum"] * 5 + ["avg", "avg", "count", "max", "median"])
        return {
            "name": name,
            "metric": dice.choice(["units", "price", "weight", "close"]),
            "aggregation": function,
        }

    first, op = metric("a"), dice.choice(["divide"] * 3 + ["add", "subtract", "multiply"])
    windows = ["rank", *["share", "running_total"] * (first["aggregation"] in ("sum", "count"))]
    window = {"name": "c", "window": dice.choice(windows)}
    if window["window"] != "running_total" and dice.random() < 0.5:
        window["partition_by"] = ["league"]
    formula = {"name": "c", "formula": {"op": op, "left": "a", "right": dice.choice(["b", "b", 3, 0.25])}}
    asked = {
        "group_by": ["league", "team"],
        "metrics": [
            first,
            metric("b") | {"hidden": dice.random() < 0.3},
            dice.choice([first | window, formula]),
        ],
        "order_by": [{"column": dice.choice("abc"), "direction": dice.choice(["asc", "desc"])}],
    }
    if dice.random() < 0.5:
        against = dice.choice([{"value": 1}, {"value": 0.3}, {"value": 10**9}, {"aggregate": "avg"}])
        asked["having"] = {
            "conditions": [{"column": dice.choice("ac"), "op": dice.choice(["gt", "lte"]), **against}]
        }
    return asked | dice.choice([{}, {"limit": 7}, {"limit": 2, "limit_per": ["league"]}])


def compare(source, table, requests, monkeypatch):
    """Gives the share of the requests that the engine finished."""
    with askproof.connect({"games": table}) as analyst:
        expected = [analyst.run(one) for one in requests]
    by_python, finished = [], Program._finished
    monkeypatch.setattr(sizes, "FEW", 0)
    monkeypatch.setattr(Program, "_finished", lambda *given: by_python.append(1) or finished(*given))
    with askproof.connect(source) as analyst:
        analyst.run(requests[0])
        by_python.clear()
        for asked, wanted in zip(requests, expected, strict=True):
            outcome = analyst.run(asked)
            assert outcome.status == wanted.status == "ok", (asked, outcome.error, wanted.error)
            assert outcome.receipt.result_hash == wanted.receipt.result_hash, asked
            assert (outcome.rows, set(outcome.assumptions)) == (wanted.rows, set(wanted.assumptions)), asked
    return 1 - len(by_python) / len(requests)


@pytest.mark.parametrize("seed", range(4))
def test_duckdb(seed, monkeypatch):
    table = games(dice := Random(seed))
    assert compare({"games": table}, table, [random_request(dice) for _ in range(40)], monkeypatch) > 0.3


@pytest.mark.parametrize("column", ["units", "price", "weight"])
@pytest.mark.parametrize("within", [[], ["league"]])
def test_a_share_adds_up_the_groups_and_reads_the_rows_once(column, within, monkeypatch):
    table, total = games(Random(3)), {"metric": column, "aggregation": "sum"}
    share = total | {"name": "share", "window": "share", "partition_by": within}
    asked = {"group_by": ["league", "team"], "metrics": [total, share]}
    ran, fetch = [], Program._fetch
    monkeypatch.setattr(Program, "_fetch", lambda *given: ran.append(given[0]._whole_sql) or fetch(*given))
    assert compare({"games": table}, table, [asked], monkeypatch) == 1
    assert ran[-1].count('"games"') == 1


def test_groups_in_an_array_are_the_same_and_the_setting_ends_with_its_statement():
    keys = [None if at % 97 == 0 else at * 7 % 6_000 - 50 for at in range(200_000)]
    expected = {}
    for at, key in enumerate(keys):
        expected[key] = expected.get(key, 0) + at
    with askproof.connect({"t": pa.table({"k": keys, "n": range(len(keys))})}, threads=2) as analyst:
        asked = {"metric": "n", "aggregation": "sum", "group_by": "k", "as_stored": True}
        assert dict(analyst.run(asked).whole_rows()) == expected
        duck = analyst._workspace.sources._runner.snapshot.duck
        setting = "SELECT current_setting('perfect_ht_threshold')"
        engines = (duck.for_many_groups("t", 10**6), duck.for_many_groups("t", 6_000), duck)
        assert [one.fetch(setting)[0][0] for one in engines] == [15, 13, 12]


@pytest.mark.parametrize("odd", [[math.nan], [math.inf, -math.inf], [1e200, 1e-200], [1e16, -1e16, 1e-20]])
def test_floats_that_sql_cannot_round_are_left_to_python(odd, monkeypatch):
    table = games(dice := Random(0), odd=odd)
    asked = [
        one for one in (random_request(dice) for _ in range(40)) if one["metrics"][0]["metric"] == "close"
    ]
    assert compare({"games": table}, table, asked, monkeypatch) < 1


@pytest.mark.parametrize("server", ["postgres", "trino"])
def test_servers(server, request, monkeypatch):
    table = games(dice := Random(1))
    asked = [random_request(dice) for _ in range(25)]
    assert compare(request.getfixturevalue(server).load({"games": table}), table, asked, monkeypatch) > 0


@pytest.mark.parametrize("asked", [*zip([0, 1, 25, 33.3, 50, 90, 100]), (25, 50, 75), (50, 50.1, 0, 100)])
@pytest.mark.parametrize("group", ["league", "team"])
def test_percentiles_by_selection(asked, group, monkeypatch):
    table = games(Random(2))
    metrics = [
        {"metric": one, "aggregation": "percentile", "percentile": percentile}
        for one in ("price", "weight")
        for percentile in asked
    ]
    with askproof.connect({"games": table}) as analyst:
        by_sorting = analyst.run({"metrics": metrics, "group_by": group})
    monkeypatch.setattr(sizes, "FEW", 200)
    with askproof.connect({"games": table}) as analyst:
        assert analyst.run({"metrics": metrics, "group_by": group}).rows == by_sorting.rows != []
