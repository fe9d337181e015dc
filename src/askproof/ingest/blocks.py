"""Splits a sheet into its tables, and sets aside summaries and notes."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from askproof.ingest.cells import kind_of, shown, tidy
from askproof.ingest.layout import HEAD_ROWS, find_layout, heads_values, is_labels, kinds_below
from askproof.ingest.loaded import counted, quoted
from askproof.ingest.numbers import parse_number
from askproof.ingest.part import Row
from askproof.ingest.row_labels import FOOTNOTE, ONLY_TOTAL, STATISTIC, SUMMARY_TITLE, TOTAL
from askproof.spec.definitions import ReadOptions
from askproof.spec.schema import Remark

_PAGE = re.compile(r"(?i)\b(page|seite|página|pagina) [0-9]+|\bcont(inued|'d|\.)")


@dataclass
class Block:
    """One table. `head` is its header with what stands above it, and `left` its first column's position."""

    head: list[Row]
    body: list[Row]
    header: list[str]
    left: int = 0
    title: str = ""
    notes: list[Remark] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [name.casefold() for name in self.header if name]

    @property
    def kinds(self) -> list[str]:
        return _kinds(self.body, len(self.header))


def split_tables(label: str, rows: Sequence[Row], options: ReadOptions) -> list[Block]:
    """The tables in reading order. The first has the notes on all that was set aside."""
    first, *beside = _side_by_side(rows) if options.header_row is None else [(0, rows)]
    main, *others = _stacked(label, *first, options)
    for left, own in beside:
        others += _stacked(label, left, own, options)
    if others and _summarises(main, others[0]):
        others[0].notes.append(_set_aside("A summary", label, main.head + main.body))
        main, *others = others
    tables = [main]
    for other in others:
        if other.body and not _is_summary(main, other.title, other.body):
            tables.append(other)
        else:
            main.notes.append(_set_aside("A summary", label, other.head + other.body))
    if len(tables) > 1:
        for table in tables:
            table.notes.append(Remark(f"There are several tables in {label}. Each is a source of its own."))
    return tables


def is_blank(cells: Sequence[str]) -> bool:
    return not (cells and cells[0][-1:].isalnum()) and not any(map(tidy, cells))


def _filled(row: Row) -> list[str]:
    return [shown(cell) for cell in map(tidy, row[1]) if cell]


def _padded(rows: Sequence[Row], width: int) -> list[list[str]]:
    return [([tidy(cell) for cell in cells] + [""] * width)[:width] for _, cells in rows]


def _kinds(rows: Sequence[Row], width: int) -> list[str]:
    return kinds_below([[""] * width, *_padded(rows[:12], width)], 0)


def has_values(row: Row) -> bool:
    return any(kind_of(tidy(cell)) in ("number", "date", "boolean") for cell in row[1])


def _side_by_side(rows: Sequence[Row]) -> list[tuple[int, Sequence[Row]]]:
    """Cuts at each empty column that has a table of its own to its right, and is no mere spacer."""
    used = sorted({at for _, cells in rows[:HEAD_ROWS] for at, cell in enumerate(cells) if cell})
    starts = [at for before, at in pairwise(used) if at > before + 1]
    starts = [at for at in starts if not any(len(cells) >= at and cells[at - 1] for _, cells in rows)]
    cuts = [0]
    for start, end in pairwise([*starts, None]):
        assert start is not None
        if _stands_apart(_columns(rows, cuts[-1], start), _columns(rows, start, end)):
            cuts.append(start)
    if len(cuts) == 1:
        return [(0, rows)]
    return [(start or 0, _columns(rows, start, end)) for start, end in pairwise([*cuts, None])]


def _columns(rows: Sequence[Row], start: int | None, end: int | None) -> list[Row]:
    return [(number, cells[start:end]) for number, cells in rows]


