"""Years, month labels and Unix times work as time, and keep their stored types."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from random import Random

import pyarrow as pa
import pytest
import yaml
from gate.helpers import rows, said, where

import askproof
from askproof.review.rules.intent.dates import unused_periods
from askproof.review.rules.intent.outline import outline_plan
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.spec.requests import QueryRequest
from askproof.text.months import LANGUAGES, month_numbers
from askproof.text.time_labels import is_label, read_label

DAYS = [date(2023, 11, 9), date(2023, 12, 9), date(2024, 1, 9), date(2024, 2, 9), date(2024, 4, 9)]
AMOUNTS = [1, 2, 4, 8, 16]
GERMAN = {1: "Januar", 2: "Februar", 4: "April", 11: "November", 12: "Dezember"}
MONTHLY = {
    "iso": lambda day: {"month": f"{day:%Y-%m}"},
    "short": lambda day: {"month": f"{day:%b-%y}"},
    "slash": lambda day: {"period": f"{day:%m/%Y}"},
    "number": lambda day: {"yyyymm": day.year * 100 + day.month},
    "german": lambda day: {"Monat": f"{GERMAN[day.month].upper()} {day.year}"},
    "apart": lambda day: {"year": day.year, "month": day.month},
    "names": lambda day: {"Jahr": day.year, "Monat": GERMAN[day.month]},
}
DAILY = {
    "parts": lambda day: {"year": day.year, "month": f"{day:%b}", "day": day.day},
    "key": lambda day: {"date_key": int(f"{day:%Y%m%d}")},
    "unix": lambda day: {"created": int(datetime(day.year, day.month, day.day, 12, tzinfo=UTC).timestamp())},
    "millis": lambda day: {"ts": int(datetime(day.year, day.month, day.day, tzinfo=UTC).timestamp()) * 1000},
}
TOTAL = {"metric": "amount", "aggregation": "sum"}


def table(form):
    return pa.Table.from_pylist([form(day) | {"amount": n} for day, n in zip(DAYS, AMOUNTS, strict=True)])


@pytest.fixture
def opened(tmp_path):
    analysts = []

    def connect(form, **definitions):
        (config := tmp_path / "askproof.yaml").write_text(yaml.safe_dump(definitions))
        analysts.append(askproof.connect({"sales": table(form)}, config=config, today="2024-04-10"))
        return analysts[-1]

    yield connect
    for analyst in analysts:
        analyst.close()


def last(found):
    return [row[-1] for row in found]


@pytest.mark.parametrize("form", [*MONTHLY, *DAILY])
def test_periods_grains_and_windows_work_on_each_form(opened, form):
    analyst = opened((MONTHLY | DAILY)[form])
    assert rows(analyst, **TOTAL, filter={"time_filter": "2024-Q1"}) == [[12]]
    assert rows(analyst, **TOTAL, filter={"time_filter": "year_to_date"}) == [[28]]
    by_quarter = analyst.run(TOTAL | {"group_by": {"grain": "quarter"}})
    assert by_quarter.rows == [["2023-10-01", 3], ["2024-01-01", 12], ["2024-04-01", 16]]
    assert "is read as" in said(by_quarter)
    previous = rows(analyst, metrics=[TOTAL | {"window": "previous"}], group_by={"grain": "month"})
    assert last(previous) == [None, 1, 2, 4, None]
    (source,) = analyst.sources().sources
    assert {one.type for one in source.fields} <= {"integer", "text"}
    assert rows(analyst, **TOTAL, filter=where(source.date_field, "gte", "2024-02")) == [[24]]
    assert analyst.replay(by_quarter.receipt).receipt.result_hash == by_quarter.receipt.result_hash


@pytest.mark.parametrize("form", MONTHLY)
def test_stored_labels_run_in_time_order(opened, form):
    analyst, labels = opened(MONTHLY[form]), [list(MONTHLY[form](day).values()) for day in DAYS]
    fields = list(MONTHLY[form](DAYS[0]))
    assert rows(analyst, **TOTAL, group_by=fields) == [
        [*one, n] for one, n in zip(labels, AMOUNTS, strict=True)
    ]
    windows = [TOTAL | {"window": "change"}, TOTAL | {"window": "running_total"}]
    found = rows(analyst, metrics=windows, group_by=fields)
    assert [row[-2:] for row in found] == [[None, 1], [1, 3], [2, 7], [4, 15], [None, 31]]
    newest = [{"column": one, "direction": "desc"} for one in fields]
    assert last(rows(analyst, fields=["amount"], order_by=newest)) == AMOUNTS[::-1]
    assert last(rows(analyst, **TOTAL, group_by=fields, order_by=newest, limit=2)) == [16, 8]
    for finer in (
        {"group_by": {"grain": "week"}},
        {"filter": {"time_filter": "2024-01-15"}},
        {"group_by": {"part": "weekday"}},
    ):
        assert "holds whole months" in analyst.run(TOTAL | finer).error.message


@pytest.mark.parametrize("form", ["iso", "short", "names"])
def test_a_receipt_pins_how_labels_were_read(opened, form):
    analyst = opened(MONTHLY[form])
    request = TOTAL | {"group_by": list(MONTHLY[form](DAYS[0])), "filter": {"time_filter": "2024"}}
    receipt = analyst.run(request).receipt
    assert analyst.replay(receipt).receipt.plan_hash == receipt.plan_hash


def test_a_month_beside_a_year_looks_back_across_it(opened):
    analyst, previous = opened(MONTHLY["names"]), [TOTAL | {"window": "previous"}]
    assert rows(analyst, metrics=previous, group_by="Monat", filter={"time_filter": "2024"})[0] == [
        "Januar",
        2,
    ]
    assert last(rows(analyst, metrics=previous, group_by=["Jahr", {"grain": "month"}])) == [
        None,
        1,
        2,
        4,
        None,
    ]


@pytest.mark.parametrize("form", ["short", "names", "number"])
def test_the_review_reads_the_period_that_was_asked_for(opened, form):
    context = opened(MONTHLY[form])._context()

    def faults(period):
        def review(session):
            plan = session.gate.plan(QueryRequest(**TOTAL, filter={"time_filter": period}))
            outline = outline_plan(plan, session.catalog)
            question = ParsedQuestion("total amount in 2024", session.catalog)
            return list(unused_periods(question, outline, session.today, session.probe))

        return context.retry_on_change(review)

    assert not faults("2024")
    assert faults("2022")


def test_labels_compare_as_time(opened):
    analyst = opened(MONTHLY["short"])
    assert rows(analyst, **TOTAL, filter=where("month", "between", values=["Dec-23", "Feb-24"])) == [[14]]
    assert rows(analyst, **TOTAL, filter=where("month", value="2024-02")) == [[8]]
    assert rows(analyst, metric="month", aggregation="max") == [["2024-04-01"]]
    assert rows(analyst, **TOTAL, filter=where("month", aggregate="max")) == [[16]]


def test_months_with_no_year_have_an_order_but_no_period(opened):
    analyst = opened(lambda day: {"month": f"{day:%B}"})
    running = rows(analyst, metrics=[TOTAL | {"window": "running_total"}], group_by="month")
    assert running == [["January", 4], ["February", 12], ["April", 28], ["November", 29], ["December", 31]]
    assert rows(analyst, **TOTAL, filter=where("month", "between", values=["January", "March"])) == [[12]]
    assert last(rows(analyst, **TOTAL, group_by="month", fiscal_year_start=11)) == AMOUNTS
    assert (
        "no year"
        in analyst.run(TOTAL | {"filter": {"time_filter": "2024", "time_column": "month"}}).error.message
    )


def test_years_are_shown_as_years(opened):
    analyst = opened(lambda day: {"year": day.year})
    outcome = analyst.run({"metrics": [TOTAL, TOTAL | {"window": "change"}], "group_by": {"grain": "year"}})
    assert outcome.rows == [[2023, 3, None], [2024, 28, 25]]
    assert "2023 (3)" in outcome.answer
    assert rows(analyst, **TOTAL, filter={"time_filter": "last_year"}) == [[3]]
    assert "holds whole years" in analyst.run(TOTAL | {"filter": {"time_filter": "2024-Q1"}}).error.message
    assert "has nothing" in analyst.run(TOTAL | {"filter": {"time_filter": "2020"}}).answer


@pytest.mark.parametrize("label", ["FY{1:02}", "20{0:02}/{1:02}", "20{1:02}"])
def test_a_fiscal_year_is_not_a_calendar_year(opened, label):
    def form(day):
        end = day.year % 100 + (day.month >= 4)
        return {"fiscal_year": label.format(end - 1, end)}

    analyst = opened(form, fiscal_year_start=4)
    assert rows(analyst, **TOTAL, group_by={"grain": "year"}) == [[2024, 15], [2025, 16]]
    assert rows(analyst, **TOTAL, filter={"time_filter": "last_year"}) == [[15]]
    assert "such as FY2024" in analyst.run(TOTAL | {"filter": {"time_filter": "2024"}}).error.message


@pytest.mark.parametrize(
    "form",
    [
        lambda day: {"sku": day.year * 100 + day.month},
        lambda day: {"years": day.month},
        lambda day: {"price": day.year},
        lambda day: {"date": f"{day:%b}-{day.month * 2:02}"},
        lambda day: {"created_by": 1_700_000_000 + day.month},
    ],
)
def test_other_numbers_and_labels_are_no_time(opened, form):
    assert opened(form).sources().sources[0].date_field is None


def test_time_can_be_declared_or_turned_off(opened):
    declared = {"sales": {"date_field": "p", "fields": {"p": {"time": "year_month"}}}}
    analyst = opened(lambda day: {"p": day.year * 100 + day.month}, sources=declared)
    assert rows(analyst, **TOTAL, filter={"time_filter": "2023"}) == [[3]]
    analyst = opened(MONTHLY["iso"], sources={"sales": {"fields": {"month": {"time": "none"}}}})
    assert "no usable date field" in analyst.run(TOTAL | {"filter": {"time_filter": "2023"}}).error.message


def test_every_month_name_is_read():
    dice = Random(0)
    for name, number in (pair for language in LANGUAGES for pair in month_numbers(language).items()):
        year = dice.randint(1969, 2068)
        label = f"{dice.choice([str.upper, str.title])(name)}{dice.choice('- /')}{dice.choice([year, str(year)[2:]])}"
        assert is_label("year_month", label) and read_label("year_month", label) == date(year, number, 1)


def test_every_engine_reads_them_alike(remote, tmp_path):
    forms = {"t_fr": lambda day: {"mois": f"{'FÉVR.' if day.month == 2 else f'{day:%b}'} {day:%y}"}}
    forms |= {f"t_{name}": (MONTHLY | DAILY)[name] for name in ("iso", "number", "parts", "key", "millis")}
    tables = {name: table(form) for name, form in forms.items()}
    with closing(sqlite3.connect(tmp_path / "data.sqlite")) as database, database:
        for name, one in tables.items():
            columns = (
                f"{field.name} {'TEXT' if field.type == pa.string() else 'INTEGER'}" for field in one.schema
            )
            database.execute(f"CREATE TABLE {name} ({', '.join(columns)})")
            marks = ", ".join("?" * one.num_columns)
            database.executemany(
                f"INSERT INTO {name} VALUES ({marks})", [tuple(row.values()) for row in one.to_pylist()]
            )
    hashes = set()
    for source in (tables, tmp_path / "data.sqlite", remote.load(tables)):
        with askproof.connect(source) as analyst:
            request = TOTAL | {"group_by": {"grain": "month"}, "filter": {"time_filter": "2024"}}
            outcomes = [analyst.run(request | {"source_name": name}) for name in tables]
            assert [last(one.rows or ()) or one.error for one in outcomes] == [[4, 8, 16]] * len(tables)
            hashes.add(tuple((one.receipt.plan_hash, one.receipt.result_hash) for one in outcomes))
    assert len(hashes) == 1
