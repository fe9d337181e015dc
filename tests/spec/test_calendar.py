from datetime import date

import pytest

from askproof.spec.calendar import Span, Step, span_of


@pytest.mark.parametrize(
    ("period", "fiscal_start", "first", "last"),
    [
        ("yesterday", 1, "2024-03-09", "2024-03-09"),
        ("this_week", 1, "2024-03-04", "2024-03-10"),
        ("last 7 days", 1, "2024-03-04", "2024-03-10"),
        ("last_3_months", 1, "2023-12-01", "2024-02-29"),
        ("last_quarter", 1, "2023-10-01", "2023-12-31"),
        ("last_quarter", 2, "2023-11-01", "2024-01-31"),
        ("ytd", 4, "2023-04-01", "2024-03-10"),
        ("next_year", 1, "2025-01-01", "2025-12-31"),
        ("FY2024", 7, "2023-07-01", "2024-06-30"),
        ("FY2024-Q3", 7, "2024-01-01", "2024-03-31"),
        ("Q2 2023", 1, "2023-04-01", "2023-06-30"),
        ("feb 2024", 1, "2024-02-01", "2024-02-29"),
        ("2021-W01", 1, "2021-01-04", "2021-01-10"),
    ],
)
def test_periods(period, fiscal_start, first, last):
    span = span_of(period, date(2024, 3, 10), fiscal_start)
    assert (str(span.start), str(span.last)) == (first, last)


def test_a_period_moved_into_a_shorter_month_keeps_its_last_day():
    assert Span(date(2023, 3, 1), date(2023, 3, 31)).moved(Step(months=-1)) == Span(
        date(2023, 2, 1), date(2023, 3, 1)
    )
