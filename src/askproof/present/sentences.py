"""Writes an answer's sentence from the result, and links each figure in it to its cell."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from askproof.spec.calendar import MONTHS
from askproof.spec.display import shorten, show, show_formatted
from askproof.spec.notes import PREVIEW, caveats, tie_note
from askproof.spec.outcome import Cell, Derivation, Figure
from askproof.spec.plans import Key, Output, QueryPlan, Truncate
from askproof.spec.values import NUMERIC, ArrowRows, Result, Row, Value

_NAMED_ROWS = 5
_MAX_LETTERS = 80


@dataclass(frozen=True, slots=True)
class _Number:
    text: str
    derivation: Derivation
    cells: tuple[Cell, ...] = ()


_Parts = Iterator[str | _Number]


def write_answer(plan: QueryPlan, result: Result, previewed: int | None) -> str:
    """The answer's sentence. `previewed` is how many rows the outcome shows, if not all."""
    return linked_answer(plan, result, previewed)[0]


def linked_answer(plan: QueryPlan, result: Result, previewed: int | None) -> tuple[str, tuple[Figure, ...]]:
    """The answer, and the figures in it that come from the result."""
    lead: list[str | _Number] = []
    if previewed is not None:
        before, between, after = f"{PREVIEW} ".split("{}")
        lead = [before, _count(previewed), between, _count(len(result.rows)), after]
    first, *rest = _SentenceWriter(plan, result.rows).sentence()
    text, figures = "", []
    for part in (*lead, first[:1].upper() + first[1:] if isinstance(first, str) else first, *rest):
        if isinstance(part, _Number):
            figures.append(
                Figure(text=part.text, start=len(text), derivation=part.derivation, cells=part.cells)
            )
        text += part if isinstance(part, str) else part.text
    tie = tie_note(plan.limit)
    notes = [*[tie] * (tie in result.notes), *plan.wording.notes]
    return " ".join([text, *caveats(notes)]), tuple(figures)


def _count(rows: int) -> _Number:
    return _Number(f"{rows:,}", "count")


def _joined(separator: str, items: Iterable[Iterable[str | _Number]]) -> _Parts:
    for at, item in enumerate(items):
        if at:
            yield separator
        yield from item


class _SentenceWriter:
    def __init__(self, plan: QueryPlan, rows: Sequence[Row]) -> None:
        self._plan = plan
        self._rows = rows
        self._outputs = plan.shown
        self._keys = [at for at, one in enumerate(self._outputs) if isinstance(one.value, Key)]
        self._figures = [at for at in range(len(self._outputs)) if at not in self._keys]
        self._scope = f" {plan.wording.scope}" if plan.wording.scope else ""

    def sentence(self) -> _Parts:
        listed = self._plan.listing or not self._figures
        if not self._rows:
            yield f"No rows match{self._scope and ' the condition ' + self._scope.removeprefix(' where ')}"
        elif self._keys and not listed:
            yield from self._grouped()
        elif len(self._rows) == 1 and not listed:
            yield from _joined("; ", map(self._figure, self._figures))
        else:
            yield from self._listed()
        yield "."

    def _cell(self, row: int, at: int) -> str | _Number:
        output, value = self._outputs[at], self._rows[row][at]
        text = self._text(at, value)
        if value is None or output.value.type not in NUMERIC:
            return text
        return _Number(text, "cell", (Cell(result=0, row=row, column=output.name),))

    def _text(self, at: int, value: Value) -> str:
        output = self._outputs[at]
        if value is not None and output.is_fraction:
            return f"{value:,.1%}"
        if isinstance(value, date) and output.grain:
            return self._period(output, value)
        if value is not None and output.format and output.value.type in NUMERIC:
            return show_formatted(value, output.format)
        text = show(value, grouped=not self._plan.listing and at in self._figures)
        return shorten(text, _MAX_LETTERS) + (f" {output.unit}" if output.unit and value is not None else "")

    def _period(self, output: Output, start: date) -> str:
        key = self._plan.legs[0].keys[output.value.slot] if isinstance(output.value, Key) else output.value
        if output.grain == "month":
            return f"{MONTHS[start.month - 1].title()} {start.year}"
        if output.grain == "week" or (isinstance(key, Truncate) and key.first_month != 1):
            return f"the {output.grain} from {start}"
        if output.grain == "quarter":
            return f"Q{(start.month + 2) // 3} {start.year}"
        return str(start.year if output.grain == "year" else start)

    def _figure(self, at: int) -> _Parts:
        label = f"{self._outputs[at].label}{self._scope}"
        if self._rows[0][at] is None:
            yield f"there is no value for the {label}"
        else:
            yield from (f"the {label} is ", self._cell(0, at))

    def _listed(self) -> _Parts:
        size = len(self._rows)
        if size == 1 and len(self._outputs) <= _NAMED_ROWS:
            yield f"One row{self._scope}: "
            cells = ((f"the {one.label} is ", self._cell(0, at)) for at, one in enumerate(self._outputs))
            yield from _joined("; ", cells)
        else:
            yield from (_count(size), f" {'row' if size == 1 else 'rows'}: {self._plan.wording.reading}")

    def _named(self, row: int) -> _Parts:
        yield " / ".join(self._text(key, self._rows[row][key]) for key in self._keys)
        yield from (" (", self._cell(row, self._figures[0]), ")")

    def _extremes(self, at: int) -> list[tuple[int, int]]:
        """The first row that holds the highest number and how many do; then the same for the lowest."""
        if isinstance(self._rows, ArrowRows):
            from askproof.spec.arrow import extremes

            return extremes(self._rows.table.column(at))
        cells = [row[at] for row in self._rows]
        valued = [cell for cell in cells if cell is not None and cell == cell]
        return [(cells.index(end), valued.count(end)) for end in (max(valued), min(valued))] if valued else []

    def _grouped(self) -> _Parts:
        plan, at, size = self._plan, self._figures[0], len(self._rows)
        groups = " and ".join(self._outputs[key].label for key in self._keys)
        yield f"{self._outputs[at].label} by {groups}{self._scope}"
        if size <= _NAMED_ROWS:
            yield f", first {plan.limit}: " if plan.limit and not plan.limit_per else ": "
            yield from _joined(", ", map(self._named, range(size)))
            return
        ends = self._extremes(at) if self._outputs[at].value.type in NUMERIC else []
        if not ends:
            yield from (": ", _count(size), " groups")
            return
        yield from (": of ", _count(size), f" groups {'shown' if plan.limit or plan.having else 'in all'}")
        for words, (row, count) in zip((", the highest is ", " and the lowest is "), ends, strict=True):
            yield words
            yield from self._named(row)
            if ties := count - 1:
                yield from (", tied with ", _count(ties), " more")
