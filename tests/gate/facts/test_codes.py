"""Numbers and dates that are codes, for a total or for no value; and prices that are for different units."""

import json
import random
import re

import pytest

import askproof


def census(code, years=(2021, 2022, 2023), name="region", size=6):
    """A table with a total for each year, and the sum of its other rows."""
    numbers, lines, whole = random.Random(3), [f"year,{name},jobs"], 0
    for year in years:
        jobs = [numbers.randint(30_000, 500_000) for _ in range(size)]
        lines += [f"{year},{code},{sum(jobs)}", *(f"{year},{at},{one}" for at, one in enumerate(jobs, 1))]
        whole += sum(jobs)
    return "\n".join(lines) + "\n", whole


def sql(analyst, text):
    return analyst.run({"kind": "sql", "sql": text})


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        census(0),
        census(99, name="region_code"),
        census(0, years=[2023], name="sector"),
        census(999, years=range(1900, 2020), size=20),
    ],
    ids=["lowest", "highest", "one row", "past the sample"],
)
def test_a_total_that_only_a_code_marks_is_left_out(connect, text, whole):
    analyst = connect("data", text)
    outcome = analyst.run({"metric": "jobs", "aggregation": "sum", "apply_facts": True})
    assert outcome.rows == [[whole]]
    assert analyst.replay(outcome.receipt.model_dump(mode="json")).replay.matches
    (right,) = sql(analyst, "SELECT sum(jobs) FROM data").candidates
    assert sql(analyst, right).rows == [[whole]]


def test_a_filter_may_name_the_code_of_a_total(connect):
    text, whole = census(0)
    analyst = connect("data", text)
    rule = {"conditions": [{"column": "region", "value": 0}]}
    assert analyst.run({"metric": "jobs", "aggregation": "sum", "filter": rule}).rows == [[whole]]
    assert sql(analyst, "SELECT sum(jobs) FROM data WHERE region = 0").rows == [[whole]]


def test_two_coded_fields_each_have_their_total(connect):
    cells = {
        (y, s, a): 1000 + 37 * s * a + y % 7 * s for y in (2022, 2023) for s in (1, 2) for a in (1, 2, 3)
    }
    rows = [
        (y, s, a, sum(n for key, n in cells.items() if key[0] == y and s in (0, key[1]) and a in (9, key[2])))
        for y in (2022, 2023)
        for s in (0, 1, 2)
        for a in (1, 2, 3, 9)
    ]
    analyst = connect(
        "data", "year,sex,band,jobs\n" + "".join(",".join(map(str, one)) + "\n" for one in rows)
    )
    outcome = analyst.run({"metric": "jobs", "aggregation": "sum", "apply_facts": True})
    assert outcome.rows == [[sum(cells.values())]]


CONTRACTS = """ref,team,start_date,end_date,mrr
a,x,2021-01-01,2021-01-11,1
b,x,2021-02-03,9999-12-31,2
c,y,2022-03-05,2022-03-25,4
d,z,2023-04-07,9999-12-31,8
"""
DAYS = {"function": "date_diff", "of": ["start_date", "end_date"], "unit": "day"}


@pytest.mark.parametrize("time", ["", " 23:59:59", "T00:00:00Z"])
@pytest.mark.parametrize(
    ("naive", "cell"),
    [
        ({"metric": "end_date", "aggregation": "max"}, "2022-03-25"),
        ({"metric": DAYS, "aggregation": "avg"}, "15"),
        ({"fields": ["ref"], "order_by": [{"column": "end_date", "direction": "desc"}], "limit": 1}, "c"),
        (
            {"aggregation": "count", "filter": {"conditions": [{"column": DAYS, "op": "gt", "value": 12}]}},
            "1",
        ),
    ],
    ids=["latest", "length", "ranking", "threshold"],
)
def test_a_placeholder_date_is_left_out(connect, time, naive, cell):
    analyst = connect("data", re.sub(r"\d{4}-\d\d-\d\d", rf"\g<0>{time}", CONTRACTS))
    outcome = analyst.run({**naive, "apply_facts": True})
    assert str(outcome.rows[0][0]).startswith(cell)
    assert analyst.replay(outcome.receipt.model_dump(mode="json")).replay.matches
    (right,) = analyst.run(naive).candidates
    assert analyst.run(json.loads(right)).rows == outcome.rows


