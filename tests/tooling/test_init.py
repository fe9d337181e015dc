"""The draft of askproof.yaml: what it declares, what it leaves as a comment, and a model's schema."""

import json
import re

import duckdb
import pytest
import yaml
from gate.helpers import rows

import askproof
from askproof.tooling.init import draft_config


def drafted(source, folder, ossie=None):
    with askproof.connect(source) as analyst:
        text, _ = draft_config(analyst, folder, ossie and json.dumps(ossie))
    (folder / "askproof.yaml").write_text(text)
    return text


def test_proven_facts_are_declared_and_unsure_ones_are_comments(tmp_path):
    (data := tmp_path / "data").mkdir()
    (data / "customers.csv").write_text("id,name,tenure\n1,Ann,3\n2,Bo,7\n3,Cy,12\n")
    sales = (f"{one % 3 + 1},2024-{one + 1:02},{one + 2},{one + 0.5}\n" for one in range(6))
    (data / "sales.csv").write_text("customer_id,month,quantity,unit_price\n" + "".join(sales))
    text = drafted(data, tmp_path)
    draft = yaml.safe_load(text)
    assert draft["sources"]["sales"]["fields"]["month"]["time"] == "year_month"
    assert draft["sources"]["sales"]["date_field"] == "month"
    assert "unit" not in draft["sources"]["customers"]["fields"]["tenure"]
    assert "relationships" not in draft and "metrics" not in draft
    confirmed = re.sub(r"(?m)^( *)# (?!What)", r"\1", text.partition("# policy:")[0])
    draft = yaml.safe_load(confirmed)
    assert draft["relationships"] == [{"from": "sales.customer_id", "to": "customers.id"}]
    assert draft["sources"]["customers"]["fields"]["tenure"]["unit"] == "year"
    for version in (text, confirmed):
        (tmp_path / "askproof.yaml").write_text(version)
        with askproof.connect(config=tmp_path / "askproof.yaml") as analyst:
            assert rows(analyst, metric="revenue", filter={"time_filter": "2024-02"}) == [[4.5]]


def model_on(table):
    fields = [{"name": "doubled", "expression": "CASE WHEN amount > 0 THEN amount * 2 END"}]
    return {
        "datasets": [{"name": "orders", "source": table, "fields": fields}],
        "metrics": [{"name": "revenue", "expression": "ROUND(SUM(orders.amount), 0)"}],
    }


def test_a_model_never_answers_from_a_namesake_in_another_schema(tmp_path):
    with duckdb.connect(path := tmp_path / "shop.duckdb") as database:
        database.execute("CREATE TABLE orders AS SELECT 1 AS amount; CREATE SCHEMA marts")
        database.execute("CREATE TABLE marts.orders AS SELECT 100 AS amount")
    drafted(path, tmp_path, model_on("shop.marts.orders"))
    with askproof.connect(config=tmp_path / "askproof.yaml") as analyst:
        assert rows(analyst, metric="revenue") == [[100]]
        assert rows(analyst, source_name="orders", fields=["amount", "doubled"]) == [[100, 200]]


def test_a_model_on_a_schema_that_is_not_connected_is_refused(postgres, tmp_path):
    postgres.execute("CREATE TABLE orders AS SELECT 1 AS amount")
    with pytest.raises(askproof.AskproofError, match=r"about marts\.orders"):
        drafted(postgres.url, tmp_path, model_on("marts.orders"))
    (config := tmp_path / "askproof.yaml").write_text("sources: {orders: {table: marts.orders}}")
    with pytest.raises(askproof.ConfigError, match=r"for marts\.orders"):
        askproof.connect(postgres.url, config=config)
