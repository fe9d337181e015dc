"""Computations as users run them: through `connect`, and through the command."""

import json
import random
import sqlite3
import statistics
import subprocess
import sys
from contextlib import closing
from datetime import date
from decimal import Decimal

import numpy as np
import pyarrow as pa
import pytest

import askproof
from askproof.catalog.facts.table import SAMPLE_ROWS

FLOWS = [-1000, 300, 420, 560, 680]
NPV = 505.020148896933
SALES = """day,region,revenue,units,cost
2024-03-01,east,30.5,3,9
2024-01-01,east,10.5,1,
2024-02-01,west,20.5,,5
2024-04-01,west,45,4,7
2024-05-01,east,50.5,6,8
"""
MONTHLY = {"source_name": "sales", "metric": "revenue", "aggregation": "sum", "group_by": {"grain": "month"}}


def bind(parameter, field, source="sales", **more):
    return {"parameter": parameter, "source": source, "field": field, **more}


def only(column, value, op="eq"):
    return {"conditions": [{"column": column, "op": op, "value": value}]}


def npv(analyst, **binding):
    return analyst.compute(
        "finance", "npv", [0.1], bindings=[bind("cashflows", "amount", "flows", **binding)]
    )


def running(analyst, binding):
    return analyst.compute("timeseries", "cumulative_sum", bindings=[binding])


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "sales.csv").write_text(SALES)
    (tmp_path / "flows.csv").write_text("amount\n" + "\n".join(map(str, FLOWS)))
    return tmp_path


@pytest.fixture
def analyst(folder):
    with askproof.connect(folder) as analyst:
        yield analyst


