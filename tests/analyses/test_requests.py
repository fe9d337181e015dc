from typing import get_args

import pytest
from analyses.worlds import TODAY, analyse, connect, shop
from gate.helpers import sqlite_file

import askproof
from askproof.spec.analysis import AnalysisName

NAMES = get_args(AnalysisName)


def request(name):
    return {"metric": "returned"} if name == "drivers" else {}


def hashes(analyst):
    receipts = (analyse(analyst, name, **request(name)).receipt for name in NAMES)
    return [(one.plan_hash, one.result_hash, one.computation_hash) for one in receipts]


@pytest.fixture(params=["sqlite", "postgres", "trino"])
def load(request, tmp_path):
    def on_sqlite(tables):
        rows = (
            ", ".join("NULL" if one is None else f"'{one}'" for one in row.values())
            for row in tables["sales"].to_pylist()
        )
        columns = "order_id INTEGER, day DATE, customer_id INTEGER, region TEXT, channel TEXT, "
        columns += "product TEXT, quantity INTEGER, amount REAL, returned TEXT"
        return sqlite_file(
            tmp_path / "shop.db",
            f"CREATE TABLE sales ({columns}); INSERT INTO sales VALUES ({'), ('.join(rows)})",
        )

    return on_sqlite if request.param == "sqlite" else request.getfixturevalue(request.param).load


def test_each_analysis_has_one_hash_on_every_engine(load):
    table = shop(3, 90, floats=True)
    backwards = table.take(list(range(len(table)))[::-1])
    with askproof.connect(
        load({"sales": backwards}), today=TODAY, policy={"timeout_seconds": 300}
    ) as analyst:
        assert hashes(analyst) == hashes(connect(table))


@pytest.mark.parametrize("name", NAMES)
def test_it_replays_links_its_figures_and_answers_in_chinese(name):
    analyst = connect(shop())
    outcome = analyse(analyst, name, **request(name))
    assert analyst.replay(outcome).replay.differences == ()
    assert "result" in connect(shop(1)).replay(outcome).replay.differences
    tables = [outcome, *outcome.supporting]
    assert outcome.figures
    for figure in outcome.figures:
        assert outcome.answer[figure.start :].startswith(figure.text)
        assert figure.cells[0].column in [one.name for one in tables[figure.cells[0].result].columns]
    asked = analyst.replay(outcome.receipt.model_copy(update={"question": "怎么样？"}))
    assert "。" in asked.answer


@pytest.mark.parametrize("name", NAMES)
def test_the_policy_hides_rows_and_fields(name):
    shown = ["order_id", "day", "customer_id", "region", "product", "quantity", "amount", "returned"]
    rule = {"conditions": [{"column": "region", "value": "East"}]}
    analyst = connect(shop(), policy={"allowed_fields": {"sales": shown}, "row_filters": {"sales": rule}})
    text = str(analyse(analyst, name, **request(name)).to_dict())
    assert "West" not in text and "channel" not in text


def test_a_large_scan_on_a_server_waits_for_approval(postgres):
    url = postgres.load({"sales": shop()})
    postgres.execute("ANALYZE sales")
    with askproof.connect(url, today=TODAY, policy={"large_table_rows": 50}) as analyst:
        waiting = analyst.run({"kind": "analysis", "analysis": "change", "metric": "amount"})
        assert waiting.status == "needs_approval"
        assert analyst.resume(waiting.approval.id).status == "ok"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"analysis": "trend", "top_percent": 5}, "takes no `top_percent`"),
        ({"analysis": "change", "metric": "amount", "aggregation": "median"}, "needs a total"),
        ({"analysis": "compare", "period": "2019"}, "has nothing in 2019"),
        ({"analysis": "forecast", "grain": "year"}, "needs 4 whole years"),
        ({"analysis": "compare", "values": ["East"]}, "need one field"),
    ],
)
def test_what_cannot_be_done_is_said(keys, message):
    assert message in connect(shop()).run({"kind": "analysis", **keys}).error.message