def test_a_placeholder_in_a_database_is_left_out(database):
    path = database(
        "CREATE TABLE leases (id INTEGER, ends DATE);"
        "INSERT INTO leases VALUES (1, '2024-02-01'), (2, '9999-12-31'), (3, NULL), (4, '2025-03-09');"
    )
    with askproof.connect(path, approve=lambda _: True) as analyst:
        assert analyst.run({"metric": "ends", "aggregation": "max", "apply_facts": True}).rows == [
            ["2025-03-09"]
        ]
        (right,) = sql(analyst, "SELECT max(ends) FROM leases").candidates
        assert sql(analyst, right).rows == [["2025-03-09"]]


def test_a_placeholder_is_an_empty_cell_and_in_no_period(connect):
    analyst = connect("contracts", CONTRACTS)
    for op, total in (("is_null", 10), ("is_not_null", 5)):
        rule = {"conditions": [{"column": "end_date", "op": op}]}
        outcome = analyst.run({"metric": "mrr", "aggregation": "sum", "filter": rule, "apply_facts": True})
        assert outcome.rows == [[total]]
        assert analyst.replay(outcome.receipt.model_dump(mode="json")).replay.matches
    months = {
        "aggregation": "count",
        "group_by": [{"column": "end_date", "part": "month_of_year"}],
        "apply_facts": True,
    }
    assert analyst.run(months).rows == [[1, 1], [3, 1]]


def test_a_placeholder_past_the_sample_is_found(connect):
    text = "ref,due\n" + "".join(f"r{at},2024-01-{at % 28 + 1:02}\n" for at in range(3000)) + "z,9999-12-31\n"
    assert connect("data", text).ask("latest due").rows == [["2024-01-28"]]


LAST = "9999-12-31"
DUE = [("a", "2024-01-05"), ("b", "2024-02-06"), ("c", LAST)]


def due(op, *values):
    return {"conditions": [{"column": "due", "op": op, "values": values}]}


@pytest.mark.parametrize(
    ("kind", "time", "zone"),
    [
        ("DATE", "", "UTC"),
        ("TIMESTAMP", " 23:59:59", "UTC"),
        ("", "", "UTC"),
        ("", " 23:59:59", "UTC"),
        ("", "T12:00:00Z", "America/New_York"),
        ("", "T12:00:00Z", "Asia/Tokyo"),
    ],
)
def test_a_filter_may_name_the_last_day_of_the_calendar(connect, database, kind, time, zone):
    rows = [(ref, day + time) for ref, day in DUE]
    if kind:
        values = ", ".join(map(str, rows))
        analyst = askproof.connect(
            database(
                f"CREATE TABLE data (ref TEXT, due {kind}); INSERT INTO data VALUES {values}, ('d', NULL);"
            )
        )
    else:
        analyst = connect("data", "ref,due\n" + "".join(f"{ref},{day}\n" for ref, day in rows) + "d,\n")
    for rule, count in [
        (due("eq", LAST), 1),
        (due("neq", LAST), 2),
        (due("lt", LAST), 2),
        (due("lte", LAST), 3),
        (due("gte", LAST), 1),
        (due("gt", LAST), 0),
        (due("between", "2024-02", LAST), 2),
        (due("between", LAST, LAST), 1),
        ({"time_filter": LAST}, 1),
        ({"time_filter": "9999"}, 1),
        ({"time_filter": {"end": LAST}}, 3),
        ({"time_filter": {"start": "2024-02", "end": LAST}}, 2),
    ]:
        outcome = analyst.run({"aggregation": "count", "filter": rule, "time_zone": zone})
        assert outcome.rows == [[count]], rule
        assert analyst.replay(outcome.receipt).replay.matches


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("before 9999-12-31", 2),
        ("up to 31/12/9999", 4),
        ("on or before December 31, 9999", 4),
        ("between 2022-01-01 and 31 December 9999", 3),
    ],
)
def test_a_question_may_name_the_last_day_of_the_calendar(connect, words, count):
    assert connect("contracts", CONTRACTS).ask(f"how many contracts with end date {words}").rows == [[count]]


def test_an_analysis_of_the_last_day_is_refused(connect):
    request = {"kind": "analysis", "version": "1", "analysis": "change", "time_column": "start_date"}
    assert connect("data", CONTRACTS).run({**request, "period": LAST}).status == "rejected"