def _stands_apart(left: Sequence[Row], right: Sequence[Row]) -> bool:
    ours, theirs = ([row for row in side if sum(map(bool, row[1])) > 1] for side in (left, right))
    if len(ours) < 2 or not theirs:
        return False
    if all(STATISTIC.match(_filled(row)[0]) and has_values(row) for row in theirs[:HEAD_ROWS]):
        return True
    if not {"label", "date"} & set(_kinds(theirs[1:], len(theirs[0][1]))):
        return False
    if set(_filled(ours[0])) & set(_filled(theirs[0])):
        return True
    unbroken = theirs[-1][0] - theirs[0][0] + 1 == len(theirs)
    if not unbroken or has_values(theirs[0]) or not all(map(has_values, theirs[1:HEAD_ROWS])):
        return False
    # Columns that are filled for the first rows only may still belong to those rows.
    return (
        ours[0][0] != theirs[0][0]
        or theirs[-1][0] > ours[-1][0] + 1
        or (len(theirs) < len(ours) and _sums_match(ours[1:], theirs[1:]))
    )


def _stacked(label: str, left: int, rows: Sequence[Row], options: ReadOptions) -> list[Block]:
    top = next((at for at, (_, cells) in enumerate(rows) if not is_blank(cells)), 0)
    layout = find_layout(label, rows[top : top + HEAD_ROWS + (options.header_row or 0)], options.header_row)
    header = [name or "" for name in layout.names]
    head, runs = list(rows[top : top + layout.start]), _runs(rows[top + layout.start :], header)
    tables = [Block(head, next(runs, []), header, left, _title(head[:-1]))]
    above: list[Row] = []
    for run in runs:
        table = tables[-1]
        lone = next((at for at, row in enumerate(run) if not _is_title(row, table)), len(run))
        above, run = above + run[:lone], run[lone:]
        if not run:
            continue
        title = _title(above)
        header = [shown(tidy(cell)) for cell in run[0][1]]
        new = Block([*above, run[0]], run[1:], header, left, title)
        if new.names == table.names and (not title or title == table.title or _PAGE.search(title)):
            table.body += run
        elif _starts_table(table, new):
            tables.append(new)
        elif options.totals_row is not False and _is_summary(table, title, run, headless=True):
            table.notes.append(_set_aside("A summary", label, above + run))
        elif _are_notes(table, run):
            table.notes.append(_set_aside("A note", label, above + run))
        else:
            table.body += above + run
        above = []
    if above and _are_notes(tables[-1], above):
        text = "Notes below the table are not read as data."
        tables[-1].notes.append(Remark(text, _extent(above)))
    else:
        tables[-1].body += above
    return tables


def _runs(rows: Sequence[Row], header: Sequence[str]) -> Iterator[list[Row]]:
    """Rows are parted by an empty row, or by a title over a summary or over the header again."""
    run: list[Row] = []
    for row, following in zip(rows, [*rows[1:], (0, [])], strict=False):
        cells = row[1]
        blank = is_blank(cells)
        is_lone = not blank and len(header) > 1 and cells.count("") == len(cells) - 1
        if run and (blank or (is_lone and _is_divider(_filled(row)[0], following, header))):
            yield run
            run = []
        if not blank:
            run.append(row)
    if run:
        yield run


def _is_divider(title: str, following: Row, header: Sequence[str]) -> bool:
    is_summary = SUMMARY_TITLE.search(title) and not ONLY_TOTAL.fullmatch(title)
    return bool(is_summary) or _filled(following) == [name for name in header if name]


def _is_title(row: Row, table: Block) -> bool:
    return len(table.names) > 1 and len(_filled(row)) == 1 and not has_values(row)


def _title(rows: Sequence[Row]) -> str:
    return next((cells[0].rstrip(": ") for cells in map(_filled, rows[::-1]) if len(cells) == 1), "")


