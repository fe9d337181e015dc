"""Builds an analysis's answer from sentences in two languages, and keeps where each figure came from."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import ROUND_HALF_UP, Context, Decimal
from string import Formatter

from askproof.analyses.measures import Label
from askproof.analyses.report import Report
from askproof.analyses.study import Subject
from askproof.analyses.timeline import Days
from askproof.present.units import CHINESE_SCALES, without_unit
from askproof.spec.calendar import MONTHS
from askproof.spec.display import SYMBOLS, is_scaled, shorten, show, split_unit
from askproof.spec.outcome import Cell, Figure
from askproof.spec.values import Value
from askproof.text.labels import WEEKDAYS, day_words
from askproof.text.words import singular

_TIME_UNITS = {
    **{"millisecond": "毫秒", "second": "秒", "minute": "分钟", "hour": "小时", "day": "天"},
    **{"week": "周", "month": "个月", "quarter": "个季度", "year": "年"},
}
_AGGREGATIONS = {"count": "{}数量", "avg": "平均{}", "median": "{}中位数", "min": "最低{}", "max": "最高{}"}
_MAX_LETTERS = 60


@dataclass(frozen=True)
class Number:
    """A cell's value, and where it is."""

    value: Value
    cell: Cell

    def as_text(self, text: str) -> "Words":
        return [(text, self.cell)]


# Pieces of text, each with the cell that it quotes, if any.
Words = list[tuple[str, Cell | None]]


def digits(value: Value, places: int) -> str:
    rounded = Context(prec=400, rounding=ROUND_HALF_UP).quantize(
        Decimal(str(value)), Decimal(1).scaleb(-places)
    )
    text = f"{abs(rounded):,f}"
    return ("-" if rounded < 0 else "") + text.removesuffix("." + "0" * places)


def _amount(value: Value, *, whole_from: int, chinese: bool) -> str:
    size = abs(value)
    if not math.isfinite(size):
        return show(value)
    scales = ((10**12, "万亿"), (10**8, "亿")) if chinese else ((10**12, " trillion"), (10**9, " billion"))
    for scale, name in scales:
        if size >= scale:
            return digits(value / scale, 2) + name
    return digits(
        value, 0 if size >= whole_from or not size else 2 if size >= 1 else 2 - math.floor(math.log10(size))
    )


def _percent(value: Value) -> str:
    return digits(value, 0 if abs(value) >= 1000 else 1 if abs(value) >= 0.1 or not value else 3)