def test_naming_a_placeholder_in_one_field_excuses_no_other(connect):
    text = f"ref,valid_to,paid\na,{LAST},2024-01-05\nb,{LAST},{LAST}\nc,2023-01-02,2022-03-04\n"
    rule = {"conditions": [{"column": "valid_to", "value": LAST}]}
    latest = {"metric": "paid", "aggregation": "max", "filter": rule, "apply_facts": True}
    assert connect("data", text).run(latest).rows == [["2024-01-05"]]


@pytest.mark.parametrize(
    ("wrong", "figure"),
    [
        ("sum(fee) FROM data WHERE end_date IS NULL", 10),
        ("sum(fee) FROM data d WHERE d.end_date IS NOT NULL", 5),
        ("sum(fee) FROM data WHERE NOT (end_date IS NULL) AND end_date > '2022-01-01'", 4),
        ("sum(CASE WHEN end_date IS NULL THEN fee END) FROM data", 10),
        ("count(*) FILTER (WHERE end_date IS NULL) FROM data", 2),
        ("count(*) - count(end_date) FROM data", 2),
        ("sum(fee) FROM (SELECT fee, end_date AS ended FROM data) WHERE ended IS NULL", 10),
        ("count(*) FROM data a JOIN data b ON a.ref = b.ref AND b.end_date IS NULL", 2),
    ],
    ids=range(8),
)
def test_sql_that_looks_for_empty_dates_among_placeholders_is_asked_back(connect, wrong, figure):
    analyst = connect("data", CONTRACTS.replace("mrr", "fee"))
    wrong = f"SELECT {wrong}"
    asked = sql(analyst, wrong)
    assert "not for an empty cell" in asked.question
    assert sql(analyst, asked.candidates[0]).rows == [[figure]]
    assert analyst.check("how much is open?", sql=wrong).trust == "unverified"


@pytest.mark.parametrize(
    "right",
    [
        "count(*) FROM data WHERE end_date IS NULL OR end_date > '2024-01-01'",
        "count(*) FROM data WHERE end_date IS NOT NULL AND end_date < '2024-01-01'",
        "count(*) FROM data WHERE end_date IS NOT NULL AND end_date = '9999-12-31'",
        "count(*) FROM data WHERE nullif(end_date, DATE '9999-12-31') IS NULL",
        "count(*) FROM data WHERE end_date IS NULL AND team = 'y'",
        "count(*) FROM data WHERE start_date IS NULL",
        "count(CASE WHEN end_date IS NULL THEN 1 WHEN end_date > '2024-01-01' THEN 1 END) FROM data",
    ],
    ids=range(7),
)
def test_sql_that_allows_for_placeholders_runs(connect, right):
    assert sql(connect("data", CONTRACTS), f"SELECT {right}").status == "ok"


def test_a_typed_test_for_null_says_that_it_misses_placeholders(connect):
    rule = {"conditions": [{"column": "end_date", "op": "is_null"}]}
    outcome = connect("data", CONTRACTS).run({"aggregation": "count", "filter": rule})
    assert outcome.rows == [[0]]
    assert "does not take it for empty" in outcome.answer


def test_an_open_end_is_still_later_than_any_date(connect):
    analyst = connect("data", CONTRACTS, today="2024-01-01")
    rule = {"conditions": [{"column": "end_date", "op": "gt", "value": "2024-01-01"}]}
    later = analyst.run({"aggregation": "count", "filter": rule})
    assert later.rows == [[2]]
    assert any("9999-12-31" in one for one in later.assumptions)
    assert analyst.ask("total mrr, counting mrr only until end_date").rows == [[10]]
    assert analyst.ask("total mrr").status == "needs_clarification"
    assert analyst.run({"metric": "end_date", "aggregation": "min"}).rows == [["2021-01-11"]]
    assert analyst.run({"metric": "end_date", "aggregation": "min", "group_by": "team"}).candidates


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("max(end_date) FROM data", "min(end_date) FROM data"),
        (
            "avg(end_date - start_date) FROM data",
            "avg(least(end_date, DATE '2024-01-01') - start_date) FROM data",
        ),
        (
            "ref, date_diff('day', start_date, end_date) FROM data",
            "ref FROM data WHERE end_date > '2024-01-01'",
        ),
        ("count(*), max(end_date) FROM data", "max(end_date) FILTER (WHERE team = 'y') FROM data"),
        ("ref FROM data ORDER BY end_date DESC LIMIT 1", "ref FROM data ORDER BY end_date LIMIT 1"),
        (
            "team, min(end_date) FROM data GROUP BY 1",
            "sum(CASE WHEN end_date > '2024-01-01' THEN 1 END) FROM data",
        ),
    ],
    ids=range(6),
)
def test_sql_that_takes_a_placeholder_for_a_date_is_asked_back(connect, wrong, right):
    analyst = connect("data", CONTRACTS)
    asked = sql(analyst, f"SELECT {wrong}")
    assert "takes it for a date" in asked.question
    assert all(sql(analyst, one).status == "ok" for one in asked.candidates)
    assert sql(analyst, f"SELECT {right}").status == "ok"


