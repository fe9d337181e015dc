"""Requests that differ only in their values share compiled SQL, and nothing else."""

from contextlib import ExitStack
from datetime import date, timedelta
from decimal import Decimal
from random import Random

import duckdb
import pyarrow as pa
import pytest
from engines.conformance.worlds import LABELS, Requests, random_world

import askproof
from askproof.engines import engine, job
from askproof.engines.duck import prepared
from askproof.engines.sql import sizes


def revalued(part, dice):
    """The same request, with other values in its conditions."""
    if isinstance(part, list):
        return [revalued(one, dice) for one in part]
    if not isinstance(part, dict):
        return part
    part = {key: revalued(one, dice) for key, one in part.items()}
    if "column" in part and "values" in part:
        part["values"] = dice.sample(LABELS[:4], len(part["values"]))
    elif "column" in part and isinstance(part.get("value"), str):
        part["value"] = str(date(2023, 12, 25) + timedelta(dice.randint(0, 12)))
    elif "column" in part and "value" in part:
        part["value"] = dice.choice([0, 1, 2, 3, 5, -1, -2, 0.1, 0.2, 0.3, -1.15, 1e30, 2**70])
    return part


def unshared(monkeypatch, source, request, **options):
    with monkeypatch.context() as patch, askproof.connect(source, **options) as analyst:
        patch.setattr(job, "shape_of", lambda plan: None)
        return analyst.run(request).to_dict()


@pytest.mark.parametrize(("seed", "few"), [(0, sizes.FEW), (1, sizes.FEW), (2, 0)])
def test_a_warm_analyst_gives_the_outcomes_and_receipts_of_fresh_ones(seed, few, tmp_path, monkeypatch):
    monkeypatch.setattr(sizes, "FEW", few)
    world, dice, answered = random_world(seed), Random(seed), 0
    requests = Requests(world, seed)
    (config := tmp_path / "askproof.yaml").write_text(world.definitions())
    with askproof.connect(world.arrow(), config=config) as warm:
        for _ in range(8):
            first = requests.request()
            source = first["source_name"]
            first["filter"] = {"and": [requests.filter(source), {"conditions": [requests.condition(source)]}]}
            for request in (revalued(first, dice) for _ in range(4)):
                expected = unshared(monkeypatch, world.arrow(), request, config=config)
                assert [warm.run(request).to_dict() for _ in range(2)] == [expected] * 2, request
                answered += expected["status"] == "ok"
    assert answered > 12


def counting(column, op, value):
    rule = {"conditions": [{"column": column, "op": op, "value": value}]}
    return {"source_name": "things", "aggregation": "count", "filter": rule}


def things(**columns):
    return {"things": pa.table(columns)}


def test_a_shape_is_compiled_once(monkeypatch):
    with askproof.connect(things(size=range(10))) as analyst:
        assert analyst.run(counting("size", "gt", 1)).rows == [[8]]
        monkeypatch.setattr(job, "Program", None)
        monkeypatch.setattr(job, "readable_sql", None)
        for floor in range(2, 9):
            outcome = analyst.run(counting("size", "gt", floor))
            assert outcome.rows == [[9 - floor]]
            assert f"> {floor}" in outcome.sql


def test_any_text_is_compared_as_it_is():
    names = ["a\\b", "a\\\\", "o'k", "-ab", "--", "-", "/*x", "\\1b", "a\nb", "$1b", '"x"', "😀ab"]
    stored = [name for at, name in enumerate(names, 1) for _ in range(at)]
    with askproof.connect(things(name=stored)) as analyst:
        for at, name in enumerate(names, 1):
            assert analyst.run(counting("name", "eq", name)).rows == [[at]], name


def test_each_value_of_a_known_shape_is_checked(tmp_path):
    with duckdb.connect(path := tmp_path / "things.duckdb") as database:
        database.execute("CREATE TABLE things AS SELECT unnest(['low', 'top'])::ENUM('low', 'top') AS grade")
    with askproof.connect(path) as analyst:
        assert analyst.run(counting("grade", "eq", "low")).rows == [[1]]
        assert analyst.run(counting("grade", "eq", "lot")).status == "needs_clarification"
        assert analyst.run(counting("grade", "gt", "low")).rows == [[1]]
        assert "no place in their order" in analyst.run(counting("grade", "gt", "lot")).error.message


def test_callers_do_not_share_a_shape():
    def only(team):
        return {"row_filters": {"things": {"conditions": [{"column": "team", "op": "eq", "value": team}]}}}

    with ExitStack() as stack:
        analyst = stack.enter_context(askproof.connect(things(team=["a", "b", "b"], size=[5, 6, 7])))
        callers = [analyst, *(analyst.narrowed(only(team), caller=team) for team in "ab")]
        for floor, expected in ((1, [3, 1, 2]), (6, [1, 0, 1])):
            assert [one.run(counting("size", "gt", floor)).rows[0][0] for one in callers] == expected


@pytest.mark.parametrize(("rows", "is_brief"), [(sizes.FEW, True), (sizes.FEW + 1, False)])
def test_only_a_scan_of_few_rows_runs_where_ctrl_c_cannot_stop_it(rows, is_brief, monkeypatch):
    with askproof.connect(things(size=range(rows))) as analyst:
        for floor in (1, 2):
            analyst.run(counting("size", "gt", floor))
        stoppable = []
        monkeypatch.setattr(engine, "interruptibly", lambda work, stop: stoppable.append(1) or work())
        assert analyst.run(counting("size", "gt", 3)).rows == [[rows - 4]]
        assert bool(stoppable) != is_brief


@pytest.mark.parametrize(
    ("kind", "stored"),
    [
        ("TINYINT", ["-128", "0", "127"]),
        ("UBIGINT", ["0", "2147483648", "18446744073709551615"]),
        ("BIGINT", ["-2147483648", "2147483647", "9007199254740993"]),
        ("DECIMAL(9, 2)", ["-1.15", "0.1", "12.5"]),
        ("DECIMAL(38, 2)", ["-1.15", "0.1", "12.5"]),
        ("DOUBLE", ["-1.15", "0.1", "1e30"]),
    ],
)
def test_a_prepared_statement_compares_each_number_exactly(kind, stored):
    values = ["0", "1", "-1", "0.1", "0.2", "-1.15", "12.5", "1.25", "12.499", "300", "1e30", "1e300"]
    values += map(str, (2**31 - 1, 2**31, -(2**31), 2**53, 2**53 + 1, 2**64 - 1, 2**64))
    table = duckdb.sql(f"SELECT unnest({stored})::{kind} AS size").to_arrow_table()
    read = float if kind == "DOUBLE" else Decimal
    with askproof.connect({"things": table}) as analyst:
        for value in values * 4:
            expected = sum(read(one) >= read(value) for one in stored)
            assert analyst.run(counting("size", "gte", value)).rows == [[expected]], value


def test_a_prepared_statement_outlasts_others_and_a_new_table(monkeypatch):
    monkeypatch.setattr(prepared, "_MAX_STATEMENTS", 2)
    with askproof.connect(things(size=range(10)) | {"others": pa.table({"size": [1]})}) as analyst:
        for op in ("gt", "lt", "lte", "gt"):
            for bound in range(1, 8):
                expected = {"gt": 9 - bound, "lt": bound, "lte": bound + 1}[op]
                assert analyst.run(counting("size", op, bound)).rows == [[expected]]
                if (op, bound) == ("lt", 5):
                    assert analyst.run({"source_name": "others", "aggregation": "count"}).rows == [[1]]
