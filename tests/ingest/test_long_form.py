"""Periods as column headings, through the public API."""

from datetime import date

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import askproof


@pytest.fixture
def connect(tmp_path):
    def connect(text, name="plan.csv", **settings):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return askproof.connect(tmp_path / name, **settings)

    return connect


def names(analyst):
    return [source.name for source in analyst.sources().sources]


def totals(analyst, by="date", value="value", source="plan_long"):
    request = {"kind": "query", "version": "1", "source_name": source, "metric": value, "group_by": [by]}
    outcome = analyst.run(request | {"aggregation": "sum"})
    assert outcome.status == "ok", outcome.error
    return dict(outcome.to_dict()["rows"])


@pytest.mark.parametrize(
    ("headings", "first", "second"),
    [
        ("Jan 2025,Feb 2025", date(2025, 1, 1), date(2025, 2, 1)),
        ("2024-12,2025-01", date(2024, 12, 1), date(2025, 1, 1)),
        ("Dec-24,Jan-25", date(2024, 12, 1), date(2025, 1, 1)),
        ("März 2025,Mai 2025", date(2025, 3, 1), date(2025, 5, 1)),
        ("Q4 2024,Q1 2025", date(2024, 10, 1), date(2025, 1, 1)),
        ("1962,1963", date(1962, 1, 1), date(1963, 1, 1)),
        ("1962 [YR1962],1963 [YR1963]", date(1962, 1, 1), date(1963, 1, 1)),
        ("2025-01-31,2025-02-28", date(2025, 1, 1), date(2025, 2, 1)),
        ("1/22/20,1/23/20", date(2020, 1, 22), date(2020, 1, 23)),
    ],
)
def test_each_heading_becomes_a_date(connect, headings, first, second):
    with connect(f"team,{headings},Total\nOps,1,2,3\nLab,10,20.5,30.5\n") as analyst:
        assert {day: float(total) for day, total in totals(analyst).items()} == {
            str(first): 11,
            str(second): 22.5,
        }
        assert totals(analyst, "team", "Total", "plan").keys() == {"Ops", "Lab"}
        assert [field.name for field in analyst.sources().sources[1].fields] == ["team", "date", "value"]


def test_quarters_among_months_are_not_counted_again(connect):
    with connect("team,Jan,Feb,Mar,Q1,note,Apr\nOps,1,2,4,7,x,8\nLab,1,,1,2,y,1\n") as analyst:
        assert totals(analyst, "month") == {"January": 2, "February": 2, "March": 5, "April": 9}


def test_the_year_comes_from_a_column_or_the_title(connect):
    with connect("team,year,Jan,Feb\nOps,2024,1,2\nOps,2025,4,8\n") as analyst:
        assert totals(analyst) == {"2024-01-01": 1, "2024-02-01": 2, "2025-01-01": 4, "2025-02-01": 8}
    with connect("Plan 2025\n\nteam,Jan,Feb\nOps,1,2\nLab,4,8\n") as analyst:
        assert totals(analyst) == {"2025-01-01": 5, "2025-02-01": 10}
    with connect("Plan 2025\n\nteam,Dec,Jan\nOps,1,2\nLab,4,8\n") as analyst:
        assert totals(analyst, "month") == {"December": 5, "January": 10}


def test_each_measure_has_its_own_column(connect):
    with connect("team,Sales 2023,Cost 2023,Sales 2024,Cost 2024\nOps,1,2,4,8\nLab,1,1,1,1\n") as analyst:
        assert totals(analyst, value="Cost") == {"2023-01-01": 3, "2024-01-01": 9}


@pytest.mark.parametrize(
    ("heading", "measure"), [("Sales {} ($m)", "Sales ($m)"), ("unitsSold{}", "unitsSold")]
)
def test_a_year_may_stand_before_a_unit_or_be_run_on(connect, heading, measure):
    with connect(f"team,{heading.format(2023)},{heading.format(2024)}\nOps,1,4\nLab,2,5\n") as analyst:
        assert totals(analyst, value=measure) == {"2023-01-01": 3, "2024-01-01": 9}


@pytest.mark.parametrize("headings", ["Q1,Q2,Q3,Q4,Q5", "Jan,May 2020,b,c,d", "Jan,Feb,Jan,Feb,x"])
def test_other_headings_give_no_long_form(connect, headings):
    with connect(f"who,{headings}\nAda,1,2,3,4,5\nBo,5,4,3,2,1\n") as analyst:
        assert names(analyst) == ["plan"]


def test_a_cell_that_cannot_be_read_is_asked_about(connect):
    with connect("team,2023,2024\nOps,1,tbd\nLab,2,4\nHub,2,4\n") as analyst:
        outcome = analyst.run({"kind": "query", "version": "1", "metric": "value", "aggregation": "sum"})
        assert outcome.status != "ok" and "tbd" in str(outcome.to_dict())


def test_a_policy_on_the_table_hides_its_long_form(connect):
    policy = {"allowed_fields": {"plan": ["team", "2023"]}}
    with connect("team,2023,2024\nOps,1,2\nLab,2,4\n", policy=policy) as analyst:
        assert names(analyst) == ["plan"]


def test_parquet_and_memory_have_long_forms(tmp_path):
    table = pa.table({"team": ["Ops", "Lab"], "2023": [1, 2], "2024": [4, 8]})
    pq.write_table(table, tmp_path / "plan.parquet")
    for source in (tmp_path / "plan.parquet", {"plan": table}):
        with askproof.connect(source) as analyst:
            assert totals(analyst) == {"2023-01-01": 3, "2024-01-01": 12}


def test_a_fiscal_year_stays_beside_its_months(connect):
    with connect(
        "Fiscal Year,team,Jan,Feb,Mar,Full Year\n2023,Ops,1,2,3,6\n2024,Ops,10,20,30,60\n"
    ) as analyst:
        assert totals(analyst, by="Fiscal Year") == {2023: 6, 2024: 60}
