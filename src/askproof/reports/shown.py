"""What a report shows of an answer. Building and verifying both work it out here, from the evidence alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, cached_property
from importlib import metadata

from askproof.analyst.outcome import Outcome
from askproof.present.charts.chart import Chart
from askproof.present.charts.columns import ChartColumn, read_columns
from askproof.reports.evidence import Answer, Table
from askproof.reports.source import ReportError
from askproof.spec.display import show_formatted
from askproof.spec.errors import AskproofError
from askproof.spec.notes import preview_sentence
from askproof.spec.values import Value

CHART_WIDTH = 680
# The renderer brings the first, so a chart is laid out alike on every machine. The next have its widths.
_FONT = "Liberation Sans, Arial, Helvetica, sans-serif"
NO_VALUE = "no value"
# How many letters of a table fit across a printed page.
_LINE = 92
_NUMBER = re.compile(r"(\d[\d,]*(?:\.\d+)?(?:e[-+]?\d+)?)\s?(%|[KMB]\b|bn|thousand|million|billion|万|亿)?")
_POWERS = {"K": 3, "thousand": 3, "万": 4, "M": 6, "million": 6, "亿": 8, "B": 9, "bn": 9, "billion": 9}
_PLANNERS = {
    "builtin": "Pinned by the offline planner",
    "model": "Pinned by a language model",
    "saved": "Pinned from a saved question",
    "exact_spec": "Pinned as a typed request",
}


@dataclass(frozen=True)
class Grid:
    """A table as text. `at` is its place among the answer's tables."""

    at: int
    table: Table
    columns: list[ChartColumn]

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return list(zip(*(one.texts for one in self.columns), strict=True))

    @property
    def filled(self) -> list[int]:
        """The columns that hold a value, or all if none does."""
        every = range(len(self.columns))
        return [at for at in every if any(cell is not None for cell in self.columns[at].cells)] or [*every]

    @property
    def parts(self) -> list[list[int]]:
        """A table too wide for a page is cut into several, each led by the columns that name a row."""
        filled = self.filled
        size = 1 if len(set(self.columns[filled[0]].texts)) == len(self.columns[0].texts) else 2
        lead, rest = filled[:size], filled[size:]
        widths = [max(*map(len, (*one.texts, *one.title.split(), ""))) for one in self.columns]
        parts = [[*lead]]
        for at in rest:
            if len(parts[-1]) > size and sum(min(widths[one], 24) + 3 for one in (*parts[-1], at)) > _LINE:
                parts.append([*lead])
            parts[-1].append(at)
        return parts


