"""Trims and classifies single cells, before their column's type is known."""

import math
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

import orjson

from askproof.ingest.dates import date_formats, shape_of
from askproof.ingest.numbers import parse_number
from askproof.ingest.quote import literal

# Put before a number that its format stores as one, so that its point is never taken for a separator.
# Unicode reserves this code point for a program's own use, and it never occurs in text.
STORED_NUMBER = "\ufdd0"

NO_VALUE = frozenset(
    {"na", "n/a", "n.a.", "<na>", "nat", "null", "none", "nil", "\\n", "-", "--", "–", "—", ".", ".."}
)
NOT_FINITE = re.compile(r"[+-]?(?:nan|inf|infinity)", re.IGNORECASE)
CLOCK = re.compile(r"99?:99:99(?:\.9{1,6})?")
MEASURE_NAME = re.compile(
    r"\b(amount|qty|quantity|units|price|revenue|sales|cost|total|count|value|profit)\b"
)
CODE_NAME = re.compile(
    r"\b(id|code|no|nr|num|number|key|ref|sku|zip|postcode|postal|phone|invoice|account|version|size)\W*$|#$"
)
# A spreadsheet's errors, and what people type for a figure that they do not have yet.
PLACEHOLDER = re.compile(r"(?i)#[a-z/09_]+[!?]|#n/a|#nv|#+|err:[0-9]+|tb[acd]|pending|unknown|missing|\?+")
_PADDING = " \t\r\n\0\x1a\u00a0\u3000\ufeff\u200b"

Kind = Literal["empty", "number", "date", "boolean", "label"]


def tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.strip(_PADDING))


def tidy_sql(cell: str) -> str:
    """`tidy` in SQL, with null for an empty cell."""
    return f"nullif(nfc_normalize(trim({cell}, {literal(_PADDING)})), '')"


def padded_sql(cell: str) -> str:
    """A cheap test that holds wherever `tidy_sql`, which is slow, would change the cell."""
    wide = " OR ".join(f"contains({cell}, '{space}')" for space in _PADDING if not space.isascii())
    beyond_ascii = f"strlen({cell}) <> length({cell}) AND ({wide} OR nfc_normalize({cell}) <> {cell})"
    return f"{cell} < '!' OR {cell}[-1] < '!' OR ({beyond_ascii})"


def stored_number(number: int | float) -> str:
    if isinstance(number, int) or not math.isfinite(number):
        return f"{STORED_NUMBER}{number}"
    if number.is_integer() and abs(number) < 1e16:
        return f"{STORED_NUMBER}{int(number)}"
    text = repr(number)
    return STORED_NUMBER + (
        format(Decimal(text), "f") if "e" in text and 1e-12 < abs(number) < 1e16 else text
    )


def stored_numbers(numbers: list[float]) -> Iterable[str]:
    """`stored_number` of each, spelt all at once unless one needs an exponent or is not finite."""
    text = orjson.dumps(numbers).decode()[1:-1] + ","
    if not numbers or "e" in text or "null" in text or "-0.0," in text:
        return map(stored_number, numbers)
    return (STORED_NUMBER + text.replace(".0,", ",").replace(",", f",{STORED_NUMBER}")).split(",")[:-1]


def shown(cell: str) -> str:
    return cell.removeprefix(STORED_NUMBER)


def kind_of(cell: str) -> Kind:
    if not cell or cell.lower() in NO_VALUE:
        return "empty"
    if cell.lower() in ("true", "false"):
        return "boolean"
    if cell[0] == STORED_NUMBER or NOT_FINITE.fullmatch(cell) or parse_number(cell):
        return "number"
    shape = shape_of(cell)
    return "date" if date_formats(shape) or CLOCK.fullmatch(shape) else "label"
