"""Profiles a column of text by grouping its cells by shape: `12.50` and `34.99` have the shape `99.99`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from askproof.ingest.cells import PLACEHOLDER, STORED_NUMBER, Kind, kind_of, shown
from askproof.ingest.loaded import counted, quoted, setting
from askproof.ingest.quote import literal, literals
from askproof.ingest.stage import StagedTable
from askproof.spec.ambiguity import Ambiguity, option
from askproof.spec.schema import Remark

_MAX_SHAPES = 5000
_TEXT_SAMPLE = 200
_MOST_OFFERED = 8


@dataclass(frozen=True)
class ShapeGroup:
    """The cells of one shape in one part. The lowest shows any leading zero, the highest the most digits."""

    part: int
    shape: str
    low: str
    high: str
    count: int

    @property
    def kind(self) -> Kind:
        kind = kind_of(self.low)
        return kind if kind == kind_of(self.high) else "label"


@dataclass(frozen=True)
class Conversion:
    """The SQL that converts a column's text to values. It gives null for a cell that it cannot read."""

    sql: str
    kind: Kind = "label"
    notes: tuple[Remark, ...] = ()
    problem: Remark | None = None


@dataclass(frozen=True)
class ColumnProfile:
    """A staged column and its shapes. `rows` is the staged table or a subset. Plain text has no `groups`."""

    staged: StagedTable
    number: int
    rows: str
    groups: Sequence[ShapeGroup]

    @property
    def name(self) -> str:
        return self.staged.names[self.number]

    @property
    def cell(self) -> str:
        return f"c{self.number}"

    @property
    def text(self) -> str:
        """The cell as it was written."""
        marked = self.number in self.staged.rewritten or any(
            part.stores_numbers for part in self.staged.parts
        )
        return f"ltrim({self.cell}, '{STORED_NUMBER}')" if marked else self.cell

    def as_text(self, problem: Remark | None = None) -> Conversion:
        return Conversion(self.text, problem=problem)

    def example(self, part: int, cell: str) -> str:
        return f"{quoted(shown(cell))} at {self.staged.find(part, self.number, cell)}"

    def types(self, kind: str) -> str:
        """The setting that gives this column a type."""
        name = (
            self.name if re.fullmatch(r"[^\W\d]\w*", self.name) else "'" + self.name.replace("'", "''") + "'"
        )
        return f"types: {{{name}: {kind}}}"

    def stray(self, among: str, part: int, cell: str, count: int, texts: Sequence[str] = ()) -> Conversion:
        """`texts` are all the different cells that are in the way, if they are known."""
        texts = [shown(text) for text in texts or [cell] * (count == 1)]
        question = (
            f"'{self.name}' holds {among}s, but also {' and '.join(map(quoted, texts))}. Treat as empty?"
        )
        is_few = 0 < len(texts) <= _MOST_OFFERED
        return self.as_text(
            Remark(
                f"'{self.name}' holds {among}s, but also text that is no {among}. Correct the file, or "
                f"{setting('null_values')} (a list of texts to count as empty), or "
                f"`{self.types('text')}`.",
                f"Found {self.example(part, cell)}"
                + (f", and {counted(count - 1, 'more such cell')}." if count > 1 else "."),
                of_dates=among == "date",
                of_numbers=among == "number",
                ambiguity=Ambiguity(question, (option("empty", values=texts),)) if is_few else None,
            )
        )

    def cells_of(self, groups: Sequence[ShapeGroup]) -> list[str]:
        """The different cells in these groups, or enough of them to show that they are many."""
        shapes = literals(group.shape for group in groups[: _MOST_OFFERED + 1])
        query = f"SELECT DISTINCT {self.cell} FROM {self.rows} WHERE {shape_sql(self.cell)} IN ({shapes})"
        found = self.staged.connection.execute(f"{query} ORDER BY 1 LIMIT {_MOST_OFFERED + 1}").fetchall()
        return [cell for (cell,) in found]

    def by_group(self, choices: Iterable[tuple[ShapeGroup, str]]) -> str:
        """SQL that reads each cell in the way chosen for its group."""
        ways = defaultdict(list)
        for group, sql in choices:
            ways[sql].append(f"{group.part}:{group.shape}")
        if len(ways) == 1:
            return next(iter(ways))
        key = f"{self.staged.part_sql} || ':' || {shape_sql(self.cell)}"
        *rare, usual = sorted(ways, key=lambda sql: len(ways[sql]))
        branches = " ".join(f"WHEN {key} IN ({literals(ways[sql])}) THEN {sql}" for sql in rare)
        return f"CASE {branches} ELSE {usual} END"


def shape_sql(cell: str) -> str:
    # Nine replacements take half the time of one translate().
    for digit in "012345678":
        cell = f"replace({cell}, {literal(digit)}, '9')"
    return cell


def profile(staged: StagedTable, number: int, rows: str) -> ColumnProfile:
    cell, run = f"c{number}", staged.connection.execute
    sample = run(f"SELECT {cell} FROM {rows} WHERE {cell} IS NOT NULL LIMIT {_TEXT_SAMPLE}").fetchall()
    # So many words make the column text whatever follows, and text is never misread.
    counts = Counter(text for (text,) in sample)
    words = (text for text in counts if kind_of(text) == "label" and not PLACEHOLDER.fullmatch(text))
    if sum(map(counts.__getitem__, words)) > _TEXT_SAMPLE * 3 // 4:
        return ColumnProfile(staged, number, rows, ())
    most = _MAX_SHAPES * len(staged.parts)
    found = run(
        f"SELECT part, {shape_sql('cell')} AS shape, min(cell), max(cell), sum(cells) "
        f"FROM (SELECT {staged.part_sql} AS part, {cell} AS cell, count(*) AS cells FROM {rows} "
        f"WHERE {cell} IS NOT NULL GROUP BY ALL) GROUP BY ALL ORDER BY part, shape LIMIT {most}"
    ).fetchall()
    return ColumnProfile(
        staged, number, rows, [ShapeGroup(*row) for row in found] if len(found) < most else ()
    )


def cells_in(groups: Iterable[ShapeGroup]) -> int:
    return sum(group.count for group in groups)
