"""An answer's result as the page shows it: its sentence, its picture and a page of its table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from askproof import AskproofError, Outcome
from askproof.interfaces.web.datasets import Dataset, table_of
from askproof.interfaces.web.records import Turn
from askproof.interfaces.web.wording import for_page
from askproof.present.charts.columns import ChartColumn, read_columns, typed_request
from askproof.spec.notes import preview_sentence
from askproof.spec.outcome import Cell
from askproof.spec.values import Row, to_json

PAGE_ROWS = 25
MAX_TILES = 4


def sentence_parts(outcome: Outcome) -> Iterator[tuple[str, int | None]]:
    """The answer in pieces. A piece that is a figure from cells comes with its place in `figures`."""
    text, end = outcome.answer or "", 0

    def plain(piece: str) -> str:
        # Definitions are shown below the chart, and the table pages through every row.
        for line in (
            *definitions(outcome),
            preview_sentence(len(outcome.rows), outcome.total_rows or 0) + " ",
        ):
            piece = piece.replace(line, "")
        for line in outcome.assumptions:
            piece = piece.replace(line, for_page(line))
        return piece

    for at, figure in sorted(enumerate(outcome.figures), key=lambda pair: pair[1].start):
        if figure.cells and figure.start >= end and text.startswith(figure.text, figure.start):
            yield from ((plain(text[end : figure.start]), None), (figure.text, at))
            end = figure.start + len(figure.text)
    yield plain(text[end:]).rstrip(), None


def definitions(outcome: Outcome) -> list[str]:
    return [
        note.text
        for note in outcome.notes
        if note.kind == "definition" and note.text in (outcome.answer or "")
    ]


def has_rows_behind(outcome: Outcome) -> bool:
    request = typed_request(outcome)
    return bool(request and request.source_name and not request.fields and request.all_metrics)


def tiles(outcome: Outcome) -> list[tuple[str, str]] | None:
    """For a result of one row, what to show large and its caption. A name leads its amounts."""
    request = typed_request(outcome)
    if outcome.total_rows != 1 or outcome.supporting or (request and request.fields):
        return None
    columns = [one for one in read_columns(outcome, outcome.rows) if one.cells[0] is not None]
    figures, labels = [one for one in columns if one.is_figure], [one for one in columns if not one.is_figure]
    if len(figures) > MAX_TILES or len(labels) > MAX_TILES:
        return []
    if labels and figures:
        return [
            (
                " / ".join(one.texts[0] for one in labels),
                "; ".join(f"{one.title} {one.texts[0]}" for one in figures),
            )
        ]
    return [(one.texts[0], one.title) for one in figures]


@dataclass(frozen=True)
class Picture:
    """`rows` gives the result's rows by the description of their marks."""

    svg: str = ""
    heading: str = ""
    kind: str = ""
    kinds: Sequence[str] = ()
    notes: Sequence[str] = ()
    rows: dict[str, list[int]] = field(default_factory=dict)


def picture(outcome: Outcome, width: int, kind: str | None) -> Picture | None:
    try:
        chart = outcome.chart(width, kind)
    except AskproofError as error:
        if error.code != "no_chart":
            raise
        return None
    about = chart["usermeta"]
    # The page shows the answer above the chart, and the notes as text that wraps.
    chart.pop("title", None)
    chart["background"] = "transparent"
    rows: dict[str, list[int]] = {}
    for datum in _data(chart) if has_rows_behind(outcome) else ():
        if datum["row"] not in rows.setdefault(datum["about"], []):
            rows[datum["about"]].append(datum["row"])
    notes = [one for one in about["notes"] if one not in (outcome.answer or "")]
    return Picture(chart.to_svg(), about["shows"], about["kind"], about["kinds"], notes, rows)


def _data(spec: Any) -> Iterator[dict[str, Any]]:
    if isinstance(spec, dict) and {"about", "row"} <= spec.keys():
        yield spec
    elif isinstance(spec, dict | list):
        for part in spec.values() if isinstance(spec, dict) else spec:
            yield from _data(part)


@dataclass(frozen=True)
class TablePage:
    """`rows` are the places of its rows in the result, and `marked` the cells that a figure comes from."""

    table: int
    columns: Sequence[ChartColumn]
    rows: Sequence[int]
    start: int
    total: int
    sort: int | None
    descending: bool
    marked: Sequence[Cell]

    def is_marked(self, row: int, column: str) -> bool:
        return any(one.column == column and one.row in (row, None) for one in self.marked)


def table_page(
    dataset: Dataset,
    turn: Turn,
    table: int = 0,
    start: int = 0,
    sort: int | None = None,
    descending: bool = False,
    marked: Sequence[Cell] = (),
) -> TablePage:
    """With `marked` cells, the page has their rows, wherever those are."""
    outcome = table_of(turn, table)
    total = outcome.total_rows or 0
    start = max(0, min(start, total - 1)) // PAGE_ROWS * PAGE_ROWS
    places: Sequence[int] = range(start, min(start + PAGE_ROWS, total))
    wanted = sorted({one.row for one in marked if one.row is not None and one.row < total})
    if wanted and wanted[-1] not in places:
        places = wanted[:PAGE_ROWS]
    if sort is not None and sort < len(outcome.columns):
        whole = dataset.whole(turn, table).whole_rows()
        places = _order(whole, sort, descending)[start : start + PAGE_ROWS]
        rows = [list(map(to_json, whole[at])) for at in places]
    elif not places or places[-1] < len(outcome.rows):
        rows = [outcome.rows[at] for at in places]
    else:
        stored = dataset.analyst.result(outcome.result_id or "", places[0], places[-1] - places[0] + 1)
        rest = stored.rows or [
            list(map(to_json, row))
            for row in dataset.whole(turn, table).whole_rows()[places[0] : places[-1] + 1]
        ]
        rows = [rest[at - places[0]] for at in places]
    return TablePage(table, read_columns(outcome, rows), places, start, total, sort, descending, marked)


def _order(rows: Sequence[Row], column: int, descending: bool) -> list[int]:
    """Empty cells come last either way. Text sorts with no regard to case."""
    cells: list[Any] = [row[column] for row in rows]
    keys = [str(one).casefold() if isinstance(one, str | list | tuple | dict) else one for one in cells]
    filled = [at for at, one in enumerate(cells) if one is not None and one == one]
    empty = [at for at, one in enumerate(cells) if one is None or one != one]
    return [*sorted(filled, key=keys.__getitem__, reverse=descending), *empty]
