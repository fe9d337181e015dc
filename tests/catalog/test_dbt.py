"""Imports `dbt_shop`, a project that real dbt built. `dbt_shop/record.py` records MetricFlow's results."""

import json
import shutil
from pathlib import Path

import duckdb
import pytest
import yaml

import askproof
from askproof.tooling.init import draft_config

PROJECT = Path(__file__).with_name("dbt_shop")
METRICFLOW = json.loads((PROJECT / "metricflow.json").read_text())
SKIPPED = {
    "sales_at_start": "period_agg",
    "weekly_sales": "window",
    "latest_stock": "each product's own date",
    "p90_order": "percentiles",
    "p90_doubled": "needs the metric 'p90_order'",
    "big_buyer_sales": "another metric",
}


def warehouse(folder, *changes):
    with duckdb.connect(folder / "shop.duckdb") as database:
        for table, seed in {"customers": "customers", "fct_orders": "orders", "stock": "stock"}.items():
            database.execute(f"CREATE TABLE {table} AS FROM read_csv(?)", [f"{PROJECT}/seeds/raw_{seed}.csv"])
        for sql in changes:
            database.execute(sql)
    return folder / "shop.duckdb"


def imported(database, project=PROJECT):
    with askproof.connect(database) as analyst:
        text, skipped = draft_config(analyst, database.parent, project)
    (config := database.with_name("askproof.yaml")).write_text(text)
    return config, skipped


def changed(folder, change, adapter="duckdb"):
    """The project with only the metrics that `change` returns, given them all by name."""
    target = Path(shutil.copytree(PROJECT / "target", folder / "target"))
    semantic = json.loads((target / "semantic_manifest.json").read_text())
    semantic["metrics"] = change({one["name"]: one for one in semantic["metrics"]})
    (target / "semantic_manifest.json").write_text(json.dumps(semantic))
    manifest = target / "manifest.json"
    manifest.write_text(
        manifest.read_text().replace('"adapter_type": "duckdb"', f'"adapter_type": "{adapter}"')
    )
    return target


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return imported(warehouse(tmp_path_factory.mktemp("dbt")))


def test_each_imported_metric_equals_metricflows(shop):
    metrics, ours, theirs = yaml.safe_load(shop[0].read_text())["metrics"], {}, {}
    assert METRICFLOW.keys() - metrics.keys() == SKIPPED.keys(), shop[1]
    with askproof.connect(config=shop[0]) as analyst:
        for name in METRICFLOW.keys() - SKIPPED.keys():
            for cut, groups in (("total", []), ("by_month", [{"grain": "month"}])):
                if (expected := METRICFLOW[name][cut]) is None:
                    continue
                outcome = analyst.run(
                    {"source_name": metrics[name]["source"], "metric": name, "group_by": groups}
                )
                assert outcome.status == "ok", (name, outcome.error or outcome.question)
                found = {row[0] if groups else "": row[-1] for row in outcome.rows}
                ours |= {(name, month): value for month, value in found.items() if value is not None}
                theirs |= {(name, month): value for month, value in expected.items() if value is not None}
    assert ours == pytest.approx(theirs, rel=1e-12)


def test_what_is_not_exact_is_listed_with_its_reason(shop):
    reasons = {line.split("'")[1]: line for line in shop[1]}
    assert reasons.keys() == SKIPPED.keys()
    assert all(words in reasons[name] for name, words in SKIPPED.items())


def test_descriptions_links_and_dimensions_answer_questions(shop):
    written = yaml.safe_load(shop[0].read_text())
    assert written["relationships"] == [{"from": "fct_orders.buyer", "to": "customers.id"}]
    orders = written["sources"]["fct_orders"]
    assert (orders["description"], orders["date_field"]) == ("One row per order.", "ordered_on")
    assert orders["fields"]["amount"]["description"] == "What was paid with tax."
    with askproof.connect(config=shop[0]) as analyst:
        for question in ("net revenue by area", "revenue by order size"):
            total = sum(row[-1] for row in analyst.ask(question).rows)
            assert total == pytest.approx(METRICFLOW["revenue"]["total"][""])


def test_text_is_compared_as_the_warehouse_does(tmp_path):
    database = warehouse(
        tmp_path, "INSERT INTO fct_orders VALUES (99, 1, '2024-01-05', 'Completed', 1, 500, false)"
    )
    config, _ = imported(database, changed(tmp_path, lambda metrics: [metrics["revenue"]]))
    with askproof.connect(config=config) as analyst:
        ((total,),) = analyst.run({"source_name": "fct_orders", "metric": "revenue"}).rows
    assert total == pytest.approx(METRICFLOW["revenue"]["total"][""])


def test_metrics_without_measures_and_whole_division(tmp_path):
    def change(metrics):
        own = {"semantic_model": "orders", "agg": "sum", "agg_time_dimension": "ordered_at"}
        metrics["buyers"]["type_params"] = {"metric_aggregation_params": own, "expr": "quantity"}
        metrics["lost_share"]["type_params"] = {"expr": "buyers / 2", "metrics": [{"name": "buyers"}]}
        return [metrics["buyers"], metrics["lost_share"]]

    config, skipped = imported(warehouse(tmp_path), changed(tmp_path, change, "postgres"))
    assert yaml.safe_load(config.read_text())["metrics"]["buyers"]["expression"] == "SUM(quantity)"
    assert skipped == [
        "metric 'lost_share': It may divide whole numbers, which this warehouse cuts to a whole number."
    ]


def test_a_folder_that_dbt_has_not_parsed_says_so(tmp_path):
    with pytest.raises(askproof.ConfigError, match="dbt parse"):
        imported(warehouse(tmp_path), tmp_path)
