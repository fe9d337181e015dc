"""The pieces that every sentence is built from: templates, a cell in its unit, and a group's name."""

import math
import re
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from operator import itemgetter

from askproof.present.names import CHINESE_PART_NAMES, PART_NAMES, period_words
from askproof.present.phrases import Phrases
from askproof.present.scopes import Scope
from askproof.present.sentences.parts import Number, Parts, Stored, fill, from_cell
from askproof.present.units import CHINESE_SCALES, says_unit
from askproof.spec.display import (
    SYMBOLS,
    is_scaled,
    shorten,
    show,
    show_amount,
    show_formatted,
    show_percent,
    split_unit,
)
from askproof.spec.plans import Bucket, Extract, Truncate
from askproof.spec.values import NUMERIC, Row, Value
from askproof.text.labels import is_plural, one_of

NAMED_RANKS, NAMED_FIGURES = 10, 4
_MAX_LETTERS, _MOST_PERIODS = 80, 10_000
_UNSPOKEN_UNITS = frozenset({"", *SYMBOLS, "percent"})
_WITH_ARTICLE = (
    "average",
    "median",
    "minimum",
    "maximum",
    "earliest",
    "latest",
    "change",
    "number",
    "share",
    "sample",
)
_CHINESE_UNITS = {
    "seconds": "秒",
    "minutes": "分钟",
    "hours": "小时",
    "days": "天",
    "months": "个月",
    "years": "年",
}


