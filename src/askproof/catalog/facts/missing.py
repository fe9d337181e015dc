"""Numbers and dates that stand for no value, such as a rainfall of -999 or an end on 9999-12-31."""

import re
from contextlib import suppress
from datetime import date

from askproof.catalog.facts.model import Missing
from askproof.catalog.facts.names import says
from askproof.catalog.facts.roles import is_figure, role
from askproof.catalog.facts.table import Table
from askproof.spec.errors import AskproofError
from askproof.spec.values import TEMPORAL

_CODE = re.compile(r"-9{2,}(\.9+)?|9{2,}(\.9+)?|-1")
_LEAST_VALUES = 5
# The ends of some system's calendar, and days on which nothing is planned.
_NO_DAY = re.compile(r"(0001|1000|1753)-01-01|(2999|3000|4000|4712|5999|8888|9[0-9]{3})-.*")
# Zero days of spreadsheets and clocks, and the far future as people type it. These can be real too.
_ODD_DAY = re.compile(
    r"1899-12-3[01]|(1800|1900|1901|1904|1970)-01-01|1969-12-31|2079-06-06|(2099|2100|2199|2200|2222|2500)-(01-01|12-31)"
)
_YEARS_APART = 20


def missing(table: Table, field: str) -> Missing | None:
    declared = table.declared(field).missing
    if declared is not None:
        return Missing(table.source, field, "declared", declared) if declared else None
    if table.type(field) in TEMPORAL:
        return _placeholder_days(table, field)
    if not is_figure(table, field):
        return None
    values = table.sample.present(field)
    if len(values) < _LEAST_VALUES:
        return None
    for end in map(float, (min(values), max(values))):
        code = int(end) if end.is_integer() else end
        if _CODE.fullmatch(str(code)) and _stands_apart(table, field, code):
            return Missing(table.source, field, "suggested", (code,))
    return None


def _placeholder_days(table: Table, field: str) -> Missing | None:
    cells = set(table.sample.present(field))
    # One such day anywhere in the table would be its earliest or its latest.
    if table.probe and not table.sample.complete and table.may_scan:
        with suppress(AskproofError):
            extent = table.probe.profile(table.source, field)
            cells |= {extent.low, extent.high}
    days = {one.isoformat()[:10] for one in cells if isinstance(one, date)}
    sure, odd = ({one for one in days if pattern.fullmatch(one)} for pattern in (_NO_DAY, _ODD_DAY))
    real = days - sure - odd
    # A series of years or centuries has each on the same day.
    if len({one[5:] for one in real}) == 1 and len(real) > 1:
        sure, odd = {one for one in sure if one > "9"}, set()
    if odd and real:
        first, last = (int(end(real)[:4]) for end in (min, max))
        odd = {one for one in odd if not first - _YEARS_APART < int(one[:4]) < last + _YEARS_APART}
    found = tuple(sorted(sure | odd if real else sure))
    return Missing(table.source, field, "proven" if sure else "suggested", found) if found else None


def _stands_apart(table: Table, field: str, code: float) -> bool:
    """A price may be 999 and a quantity -1. A code lies far from every real value."""
    values = [float(one) for one in table.sample.present(field)]
    rest = [one for one in values if one != code]
    if len(set(rest)) < 3:
        return False
    repeats, is_reading = len(values) - len(rest) > 1, role(table, field) == "rate"
    if code == -1:
        return repeats and is_reading and min(rest) > 0
    if code < 0:
        return min(rest) > code / 10 if code < -100 else repeats and min(rest) > code / 2
    if code < 100:
        # A survey's answers run from 1 to 5 or 10.
        return repeats and max(rest) <= 10 and min(rest) >= 0 and not any(one % 1 for one in rest)
    is_price = says(field, "money") and code < 99_999
    return not is_price and (repeats or is_reading) and max(rest) < code / 5
