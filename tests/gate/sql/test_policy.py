import json

import pytest
from gate.sql.helpers import code, rows, run

POLICY = {
    "allowed_sources": ["customers", "invoices", "lines"],
    "allowed_fields": {"customers": ["id", "name"]},
    "row_filters": {"customers": {"conditions": [{"column": "region", "value": "east"}]}},
}


@pytest.fixture
def east(connect):
    return connect(**POLICY)


def test_hidden_rows_and_fields_are_absent_however_they_are_reached(east):
    shown = [[1, "Ann"], [3, "33"]]
    for sql in [
        "SELECT * FROM customers ORDER BY 1",
        'SELECT c.* FROM main."CUSTOMERS" AS c ORDER BY 1',
        "SELECT * FROM customers AS payroll WHERE 1 = 1 OR id = 2 ORDER BY 1",
        "SELECT * FROM (SELECT * FROM customers) AS a ORDER BY 1",
        "WITH customers AS (SELECT * FROM main.customers) SELECT * FROM customers ORDER BY 1",
        "WITH customers AS (SELECT 1) SELECT * FROM main.customers ORDER BY 1",
        "WITH askproof_shown0 AS (SELECT 1) SELECT * FROM customers ORDER BY 1",
        "WITH RECURSIVE a AS (SELECT * FROM customers) SELECT * FROM a UNION SELECT * FROM customers ORDER BY 1",
        "SELECT * FROM customers WHERE EXISTS (WITH customers AS (SELECT 1) SELECT * FROM customers) ORDER BY 1",
        "SELECT c.* FROM lines FULL JOIN customers AS c ON false WHERE c.id > 0 ORDER BY 1",
    ]:
        assert rows(east, sql) == shown, sql


def test_a_row_filter_carries_to_children_and_into_subqueries(east):
    counts = "SELECT (SELECT sum(total) FROM invoices), (SELECT count(*) FROM lines), 2 IN (SELECT id FROM customers)"
    outcome = run(east, counts)
    assert outcome.rows == [[40, 2, False]]
    assert "The policy limits which rows" in " ".join(outcome.assumptions)
    assert "east" not in json.dumps(outcome.to_dict())


def test_a_cte_cannot_stand_in_for_the_table_that_a_row_filter_reads(east):
    sql = "WITH customers AS (SELECT 2 AS id, 'east' AS region) SELECT sum(total) FROM invoices"
    assert rows(east, sql) == [[40]]


@pytest.mark.parametrize(
    "template",
    [
        "SELECT {} FROM customers",
        'SELECT "{}" FROM customers',
        "SELECT c.{} AS name FROM customers AS c",
        "SELECT id FROM customers ORDER BY {}",
        "SELECT id FROM customers WHERE {} LIKE 'M%'",
        "SELECT count(*) FROM customers GROUP BY {}",
        "SELECT rank() OVER (ORDER BY {}) FROM customers",
        "SELECT 1 FROM lines JOIN customers ON kind = {}",
        "SELECT 1 FROM customers AS a JOIN customers AS b USING ({})",
        "SELECT {} FROM (SELECT * FROM customers) AS a",
        "SELECT (SELECT max({}) FROM customers) FROM lines",
    ],
)
def test_a_hidden_field_is_denied_as_one_that_does_not_exist(east, template):
    hidden, absent = run(east, template.format("secret")), run(east, template.format("secrez"))
    assert code(hidden) == "policy_denied_field"
    assert json.dumps(hidden.to_dict()).replace("secret", "secrez") == json.dumps(absent.to_dict())


def test_hidden_sources_and_views_are_denied(east, connect):
    for name in ["payroll", "everything", "nowhere", "askproof_shown0"]:
        assert (
            code(run(east, f"SELECT 1 FROM customers WHERE id IN (SELECT id FROM {name})"))
            == "policy_denied_source"
        )
    fields_only = connect(allowed_fields=POLICY["allowed_fields"])
    assert code(run(fields_only, "SELECT * FROM everything")) == "policy_denied_source"
    assert code(run(connect(allow_sql=False), "SELECT 1")) == "policy_denied_sql"


def test_no_result_or_error_shows_a_hidden_value_or_name(east):
    for sql in [
        "SELECT c FROM customers AS c",
        "SELECT to_json(customers), typeof(customers) FROM customers",
        "SELECT c['secre'] FROM customers AS c",
        "SELECT unnest(c) FROM customers AS c",
        "SELECT COLUMNS('.*') FROM customers",
        "SELECT COLUMNS('secre.') FROM customers",
        "SELECT * FROM customers AS c(a, b, c, d)",
        "SELECT * FROM customers ORDER BY 4",
        "SELECT * FROM customers UNION SELECT 1",
        "SELECT * FROM customers NATURAL JOIN lines",
        "SELECT secre FROM customers, json_each('[1]')",
        "SELECT (SHOW payroll) FROM json_each('[1]')",
        "SELECT (TABLE payroll)",
        "SELECT * FROM (DESCRIBE customers)",
        "SELECT * FROM (SELECT (SELECT count(*) FROM customers))",
        "WITH payroll AS (SELECT * FROM payroll) SELECT * FROM payroll",
        "WITH a AS (SELECT * FROM payroll), payroll AS (SELECT 1) SELECT * FROM a",
        "WITH RECURSIVE payroll AS (SELECT * FROM payroll UNION SELECT 1, 'a') SELECT * FROM payroll",
    ]:
        said = json.dumps(run(east, sql).to_dict())
        assert not any(word in said for word in ("MARK", "secret", "region", "last_update")), sql


def test_a_condition_is_never_tried_on_a_hidden_row(east, engine):
    failing = {"sqlite": "json_extract('{}', kind) IS NULL", "duckdb": "CAST(kind AS INTEGER) = 1"}[engine]
    assert rows(east, f"SELECT id FROM lines WHERE id = 3 AND {failing}") == []
    assert (
        rows(east, f"SELECT 1 FROM lines JOIN (SELECT 3 AS id) AS a USING (id) WHERE id = 3 AND {failing}")
        == []
    )


def test_each_caller_gets_its_own_total(shop):
    def total(region):
        policy = {"row_filters": {"customers": {"conditions": [{"column": "region", "value": region}]}}}
        return rows(shop.narrowed(policy, caller=region), "SELECT sum(total) FROM invoices")

    assert (total("east"), total("west")) == ([[40]], [[15]])