@dataclass(frozen=True)
class Shown:
    number: int
    answer: Answer

    @property
    def title(self) -> str:
        ask = self.answer.ask
        reading = next((text for kind, text in self.answer.notes if kind == "reading"), ask.question)
        title = ask.title or (reading.removesuffix(".") if ask.question.startswith("{") else ask.question)
        return title[:1].upper() + title[1:]

    @cached_property
    def outcome(self) -> Outcome:
        return self.answer.outcome()

    @cached_property
    def grids(self) -> list[Grid]:
        """Each table that holds rows, whole."""
        grids = []
        for at, table in enumerate(self.answer.tables):
            if table.rows:
                about = Outcome(status="ok", columns=table.columns) if at else self.outcome
                grids.append(Grid(at, table, read_columns(about, table.rows)))
        return grids

    @cached_property
    def columns(self) -> list[ChartColumn]:
        return read_columns(self.outcome, self.answer.main.rows)

    @property
    def asked(self) -> list[int]:
        """The columns, without the two that the planner adds to a rate to show what it divided."""
        names = [one.name for one in self.answer.main.columns]
        has_parts = names[-2:] == ["part", "total"] and len(names) > 2 and self.answer.by == "builtin"
        return list(range(len(names) - 2 * has_parts))

    def column(self, name: str) -> int:
        names = [one.name for one in self.answer.main.columns]
        spelt = [re.sub(r"[\s_]+", "", one).casefold() for one in (*names, name)]
        if spelt[-1] not in spelt[:-1]:
            raise ReportError(f"Its result has no column '{name}'.", nearest_matches=names)
        return spelt.index(spelt[-1])

    def cell(self, row: int, at: int) -> str:
        """In the report's own format, else as the answer's sentence gave it, else as in a table."""
        answer, column = self.answer, self.columns[at]
        value = answer.main.values[row][at]
        if value is None:
            return NO_VALUE
        if not column.is_figure:
            return column.texts[row]
        if answer.ask.format:
            return show_formatted(value, answer.ask.format)
        said = (
            one.text
            for one in answer.figures
            if [(cell.result, cell.row, cell.column) for cell in one.cells] == [(0, row, column.name)]
            if agrees(one.text, value) and is_negative(one.text) == (value < 0)
        )
        return next(said, column.texts[row])

    @cached_property
    def figure(self) -> str:
        """The text of a `{{ figure }}`: one cell, or a name with its figure."""
        ask, main = self.answer.ask, self.answer.main
        if main.total_rows > 1:
            raise ReportError(f"It gives {main.total_rows:,} rows, not one figure. Put it in an `ask` block.")
        if not main.rows:
            return NO_VALUE
        if ask.column or len(self.asked) == 1:
            return self.cell(0, self.column(ask.column) if ask.column else self.asked[0])
        if [self.columns[at].is_figure for at in self.asked] == [False, True]:
            return "{} ({})".format(*(self.cell(0, at) for at in self.asked))
        message = "It gives several columns. Name one, as in {{ question; column: NAME }}."
        raise ReportError(message, nearest_matches=[one.name for one in main.columns])

    @cached_property
    def chart(self) -> Chart | None:
        """None where no chart fits, or it would only repeat one figure."""
        ask, main = self.answer.ask, self.answer.main
        if ask.inline or not ask.chart:
            return None
        try:
            chart = self.outcome.chart(CHART_WIDTH)
        except AskproofError as error:
            if error.code != "no_chart":
                raise
            return None
        # The report gives the title and the cautions in its own text.
        chart.pop("title", None)
        chart["config"] = {**chart["config"], "font": _FONT}
        return None if chart["usermeta"]["kind"] == "number" and main.total_rows == 1 else chart

    @property
    def chart_notes(self) -> list[str]:
        """What the chart leaves out."""
        main, said = self.answer.main, {text for _, text in self.answer.notes}
        notes = [one for one in self.chart["usermeta"]["notes"] if one not in said] if self.chart else []
        return notes if main.is_whole or self.listed else [*notes, f"Of {main.total_rows:,} rows, the first."]

    @cached_property
    def svg(self) -> str | None:
        return self.chart.to_svg() if self.chart else None

    @cached_property
    def listed(self) -> Grid | None:
        """The table of an `ask` block. With no chart, it is there whatever the block says."""
        ask, main = self.answer.ask, self.answer.main
        if ask.inline or not main.rows or (ask.chart and not ask.table):
            return None
        columns = read_columns(self.outcome, main.rows[: ask.rows])
        for at in [self.column(ask.column)] if ask.column else self.asked:
            if ask.format and columns[at].is_figure:
                texts = [self.cell(row, at) for row in range(len(columns[at].cells))]
                columns[at] = replace(columns[at], texts=texts)
        return Grid(0, main, columns)

    @property
    def in_note(self) -> list[Grid]:
        """The rest of a figure's row, and an analysis's headline figures."""
        has_more = self.answer.ask.inline and len(self.answer.main.columns) > 1
        return [one for one in self.grids if one.table.name == "summary" or (has_more and not one.at)]

    @property
    def origin(self) -> str:
        answer = self.answer
        review = ", and a reviewer passed it" * (answer.trust == "verified")
        return f"{_PLANNERS[answer.by]} on {answer.pinned}{review}."

    def texts(self) -> dict[str, tuple[str, Value]]:
        """Each text that a page must show, with its value, by its place: answer, table, row and column."""
        number, answer = self.number, self.answer
        texts: dict[str, tuple[str, Value]] = {f"{number}.receipt": (answer.receipt.id, answer.receipt.id)}
        if answer.ask.inline:
            cells = (cell for row in answer.main.values for cell in row if agrees(self.figure, cell))
            texts[f"{number}"] = (self.figure, next(cells, self.figure))
        else:
            texts[f"{number}.sentence"] = (answer.sentence, answer.sentence)
        for grid in filter(None, (self.listed, *self.in_note)):
            values = grid.table.values
            for across in grid.filled:
                column = grid.columns[across]
                texts[f"{number}.{grid.at}.name.{across}"] = (column.title, None)
                for down, text in enumerate(column.texts):
                    texts[f"{number}.{grid.at}.{down}.{across}"] = (text, values[down][across])
        return texts


def figure_cautions(answers: Sequence[Shown]) -> dict[str, list[Shown]]:
    """Each caution about figures in the prose, once, with those figures. A block states its own."""
    cautions: dict[str, list[Shown]] = {}
    for shown in answers:
        if shown.answer.ask.inline and shown.answer.ask.written:
            for text in shown.answer.cautions:
                cautions.setdefault(text, []).append(shown)
    return cautions


def sentence_of(outcome: Outcome) -> str:
    """The answer without its definitions, which a report lists once, and without the size of its preview."""
    text = outcome.answer or ""
    for said in (
        preview_sentence(len(outcome.rows), outcome.total_rows or 0),
        *(note.text for note in outcome.notes if note.kind == "definition"),
    ):
        text = text.replace(said, "")
    return re.sub(r" {2,}", " ", text).strip()


def scale_of(text: str, value: Value) -> int | None:
    """The power of ten by which `text` shows the value, rounded and with either sign. None if it does not."""
    found = _NUMBER.search(text)
    if found is None or isinstance(value, bool) or not isinstance(value, int | float | Decimal):
        return None
    written, exact = Decimal(found[1].replace(",", "")), abs(Decimal(str(value)))
    half = Decimal("0.500001").scaleb(int(written.as_tuple().exponent))
    powers = (2, 0) if found[2] == "%" else (0, -_POWERS.get(found[2], 0))
    return next(
        (one for one in powers if exact.is_finite() and abs(exact.scaleb(one) - written) <= half), None
    )


def agrees(text: str, value: Value) -> bool:
    return scale_of(text, value) is not None


def is_negative(text: str) -> bool:
    return bool(re.match(r"\D*[-−]", text))


@cache
def renderer() -> str | None:
    """The version of the library that draws charts, if it is installed."""
    try:
        return metadata.version("vl-convert-python")
    except metadata.PackageNotFoundError:
        return None


def numbers_in(text: str) -> list[str]:
    return [found[1].rstrip(",") for found in _NUMBER.finditer(text)]
