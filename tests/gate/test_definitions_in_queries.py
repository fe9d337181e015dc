"""Derived fields, segments, value synonyms, formats, metrics over time, and joins that a request states."""

import duckdb
import pytest
import yaml
from gate.helpers import rows, said, where

import askproof
from askproof.spec.values import to_json

DATA = """
CREATE TABLE shops (code TEXT, country TEXT, rent INTEGER);
CREATE TABLE sales (
    id INTEGER, outlet TEXT, day DATE, shipped TIMESTAMP, quantity INTEGER, price DECIMAL(10, 2), team TEXT, fee TEXT
);
CREATE TABLE stock (day DATE, item TEXT, units INTEGER);
INSERT INTO shops VALUES ('a', 'DE', 5), ('b', 'AT', 7), ('c', 'FR', 9);
INSERT INTO sales VALUES
    (1, 'a', '2023-02-28', '2023-03-01 06:30:00', 12, 2.25, 'Ops', '1.50'),
    (2, 'a', '2024-01-06', '2024-01-06 23:59:59', 1, 1000.55, NULL, ' 2 '),
    (3, 'b', '2024-02-29', '2025-02-28 00:00:00', 10, NULL, ' ', 'free'),
    (4, 'c', '2024-03-31', NULL, 3, -4.45, 'Sales', '-0.25');
INSERT INTO stock VALUES
    ('2024-01-15', 'nut', 5), ('2024-01-31', 'nut', 6), ('2024-01-31', 'bolt', 1), ('2024-02-29', 'nut', 9);
"""
SIZE = "CASE WHEN quantity >= 10 THEN 'bulk' ELSE 'retail' END"
DEFINITIONS = {
    "sources": {
        "sales": {
            "date_field": "day",
            "fields": {
                "size": {"expression": SIZE, "synonyms": ["band"]},
                "amount": {
                    "expression": "quantity * COALESCE(price, 0)",
                    "label": "takings",
                    "format": "$#,##0.0",
                },
                "double_amount": {"expression": "2 * amount", "unit": "EUR"},
                "home": {"expression": "shops.country = 'DE'"},
            },
        },
        "shops": {"fields": {"country": {"values": {"DE": ["Germany", "DACH"], "AT": ["DACH"]}}}},
    },
    "relationships": [{"from": "sales.outlet", "to": "shops.code"}],
    "segments": {"ops": {"source": "sales", "filter": "team = 'Ops'", "synonyms": ["operations"]}},
    "metrics": {
        "units": {"source": "sales", "expression": "sum(quantity)"},
        "ops_units": {"source": "sales", "expression": "sum(quantity)", "filter": {"segments": ["ops"]}},
        "mean": {"source": "sales", "expression": "ROUND(COALESCE(SUM(quantity), 0) / 3, 1)"},
        "units_so_far": {"source": "sales", "expression": "sum(quantity)", "over_time": "cumulative"},
        "units_before": {"source": "sales", "expression": "sum(quantity)", "offset": "1 year"},
        "gain": {"source": "sales", "expression": "units - units_before"},
        "held": {"source": "stock", "expression": "sum(stock.units)", "over_time": "last_value"},
    },
}


@pytest.fixture
def connect(database, tmp_path):
    path = database(DATA)

    def opened(definitions=DEFINITIONS, **options):
        (config := tmp_path / "askproof.yaml").write_text(yaml.safe_dump(definitions, sort_keys=False))
        return askproof.connect(path, config=config, today="2024-04-10", **options)

    return opened


@pytest.fixture
def team(connect):
    with connect() as analyst:
        yield analyst


def derived(expression):
    return {"sources": {"sales": {"fields": {"x": {"expression": expression}}}}}


EXPRESSIONS = [
    SIZE,
    "CASE team WHEN 'Ops' THEN 1 WHEN 'Sales' THEN 2.5 END",
    "ROUND(price, 1)",
    "CAST(price AS INTEGER)",
    "TRY_CAST(fee AS DECIMAL(10, 2))",
    "TRY_CAST(fee AS DOUBLE)",
    "ABS(price) + FLOOR(price) - CEIL(price)",
    "NULLIF(quantity, 1)",
    "GREATEST(price, quantity)",
    "IF(10 <= quantity, day, DATE '2020-01-01')",
    "CONCAT(team, '-', id) || outlet",
    "REPLACE(TRIM(fee), '.', ',')",
    "team IS DISTINCT FROM 'Ops'",
    "team LIKE 'Sa%'",
    "YEAR(day) * 100 + EXTRACT(MONTH FROM day) + DATE_PART('dow', day) + ISODOW(day) + HOUR(shipped)",
    *(f"DATE_DIFF('{unit}', day, shipped)" for unit in ("minute", "hour", "day", "month", "quarter", "year")),
    "CAST(DATE_TRUNC('quarter', day) AS DATE)",
    "MAKE_DATE(2024, id, quantity)",
    "CAST(day AS VARCHAR)",
]


