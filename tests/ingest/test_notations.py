"""Scaled numbers, durations, month names and two-digit years."""

from datetime import date, datetime
from decimal import Decimal

import pytest

from askproof.ingest.dates import date_parser


@pytest.fixture
def column(read):
    def column(name, cells, **options):
        return read(
            f"id,{name}\n" + "".join(f'{n},"{cell}"\n' for n, cell in enumerate(cells.split("|"))), **options
        )

    return column


def clauses(table, name):
    return [one.clause() for one in table.loaded.problems[name].ambiguity.options]


@pytest.mark.parametrize(
    ("name", "cells", "values"),
    [
        ("x", "1.5M|900K|12|n/a", [1_500_000, 900_000, 12, None]),
        ("x", "$2bn|-$1.25m|$300", [2_000_000_000, -1_250_000, 300]),
        ("x", "1,5 Mio. €|300 Tsd. €", [1_500_000, 300_000]),
        ("followers", "4K|8K", [4000, 8000]),
        ("hours", "7:30|8:00|0:45|6", [Decimal("7.5"), 8, Decimal("0.75"), 6]),
        ("x", "36:30:00|09:00:00", [Decimal("36.5"), 9]),
        ("duration", "01:30:00|00:15:00", [Decimal("1.5"), Decimal("0.25")]),
        ("x", "1h 30m|45m|PT2H|1 day, 2:00:00", [Decimal("1.5"), Decimal("0.75"), 2, 26]),
        ("minutes", "3:30|10:00", [Decimal("3.5"), 10]),
        (
            "x",
            "9. Januar 2025|3. März 2025|1. Mai 2025",
            [date(2025, 1, 9), date(2025, 3, 3), date(2025, 5, 1)],
        ),
        ("x", "1er janvier 2025|mardi 4 févr. 2025", [date(2025, 1, 1), date(2025, 2, 4)]),
        ("x", "9 de enero de 2025|mar, 4 mar 2025", [date(2025, 1, 9), date(2025, 3, 4)]),
        ("x", "31-dic-24 10:30|2 Sept 2024 08:00", [datetime(2024, 12, 31, 10, 30), datetime(2024, 9, 2, 8)]),
        ("dob", "3/15/61|7/22/85|1/25/03", [date(1961, 3, 15), date(1985, 7, 22), date(2003, 1, 25)]),
        ("born", "3/15/24|7/22/38", [date(1924, 3, 15), date(1938, 7, 22)]),
        ("expiry", "3/15/61|7/22/30", [date(2061, 3, 15), date(2030, 7, 22)]),
    ],
)
def test_values(column, name, cells, values):
    table = column(name, cells)
    assert (table.column(name), table.loaded.problems) == (values, {})
    if isinstance(values[0], date):
        parse = date_parser(cells.split("|"), None, name)
        assert [str(parse(cell))[:10] for cell in cells.split("|")] == [str(one)[:10] for one in values]


@pytest.mark.parametrize(
    ("name", "cells"),
    [("screen", "4K|8K"), ("seat", "12B|3K|4M"), ("colour", "2700K|4000K"), ("score", "25:21|19:25")],
)
def test_codes_stay_text(column, name, cells):
    assert column(name, cells).column(name) == cells.split("|")


def test_each_doubt_has_options_that_settle_it(column):
    assert clauses(column("duration", "3:30|4:15"), "duration") == [
        "reading duration as hours and minutes",
        "reading duration as minutes and seconds",
    ]
    assert column("duration", "3:30", durations={"duration": "h:mm"}).column("duration") == [Decimal("3.5")]
    assert len(clauses(column("day", "3/15/61|7/22/85"), "day")) == 2
    assert column("day", "3/15/61", first_year={"day": 1940}).column("day") == [date(1961, 3, 15)]
    assert clauses(column("sales", "1|tbd|#REF!|#REF!|#REF!"), "sales") == [
        "treating '#REF!' and 'tbd' as empty"
    ]
    assert column("sales", "#REF!|#REF!").loaded.problems["sales"].of_numbers


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["12.50 CR", "3.25 DR", "1.00 DR"], [12.5, -3.25, -1]),
        (["12.50", "3.25 CR", "1.00"], [12.5, -3.25, 1]),
        (["295*", "428 (p)", "17"], [295, 428, 17]),
        (["Y", "yes", "No", "N"], ["Yes", "Yes", "No", "No"]),
        (['"=""12"""', '"=""7"""'], [12, 7]),
        (["Y", "N"], ["Y", "N"]),
        (["Oak", "ditto", "Elm", "〃"], ["Oak", "Oak", "Elm", "Elm"]),
    ],
)
def test_marks_that_people_type_are_read(read, cells, values):
    table = read("who,cell\n" + "".join(f"p{at},{cell}\n" for at, cell in enumerate(cells)))
    assert table.column("cell") == values


def test_mixed_currencies_can_be_kept_apart(read):
    text = "who,fee\na,£5\nb,$7\nc,£1\n"
    assert read(text).loaded.problems["fee"].ambiguity.options[0].kind == "split_units"
    assert read(text, split_units={"fee": True}).rows == [("a", 5, "£"), ("b", 7, "$"), ("c", 1, "£")]


def test_the_page_numbers_of_a_printed_report_are_no_rows(read):
    assert read("who,fee\na,5\nPage 1 of 2,\nwho,fee\nb,7\nPage 2 of 2,\n").rows == [("a", 5), ("b", 7)]


def test_years_of_birth_with_two_digits_get_their_century(read):
    assert read("who,birth year\na,48\nb,03\n").column("birth year") == [1948, 2003]
    assert read("who,birth year\na,48\nb,93\n").column("birth year") == [1948, 1993]


def test_a_line_under_the_header_is_no_row(read):
    assert read(" who | fee\n-----+----\n a | 5\n b | 7\n").rows == [("a", 5), ("b", 7)]


def test_headings_in_capitals_label_the_rows_below(read):
    table = read("item,lost\nFRUIT,\nPear,1\nPlum,2\nBREAD,\nRye,3\nBun,4\n")
    assert table.column("section") == ["FRUIT", "FRUIT", "BREAD", "BREAD"]