def _starts_table(table: Block, new: Block) -> bool:
    width = max(len(table.header), len(new.header))
    rows = _padded([new.head[-1], *new.body[:12]], width)
    if new.names == table.names:
        return True
    if not new.body or not is_labels(rows[0]) or FOOTNOTE.match(new.names[0]):
        return False
    ours, theirs = _kinds(table.body, width), kinds_below(rows, 0)
    if not heads_values(rows, 0):
        # A table of words alone shows itself by having words where the table above has numbers.
        clash = any(a in ("number", "date") and b == "label" for a, b in zip(ours, theirs, strict=True))
        return clash and all(len(_filled(row)) == len(new.names) for row in new.body)
    # A row such as `Bolt, tbd` after an empty row is no header.
    alike = all(a == b or "empty" in (a, b) for a, b in zip(ours, theirs, strict=True))
    alike = alike and len(new.names) == len(table.names)
    return not alike or bool(new.title or set(new.names) & set(table.names))


def _is_summary(table: Block, title: str, rows: Sequence[Row], *, headless: bool = False) -> bool:
    labels = [cells[0] for cells in map(_filled, rows[:HEAD_ROWS]) if cells]
    totals = [bool(re.search(TOTAL, label)) for label in labels]
    if headless and all(totals) and not title:
        return False  # Totals rows are checked against their sums later.
    has_gaps = all(len(_filled(row)) < len(table.names) for row in rows[:HEAD_ROWS])
    if len(labels) > 1 and all(map(STATISTIC.match, labels)) and (has_gaps or any(totals) or not headless):
        return True
    if SUMMARY_TITLE.search(title) and (has_gaps or _sums_match(table.body, rows)):
        return True
    return has_gaps and 1 < len(rows) < len(table.body) and _sums_match(table.body, rows)


def _summarises(first: Block, second: Block) -> bool:
    is_smaller = len(first.body) < len(second.body) and len(first.names) < len(second.names)
    return is_smaller and _sums_match(second.body, first.body)


def _sums_match(rows: Sequence[Row], others: Sequence[Row]) -> bool:
    theirs = _sums(others)
    return any(math.isclose(ours, one, abs_tol=0.011) for ours in _sums(rows) if ours for one in theirs)


def _sums(rows: Sequence[Row]) -> list[float]:
    """Each column's sum under either decimal mark, without totals rows."""
    sums: dict[tuple[int, str], float] = {}
    for row in rows:
        if any(re.search(TOTAL, cell) for cell in _filled(row)[:2]):
            continue
        for at, cell in enumerate(row[1]):
            if number := parse_number(shown(tidy(cell))):
                for mark, (whole, fraction) in number.digits.items():
                    sums[at, mark] = sums.get((at, mark), 0) + float(f"{number.sign}0{whole}.{fraction}")
    return list(sums.values())


def _are_notes(table: Block, rows: Sequence[Row]) -> bool:
    """Whether rows that an empty row sets apart are prose, not records with missing values."""
    if len(table.names) < 2 or len(rows) > HEAD_ROWS:
        return False
    if all(FOOTNOTE.match(_filled(row)[0]) and len(_filled(row)) <= 2 for row in rows):
        return True
    if any(map(has_values, rows)):
        return False
    fewest = min((len(_filled(row)) for row in table.body[-HEAD_ROWS:]), default=0)
    is_prose = FOOTNOTE.match(_filled(rows[0])[0]) or any(_filled(row)[0].count(" ") > 2 for row in rows)
    return bool(is_prose) and all(len(_filled(row)) < fewest for row in rows)


def _extent(rows: Sequence[Row]) -> str:
    filled = [cells for cells in map(_filled, rows) if cells]
    return f"That is {counted(len(filled), 'row')}, beginning {quoted(' | '.join(filled[0]))}."


def _set_aside(what: str, label: str, rows: Sequence[Row]) -> Remark:
    return Remark(f"{what} that stands apart from the table in {label} is not read as data.", _extent(rows))
