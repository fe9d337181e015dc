from datetime import date

import pytest

from askproof.spec.calendar import span_of
from askproof.text.months import LANGUAGES, month_numbers
from askproof.text.periods import NO_YEAR, find_periods

TODAY = date(2025, 6, 15)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("2024", "2024"),
        ("March 3rd, 2024", "2024-03-03"),
        ("first half of 2024", "2024-01/2024-06"),
        ("last twenty-five days", "last_25_days"),
        ("twenty-five days ago", "2025-05-21"),
        ("year to date", "year_to_date"),
        ("this year so far", "year_to_date"),
        ("fiscal year 2024", "FY2024"),
        ("last fiscal year", "last_fiscal_year"),
        ("from November to February 2025", "2024-11/2025-02"),
        ("between 2022 and 2024", "2022/2024"),
        ("Jan-Mar 2024", "2024-01/2024-03"),
        ("since Q2 2024", "2024-Q2/"),
        ("上个月", "last_month"),
        ("最近二十五天", "last_25_days"),
        ("2024年3月到5月", "2024-03/2024-05"),
    ],
)
def test_a_period_is_found_and_a_request_accepts_it(written, name):
    text = f"revenue {written} by region"
    (found,) = find_periods(text, TODAY)
    assert (text[found.start : found.end], found.name) == (written, name)
    assert span_of(found.for_request(), TODAY, 1).start


def test_what_is_unsaid_is_left_to_the_caller():
    month, day = find_periods("May I see March, 'June' and 3/4/2025", TODAY)
    assert month.name == f"{NO_YEAR}-03"
    assert day.readings == ("2025-03-04", "2025-04-03")


def test_languages_have_twelve_months_and_agree_on_shared_names():
    seen = {}
    for language in LANGUAGES:
        assert set(month_numbers(language).values()) == set(range(1, 13))
        assert all(
            seen.setdefault(name, number) == number for name, number in month_numbers(language).items()
        )