def test_derived_fields_give_what_their_sql_gives_and_list_their_true_type(connect):
    fields = {f"x{at}": {"expression": text} for at, text in enumerate(EXPRESSIONS)}
    with connect({"sources": {"sales": {"fields": fields}}}) as analyst, duckdb.connect() as oracle:
        oracle.execute(DATA)
        listed = {one.name: one.type for source in analyst.sources().sources for one in source.fields}
        for name, text in zip(fields, EXPRESSIONS, strict=True):
            outcome = analyst.run({"source_name": "sales", "fields": ["id", name]})
            expected = oracle.sql(f"SELECT id, {text} FROM sales ORDER BY id").fetchall()
            assert [list(row) for row in outcome.rows] == [list(map(to_json, row)) for row in expected], text
            assert listed[name] == outcome.columns[1].type, text


def test_a_derived_field_groups_filters_and_is_stated(team):
    outcome = team.run({"source_name": "sales", "metric": "units", "group_by": "band"})
    assert outcome.rows == [["bulk", 22], ["retail", 4]]
    assert "Size is defined as (“bulk” if quantity is at least 10, otherwise “retail”)" in said(outcome)
    assert rows(team, source_name="sales", metric="units", filter=where("size", value="BULK")) == [[22]]
    assert team.run({"metric": "units", "filter": where("size", value="huge")}).candidates == [
        "bulk",
        "retail",
    ]
    assert rows(team, source_name="sales", metric="units", group_by="home") == [[False, 13], [True, 13]]
    assert rows(team, source_name="shops", aggregation="count", filter=where("size", value="bulk")) == [[2]]


def test_labels_units_and_formats_reach_the_sentence(team):
    def answer(metric):
        return team.run({"source_name": "sales", "metric": metric, "aggregation": "sum"}).answer

    assert answer("amount").startswith("Total takings are $1,014.2. ")
    assert "is €2,028.40." in answer("double_amount")


def test_what_reads_a_hidden_field_is_hidden(connect):
    allowed = ["id", "outlet", "day", "quantity", "size", "amount", "double_amount", "home"]
    with connect(policy={"allowed_fields": {"sales": allowed, "shops": ["code"]}}) as analyst:
        (sales,) = (one for one in analyst.sources().sources if one.name == "sales")
        assert [one.name for one in sales.fields] == allowed[:5]
        assert not sales.segments
        assert "ops_units" not in [one.name for one in sales.metrics]
        assert (
            analyst.run({"source_name": "sales", "fields": ["double_amount"]}).error.code
            == "policy_denied_field"
        )
        assert analyst.run({"metric": "units", "filter": {"segments": ["ops"]}}).status == "rejected"


def test_sql_is_told_a_derived_fields_expression(team):
    assert SIZE in team.run({"kind": "sql", "sql": "SELECT size FROM sales WHERE id = 1"}).error.message
    assert len(rows(team, kind="sql", sql="SELECT * FROM sales WHERE id = 1")[0]) == 8


@pytest.mark.parametrize(
    ("definitions", "complaint"),
    [
        (derived("quantiti + 1"), "no field 'quantiti'"),
        (derived("x + 1"), "defined by itself"),
        (derived("sum(quantity)"), "belongs under `metrics`"),
        (derived("team + 1"), "needs numbers"),
        (derived("md5(team)"), "cannot use"),
        (derived("CASE WHEN id = 1 THEN 'a' ELSE 2 END"), "one type"),
        ({"sources": {"sales": {"fields": {"price": {"expression": "id"}}}}}, "has a column 'price'"),
        ({"segments": {"s": {"source": "sales", "filter": "nothing > 1"}}}, "no field named 'nothing'"),
    ],
)
def test_a_faulty_definition_is_reported_with_its_line(connect, definitions, complaint):
    with pytest.raises(askproof.ConfigError, match=complaint) as raised:
        connect(definitions)
    assert "line" in str(raised.value)


