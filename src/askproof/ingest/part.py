"""A part is one file or sheet of a table, read as rows of text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from askproof.ingest.cells import tidy
from askproof.ingest.encoding import UTF8
from askproof.spec.schema import Remark

# A row's line, row or record number, counted from 1, and its cells.
Row = tuple[int, list[str]]
# The rows that have a tag, by column position and tag. Any tag but these two is a currency.
CellTags = dict[tuple[int, str], list[int]]
DURATION, UNCALCULATED = "duration", "uncalculated"


@dataclass(frozen=True)
class CsvFile:
    """A delimited file that DuckDB can read as it stands, once it is plain UTF-8."""

    path: Path
    delimiter: str
    skip: int
    width: int
    encoding: str = UTF8


@dataclass(frozen=True)
class ArrowRows:
    """An Arrow table with the columns f0, f1 and so on. `types` has the SQL type of those that hold numbers."""

    table: Any
    types: dict[int, str]


@dataclass
class Part:
    """One file or sheet. Each call of `rows` starts again at the first data row.

    `names` has None for a column without a header, and `place` words a row number and column position.
    `usual_mark` is the decimal mark that the format implies. `may_have_footer` says that the layout may be a
    person's, with totals and footnotes.
    """

    label: str
    names: list[str | None]
    rows: Callable[[], Iterator[Row]]
    place: Callable[[int, int], str]
    notes: list[Remark] = field(default_factory=list)
    usual_mark: str | None = None
    may_have_footer: bool = True
    stores_numbers: bool = False
    direct: CsvFile | ArrowRows | None = None
    tags: CellTags = field(default_factory=dict)

    def find(self, position: int, cell: str) -> str:
        """Where a column first holds this cell."""
        for number, cells in self.rows():
            if position < len(cells) and tidy(cells[position]) == cell:
                return self.place(number, position)
        return self.label
