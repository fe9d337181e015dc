"""Recognises date formats, and whether the day or the month comes first."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import lru_cache

from askproof.ingest.centuries import first_year
from askproof.ingest.loaded import quoted, setting
from askproof.spec.ambiguity import Ambiguity, option
from askproof.spec.schema import Remark
from askproof.text.months import month_number

ISO = "iso"
ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}

_TO_SHAPE = str.maketrans("012345678", "999999999")
_MONTHS = "january february march april may june july august september october november december"
_MONTH_CODES = dict.fromkeys(_MONTHS.split(), "%B") | {month[:3]: "%b" for month in _MONTHS.split()}
_WEEKDAY = re.compile(r"(mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(day)?(,? )", re.IGNORECASE)
_ISO = re.compile(r"9999-99-99(?:[T ]99:99(?::99(?:\.9{1,9})?(?:Z|[+-]99(?::?99)?)?)?)?")
_CLOCK = re.compile(
    r"(?P<gap>T|,? +)99?:99(?P<seconds>:99(?P<fraction>\.9{1,6})?)?"
    r"(?:(?P<half> ?)[AaPp][Mm])?(?P<zone> ?(?:Z|UTC|GMT|[+-]99:?99))?$"
)
_YEAR_FIRST = re.compile(r"9999([-/.])99?\1(?:99?)|9999年99?月99?日|9999년 ?99?월 ?99?일")
_NUMERIC = re.compile(r"(99?)([-/]|\. ?)(99?)\2(9999|99)")
_DAY_THEN_NAME = re.compile(r"99?(st|nd|rd|th|\.)?([-/ ]?)([A-Za-z]+)(\.?,?[-/ ]?)(9999|99)")
_DAY_THEN_OTHER = re.compile(
    r"([^\W\d_][^\d%]{1,14}[, ]|\0\.?,? )?99?"
    r"((?:\.|er|º|°|st|nd|rd|th)?(?: de |[-/ ]?))\0(\.?(?: del? |,?[-/ ]))(9999|99)"
)
_NAME_THEN_DAY = re.compile(r"([A-Za-z]+)(\.?[-/ ])99?(st|nd|rd|th)?(, ?|[-/ ])(9999)")
_DATE_NAME = re.compile(
    r"(?:.*[ _])?(?<!\bto )(?<!_to_)date|(?-i:.*[a-z](?<!To)Date)|day|posted|created|updated|.*datum|fecha|.*日期",
    re.IGNORECASE,
)


def is_date_name(name: str) -> bool:
    """Whether a column's name, such as `order_date`, suggests that its numbers are dates."""
    return _DATE_NAME.fullmatch(name) is not None


def shape_of(text: str) -> str:
    """The text with each digit as 9. A column has few shapes, however many values it has."""
    return text.translate(_TO_SHAPE)


@lru_cache(maxsize=4096)
def date_formats(shape: str) -> Mapping[str, str]:
    """The strptime format (or `ISO`) of a shape under each order that can read it. Empty if it is no date."""
    if len(shape) > 60:
        return {}
    if _ISO.fullmatch(shape):
        return dict.fromkeys(ORDERS, ISO)
    before = after = ""
    if "\0" in shape:
        return {}
    if month := other_month(shape):
        # The name is replaced by the month's number before a cell is parsed.
        shape = shape.replace(month[0], "\0")
    if weekday := _WEEKDAY.match(shape):
        before, shape = ("%A" if weekday[2] else "%a") + weekday[3], shape[weekday.end() :]
    if clock := _CLOCK.search(shape):
        after, shape = _clock_format(clock), shape[: clock.start()]
    formats = {order: before + day + after for order, day in _day_formats(shape).items()}
    # In Spanish and French, `mar` is Tuesday too.
    return {order: one.replace("\0", month[1]) for order, one in formats.items()} if month else formats


@lru_cache(maxsize=4096)
def other_month(shape: str) -> tuple[str, str] | None:
    """The name and number of a month that strptime cannot read where it stands, as in `9 de mayo de 2025`."""
    found = re.search(r"9(?:\.|er|º|°|st|nd|rd|th)?(?: de |[-/ ]?)(?!er |de )([^\W\d_]{3,12})", shape)
    number = month_number(found[1]) if found else None
    if not found or not number:
        return None
    day = _CLOCK.sub("", shape[weekday.end() :] if (weekday := _WEEKDAY.match(shape)) else shape)
    if found[1].lower() in _MONTH_CODES and _DAY_THEN_NAME.fullmatch(day):
        return None
    return found[1], f"{number:02}"


def _clock_format(clock: re.Match[str]) -> str:
    twelve_hours = clock["half"] is not None
    return (
        clock["gap"]
        + ("%I:%M" if twelve_hours else "%H:%M")
        + (":%S" if clock["seconds"] else "")
        + (".%f" if clock["fraction"] else "")
        + (clock["half"] + "%p" if twelve_hours else "")
        + re.sub(r"[+-].*", "%z", clock["zone"] or "")
    )


