"""Numbers that stand for no value, such as a rainfall of -999."""

import re

from askproof.catalog.facts.model import Missing
from askproof.catalog.facts.names import says
from askproof.catalog.facts.roles import role
from askproof.catalog.facts.table import Table

_CODE = re.compile(r"-9{2,}(\.9+)?|9{3,}(\.9+)?|-1")
_LEAST_VALUES = 5


def missing(table: Table, field: str) -> Missing | None:
    declared = table.declared(field).missing
    if declared is not None:
        return Missing(table.source, field, "declared", declared) if declared else None
    if not table.is_number(field) or role(table, field) in ("key", "year", "flag"):
        return None
    values = table.sample.present(field)
    if len(values) < _LEAST_VALUES:
        return None
    for end in map(float, (min(values), max(values))):
        code = int(end) if end.is_integer() else end
        if _CODE.fullmatch(str(code)) and _stands_apart(table, field, code):
            return Missing(table.source, field, "suggested", (code,))
    return None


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
    is_price = says(field, "money") and code < 99_999
    return not is_price and (repeats or is_reading) and max(rest) < code / 5
