"""Tests an answer against what its author expects: "under 5%", "no older than 2 days", "no rows"."""

import operator
import re
from collections.abc import Callable, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from askproof.reports.evidence import Expectation
from askproof.reports.shown import NO_VALUE, Shown, scale_of
from askproof.reports.source import ReportError
from askproof.spec.display import show
from askproof.spec.values import TEMPORAL, Row

_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    **dict.fromkeys(("<=", "at most", "no more than"), operator.le),
    **dict.fromkeys((">=", "at least", "no less than"), operator.ge),
    **dict.fromkeys(("<", "under", "below", "less than"), operator.lt),
    **dict.fromkeys((">", "over", "above", "more than"), operator.gt),
    **dict.fromkeys(("=", "exactly"), operator.eq),
}
_AMOUNT = r"(-?)[$€£¥]?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)\s?(%?)"
_SUBJECT = r"(.*?)\s*(?:\bis\s+)?"
_COMPARISON = re.compile(rf"{_SUBJECT}({'|'.join(_TESTS)})\s*{_AMOUNT}", re.I)
_BETWEEN = re.compile(rf"{_SUBJECT}between\s+{_AMOUNT}\s+and\s+{_AMOUNT}", re.I)
_AGE = re.compile(rf"{_SUBJECT}no older than (\d{{1,5}}) (day|week)s?", re.I)
_FORMS = ("under 5%", "revenue at least 1,000", "between 1 and 2", "data no older than 2 days", "no rows")


def is_about_data(text: str) -> bool:
    """Whether it is about the age of the source, and not of a date in the result."""
    found = _AGE.fullmatch(text)
    return found is not None and found[1].lower() in ("data", "the data")


def evaluate(text: str, shown: Shown, rows: Sequence[Row]) -> Expectation:
    """`rows` are the whole result, and each must pass. A missing value never does."""
    if text.lower() == "no rows":
        return Expectation(
            text=text, met=not rows, found=f"{len(rows):,} {'row' if len(rows) == 1 else 'rows'}"
        )
    if found := _AGE.fullmatch(text):
        days = int(found[2]) * (7 if found[3].lower() == "week" else 1)
        dated = [at for at, one in enumerate(shown.answer.main.columns) if one.type in TEMPORAL]
        at = _column(shown, "" if is_about_data(text) else found[1], dated, "date")
        return _age(text, [row[at] for row in rows], days, date.fromisoformat(shown.answer.receipt.today))
    if found := _BETWEEN.fullmatch(text):
        bounds = [(_TESTS[">="], found.groups()[1:4]), (_TESTS["<="], found.groups()[4:7])]
    elif found := _COMPARISON.fullmatch(text):
        bounds = [(_TESTS[found[2].lower()], found.groups()[2:5])]
    else:
        raise ReportError(f"I cannot read the expectation '{text}'.", nearest_matches=_FORMS)
    figures = [at for at in shown.asked if shown.columns[at].is_figure]
    at = _column(shown, found[1] or shown.answer.ask.column or "", figures, "figure")
    values = [None if row[at] is None else Decimal(str(row[at])) for row in rows]
    if not any(one is not None for one in values):
        return Expectation(text=text, met=False, found=NO_VALUE)
    is_percent = any(percent for _, (_, _, percent) in bounds)
    power = _percent_power(shown, at, is_percent)
    limits = [(test, Decimal(sign + digits.replace(",", ""))) for test, (sign, digits, _) in bounds]
    failing = [
        row
        for row, one in enumerate(values)
        if one is None or one.is_nan() or not all(test(one.scaleb(power), limit) for test, limit in limits)
    ]
    if len(rows) > 1:
        return Expectation(text=text, met=not failing, found=f"{len(failing):,} of {len(rows):,} rows fail")
    cell = shown.cell(0, at)
    found_text = f"{show(float(rows[0][at]) * 10**power)}%" if is_percent and "%" not in cell else cell
    return Expectation(text=text, met=not failing, found=found_text)


def _column(shown: Shown, subject: str, fitting: list[int], noun: str) -> int:
    """The column that the subject names, or the only one that fits if the subject repeats the question."""
    words = set(re.findall(r"\w+", subject.casefold()))
    if len(fitting) == 1 and words <= set(re.findall(r"\w+", shown.answer.ask.question.casefold())):
        return fitting[0]
    if subject and (at := shown.column(subject)) in fitting:
        return at
    names = [shown.columns[at].name for at in fitting]
    message = (
        f"Begin the expectation with the name of its {noun}." if names else f"Its result holds no {noun}."
    )
    raise ReportError(message, nearest_matches=names)


def _percent_power(shown: Shown, at: int, is_percent: bool) -> int:
    """2 if a percentage is to be compared with a fraction. Whether 0.4 is 40% or 0.4% is never guessed."""
    column, rows = shown.columns[at], shown.answer.main.values
    row = next((row for row, one in enumerate(rows) if one[at]), 0)
    text = shown.cell(row, at)
    if not is_percent:
        if "%" in text:
            raise ReportError(f"The figure is shown as {text}, so write its expectation with % too.")
        return 0
    if "%" in text:
        return scale_of(text, rows[row][at]) or 0
    metrics = shown.answer.receipt.request.get("metrics", ())
    formula = next((one.get("formula") for one in metrics if one.get("name") == column.name), None) or {}
    if 100 in (formula.get("left"), formula.get("right")) and formula["op"] == "multiply":
        return 0
    if column.is_fraction or (formula.get("op") == "divide" and _is_share(formula)) or not rows[row][at]:
        return 2
    raise ReportError(f"I cannot tell what percentage {text} is. Add `format: 0.0%`, or leave out the %.")


def _is_share(formula: dict[str, Any]) -> bool:
    """Whether it divides a filtered figure by the same figure."""
    part, whole = formula["left"], formula["right"]
    if isinstance(part, dict) and part.get("formula", {}).get("op") == "coalesce":
        part = part["formula"]["left"]
    elif isinstance(part, dict) and part.get("op") == "coalesce":
        part = part["left"]
    if not (isinstance(part, dict) and isinstance(whole, dict)):
        return False
    return "filter" in part and all(part.get(key) == whole.get(key) for key in ("metric", "aggregation"))


def _age(text: str, cells: list[date | None], days: int, today: date) -> Expectation:
    dates = [one.date() if isinstance(one, datetime) else one for one in cells if one is not None]
    if not dates:
        return Expectation(text=text, met=False, found="no date")
    return Expectation(
        text=text, met=(today - max(dates)).days <= days, found=f"the latest date is {max(dates)}"
    )