def _day_formats(shape: str) -> dict[str, str]:
    years = {"9999": "%Y", "99": "%y"}
    if "\0" in shape:
        found = _DAY_THEN_OTHER.fullmatch(shape)
        if not found:
            return {}
        weekday = found[1] or ""
        return dict.fromkeys(ORDERS, f"{weekday}%d{found[2]}%m{found[3]}{years[found[4]]}")
    if _YEAR_FIRST.fullmatch(shape):
        return dict.fromkeys(ORDERS, re.sub("9+", "%{}", shape).format("Y", "m", "d"))
    if found := _NUMERIC.fullmatch(shape):
        first, mark, second, year = found.groups()
        if mark[0] == "." and year == "99" and first + second != "9999":
            return {}  # 1.2.10 is a version number.
        formats = {"dmy": mark.join(("%d", "%m", years[year])), "mdy": mark.join(("%m", "%d", years[year]))}
        return formats | ({"ymd": mark.join(("%y", "%m", "%d"))} if first == year == "99" else {})
    if (found := _DAY_THEN_NAME.fullmatch(shape)) and (month := _MONTH_CODES.get(found[3].lower())):
        return dict.fromkeys(ORDERS, f"%d{found[1] or ''}{found[2]}{month}{found[4]}{years[found[5]]}")
    if (found := _NAME_THEN_DAY.fullmatch(shape)) and (month := _MONTH_CODES.get(found[1].lower())):
        return dict.fromkeys(ORDERS, f"{month}{found[2]}%d{found[3] or ''}{found[4]}%Y")
    return {}


def has_time(shape: str) -> bool:
    return ":" in shape


def has_short_year(shape: str, order: str) -> bool:
    return "%y" in date_formats(shape).get(order, "")


def has_offset(shape: str) -> bool:
    return re.search(r":99(?:\.9+)? ?(?:[AaPp][Mm] ?)?(?:Z|UTC|GMT|[+-]99(?::?99)?)$", shape) is not None


def depends_on_order(shape: str) -> bool:
    return len(set(date_formats(shape).values())) > 1


def plausible_orders(shapes: Iterable[str], date_order: str | None) -> list[str]:
    """The orders in which people write these shapes: 31.01.2024 is never month first."""
    open_shapes = [shape for shape in shapes if depends_on_order(shape)]
    if date_order or not open_shapes:
        return [date_order if date_order and open_shapes else "dmy"]
    if all(re.match(r"99?\.", shape) for shape in open_shapes):
        return ["dmy"]
    if all(re.match(r"99-99-99(?!9)", shape) for shape in open_shapes):
        return list(ORDERS)
    return ["dmy", "mdy"]


def ambiguous_order(subject: str, orders: Iterable[str], cells: str) -> Remark:
    orders = list(orders)
    parts = "Day, month or year" if "ymd" in orders else "Day or month"
    return Remark(
        f"{subject} can be read {' or '.join(ORDERS[order] for order in orders)}, and nothing shows which. "
        f"To say which, {setting(*(f'date_order: {order}' for order in orders))}.",
        cells,
        ambiguity=Ambiguity(
            f"{subject} can be read in more than one way. {parts} first?",
            tuple(map(option, orders)),
        ),
    )


def _parse(text: str, order: str) -> datetime:
    text = text.strip()
    shape = shape_of(text)
    spelling = date_formats(shape).get(order)
    if spelling is None:
        raise ValueError(f"{quoted(text)} is not a date")
    if spelling == ISO:
        return datetime.fromisoformat(text)
    if month := other_month(shape):
        text = text.replace(*month)
    if has_offset(shape):
        utc = "(?:Z|UTC|GMT)$"
        text, spelling = re.sub(utc, "+0000", text), re.sub(utc, "%z", spelling)
    return datetime.strptime(text, spelling)


def date_parser(
    values: Iterable[str], date_order: str | None, name: str = ""
) -> Callable[[str], datetime] | Remark | None:
    """A parser for all these values; None if they are not dates, or a Remark if their order is ambiguous.

    Blank values are passed over. The parser raises ValueError for those, as for any text that is no date.
    """
    texts = set()
    for value in values:
        if text := value.strip():
            if not date_formats(shape_of(text)):
                return None
            texts.add(text)
    ordered = sorted(texts)
    readings: dict[str, list[datetime]] = {}
    for order in plausible_orders({shape_of(text) for text in ordered}, date_order):
        try:
            readings[order] = [_parse(text, order) for text in ordered]
        except ValueError:
            continue
    if not texts or not readings:
        return None
    for text, *dates in zip(ordered, *readings.values(), strict=True):
        if len(set(dates)) > 1:
            return ambiguous_order("The dates", readings, f"One is {quoted(text)}.")
    settled = next(iter(readings))
    short = {
        t: day
        for t, day in zip(ordered, readings[settled], strict=True)
        if has_short_year(shape_of(t), settled)
    }
    first = first_year(name, {day.year % 100 for day in short.values()})
    if isinstance(first, Remark):
        return first
    moved = {text: day.replace(year=first + (day.year - first) % 100) for text, day in short.items()}
    return lambda text: moved.get(text.strip()) or _parse(text, settled)