class Writer:
    def __init__(self, subject: Subject, report: Report, *, chinese: bool) -> None:
        self.subject = subject
        self.report = report
        self.about = report.about
        self.chinese = chinese
        self.label = subject.measures[0].label
        self.tables = report.tables
        self._sentences: list[Words] = []

    def pick(self, english: str, chinese: str) -> str:
        return chinese if self.chinese else english

    def words(self, english: str, chinese: str, **parts: "str | Words") -> Words:
        found: Words = []
        for text, key, _, _ in Formatter().parse(self.pick(english, chinese)):
            part = parts[key] if key else ""
            found += [(text, None), *([(part, None)] if isinstance(part, str) else part)]
        return [one for one in found if one[0]]

    def say(self, english: str, chinese: str, **parts: "str | Words") -> None:
        parts.setdefault("was", self.be())
        parts.setdefault("is_", self.be(past=False))
        (first, cell), *rest = self.words(english, chinese, **parts)
        self._sentences.append([(first if self.chinese else first[0].upper() + first[1:], cell), *rest])

    def listed(self, items: Iterable["str | Words"], *, long: bool = False) -> Words:
        """`long` items hold commas of their own."""
        parts: list[Words] = [[(one, None)] if isinstance(one, str) else one for one in items]
        found: Words = []
        for at, part in enumerate(parts):
            last = at == len(parts) - 1
            comma = self.pick("; ", "；") if long else self.pick(" and " if last else ", ", "、")
            found += [(comma, None)] * bool(at) + part
        return found

    def finish(self, closing: Sequence[str]) -> tuple[str, list[Figure]]:
        text, figures = "", []
        for sentence in self._sentences + [self.words("{one}", "{one}", one=one) for one in closing]:
            text += " " * (bool(text) and not self.chinese)
            for piece, cell in sentence:
                if cell is not None:
                    figures.append(Figure(text=piece, start=len(text), derivation="cell", cells=(cell,)))
                text += piece
        return text, figures

    def cell(self, row: int, column: str, table: str = "rows") -> Number:
        result = self.tables[table]
        cell = Cell(result=list(self.tables).index(table), row=row, column=column)
        return Number(result.rows[row][result.names.index(column)], cell)

    def summary(self, key: str) -> Number:
        return self.cell(0, key, "summary")

    def count(self, number: Number) -> Words:
        return number.as_text(f"{number.value:,}")

    def plain(self, number: Number, places: int = 1) -> Words:
        return number.as_text(digits(number.value, places))

    def percent(self, number: Number, *, size: bool = False) -> Words:
        """With `size`, the sign is left to the words around it."""
        return number.as_text(_percent((abs(number.value) if size else number.value) * 100) + "%")

    def amount(
        self, number: Number, label: Label | None = None, *, gap: bool = False, signed: bool = False
    ) -> Words:
        """A figure in its unit. A `gap` has no sign unless `signed`, and between percents it is in points."""
        label = label or self.label
        if number.value is None:
            return [(self.pick("no value", "无数据"), None)]
        sign = "-" if number.value < 0 and (signed or not gap) else "+" * (signed and number.value > 0)
        size, unit = abs(number.value), label.unit
        if label.percent or unit == "percent":
            text = sign + _percent(size * (100 if label.percent and label.whole == 1 else 1))
            return (
                [*number.as_text(text), (self.pick(" points", "个百分点"), None)]
                if gap
                else number.as_text(text + "%")
            )
        # A gap is mostly between figures that are themselves written whole.
        text = _amount(size, whole_from=100 if gap else 1000, chinese=self.chinese)
        scale, unit = split_unit(unit)
        times: Words = [(self.pick(f" {scale}", CHINESE_SCALES[scale]), None)] if scale else []
        if unit in SYMBOLS:
            return number.as_text(sign + SYMBOLS[unit] + text) + times
        if unit in _TIME_UNITS:
            unit = self.pick(f"{unit}s", _TIME_UNITS[unit or ""])
        elif unit and unit.lower() in label.name.lower().split():
            unit = None
        return number.as_text(sign + text) + times + ([(f" {unit}", None)] if unit else [])

    def figure(self, label: Label | None = None) -> str:
        """What is measured, as the subject of a sentence."""
        label = label or self.label
        label = replace(label, name=self._name(label))
        if self.chinese:
            return _AGGREGATIONS.get(label.aggregation or "", "{}").format(label.name)
        return ("the " if label.aggregation == "count" or label.percent else "") + str(label)

    def _name(self, label: Label) -> str:
        """A scale is said beside the number."""
        return without_unit(label.name, label.unit) if label.unit and is_scaled(label.unit) else label.name

    def be(self, label: Label | None = None, *, past: bool = True) -> str:
        """ "Sales were", but "revenue was"."""
        label = label or self.label
        last = self._name(label).lower().rpartition(" ")[2]
        many = label.aggregation != "count" and not label.percent and singular(last) != last
        return ("were" if many else "was") if past else "are" if many else "is"

    def value(self, value: Value) -> str:
        """A segment's name."""
        if isinstance(value, bool):
            return self.pick("yes", "是") if value else self.pick("no", "否")
        return (
            self.pick("blank", "空") if value is None else shorten(show(value, grouped=False), _MAX_LETTERS)
        )

    def unit(self, grain: str, count: int = 1) -> str:
        return self.pick(grain + "s" * (count != 1), _TIME_UNITS[grain])

    def day(self, day: date, *, weekday: bool = False) -> str:
        if self.chinese:
            return (
                f"{day.year}年{day.month}月{day.day}日" + f"（周{'一二三四五六日'[day.weekday()]}）" * weekday
            )
        return f"{WEEKDAYS[day.weekday()]} " * weekday + day_words(day)

    def period(self, days: Days) -> str:
        start, last, grain = days.start, days.last, days.grain
        quarter, month = (start.month + 2) // 3, MONTHS[start.month - 1].title()
        match grain:
            case "day":
                return self.day(start, weekday=True)
            case "week":
                return self.pick(f"the week of {self.day(start)}", f"{self.day(start)}当周")
            case "month":
                return self.pick(f"{month} {start.year}", f"{start.year}年{start.month}月")
            case "quarter":
                return self.pick(f"Q{quarter} {start.year}", f"{start.year}年第{quarter}季度")
            case "year":
                return self.pick(str(start.year), f"{start.year}年")
        if (start.year, start.month) == (last.year, last.month):
            return self.pick(f"{start.day} to {self.day(last)}", f"{self.day(start)}至{last.day}日")
        ends = self.day(start), self.day(last)
        if days.length.months:
            whole = "year" if start.month == days.stop.month == 1 else "month"
            ends = self._holding(whole, start), self._holding(whole, last)
        first = ends[0].removesuffix(f" {last.year}")
        return self.pick(f"{first} to {ends[1]}", f"{ends[0]}至{ends[1]}")

    def _holding(self, grain: str, day: date) -> str:
        if grain == "year":
            return self.pick(str(day.year), f"{day.year}年")
        return self.pick(f"{MONTHS[day.month - 1].title()} {day.year}", f"{day.year}年{day.month}月")

    def when(self, days: Days) -> str:
        """A period with its preposition."""
        name = self.period(days)
        return self.pick(f"{'on' if days.grain == 'day' else 'for' if ' to ' in name else 'in'} {name}", name)
