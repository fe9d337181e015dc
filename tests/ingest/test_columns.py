"""Types come from the whole column, and only true ambiguity is a problem."""

import math
import random
from datetime import UTC, date, datetime, time
from decimal import Decimal

import pytest

from askproof.ingest.dates import date_parser
from askproof.spec.schema import Remark


@pytest.fixture
def column(read):
    def column(cells, name="x", delimiter=";", **options):
        return read(
            f"row{delimiter}{name}\n" + "".join(f'r{delimiter}"{cell}"\n' for cell in cells), **options
        )

    return column


@pytest.mark.parametrize(
    ("cells", "type_", "values"),
    [
        ("1|-2|+3", "BIGINT", "1 -2 3"),
        ("17850.0|12.0|3", "BIGINT", "17850 12 3"),
        ("9223372036854775807|1", "BIGINT", "9223372036854775807 1"),
        ("9223372036854775808|1", "HUGEINT", "9223372036854775808 1"),
        ("0.1|0.20|3|.5|-0.00", "DECIMAL(18,2)", "0.1 0.2 3 0.5 0"),
        ("12345678901234567.89|1", "DECIMAL(38,2)", "12345678901234567.89 1"),
        ("1.234,5|7|1.200", "DECIMAL(18,1)", "1234.5 7 1200"),
        ("1,234.50|1,200", "DECIMAL(18,2)", "1234.5 1200"),
        ("1.234|0.500", "DECIMAL(18,3)", "1.234 0.5"),
        ("1.234.567|1.234", "BIGINT", "1234567 1234"),
        ("1\u00a0234,5|1'000|12,34,567", "DECIMAL(18,1)", "1234.5 1000 1234567"),
        ("$1,200|-$5|$-6|($7)|8|USD 9", "BIGINT", "1200 -5 -6 -7 8 9"),
        ("12,50 €|3,- |EUR 4", "DECIMAL(18,2)", "12.5 3 4"),
        ("$ -|$ (1,200.50)", "DECIMAL(18,2)", "0 -1200.5"),
        ("Rs.100|Rs. 2.50", "DECIMAL(18,2)", "100 2.5"),
        ("(1.50)|2.25-|−3|１２．５", "DECIMAL(18,2)", "-1.5 -2.25 -3 12.5"),
        ("15%|2.5 %|-100%|0", "DECIMAL(18,3)", "0.15 0.025 -1 0"),
        ("5 kg|2.5kg", "DECIMAL(18,1)", "5 2.5"),
    ],
)
def test_exact_numbers(column, cells, type_, values):
    table = column(cells.split("|"))
    assert (table.types["x"], table.column("x")) == (type_, [Decimal(value) for value in values.split()])


@pytest.mark.parametrize("cells", ["1e-30|2.5E+3|4", "0.30000000000000004|1", "inf|-Infinity|1.5"])
def test_float_text(column, cells):
    table = column(cells.split("|"))
    assert (table.types["x"], table.column("x")) == ("DOUBLE", [float(cell) for cell in cells.split("|")])


def test_nan_is_a_value_and_na_is_none(column):
    table = column(["NaN", "n/a", "1.5", ""])
    first, *rest = table.column("x")
    assert math.isnan(first) and rest == [None, 1.5, None]
    assert "'n/a' at data.csv, line 3" in table.notes


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("x", "00123|45678"),
        ("x", "536365|536366|C536379"),
        ("x", "85123A|71053|22752|POST"),
        ("x", "536E12|12|13"),
        ("zip", "10115|20095|unknown"),
        ("x", "NA|DE|null"),
        ("x", "NA|NA"),
        ("x", "Nan|Bob"),
        ("x", "+4915112345678|+12025550123"),
        ("x", "1.2.10|1.3.11"),
        ("x", "40-47-84|60-16-13"),
        ("x", "yes|no"),
        ("x", "1" * 39),
    ],
)
def test_plain_text(column, name, cells):
    table = column(cells.split("|"), name)
    assert (table.column(name), table.loaded.problems) == (cells.split("|"), {})