def test_a_segment_and_its_opposite_cover_every_row(team):
    assert rows(team, metric="units", filter={"segments": ["operations"]}) == [[12]]
    assert rows(team, metric="units", filter={"not": {"segments": ["ops"]}}) == [[14]]
    assert rows(team, metrics=[{"metric": "ops_units"}, {"metric": "mean"}]) == [[12, 8.7]]


def test_a_synonym_may_stand_for_several_values(team):
    assert rows(team, metric="units", filter=where("country", value="germany")) == [[13]]
    assert rows(team, metric="units", filter=where("country", "neq", "DACH")) == [[3]]


def test_blanks_can_be_found_and_kept(team):
    assert rows(team, metric="units", filter=where("team", "is_blank")) == [[11]]
    assert rows(team, metric="units", filter=where("team", "neq", "Ops", keep_blanks=True)) == [[14]]
    assert "for a known team" in team.run({"metric": "units", "filter": where("team", "is_not_null")}).answer


def test_a_cumulative_metric_includes_the_time_before_the_period(team):
    by_month = rows(team, metric="units_so_far", group_by={"grain": "month"}, filter={"time_filter": "2024"})
    assert [row[1] for row in by_month] == [13, 23, 26]
    assert rows(team, metric="units_so_far", filter={"time_filter": "2024-01"}) == [[13]]


def test_an_offset_metric_looks_back_and_can_be_built_on(team):
    assert rows(team, metric="gain", filter={"time_filter": "2024-02"}) == [[-2]]
    by_year = rows(team, metric="units_before", group_by={"grain": "year"})
    assert by_year == [["2023-01-01", None], ["2024-01-01", 12]]
    assert "needs a date grain" in team.run({"metric": "units_before"}).error.message


def test_a_last_value_is_taken_on_each_periods_last_date(team):
    assert rows(team, metric="held") == [[9]]
    assert rows(team, metric="held", group_by="item") == [["nut", 9], ["bolt", None]]
    assert rows(team, metric="held", filter=where("day", "lt", "2024-01-20")) == [[5]]
    change = [{"metric": "held"}, {"metric": "held", "window": "change"}]
    assert [row[1:] for row in rows(team, metrics=change, group_by={"grain": "month"})] == [[7, None], [9, 2]]
    assert rows(team, metrics=change, filter={"time_filter": "2024-02"}) == [[9, 2]]


def test_a_receipt_replays_without_the_definitions_that_made_it(connect):
    rule = where("country", value="DACH") | {"not": {"segments": ["ops"]}}
    with connect() as analyst:
        request = {
            "source_name": "sales",
            "metric": "double_amount",
            "aggregation": "sum",
            "group_by": "size",
        }
        receipt = analyst.run(request | {"filter": rule}).receipt
    with connect({}) as analyst:
        assert analyst.replay(receipt).receipt.result_hash == receipt.result_hash


def test_a_stated_join_is_checked_on_the_data(connect):
    def joined(child, parent):
        request = {
            "source_name": "sales",
            "metric": "quantity",
            "aggregation": "sum",
            "group_by": "shops.country",
        }
        return analyst.run(request | {"joins": [{"from": child, "to": parent}]})

    with connect({}) as analyst:
        assert joined("sales.outlet", "shops.code").rows == [["DE", 13], ["AT", 10], ["FR", 3]]
        assert "as the request states" in said(joined("shops.code", "sales.outlet"))
        assert "no row matches" in joined("sales.team", "shops.code").error.message
        assert "repeat their keys" in joined("sales.outlet", "stock.item").error.message


def test_a_stated_join_shows_no_hidden_row(connect):
    policy = {"row_filters": {"shops": where("code", value="a")}, "unfiltered_sources": ["sales"]}
    with connect({}, policy=policy) as analyst:
        joins = [{"from": "sales.outlet", "to": "shops.code"}]
        found = rows(analyst, source_name="sales", aggregation="count", group_by="shops.country", joins=joins)
        assert found == [["DE", 2], [None, 2]]


def test_an_expression_that_multiplies_itself_is_refused_quickly(team):
    for function in ("make_date", "round"):
        value = {"function": "number", "of": ["fee"]}
        for _ in range(9):
            inner = {"function": function, "of": [value]}
            value = inner if function == "round" else {"function": "year_number", "of": [inner]}
        outcome = team.run({"source_name": "sales", "metric": value, "aggregation": "max"})
        assert outcome.error.code == "request_too_large"