def test_a_date_that_may_be_real_is_asked_about(connect):
    analyst = connect("data", "name,born\na,1900-01-01\nb,1961-04-02\nc,1988-09-30\n")
    options = analyst.ask("earliest born").candidates
    assert [analyst.ask(one).rows for one in options] == [[["1961-04-02"]], [["1900-01-01"]]]


@pytest.mark.parametrize(
    "days", [("1900-01-01", "1900-01-02", "1900-02-01"), ("1900-01-01", "1950-01-01", "2000-01-01")]
)
def test_a_series_may_start_in_1900(connect, days):
    analyst = connect("data", "day,depth\n" + "".join(f"{one},4\n" for one in days))
    assert analyst.ask("earliest day").rows == [["1900-01-01"]]


def test_codes_are_declared_as_yaml_reads_them(tmp_path):
    (tmp_path / "data.csv").write_text("zone,day,jobs\n0,2020-05-05,9\n1,2021-01-02,3\n2,2021-01-03,4\n")
    (tmp_path / "askproof.yaml").write_text(
        "sources:\n  data:\n    path: data.csv\n    fields:\n"
        "      zone: {totals: [0]}\n      day: {missing: [2020-05-05]}\n"
    )
    with askproof.connect(config=tmp_path / "askproof.yaml") as analyst:
        assert analyst.ask("total jobs").rows == [[7]]
        assert analyst.ask("earliest day").rows == [["2021-01-02"]]


PRICES = "item,price,{}\nrice,2,kg\nsaffron,9,g\nflour,4,kg\n"


def test_prices_for_different_units_are_kept_apart(connect):
    analyst = connect("data", PRICES.format("Per"))
    outcome = analyst.ask("average price")
    assert outcome.rows == [["g", 9], ["kg", 3]]
    assert "Each unit is shown apart." in outcome.answer
    assert analyst.check("average price", sql="SELECT avg(price) FROM data").trust == "unverified"


def test_a_unit_beside_a_price_is_asked_about(connect):
    analyst = connect("data", PRICES.format("unit"))
    options = analyst.ask("average price").candidates
    assert [analyst.ask(one).rows for one in options] == [[["g", 9], ["kg", 3]], [[5]]]


def test_a_price_times_its_quantity_is_money_in_any_unit(connect):
    analyst = connect("sales", "item,quantity,unit,unit_price\nrice,3,kg,2\nmilk,5,litre,1\n")
    assert analyst.ask("total revenue").rows == [[11]]
    assert sql(analyst, "SELECT sum(quantity * unit_price) FROM sales").rows == [[11]]


@pytest.mark.parametrize(
    ("text", "field", "how", "figure"),
    [
        ("item,price,unit\npens,2,box\nink,4,each\n", "price", "avg", 3),
        ("item,price_per_kg,unit\nrice,2,kg\nsalt,4,g\n", "price_per_kg", "avg", 3),
        ("item,quantity,unit,price\nrice,3,kg,6\nmilk,5,litre,5\n", "price", "sum", 11),
        ("item,price,sold by\nrice,2,Ann\nsalt,4,Bo\n", "price", "avg", 3),
        ("floor,budget\n0,5000\n1,2000\n2,2000\n3,1000\n", "budget", "sum", 10000),
        ("year,zone,jobs\n2022,0,300\n2022,1,90\n2022,2,110\n2023,0,100\n2023,1,120\n2023,2,80\n", "jobs", "sum", 800),
    ],
    ids=range(6),
)  # fmt: skip
def test_a_look_alike_gets_no_remark(connect, text, field, how, figure):
    outcome = connect("data", text).run({"metric": field, "aggregation": how})
    assert outcome.rows == [[figure]]
    assert not [one for one in outcome.notes if one.kind in ("fact", "suggested_fact")]