class Writer:
    def __init__(self, phrases: Phrases, rows: Sequence[Row]) -> None:
        self.phrases, self.plan, self.rows, self.chinese = phrases, phrases.plan, rows, phrases.chinese
        self.terms, self.keys, self.figures = phrases.terms, phrases.keys, phrases.figures
        shown = [at for at, one in enumerate(self.plan.outputs) if not one.hidden]
        self.columns = {at: column for column, at in enumerate(shown)}
        self._cents: dict[int, bool] = {}
        self.is_past = bool(phrases.scope.times)
        self._has_partial = (
            any(one.kind == "partial_period" for one in phrases.notes) and len(rows) <= _MOST_PERIODS
        )
        # Whether the sentence gives the figure of a first or last period, which may be incomplete.
        self.names_an_end = False

    def fill(self, english: str, chinese: str, *slots: str | Parts) -> Parts:
        return fill(chinese if self.chinese else english, *slots)

    def join(self, items: Iterable[Parts], comma: str = ", ") -> Parts:
        listed, parts = list(items), list[str | Number]()
        for at, item in enumerate(listed):
            english = " and " if at == len(listed) - 1 and comma == ", " else comma
            parts += [("、" if comma == ", " else "；") if self.chinese else english] * bool(at) + item
        return parts

    def value(self, row: int, at: int) -> Value:
        return self.rows[row][self.columns[at]]

    def scope(self, link: str = "for", own: Scope | None = None) -> str:
        return (self.phrases.scope + own if own else self.phrases.scope).words(self.chinese, link)

    def be(self, at: int) -> str:
        head = (self.terms[at].base or self.terms[at].name).removeprefix("total ")
        many = is_plural(head) and not any(f" {one} " in head for one in ("of", "in", "by", "per", "minus"))
        return (
            ("were" if many else "was")
            if self.is_past or self.terms[at].scope.times
            else "are"
            if many
            else "is"
        )

    def subject(self, name: str) -> str:
        """Totals and named metrics need no article."""
        needs_one = name == "total" or name.endswith(" rate") or name.startswith(_WITH_ARTICLE)
        return f"the {name}" if needs_one and not self.chinese else name

    def cell(self, row: int, at: int, *, signed: bool = True, beside_whole: bool = False) -> Parts:
        """A small figure keeps four digits, unless it stands `beside_whole` ones that have two decimals."""
        output, term, value = self.plan.outputs[at], self.terms[at], self.value(row, at)
        if value is None:
            return ["无数据" if self.chinese else "no value"]
        if output.value.type not in NUMERIC:
            return [Stored(self._label(at, value))]
        unit, number = "", value if signed else abs(value)
        scale, measure = split_unit(term.unit)
        if output.format and not output.is_fraction:
            text = show_formatted(number, output.format)
            # A format such as `$#,##0k` has said the scale.
            if is_scaled(term.unit) and output.format.endswith("0"):
                unit = f" {scale or term.unit}"
        elif term.percent_of:
            text = show_percent(number, term.percent_of)
            if (
                term.is_change
                and (metric := self.phrases.metrics[at])
                and not output.is_fraction
                and not (metric.formula and metric.formula.op != "subtract")
            ):
                text, unit = text.removesuffix("%"), "个百分点" if self.chinese else " points"
        elif term.is_label or (self.plan.listing and not term.unit):
            # A stored value keeps all its digits, but for the zeros that its column's scale adds.
            text = show(number, grouped=not term.is_label)
            text = re.sub(r"(\.\d\d+?)0+$", r"\1", text)
        else:
            has_cents = isinstance(value, Decimal) and self._has_cents(at)
            if beside_whole and 0.005 <= abs(number) < 1:
                number = Decimal(show_formatted(number, "0.00"))
            text = show_amount(number, measure, cents=has_cents)
            unit = (
                f" {measure}"
                if measure not in _UNSPOKEN_UNITS and not says_unit(term.base or term.name, measure)
                else ""
            )
            unit = _CHINESE_UNITS.get(term.unit, unit) if self.chinese else unit
            if scale:
                unit = (CHINESE_SCALES[scale] if self.chinese else f" {scale}") + unit
        text = "+" * (signed and term.is_change and value == value and value > 0) + text
        return [*from_cell(text, row, output.name), *[unit] * bool(unit)]

    def _has_cents(self, at: int) -> bool:
        """£8,016.00 beside £6,370.90."""
        if at not in self._cents:
            beside = map(itemgetter(self.columns[at]), self.rows[:NAMED_RANKS])
            self._cents[at] = any(one and math.isfinite(one) and one != int(one) for one in beside)
        return self._cents[at]

    def _label(self, at: int, value: Value) -> str:
        cut, grain = self.phrases.cuts[at], self.plan.outputs[at].grain
        if isinstance(value, date) and (grain or type(value) is date):
            is_fiscal = isinstance(cut, Truncate) and cut.first_month != 1
            return period_words(value, grain or "day", chinese=self.chinese, is_fiscal=is_fiscal)
        if isinstance(cut, Extract) and cut.part in PART_NAMES and value is not None:
            return (CHINESE_PART_NAMES if self.chinese else PART_NAMES)[cut.part][int(value) - 1]
        term = self.terms[at]
        if isinstance(cut, Bucket) and value is not None:
            return _band(cut, value, of_years=term.is_year, chinese=self.chinese)
        text = shorten(show(value, grouped=False), _MAX_LETTERS)
        if term.unit and at in self.keys:
            unit = one_of(term.unit) if value == 1 else term.unit
            text += _CHINESE_UNITS.get(term.unit, unit) if self.chinese else f" {unit}"
        return text

    def is_time(self, at: int) -> bool:
        return self.terms[at].is_year or isinstance(self.phrases.cuts[at], Truncate)

    def group(self, row: int, *, alone: bool = False) -> Parts:
        """Where no list of groups says what a bare number or a yes is, its field does."""
        texts = []
        for at in self.keys:
            value, name = self.value(row, at), self.terms[at].name
            text = self._label(at, value)
            is_year = self.terms[at].is_year or ("year" in name and len(text) == 4)
            is_bare = (text.isdigit() and not is_year) or text.lower() in ("yes", "no", "true", "false")
            if value is None:
                text = (
                    f"{name}为空"
                    if self.chinese
                    else "the group with " * (alone and len(self.keys) == 1) + f"no {name}"
                )
            elif self.terms[at].unit and alone and not self.chinese:
                text = f"the {name} of {text}"
            elif is_bare and (alone if len(self.keys) == 1 else not self.phrases.entity):
                text = f"{name} {text}"
            else:
                text = Stored(text)
            texts.append(text)
            if (
                isinstance(self.phrases.cuts[at], Truncate)
                and value is not None
                and self._has_partial
                and not self.names_an_end
            ):
                periods = [one for each in self.rows if (one := each[self.columns[at]]) is not None]
                is_ranked_high = (
                    self.plan.limit
                    and self.plan.order
                    and self.plan.order[0].descending
                    and self.phrases.ranked is not None
                )
                self.names_an_end = value in (min(periods), max(periods)) and not is_ranked_high
        if len(texts) == 1:
            return [texts[0]]
        is_person = [self.terms[at].name.split()[-2:] for at in self.keys] == [
            ["first", "name"],
            ["last", "name"],
        ]
        return [Stored((" " if is_person else " / ").join(texts))]


def _band(cut: Bucket, start: Value, *, of_years: bool, chinese: bool) -> str:
    def edge(value: Value) -> str:
        return show(value, grouped=not of_years)

    if of_years and cut.size == 10:
        return f"{edge(start)}{'年代' if chinese else 's'}"
    if start == -math.inf and cut.edges:
        return f"{'低于' if chinese else 'before ' if of_years else 'under '}{edge(min(cut.edges))}"
    later = (one for one in sorted(cut.edges) if one > start)
    top = next(later, None) if cut.edges else start + type(start)(cut.size)
    if top is None:
        return f"{edge(start)}{'及以上' if chinese else ' or later' if of_years else ' or more'}"
    if cut.operand.type == "integer" and start == int(start) and top == int(top):
        first, last = edge(int(start)), edge(int(top) - 1)
        return first if first == last else f"{first}{'至' if chinese else ' to '}{last}"
    return f"{edge(start)}{'至不足' if chinese else ' to under '}{edge(top)}"
