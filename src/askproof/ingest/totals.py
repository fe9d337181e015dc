"""Drops rows that are not data: empty ones, repeated headers, totals and footnotes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from askproof.ingest.cells import kind_of, shown
from askproof.ingest.infer_types import read_columns
from askproof.ingest.loaded import counted, quoted, setting
from askproof.ingest.profile import Conversion
from askproof.ingest.quote import literal, private_name
from askproof.ingest.row_labels import (
    AVERAGE,
    FOOTNOTE,
    LIKELY_TOTAL,
    ONLY_TOTAL,
    PAGE_NUMBER,
    STATISTIC,
    TOTAL,
)
from askproof.ingest.stage import StagedTable
from askproof.spec.ambiguity import Ambiguity, option
from askproof.spec.definitions import ReadOptions
from askproof.spec.schema import Remark

_FOOT_ROWS = 12
_SMALL_TABLE = 50_000
_MOST_TOTALS = 20_000
_TRIED_TOTALS = 100
_TOTAL_OR_RECORD = Ambiguity(
    "The last row is named like a total, but is not the sum of the rows above it. Is it a total?",
    (option("drop_totals_row"), option("keep_totals_row")),
)


@dataclass(frozen=True)
class _Row:
    id: int
    part: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    @property
    def label(self) -> str | None:
        return next((cell for cell in self.cells if re.search(TOTAL, cell)), None)

    @property
    def is_average(self) -> bool:
        return any(map(AVERAGE.fullmatch, self.cells))

    def __str__(self) -> str:
        return quoted(" | ".join(shown(cell) for cell in self.cells if cell))


def drop_other_rows(staged: StagedTable, options: ReadOptions) -> list[Remark]:
    if not staged.parts[0].may_have_footer:
        return []
    columns = [f"c{n}" for n in range(len(staged.names))]
    _delete(staged, " AND ".join(f"{column} IS NULL" for column in columns))
    if 0 not in staged.proved:
        # psql and Markdown draw a line under the header.
        _delete(
            staged,
            f"rowid = 0 AND regexp_full_match(concat({', '.join(columns)}), '[-+=: ]{{4,}}') AND c0 LIKE '%---%'",
        )
    notes = []
    if not staged.proved and len(columns) > 1:
        header = (f"lower(c{n}) = lower({literal(name)})" for n, name in enumerate(staged.names))
        if repeats := _delete(staged, " AND ".join(header)):
            notes.append(
                Remark("Rows that repeat the header are left out.", f"That is {counted(repeats, 'row')}.")
            )
    if notes:
        # A printed report repeats its header on each page, and numbers the pages.
        _delete(staged, f"regexp_full_match(concat_ws(' ', {', '.join(columns)}), {literal(PAGE_NUMBER)})")
    feet, size = _last_rows(staged)
    footnotes = [row for foot in feet for row in _footnotes(foot)]
    if footnotes:
        _delete(staged, f"rowid IN ({_ids(footnotes)})")
        found = f"That is {counted(len(footnotes), 'row')}, beginning {footnotes[0]}."
        notes.append(Remark("Notes below the table are not read as data.", found))
        feet, size = _last_rows(staged)
    if options.totals_row is not False and (rows := [row for foot in feet for row in _statistics(foot)]):
        _delete(staged, f"rowid IN ({_ids(rows)})")
        text = f"Statistics below the table are left out. To keep them, {setting('totals_row: false')}."
        notes.append(Remark(text, f"That is {counted(len(rows), 'row')}, beginning {rows[0]}."))
        feet, size = _last_rows(staged)
    return notes if options.totals_row is False else notes + _drop_totals(staged, feet, size, options)


def _delete(staged: StagedTable, condition: str) -> int:
    return int(staged.connection.execute(f"DELETE FROM {staged.table} WHERE {condition}").fetchall()[0][0])


def _ids(rows: Sequence[_Row]) -> str:
    return ", ".join(str(row.id) for row in rows)


def _fetch(staged: StagedTable, condition: str, most: int = _MOST_TOTALS) -> list[_Row]:
    cells = ", ".join(f"coalesce(c{n}::VARCHAR, '')" for n in range(len(staged.names)))
    query = f"SELECT rowid, {staged.part_sql}, {cells} FROM {staged.table} WHERE {condition} ORDER BY rowid"
    found = staged.connection.execute(f"{query} LIMIT {most + _FOOT_ROWS * len(staged.parts)}").fetchall()
    return [_Row(row[0], row[1], row[2:]) for row in found]


def _last_rows(staged: StagedTable) -> tuple[list[list[_Row]], int]:
    """The last rows of each part, and how many rows the table has."""
    run = staged.connection.execute
    ((last, count),) = run(f"SELECT max(rowid), count(*) FROM {staged.table}").fetchall()
    if len(staged.parts) == 1 and last == count - 1:  # No row was deleted, so the last ones need no search.
        ends = [(range(count)[-_FOOT_ROWS:], count)]
    else:
        query = f"SELECT max(rowid, {_FOOT_ROWS}), count(*) FROM {staged.table}"
        ends = run(query + (" GROUP BY part" if len(staged.parts) > 1 else "")).fetchall()
    ids = sorted(row for last, _ in ends for row in last or ())
    if not ids:
        return [], 0
    rows = _fetch(staged, f"rowid >= {ids[0]} AND rowid IN ({', '.join(map(str, ids))})")
    feet: dict[int, list[_Row]] = {}
    for row in rows:
        feet.setdefault(row.part, []).append(row)
    return list(feet.values()), sum(count for _, count in ends)


def _footnotes(foot: Sequence[_Row]) -> Sequence[_Row]:
    """Finds footnotes: lone text cells at the end of a table that cannot be sparse data rows."""
    if notes := _sign_offs(foot):
        return notes
    end = len(foot)
    while end and foot[end - 1].filled == [0] and kind_of(foot[end - 1].cells[0]) == "label":
        end -= 1
    if end == 0:
        return []
    above = foot[:end]
    after_total = above[-1].label is not None and ONLY_TOTAL.fullmatch(above[-1].label)
    under_values = (
        all(kind_of(row.cells[0]) != "label" for row in above if not row.label) and len(foot[0].cells) > 1
    )
    for at in range(end, len(foot)):
        text = foot[at].cells[0]
        if after_total or (under_values and " " in text) or (FOOTNOTE.match(text) and len(foot[0].cells) > 1):
            return foot[at:]
    return []


def _sign_offs(foot: Sequence[_Row]) -> Sequence[_Row]:
    """The last rows from a note on, such as `Prepared by | Finance`, if they are no sparse records."""
    for at, row in enumerate(foot[1:], 1):
        above, below = [one for one in foot[:at] if not one.label], foot[at:]
        if not above or any(kind_of(cell) == "number" for one in below for cell in one.cells):
            continue
        text, fewest = row.cells[row.filled[0]], min(len(one.filled) for one in above)
        has_figures = all("number" in map(kind_of, one.cells) for one in above)
        is_sparse = all(len(one.filled) < fewest for one in below)
        longest = max(one.cells[row.filled[0]].count(" ") for one in above)
        is_prose = len(above) > 1 and text.count(" ") > longest + 1 and _is_sentence(text)
        if (FOOTNOTE.match(text) and (is_sparse or has_figures)) or (is_prose and is_sparse and has_figures):
            return below
    return []


def _is_sentence(text: str) -> bool:
    """Unlike a name, it has mostly lower-case words."""
    return sum(word.islower() for word in text.split()) * 2 > len(text.split())


def _statistics(foot: Sequence[_Row]) -> Sequence[_Row]:
    """Last rows such as Min, Max and Count. One alone may be a record: Max is a name too."""
    rows = list(takewhile(lambda row: STATISTIC.fullmatch(row.cells[row.filled[0]].rstrip(":")), foot[::-1]))
    labels = {row.cells[row.filled[0]] for row in rows}
    others = [label for label in labels if not (ONLY_TOTAL.fullmatch(label) or AVERAGE.fullmatch(label))]
    return rows[::-1] if others and 1 < len(labels) == len(rows) < len(foot) - 1 else []


def _drop_totals(
    staged: StagedTable, feet: list[list[_Row]], size: int, options: ReadOptions
) -> list[Remark]:
    last = [foot[-1] for foot in feet]
    suspects = {foot[-1] for foot in feet if options.totals_row or _is_bare(foot)}
    suspects.update(row for foot in feet for row in foot[-2:] if row.is_average)
    labelled = [row for foot in feet for row in foot if row.label]
    is_thorough = size <= _SMALL_TABLE or bool(labelled) or _starts_with_subtotals(staged, options)
    suspects.update(labelled, _labelled(staged, TOTAL if is_thorough else LIKELY_TOTAL))
    if not is_thorough:
        suspects.update(row for row in _fetch(staged, "rowid = 0") if row.label)
    if not suspects:
        return []
    judge = _TotalsDetector(staged, sorted(suspects, key=lambda row: row.id), options)
    notes = []
    for row in judge.suspects:
        adds_up = judge.adds_up(row)
        if adds_up or (row in last and (options.totals_row or judge.is_set_apart(row))):
            judge.leave_out(row)
            if not adds_up and not options.totals_row and len(row.filled) > 1:
                notes.append(
                    Remark("The totals row does not equal the sum of the rows above it.", f"It reads {row}.")
                )
        elif (
            row.label
            and ONLY_TOTAL.fullmatch(row.label)
            and (row in last or judge.is_set_apart(row))
            and not notes
        ):
            text = "A row named like a total is kept as data, as it is not the sum of the rows above. "
            notes.append(
                Remark(
                    text + f"To leave the last row out, {setting('totals_row: true')}.",
                    f"It reads {row}.",
                    ambiguity=_TOTAL_OR_RECORD if row in last else None,
                )
            )
    if totals := judge.totals:
        staged.had_subtotals = len(totals) > len(feet)
        _delete(staged, f"rowid IN ({_ids(totals)})")
        text = (
            "Totals rows are left out, so that nothing counts twice. "
            f"To keep them, {setting('totals_row: false')}."
        )
        notes.insert(0, Remark(text, f"That is {counted(len(totals), 'row')}, ending with {totals[-1]}."))
    return notes


def _labelled(staged: StagedTable, pattern: str, most: int = _MOST_TOTALS) -> list[_Row]:
    texts = (n for n in range(len(staged.names)) if n not in staged.proved and n not in staged.without_totals)
    tests = [f"regexp_matches(c{n}, {literal(pattern)})" for n in texts]
    return _fetch(staged, " OR ".join(tests), most) if tests else []


def _starts_with_subtotals(staged: StagedTable, options: ReadOptions) -> bool:
    """Tells Total East from Total Wine by the first such rows, as judging them all is slow in a large table."""
    first = _labelled(staged, TOTAL, _TRIED_TOTALS)
    if not first:
        return False
    start = replace(staged, table=private_name())
    run = staged.connection.execute
    run(
        f"CREATE TEMP TABLE {start.table} AS FROM {staged.table} WHERE rowid <= {first[-1].id} ORDER BY rowid"
    )
    try:
        judge = _TotalsDetector(start, _labelled(start, TOTAL), options)
        return any(map(judge.adds_up, judge.suspects))
    finally:
        run(f"DROP TABLE {start.table}")


def _is_bare(foot: Sequence[_Row]) -> bool:
    """Whether the last row has only numbers, while every row above it has a label."""
    *above, last = foot
    return (
        len(above) > 1
        and all(kind_of(last.cells[column]) == "number" for column in last.filled)
        and any(
            not cell and all(kind_of(row.cells[column]) in ("label", "date") for row in above)
            for column, cell in enumerate(last.cells)
        )
    )


class _TotalsDetector:
    """Decides whether candidate rows are totals, by comparing them with the other rows."""

    def __init__(self, staged: StagedTable, suspects: list[_Row], options: ReadOptions) -> None:
        self.suspects = suspects
        self.totals: list[_Row] = []
        self._left_out: dict[int, list[float]] = {}
        self._places = {row.id: place for place, row in enumerate(suspects)}
        suspect = f"rowid IN ({_ids(suspects)})"
        others = f"(FROM {staged.table} WHERE NOT {suspect})"
        self._conversions = read_columns(staged, others, options)
        self._numeric = [n for n, conversion in enumerate(self._conversions) if conversion.kind == "number"]
        counts = ", ".join(f"count(c{n}) = count(*)" for n in range(len(staged.names)))
        self._always_filled = staged.connection.execute(f"SELECT {counts} FROM {others}").fetchall()[0]
        # With the suspects in, a column's spellings cover theirs too, unless one of them is its label.
        with_suspects = read_columns(staged, staged.table, options)
        values = [_number(with_suspects[n], self._conversions[n]) for n in self._numeric]
        # The last of the sums counts the rows.
        self._values, self._above, self._whole = _sums(staged, [*values, "1::DOUBLE"], suspect)

    def leave_out(self, row: _Row) -> None:
        own = self._values[self._places[row.id]]
        so_far = self._left_out.get(row.part, [0.0] * len(own))
        self._left_out[row.part] = [a + b for a, b in zip(so_far, own, strict=True)]
        self.totals.append(row)

    def adds_up(self, row: _Row) -> bool:
        """Whether the row holds the sums of its section, of its part so far, or of all other rows."""
        place = self._places[row.id]
        own = self._values[place]
        left_out = self._left_out.get(row.part, [0.0] * len(own))
        above = _minus(self._above[place], left_out)
        expected = [above, _minus(_minus(self._whole[place], left_out), own)]
        if self.totals and self.totals[-1].part == row.part:
            previous = self._places[self.totals[-1].id]
            expected.append(_minus(_minus(self._above[place], self._above[previous]), self._values[previous]))
        stated = [at for at, n in enumerate(self._numeric) if kind_of(row.cells[n]) == "number"]
        if row.is_average:
            # Average is also a rating, whose count may happen to be the mean of the other counts.
            unlikely = self.totals or self._has_gaps(row)
            means = [at for at in stated if unlikely or own[at] % 1]
            return above[-1] > 1 and any(abs(own[at] - above[at] / above[-1]) <= 0.00501 for at in means)
        # Where the row is plainly a total, one sum is enough: its other cells may be averages.
        if self.is_set_apart(row) or self._only_labels(row):
            telling = [at for at in stated if own[at]] or stated
            return any(sums[-1] and _close(own[at], sums[at]) for sums in expected for at in telling)
        fewest = 1 if self._has_gaps(row) and row.label else 2
        return any(own[at] for at in stated) and any(
            sums[-1] >= fewest and all(_close(own[at], sums[at]) for at in stated) for sums in expected
        )

    def is_set_apart(self, row: _Row) -> bool:
        """Whether a total's name stands among values, or beside gaps that no other row has."""
        if not row.label or not self._numeric:
            return False
        at = row.cells.index(row.label)
        if self._conversions[at].kind != "label":
            return True
        return self._has_gaps(row) and bool(ONLY_TOTAL.fullmatch(row.label))

    def _has_gaps(self, row: _Row) -> bool:
        return any(
            filled and not row.cells[n] and n not in self._numeric
            for n, filled in enumerate(self._always_filled)
        )

    def _only_labels(self, row: _Row) -> bool:
        others = [n for n in row.filled if n not in self._numeric and row.cells[n] != row.label]
        return not others and bool(ONLY_TOTAL.fullmatch(row.label or ""))