def command(*arguments):
    done = subprocess.run(
        [
            sys.executable,
            "-c",
            "from askproof.interfaces.cli import main; main()",
            *map(str, arguments),
            "--json",
        ],
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode, json.loads(done.stdout)


def test_npv_has_the_same_hashes_in_another_process_and_replays(analyst, folder):
    for here in (analyst.compute("finance", "npv", args=[0.1, FLOWS]), npv(analyst)):
        code, there = command("run", json.dumps(here.request), "-s", folder)
        assert (code, there["value"], here.value) == (0, NPV, NPV)
        assert there["receipt"] == here.to_dict()["receipt"]
        assert command("replay", here.receipt.id, "-s", folder)[1]["replay"] == {
            "matches": True,
            "differences": [],
        }


def test_a_plain_script_needs_no_guard_and_no_source(tmp_path):
    script = tmp_path / "plain.py"
    script.write_text(
        f"import sys, askproof\nprint(askproof.connect().compute('finance', 'npv', [0.1, {FLOWS}]).value)\n"
        "assert 'scipy' not in sys.modules"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == (f"{NPV}\n", "")


def test_spellings_of_one_call_hash_alike(analyst):
    calls = [
        ([0.1, FLOWS], {}),
        ([Decimal("0.1"), np.array(FLOWS, float)], {}),
        ([], {"cashflows": FLOWS, "rate": 0.1}),
    ]
    assert len({analyst.compute("finance", "npv", *one).receipt.computation_hash for one in calls}) == 1
    assert analyst.compute("dates", "add_days", [date(2024, 2, 28), np.int64(1)]).value == "2024-02-29"


def test_a_simulation_needs_a_seed_and_follows_it(analyst):
    def run(seed):
        return analyst.compute("simulation", "bootstrap", [FLOWS], seed=seed)

    assert (run(None).status, run(None).error.code) == ("rejected", "seed_required")
    assert run(0).value == run(0).value != run(1).value
    assert run(0).receipt.invocation_hash != run(1).receipt.invocation_hash


def test_an_unknown_function(analyst):
    error = analyst.compute("finance", "nvp").error
    assert (error.code, error.nearest_matches[0]) == ("unsupported_operation", "finance.npv")


def test_allowed_functions_only_narrow(folder):
    with askproof.connect(folder, policy={"allowed_functions": ["stats.mean", "os.system"]}) as analyst:
        assert analyst.compute("stats", "mean", [[1, 2]]).value == 1.5
        assert {analyst.compute("finance", name).error.code for name in ("npv", "none")} == {
            "policy_denied_function"
        }
        assert analyst.compute("os", "system").error.code == "unsupported_operation"
        assert [one.name for one in analyst.capabilities().capabilities] == ["stats.mean"]


@pytest.mark.parametrize(
    "binding",
    [
        bind("values", "cost"),
        bind("values", "revenue", filter=only("cost", 5, "gt")),
        bind("values", "revenue", order_by="cost"),
        {"parameter": "values", "query": MONTHLY | {"metric": "cost"}},
    ],
)
def test_policy_covers_bound_filter_and_order_fields(folder, binding):
    with askproof.connect(folder, policy={"allowed_fields": {"sales": ["day", "revenue"]}}) as analyst:
        assert running(analyst, binding).error.code == "policy_denied_field"


def test_row_filters_hold_and_keep_the_stored_order():
    rows = [{"amount": amount, "region": region} for amount in (5, 3, 9) for region in ("east", "west")]
    with askproof.connect(
        {"flows": rows}, policy={"row_filters": {"flows": only("region", "east")}}
    ) as analyst:
        assert running(analyst, bind("values", "amount", "flows")).value == [5, 8, 17]


def test_rows_are_in_date_order_unless_another_is_given(analyst):
    outcome = running(analyst, bind("values", "revenue"))
    assert outcome.value == [10.5, 31, 61.5, 106.5, 157]
    assert analyst.replay(outcome.receipt).replay.matches
    backwards = bind("values", "revenue", order_by={"column": "day", "direction": "desc"})
    assert running(analyst, backwards).value[0] == 50.5


@pytest.mark.parametrize(
    "columns", ["amount REAL, id INTEGER", "amount DECIMAL(9, 2), id INTEGER PRIMARY KEY"]
)
def test_a_database_table_gives_the_same_input_as_a_file(analyst, tmp_path_factory, columns):
    path = tmp_path_factory.mktemp("db") / "books.sqlite"
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(
            f"CREATE TABLE flows ({columns}); CREATE INDEX by_size ON flows (amount DESC);"
            "CREATE VIEW seen AS SELECT * FROM flows"
        )
        database.executemany("INSERT INTO flows (amount) VALUES (?)", [(one,) for one in FLOWS])
    with askproof.connect(path) as other:
        assert npv(other).receipt.computation_hash == npv(analyst).receipt.computation_hash
        assert "order_by" in running(other, bind("values", "amount", "seen")).error.message


@pytest.mark.parametrize(
    "bindings",
    [
        [{"parameters": ["x", "y"], "source": "sales", "fields": ["units", "cost"]}],
        [bind("x", "units"), bind("y", "cost")],
    ],
)
def test_paired_columns_stay_aligned_and_dropped_rows_are_counted(analyst, bindings):
    outcome = analyst.compute("correlation", "pearson", bindings=bindings)
    assert outcome.value["r"] == pytest.approx(statistics.correlation([3, 4, 6], [9, 7, 8]))
    assert "Rows used for x and y: 3; dropped for a null: 2." in outcome.assumptions


def test_samples_may_come_from_different_rows_but_pairs_may_not(analyst):
    bindings = [
        bind(name, "revenue", filter=only("region", side)) for name, side in (("a", "east"), ("b", "west"))
    ]
    assert analyst.compute("hypothesis", "t_test", bindings=bindings).value["difference"] == -2.25
    assert "same rows" in analyst.compute("hypothesis", "paired_t_test", bindings=bindings).error.message


def test_matrices_labels_texts_dates_and_single_values_bind(analyst):
    def run(name, fields, *args):
        binding = {"parameters": list(fields), "source": "sales", "fields": list(fields.values())}
        return analyst.compute(*name.split("."), args, bindings=[binding]).value

    assert run("correlation.covariance_matrix", {"columns": ["units", "cost"]})[0][1] == pytest.approx(-0.5)
    assert run("hypothesis.anova", {"values": "revenue", "groups": "region"})["df_within"] == 3
    assert run("text.word_frequencies", {"texts": "region"})["count"] == [3, 2]
    assert run("finance.xnpv", {"cashflows": "revenue", "dates": "day"}, 0) == 157
    assert run("dates.month", {"values": "day"}) == [1, 2, 3, 4, 5]
    total = {
        "parameter": "proceeds",
        "query": {"source_name": "sales", "metric": "revenue", "aggregation": "sum"},
    }
    assert analyst.compute("finance", "roi", [100], bindings=[total]).value == 0.57


def test_monthly_revenue_feeds_a_forecast(analyst):
    outcome = analyst.compute(
        "timeseries", "forecast", [2], bindings=[{"parameter": "values", "query": MONTHLY}]
    )
    slope, intercept = statistics.linear_regression(range(5), [10.5, 20.5, 30.5, 45, 50.5])
    assert outcome.value["forecast"] == pytest.approx([intercept + 5 * slope, intercept + 6 * slope])


@pytest.mark.parametrize(
    ("binding", "as_zero", "closed_up"),
    [
        (bind("values", "units"), [1, 1, 4, 8, 14], [1, 4, 8, 14]),
        (
            {"parameter": "values", "query": MONTHLY | {"filter": only("region", "west")}},
            [20.5, 20.5, 65.5],
            [20.5, 65.5],
        ),
    ],
)
def test_a_gap_in_a_series_is_never_closed_up_unasked(analyst, binding, as_zero, closed_up):
    assert "null_policy" in running(analyst, binding).error.message
    assert running(analyst, binding | {"null_policy": "zero"}).value == as_zero
    assert running(analyst, binding | {"null_policy": "pairwise"}).value == closed_up


def test_groups_are_in_the_order_of_their_keys():
    rows = [{"year": year, "amount": amount} for year, amount in enumerate(FLOWS)][::-1]
    query = {"source_name": "flows", "metric": "amount", "aggregation": "sum", "group_by": "year"}
    with askproof.connect({"flows": rows}) as analyst:
        assert (
            analyst.compute(
                "finance", "npv", [0.1], bindings=[{"parameter": "cashflows", "query": query}]
            ).value
            == NPV
        )


def test_an_unfinished_last_month_is_named_in_the_answer():
    days = [date(2024, 1, 1), date(2024, 2, 20), date(2024, 3, 9)]
    with askproof.connect({"sales": [{"day": day, "revenue": 1} for day in days]}) as analyst:
        assert (
            "last month may be incomplete"
            in running(analyst, {"parameter": "values", "query": MONTHLY}).answer
        )


@pytest.mark.parametrize(
    ("binding", "cause"),
    [
        (bind("values", "region"), "holds text values"),
        (bind("values", "*"), "name each"),
        (bind("value", "revenue"), "no parameter 'value'"),
        (bind("values", "revenue", filter=only("units", 99, "gt")), "No row has a value"),
        (bind("values", "revenue", order_by="cost"), "no place in the series"),
        ({"parameter": "values", "source": "sales"}, "a `field`"),
        ({"parameter": "values", "query": MONTHLY | {"order": "desc"}}, "oldest first"),
        ({"parameter": "values", "query": MONTHLY | {"group_by": "region"}}, "order of these groups matters"),
    ],
)
def test_an_unfit_binding_is_refused(analyst, binding, cause):
    outcome = running(analyst, binding)
    assert outcome.status == "rejected" and cause in outcome.error.message


def test_replay_sees_changed_data_and_an_edited_receipt(analyst, folder):
    receipt = npv(analyst).to_dict()["receipt"]
    assert analyst.replay(receipt | {"computation_hash": "0" * 64}).replay.differences == ("result",)
    assert analyst.replay(receipt | {"contract_hash": "older", "invocation_hash": "older"}).replay.matches
    (folder / "flows.csv").write_text("amount\n-1\n2\n")
    assert analyst.replay(receipt).replay.differences == ("result", "data")


def test_explain_runs_nothing(analyst):
    request = {"kind": "computation", "module": "finance", "function": "npv", "args": [0.1, FLOWS]}
    outcome = analyst.explain(request)
    assert outcome.signature == "finance.npv(rate: number, cashflows: numbers) -> number"
    assert (outcome.value, outcome.receipt) == (None, None)
    assert outcome.preview_hash == analyst.run(request).receipt.invocation_hash


def test_a_large_value_is_a_preview(analyst):
    outcome = analyst.compute("arrays", "linspace", [1, 1000, 1000])
    assert (outcome.truncated, outcome.total_rows, outcome.value) == (True, 1000, list(range(1, 201)))
    assert analyst.result(outcome.result_id).rows[-1] == [1000]
    assert len(outcome.to_arrow()) == 1000
    wide = analyst.compute("linalg", "hilbert", [100])
    assert (wide.truncated, wide.total_rows, len(wide.value)) == (True, 10_000, 2)
    assert analyst.result(wide.result_id).rows[-1] == ["99.99", 1 / 199]


def test_the_policy_limits_time(folder):
    with askproof.connect(folder, policy={"timeout_seconds": 0.5}) as analyst:
        outcome = analyst.compute("optimization", "queue", [1, 1, 10**15])
        assert (outcome.status, outcome.error.code) == ("error", "timeout")
        assert analyst.compute("finance", "npv", [0.1, FLOWS]).value == NPV


def test_many_rows_keep_their_order_and_never_become_python_rows(monkeypatch):
    from askproof.engines.engine import Engine

    amounts = np.random.default_rng(1).normal(size=400_000)
    fetch, sizes = Engine.fetch, [0]
    monkeypatch.setattr(Engine, "fetch", lambda *args: (sizes.append(len(rows := fetch(*args))), rows)[1])
    with askproof.connect({"flows": pa.table({"amount": amounts})}) as analyst:
        found = analyst.compute(
            "timeseries", "durbin_watson", bindings=[bind("values", "amount", "flows")]
        ).value
    assert found == pytest.approx((np.diff(amounts) ** 2).sum() / (amounts**2).sum(), rel=1e-12)
    assert max(sizes) <= SAMPLE_ROWS + 1  # Only the sample that facts are found in.


def test_a_sample_hashes_alike_in_any_row_order():
    amounts, hashes = [Decimal(k) / 100 for k in range(500)], set()
    for seed in range(3):
        random.Random(seed).shuffle(amounts)
        cells = amounts if seed else list(map(float, amounts))
        with askproof.connect({"flows": pa.table({"amount": cells})}) as analyst:
            hashes.add(
                analyst.compute(
                    "stats", "mean", bindings=[bind("values", "amount", "flows")]
                ).receipt.input_hash
            )
    assert len(hashes) == 1


def test_capabilities_gives_an_example_that_runs():
    code, found = command("capabilities", "loan", "payment")
    assert (code, found["capabilities"][0]["name"]) == (0, "finance.loan_payment")
    assert command("run", json.dumps(found["capabilities"][0]["example"]))[1]["value"] == pytest.approx(
        1199.10105
    )


def test_doctor_checks_the_contract_and_the_libraries():
    code, report = command("doctor")
    assert code == 0
    assert {"contract", "numpy", "scipy"} <= {one["check"] for one in report["checks"] if one["ok"]}
