"""Values as people read them. The host's locale plays no part."""

import json
import math
import re
from collections.abc import Sequence
from datetime import date, datetime
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import Any

from askproof.spec.values import Type, Value, from_json, to_json

MISSING = "(empty)"
SYMBOLS = {"USD": "$", "dollar": "$", "EUR": "€", "euro": "€", "GBP": "£", **{one: one for one in "$€£¥₹"}}
# A unit may start with one of these, as "thousand $" does.
SCALE_WORDS = {1000: "thousand", 1e6: "million", 1e9: "billion"}
# What a stored 1 is worth, by the word that follows the figure.
WORTH = {word: Decimal(int(size)) for size, word in SCALE_WORDS.items()}
WORTH |= dict.fromkeys(("cents", "pence"), Decimal("0.01"))
# A column's key of `WORTH`, or "". Where its rows hold different figures, each has its own.
Scale = str | tuple[str, ...]
NUMBER_FORMAT = re.compile(r"^([^#0%]{0,12})(#,##0|0)(?:\.(0{1,12}))?(%?)([^#0%]{0,12})$")
_HALF_UP = Context(prec=MAX_PREC, rounding=ROUND_HALF_UP)
_LABEL_NAME = re.compile(
    r"(?i:(?:^|[\W_])(?:id|no|code|key|year|year_number|zip))$|[a-z](?:Id|ID|No|Code|Key|Year)$"
)


def is_label_name(name: str) -> bool:
    """Whether a column's numbers are ids or years, which take no thousands separator."""
    return bool(_LABEL_NAME.search(name))


def scaled_unit(name: str, scale: float) -> str:
    """The unit of figures that are stored in thousands, millions or hundredths of `name`."""
    if scale < 1:
        return "pence" if SYMBOLS.get(name) == "£" else "cents"
    return f"{SCALE_WORDS[scale]} {name}".strip() if scale in SCALE_WORDS else name


def split_unit(unit: str | None) -> tuple[str, str]:
    """ "thousand $" gives ("thousand", "$"), and "$" gives ("", "$")."""
    word, _, rest = (unit or "").partition(" ")
    return (word, rest) if word in SCALE_WORDS.values() else ("", unit or "")


def scale_word(unit: str | None) -> str:
    """A key of `WORTH`: "thousand" for "thousand $", and "cents" for "cents". Empty if there is no scale."""
    if not unit:
        return ""
    return unit if unit in ("cents", "pence") else split_unit(unit)[0]


def row_scale(scale: Scale, row: int) -> str:
    return scale if isinstance(scale, str) else scale[row]


def is_scaled(unit: str | None) -> bool:
    return bool(scale_word(unit))


def shorten(text: str, limit: int, mark: str = "…") -> str:
    """The text, or its first `limit` characters and then `mark`."""
    return text if len(text) <= limit else text[:limit] + mark


def show(value: Value, *, grouped: bool = True) -> str:
    """Formats a value. Exact numbers keep every digit; floats are rounded. `grouped` separates thousands."""
    if value is None:
        return MISSING
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int) and abs(value) < 2**63:  # Python refuses to write a vast integer.
        return f"{value:,}" if grouped else str(value)
    if isinstance(value, int | Decimal):
        return format(Decimal(value), ",f" if grouped else "f")
    if isinstance(value, float) and math.isfinite(value):
        return _show_float(value, "," if grouped else "")
    if isinstance(value, datetime):
        return value.isoformat(" ")
    plain = value.isoformat() if isinstance(value, date) else to_json(value)
    return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)


def show_formatted(number: int | float | Decimal, number_format: str) -> str:
    """A number in a `NUMBER_FORMAT`, with halves rounded away from zero as spreadsheets do."""
    parts, exact = _parts_of(number_format), _exact(number)
    if parts is None or not exact.is_finite():
        return show(number)
    before, style, step, percent, after = parts
    rounded = _HALF_UP.quantize(_HALF_UP.scaleb(exact, 2) if percent else exact, step)
    return f"{'-' * (rounded < 0)}{before}{rounded.copy_abs():{style}}{percent}{after}"