def _number(conversion: Conversion, otherwise: Conversion) -> str:
    return f"coalesce(({(conversion if conversion.kind == 'number' else otherwise).sql})::DOUBLE, 0)"


def _sums(staged: StagedTable, values: Sequence[str], suspect: str) -> tuple[list[list[float]], ...]:
    """For each suspect: its numbers, the sums of the rows above it in its part, and its part's sums."""
    part = f"PARTITION BY {staged.part_sql}"
    frames = (f"{part} ORDER BY rowid ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING", part)
    lists = [values, *([f"coalesce(sum({value}) OVER ({frame}), 0)" for value in values] for frame in frames)]
    columns = ", ".join(f"[{', '.join(items)}]" for items in lists)
    found = staged.connection.execute(
        f"SELECT * EXCLUDE (id, suspect) FROM (SELECT rowid AS id, {suspect} AS suspect, {columns} "
        f"FROM {staged.table}) "
        "WHERE suspect ORDER BY id"
    ).fetchall()
    return tuple(map(list, zip(*found, strict=True)))


def _minus(left: Sequence[float], right: Sequence[float]) -> list[float]:
    return [a - b for a, b in zip(left, right, strict=True)]


def _close(stated: float, expected: float) -> bool:
    """Whether a total matches a sum. A total of rounded figures may be a few cents off."""
    return abs(stated - expected) <= max(1e-9 * abs(expected), min(0.05, 1e-3 * abs(expected)))