@pytest.mark.parametrize(
    ("usual", "late", "type_", "value"),
    [
        ("1", "1.5", "DECIMAL(18,1)", Decimal("1.5")),
        ("1.25", "1.2549", "DECIMAL(18,4)", Decimal("1.2549")),
        ("1", "007", "VARCHAR", "007"),
        ("1", "0x1F", "VARCHAR", "0x1F"),
        ("1", "1_000", "VARCHAR", "1_000"),
        ("1.25", "1e-9", "DOUBLE", 1e-9),
        ("1.0", "1.4", "DECIMAL(18,1)", Decimal("1.4")),
        ("1", "9" * 20, "HUGEINT", int("9" * 20)),
        ("2024-01-01", "2024-01-01 10:30", "TIMESTAMP", datetime(2024, 1, 1, 10, 30)),
        ("2024-01-01", "infinity", "VARCHAR", "infinity"),
        ("2024-01-01 00:00:00", "2024-01-01 00:00:00+02", "VARCHAR", "2024-01-01 00:00:00+02"),
        ("", "5", "BIGINT", 5),
    ],
)
def test_a_late_cell_is_never_cut_to_fit(column, usual, late, type_, value):
    table = column([usual] * 3000 + [late], delimiter=",")
    assert (table.types["x"], table.column("x")[-1]) == (type_, value)


@pytest.mark.parametrize(
    ("cells", "cause", "found", "options", "values"),
    [
        ("1.234|5", "decimal: ','", "'1.234' at data.csv, line 2", {"decimal": ","}, [1234, 5]),
        ("1,234|5", "decimal: '.'", "'1,234' at data.csv, line 2", {"decimal": "."}, [1234, 5]),
        ("$5|€6", "mixes currencies", "'€6' at data.csv, line 3", {"types": {"X": "number"}}, [5, 6]),
        ("5 kg|6 lb", "mixes units", "'6 lb'", {"types": {"x": "text"}}, ["5 kg", "6 lb"]),
        ("1|tbd|3", "null_values", "'tbd' at data.csv, line 3", {"null_values": ["tbd"]}, [1, None, 3]),
        ("1.5|#REF!", "null_values", "'#REF!'", {"null_values": ["#REF!"]}, [1.5, None]),
        ("01/02/2024", "date_order: dmy", "'01/02/2024'", {"date_order": "mdy"}, [date(2024, 1, 2)]),
        ("24-01-15", "date_order: ymd", "'24-01-15'", {"date_order": "ymd"}, [date(2024, 1, 15)]),
        (
            "13/01/2024|01/13/2024",
            "No one order",
            "line 3",
            {"types": {"x": "text"}},
            ["13/01/2024", "01/13/2024"],
        ),
        (
            "2024-02-30|2024-02-01",
            "no date",
            "line 2",
            {"null_values": ["2024-02-30"]},
            [None, date(2024, 2, 1)],
        ),
    ],
)
def test_a_problem_names_the_setting_that_settles_it(column, cells, cause, found, options, values):
    table = column(cells.split("|"))
    problem = table.loaded.problems["x"]
    assert table.column("x") == cells.split("|")
    assert cause in problem.text and found in problem.cells
    assert not any(len(cell) > 1 and cell in problem.text for cell in cells.split("|"))
    settled = column(cells.split("|"), **options)
    assert (settled.column("x"), settled.loaded.problems) == (values, {})


def test_the_rest_of_the_file_shows_the_decimal_mark(read):
    assert read("a;b\n1.200;2,5\n").rows == [(1200, 2.5)]
    assert read("a;b\n1.250;2.5\n").rows == [(1.25, 2.5)]
    assert read('a,b\n1.200,"2,5"\n').rows == [(1200, 2.5)]
    table = read('a,b\n1.250,"1,200"\n')
    assert table.rows == [(1.25, 1200)] and "separating thousands" in table.notes