def _exact(number: int | float | Decimal) -> Decimal:
    """A float counts as its shortest spelling."""
    return number if isinstance(number, Decimal) else Decimal(str(number))


@lru_cache(maxsize=256)
def _parts_of(number_format: str) -> tuple[str, str, Decimal, str, str] | None:
    """The prefix, Python's format for the digits, the last digit's worth, the percent sign and the suffix."""
    if (parts := NUMBER_FORMAT.match(number_format)) is None:
        return None
    before, whole, decimals, percent, after = parts.groups("")
    return before, "f" if whole == "0" else ",f", Decimal(f"1e-{len(decimals)}"), percent, after


def show_percent(number: int | float | Decimal, whole: int = 1) -> str:
    """A fraction of `whole`. One that is not quite nothing or everything never rounds to look so."""
    percent = _exact(number) * 100 / whole
    if not percent.is_finite():
        return show(number)
    gap = min(abs(percent), abs(abs(percent) - 100))
    places = 1 if not gap or gap >= Decimal("0.1") else min(-gap.adjusted(), 12)
    return show_formatted(percent, f"#,##0.{'0' * places}") + "%"


def show_amount(
    number: int | float | Decimal, unit: str | None = None, *, brief: bool = False, cents: bool = False
) -> str:
    """A figure for a sentence: two decimals at most, unless it is small. With `brief`, none from 1,000 up.

    With `cents`, a whole number has its two decimals too. A unit that has a symbol is written with it,
    and so is its scale. Any other is left to the caller.
    """
    if unit == "percent":
        return show_percent(number, 100)
    if not (unit or brief) and isinstance(number, float) and _rounds_as_spelt(number):
        return f"{number:,.2f}"
    exact = _exact(number)
    size = exact.copy_abs()
    if (
        not exact.is_finite()
        or (isinstance(number, float) and abs(number) >= 1e15)
        or (size and size.adjusted() < 0)
    ):
        digits = show(abs(number) if isinstance(number, float) else abs(exact).normalize())
    else:
        is_whole = (not cents and size == size.to_integral_value()) or (brief and size >= 1000)
        digits = show_formatted(size, "#,##0" if is_whole else "#,##0.00")
    scale, name = split_unit(unit)
    sign = "-" * (not exact.is_nan() and exact < 0)
    return sign + SYMBOLS.get(name, "") + digits + f" {scale}" * bool(scale)


def _rounds_as_spelt(number: float) -> bool:
    """Whether a float has decimals and is far from half a cent, so that it needs no Decimal to be rounded."""
    return 1 < abs(number) < 1e9 and not number.is_integer() and abs(number * 100 % 1 - 0.5) > 1e-3


def _show_float(value: float, comma: str) -> str:
    if abs(value) >= 1e15 or 0 < abs(value) < 1e-4:
        return f"{value:.6g}"
    if value.is_integer():
        return f"{value + 0.0:{comma}.0f}"
    return f"{value:{comma}.2f}" if abs(value) >= 10 else f"{value:.4g}"


def show_column(name: str, kind: Type, cells: Sequence[Any]) -> list[str]:
    """A column of an outcome's `rows`, with its decimal points in line."""
    values = [from_json(cell, kind) for cell in cells]
    grouped = not is_label_name(name)
    numbers = [value for value in values if value is not None] if kind in ("decimal", "float") else []
    if kind == "decimal" and numbers:
        places = max(len(format(value, "f").partition(".")[2].rstrip("0")) for value in numbers)
        places = 2 if places == 1 else places
    elif kind == "float" and all(0.001 <= abs(value) < 1e15 or not value for value in numbers):
        places = 4 if any(0 < abs(value) < 10 for value in numbers) else 2
        places = 0 if all(value.is_integer() for value in numbers) else places
    else:
        return [show(value, grouped=grouped) for value in values]
    return [MISSING if value is None else f"{value:{',' * grouped}.{places}f}" for value in values]
