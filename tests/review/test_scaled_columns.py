"""Prose must say the scale of a column that comes from a heading such as `Sales ($000)`."""

import json

import pytest

import askproof

STORES = """store,Sales ($000),Cost ($000),Budget (£m),fee_cents,staff,Output (million tonnes)
Leeds,90300,41000,12.5,1200,23,5
York,50111,30500,7.25,299,31,9
"""
SALES, COST = '"Sales ($000)"', '"Cost ($000)"'
TOTAL = f"SELECT sum({SALES}) AS total FROM stores"
BY_STORE = f"SELECT store, {SALES}, staff FROM stores"


@pytest.fixture(scope="module")
def stores(tmp_path_factory):
    path = tmp_path_factory.mktemp("scaled") / "stores.csv"
    path.write_text(STORES, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def scaled(stores):
    with askproof.connect(stores, approve=lambda _: True) as analyst:
        yield analyst


def problems(analyst, sql, answer, question="What are total sales?"):
    outcome = analyst.check(question, sql=sql, answer=answer)
    (review,) = (one for one in outcome.reviews if one.checkpoint == "grounding")
    return " ".join(review.findings) if review.verdict == "flagged" else ""


@pytest.mark.parametrize("sql", [TOTAL, f"SELECT sum({SALES}) FROM stores", None])
@pytest.mark.parametrize(
    "said",
    [
        "$140.4 million",
        "$140,411 thousand",
        "140,411 ($000)",
        "$140,411,000",
        "$140M",
        "140,411 (in thousands)",
    ],
)
def test_a_figure_with_its_scale_passes(scaled, sql, said):
    assert not problems(scaled, sql, f"Total sales are {said}.")


@pytest.mark.parametrize("sql", [TOTAL, f"SELECT sum({SALES}) AS sales_in_thousands FROM stores", None])
@pytest.mark.parametrize(
    "said", ["$140,411", "140,411", "$140.4 thousand", "$140.4K", "$140.4 billion", "$140,411 million"]
)
def test_a_figure_with_no_scale_or_another_is_flagged(scaled, sql, said):
    assert problems(scaled, sql, f"Total sales are {said}.")


@pytest.mark.parametrize("sql", [TOTAL, f"SELECT sum({SALES}), sum(fee_cents), count(*) FROM stores"])
def test_the_sentence_that_code_writes_for_sql_passes(scaled, sql):
    assert not problems(scaled, sql, scaled.run({"kind": "sql", "sql": sql}).answer)


def test_the_finding_names_the_scale(scaled):
    found = problems(scaled, TOTAL, "Total sales are $140,411.")
    assert found == "$140,411 leaves out a scale: the total is 140,411 thousand."


@pytest.mark.parametrize(
    ("sql", "true", "false"),
    [
        (BY_STORE, "Leeds sold $90.3 million with 23 staff.", "Leeds sold $90,300 with 23 staff."),
        (BY_STORE, "York has 31 staff.", "York has 31 thousand staff."),
        (BY_STORE, "Leeds sold $40.2 million more than York.", "Leeds sold $40,189 more than York."),
        (BY_STORE, "Together they sold $140.4 million.", "Together they sold $140,411."),
        (BY_STORE, "Sales ($000): Leeds 90,300, York 50,111.", "Leeds: 90,300 ($000). York sold $50,111."),
        (
            BY_STORE,
            "| Store | Sales ($'000) |\n|---|---|\n| Leeds | 90,300 |",
            "| Store | Sales ($) |\n|---|---|\n| Leeds | 90,300 |",
        ),
        (f"SELECT sum({SALES}) / sum(staff) AS each FROM stores", "It is $2.6 million.", "It is $2,600."),
        (f"{BY_STORE} WHERE {SALES} > 20000", "I kept those above $20 million.", "Leeds sold $20,500."),
        ('SELECT max("Budget (£m)") AS top FROM stores', "It is £12.5m.", "It is £12.50."),
        ('SELECT max("Budget (£m)") AS top FROM stores', "It is 12.5 (£m).", "It is £12.5bn."),
        ("SELECT sum(fee_cents) FROM stores", "Fees are $14.99.", "Fees are $1,499."),
        ("SELECT sum(fee_cents) AS fees FROM stores", "Fees are 1,499 cents.", "Fees are 14.99 cents."),
        ("SELECT sum(fee_cents) AS fees FROM stores", "In cents: 1,499.", "Fees in cents are $1,499."),
        ("SELECT sum(fee_cents) / 100.0 AS fees FROM stores", "Fees are $14.99.", "Fees are $0.15."),
        ('SELECT sum("Output (million tonnes)") FROM stores', "It is 14 million tonnes.", "It is 14 tonnes."),
        (
            f'SELECT sum({SALES}) AS sales, sum("Budget (£m)") AS budget FROM stores',
            "Sales are $140.4 million and the budget is £19.75 million.",
            "Sales are $140.4 million and the budget is £19.75 thousand.",
        ),
    ],
)
def test_each_column_is_held_to_its_own_scale(scaled, sql, true, false):
    assert not problems(scaled, sql, true, "What do the figures show?")
    assert problems(scaled, sql, false, "What do the figures show?")


def test_a_question_that_asks_for_thousands_allows_a_bare_number_but_not_dollars(scaled):
    question = "What are total sales in thousands?"
    assert not problems(scaled, TOTAL, "Total sales are 140,411.", question)
    assert problems(scaled, TOTAL, "Total sales are $140,411.", question)


def test_rows_that_are_withheld_are_held_to_their_scale_too(stores):
    with askproof.connect(stores) as analyst:
        assert not problems(analyst, TOTAL, "Total sales are $140.4 million.")
        assert problems(analyst, TOTAL, "Total sales are $140,411.")


def test_a_declared_unit_gives_the_scale(stores, tmp_path):
    config = tmp_path / "askproof.yaml"
    config.write_text(json.dumps({"sources": {"stores": {"fields": {"staff": {"unit": "thousands"}}}}}))
    with askproof.connect(stores, config=config, approve=lambda _: True) as analyst:
        assert not problems(analyst, "SELECT sum(staff) FROM stores", "There are 54,000 staff.")


@pytest.mark.parametrize(
    ("sql", "scale"),
    [
        (f"SELECT round(avg({SALES}), 1) FROM stores", "thousand"),
        (f"SELECT sum({SALES}) - sum({COST}) FROM stores", "thousand"),
        (f"SELECT max({SALES}) AS a, a - min({SALES}) FROM stores", "thousand"),
        (f"SELECT coalesce(sum(CASE WHEN staff > 25 THEN {SALES} ELSE 0 END), 0) FROM stores", "thousand"),
        (f"SELECT sum({SALES}) FILTER (WHERE staff > 25)::DOUBLE FROM stores", "thousand"),
        (f"SELECT sum({SALES}) OVER () FROM stores LIMIT 1", "thousand"),
        (f"SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY {SALES}) FROM stores", "thousand"),
        (f"SELECT sum({SALES}) * 1.0 / count(*) FROM stores", "thousand"),
        (f"SELECT ({TOTAL})", "thousand"),
        (f"WITH t AS ({TOTAL}) SELECT * FROM t", "thousand"),
        (f"WITH t(a, b) AS (SELECT staff AS b, {SALES} AS a FROM stores) SELECT sum(b) FROM t", "thousand"),
        (f"WITH t(a, b) AS (SELECT staff AS b, {SALES} AS a FROM stores) SELECT sum(a) FROM t", ""),
        (f"SELECT max(total) FROM ({TOTAL} UNION ALL SELECT {COST} FROM stores)", "thousand"),
        (f"SELECT max(total) FROM ({TOTAL} UNION ALL SELECT staff FROM stores)", ""),
        ("SELECT sum(fee_cents * staff) FROM stores", "cents"),
        (f"SELECT sum({SALES}) / sum(staff) FROM stores", "thousand"),
        (f"SELECT s / nullif(n, 0) FROM (SELECT sum({SALES}) s, count(*) n FROM stores)", "thousand"),
        (f"SELECT sum({SALES}) / 12 FROM stores", "thousand"),
        (f"SELECT sum({SALES} * (1 - 0.2)) FROM stores", "thousand"),
        (f"SELECT sum({SALES}) / 1000.0 FROM stores", "million"),
        (f'SELECT sum({SALES} - 1000 * "Budget (£m)") FROM stores', "thousand"),
        (f"SELECT 100.0 * sum({COST}) / sum({SALES}) FROM stores", ""),
        (f"SELECT sum({COST}) / sum({SALES}) * 1000 FROM stores", ""),
        (f"SELECT sum({SALES}) * power(10, 3) FROM stores", ""),
        ("SELECT 100 * max(fee_cents) / sum(fee_cents) FROM stores", ""),
        ("SELECT sum(fee_cents) / 1200 FROM stores", ""),
        (f"SELECT count({SALES}) FROM stores", ""),
        (f"SELECT sum(CASE WHEN {SALES} > 5 THEN 1 ELSE 0 END) FROM stores", ""),
        (f"SELECT sum({COST}) / sum({SALES}) FROM stores", ""),
        (f"SELECT sum({SALES}) * 1000 FROM stores", ""),
        (f'SELECT sum({SALES} - "Budget (£m)") FROM stores', ""),
        (f"SELECT arg_max(staff, {SALES}) FROM stores", ""),
    ],
)
def test_the_scale_follows_a_value_through_sql(scaled, sql, scale):
    last = scaled.run({"kind": "sql", "sql": sql}).answer.partition("One row: ")[2].rpartition(" is ")[2]
    assert last
    assert last.split(". ")[0].rstrip(".").partition(" ")[2] == scale


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("sum({s}) - sum({b})", "sum({s}) - 1000 * sum({b})"),
        ("count(*) FILTER (WHERE {s} > {b})", "count(*) FILTER (WHERE {s} / 1000 > {b})"),
        ("round(sum({s}) / sum({b}) * 100, 1)", "round(sum({s}) / sum({b}) / 1000 * 100, 1)"),
        ("avg({s} / {b})", 'avg({s} / "Output (million tonnes)")'),
    ],
)
def test_thousands_are_not_set_against_millions(scaled, wrong, right):
    wrong, right = (f"SELECT {one} FROM stores".format(s=SALES, b='"Budget (£m)"') for one in (wrong, right))
    said = "Sales ($000) is in thousands and Budget (£m) in millions"
    assert said in scaled.check("Work it out", sql=wrong).trust_reason
    assert said in scaled.run({"kind": "sql", "sql": wrong}).answer
    assert scaled.check("Work it out", sql=right).trust == "checked"