SPELLINGS = {
    datetime(2024, 1, 31): (
        "2024-01-31|2024/1/31|31/01/2024|1/31/2024|31.01.2024|31.01.24|1/31/24|31 Jan 2024|31-JAN-24|"
        "January 31, 2024|Jan 31st, 2024|Wed, 31 Jan 2024|Wednesday, January 31, 2024|2024年1月31日"
    ),
    datetime(
        2024, 1, 31, 15, 4
    ): "2024-01-31T15:04|2024-01-31 15:04:00.000|1/31/2024 3:04 PM|31.01.2024 15:04:00",
    datetime(2024, 1, 31, 15, 4, tzinfo=UTC): (
        "2024-01-31T15:04:00Z|2024-01-31 17:04:00+02:00|2024-01-31T15:04Z|2024-01-31 15:04:00 UTC|"
        "Wed, 31 Jan 2024 10:04:00 -0500|2024-01-31T17:04+02:00"
    ),
    datetime(2024, 2, 1): "01.02.2024",
    datetime(2024, 3, 3): "03/03/2024",
}


@pytest.mark.parametrize(
    ("text", "moment"), [(t, m) for m, texts in SPELLINGS.items() for t in texts.split("|")]
)
def test_date_spellings_in_duckdb_and_python(column, text, moment):
    assert column([text, "n/a"]).column("x") == [moment if moment.hour else moment.date(), None]
    assert date_parser([text, ""], None)(text) == moment


def test_date_parser_declines_or_asks():
    assert date_parser(["2024-01-01", "soon"], None) is None
    assert date_parser(["2024-02-30"], None) is None
    assert date_parser([], None) is None
    assert isinstance(date_parser(["01/02/2024"], None), Remark)
    assert date_parser(["01/02/2024", "13/02/2024"], None)("01/02/2024") == datetime(2024, 2, 1)
    assert date_parser(["01/02/2024"], "mdy")("01/02/2024") == datetime(2024, 1, 2)


def test_numbers_are_dates_only_under_a_date_name(column):
    assert column(["45292"], "Order Date").column("Order Date") == [date(2024, 1, 1)]
    assert column(["20240131"], "date").column("date") == [date(2024, 1, 31)]
    assert column(["45292"], "sales to date").column("sales to date") == [45292]
    assert column(["45292"], types={"x": "date"}).column("x") == [date(2024, 1, 1)]
    assert column(["3"], "day").column("day") == [3]


def test_booleans_and_times(column):
    assert column(["TRUE", "false", ""]).column("x") == [True, False, None]
    assert column(["9:30:00", "17:05:09"]).column("x") == [time(9, 30), time(17, 5, 9)]


def test_text_is_trimmed_and_composed(column):
    assert column([" Ko\u0308ln\u00a0", "a\nb ", "  "]).column("x") == ["Köln", "a\nb", None]


@pytest.mark.parametrize("seed", range(25))
def test_random_amounts_in_random_styles(column, seed):
    rng = random.Random(seed)
    scale = rng.choice([1, 2, 4])
    amounts = [Decimal(rng.randint(-(10 ** rng.randint(1, 14)), 10**9)).scaleb(-scale) for _ in range(40)]
    group, mark = rng.choice([("", "."), (",", "."), (".", ","), (" ", ","), ("'", "."), ("", ",")])
    unit, negative = rng.choice(["{}", "${}", "{} €", "CHF {}"]), rng.choice(["-{}", "({})", "{}-"])
    marks = str.maketrans({",": group, ".": mark})
    cells = [
        (negative if a < 0 else "{}").format(unit.format(f"{abs(a):,f}".translate(marks))) for a in amounts
    ]
    assert column(cells, delimiter=rng.choice(",;\t")).column("x") == amounts
