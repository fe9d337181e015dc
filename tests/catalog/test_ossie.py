import pytest
import yaml

from askproof.catalog.ossie import import_ossie
from askproof.spec.errors import ConfigError

MODEL = """
version: 0.2.0.dev0
name: shop
datasets:
  - name: sales
    source: db.main.orders
    description: One row per order
    ai_context: {synonyms: [purchases], instructions: Amounts are in euros.}
    fields:
      - {name: placed, expression: placed_at, datatype: DateTime}
      - {name: year, expression: year, datatype: Integer, dimension: {is_time: true}}
      - {name: buyer, expression: customer_id}
      - {name: amount, expression: amount}
  - {name: customers, source: '`project.crm.customers`'}
  - {name: stock, source: stock}
relationships:
  - {name: bought_by, from: sales, to: customers, from_columns: [buyer], to_columns: [id]}
metrics:
  - name: revenue
    expression:
      dialects: [{dialect: MDX, expression: '[x]'}, {dialect: ANSI_SQL, expression: SUM(sales.amount)}]
    ai_context: {synonyms: [turnover]}
"""


def with_metric(expression, fields=()):
    model = yaml.safe_load(MODEL)
    model["datasets"][0]["fields"] += fields
    model["metrics"].insert(0, {"name": "m", "expression": expression})
    return import_ossie(yaml.safe_dump(model))


def test_a_model_is_said_in_tables_and_columns():
    definitions, skipped = import_ossie(MODEL)
    orders, (link,), revenue = (
        definitions.sources["orders"],
        definitions.relationships,
        definitions.metrics["revenue"],
    )
    assert skipped == []
    assert list(definitions.sources) == ["orders", "customers", "stock"]
    assert (orders.synonyms, orders.date_field) == (("sales", "purchases"), "placed_at")
    assert orders.description == "One row per order\nAmounts are in euros."
    assert orders.fields["customer_id"].synonyms == ("buyer",)
    assert (link.child, link.parent, link.name) == ("orders.customer_id", "customers.id", "bought_by")
    assert (revenue.source, revenue.expression, revenue.synonyms) == ("orders", "SUM(amount)", ("turnover",))


def test_the_older_wrapped_form():
    wrapped = yaml.safe_dump({"version": "0.1.1", "semantic_model": [yaml.safe_load(MODEL)]})
    assert import_ossie(wrapped) == import_ossie(MODEL)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("AVG(amount)", "AVG(amount)"),
        ("revenue / COUNT(sales.buyer)", "revenue / COUNT(customer_id)"),
        ("SUM(sales.amount * customers.rate)", "SUM(amount * customers.rate)"),
        ("SUM(CASE WHEN sales.year > 2020 THEN sales.amount END)", "SUM(amount) FILTER(WHERE year > 2020)"),
        ("SUM(CASE WHEN sales.year > 2020 THEN 1 ELSE 0 END)", "COUNT(*) FILTER(WHERE year > 2020)"),
        ({"dialects": [{"dialect": "DATABRICKS", "expression": "MAX(sales.`a b`)"}]}, 'MAX("a b")'),
        ({"dialects": [{"dialect": "NEW_SQL", "expression": "MIN(sales.amount)"}]}, "MIN(amount)"),
    ],
)
def test_metrics(given, expected):
    definitions, skipped = with_metric(given)
    assert (definitions.metrics["m"].source, definitions.metrics["m"].expression, skipped) == (
        "orders",
        expected,
        [],
    )


def test_a_computed_field_goes_into_its_metrics():
    definitions, skipped = with_metric("SUM(sales.net * 2)", [{"name": "net", "expression": "amount - tax"}])
    assert definitions.metrics["m"].expression == "SUM((amount - tax) * 2)"
    assert not skipped
    assert [one.fields["net"].expression for one in definitions.sources.values() if "net" in one.fields] == [
        "amount - tax"
    ]


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("SUM(SUM(sales.amount)) OVER ()", "cannot use"),
        ("AVG(SQRT(sales.amount))", "cannot use"),
        ("SUM(sales.amount) / SUM(stock.units)", "none of them leads"),
        ("SUM(returns.amount)", "dataset 'returns'"),
        ("SUM(units)", "which dataset"),
        ("COUNT(*)", "which dataset"),
        ("SUM(sales.amount); DROP TABLE orders", "not a plain SQL expression"),
        ({"dialects": [{"dialect": "TABLEAU", "expression": "SUM([Amount])"}]}, "only in TABLEAU"),
        (None, "no expression"),
    ],
)
def test_a_metric_that_cannot_be_said_is_skipped(given, reason):
    definitions, (line,) = with_metric(given)
    assert list(definitions.metrics) == ["revenue"]
    assert line.startswith("metric 'm': ") and reason in line


def test_what_rests_on_a_query_is_skipped_with_it():
    definitions, skipped = import_ossie(MODEL.replace("db.main.orders", "SELECT * FROM orders WHERE paid"))
    assert (definitions.metrics, definitions.relationships) == ({}, ())
    assert [line.split(":")[0] for line in skipped] == [
        "dataset 'sales'",
        "relationship 'bought_by'",
        "metric 'revenue'",
    ]


def test_unread_keys_are_reported():
    _, skipped = import_ossie(
        MODEL.replace("source: stock", "source: stock, primary_key: [id]") + "custom_extensions: []"
    )
    assert [line.split(":")[0] for line in skipped] == [
        "custom_extensions of model 'shop'",
        "primary_key of dataset 'stock'",
    ]


@pytest.mark.parametrize("text", ["", "a: [", "- 1", "name: x", "semantic_model: []"])
def test_not_a_model(text):
    with pytest.raises(ConfigError):
        import_ossie(text)
