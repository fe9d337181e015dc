"""Writes an answer's sentence from the result's own cells."""

from collections.abc import Sequence
from datetime import date

from askproof.engines.program import TIE_NOTE
from askproof.spec.calendar import MONTHS
from askproof.spec.display import show
from askproof.spec.plans import Key, Output, QueryPlan, Truncate
from askproof.spec.values import NUMERIC, Result, Row, Value

_NAMED_ROWS = 5
_MAX_LETTERS = 80


def write_answer(plan: QueryPlan, result: Result, previewed: int | None) -> str:
    """`previewed` is how many rows the outcome shows, if not all."""
    total = len(result.rows)
    lead = [] if previewed is None else [f"This is a preview of the first {previewed:,} of {total:,} rows."]
    tie = TIE_NOTE.format(limit=plan.limit)
    sentence = _Writer(plan).sentence(result.rows)
    return " ".join(
        [
            *lead,
            sentence[0].upper() + sentence[1:],
            *([tie] if tie in result.notes else []),
            *plan.wording.caveats,
        ]
    )


class _Writer:
    def __init__(self, plan: QueryPlan) -> None:
        self._plan = plan
        self._outputs = plan.shown
        self._keys = [at for at, one in enumerate(self._outputs) if isinstance(one.value, Key)]
        self._figures = [at for at in range(len(self._outputs)) if at not in self._keys]
        self._scope = f" {plan.wording.scope}" if plan.wording.scope else ""

    def sentence(self, rows: Sequence[Row]) -> str:
        if not rows:
            return f"No rows match{self._scope and ' the condition ' + self._scope.removeprefix(' where ')}."
        if self._plan.listing or not self._figures:
            return self._listed(rows)
        if not self._keys and len(rows) == 1:
            return "; ".join(self._figure(at, rows[0][at]) for at in self._figures) + "."
        return self._grouped(rows) if self._keys else self._listed(rows)

    def _cell(self, at: int, value: Value) -> str:
        output = self._outputs[at]
        if value is not None and output.is_fraction:
            return f"{value:,.1%}"
        if isinstance(value, date) and output.grain:
            return self._period(output, value)
        text = show(value, grouped=not self._plan.listing and at in self._figures)
        return text if len(text) <= _MAX_LETTERS else text[:_MAX_LETTERS] + "…"

    def _period(self, output: Output, start: date) -> str:
        key = self._plan.legs[0].keys[output.value.slot] if isinstance(output.value, Key) else output.value
        if output.grain == "month":
            return f"{MONTHS[start.month - 1].title()} {start.year}"
        if output.grain == "week" or (isinstance(key, Truncate) and key.first_month != 1):
            return f"the {output.grain} from {start}"
        if output.grain == "quarter":
            return f"Q{(start.month + 2) // 3} {start.year}"
        return str(start.year if output.grain == "year" else start)

    def _figure(self, at: int, value: Value) -> str:
        label = f"{self._outputs[at].label}{self._scope}"
        if value is None:
            return f"there is no value for the {label}"
        return f"the {label} is {self._cell(at, value)}"

    def _listed(self, rows: Sequence[Row]) -> str:
        if len(rows) == 1 and len(self._outputs) <= _NAMED_ROWS:
            cells = (
                f"the {one.label} is {self._cell(at, rows[0][at])}" for at, one in enumerate(self._outputs)
            )
            return f"One row{self._scope}: {'; '.join(cells)}."
        return f"{len(rows):,} {'row' if len(rows) == 1 else 'rows'}: {self._plan.wording.reading}."

    def _grouped(self, rows: Sequence[Row]) -> str:
        at = self._figures[0]
        groups = " and ".join(self._outputs[key].label for key in self._keys)
        head = f"{self._outputs[at].label} by {groups}{self._scope}"

        def named(row: Row) -> str:
            return (
                f"{' / '.join(self._cell(key, row[key]) for key in self._keys)} ({self._cell(at, row[at])})"
            )

        first = f", first {self._plan.limit}" if self._plan.limit and not self._plan.limit_per else ""
        if len(rows) <= _NAMED_ROWS:
            return f"{head}{first}: {', '.join(map(named, rows))}."
        valued = [row for row in rows if row[at] is not None and row[at] == row[at]]
        if self._outputs[at].value.type not in NUMERIC or not valued:
            return f"{head}: {len(rows):,} groups."
        ends = []
        for word, pick in (("highest", max), ("lowest", min)):
            row = pick(valued, key=lambda row: row[at])
            ties = sum(other[at] == row[at] for other in valued) - 1
            ends.append(f"the {word} is {named(row)}" + (f", tied with {ties:,} more" if ties else ""))
        among = "shown" if self._plan.limit or self._plan.having else "in all"
        return f"{head}: of {len(rows):,} groups {among}, {' and '.join(ends)}."
