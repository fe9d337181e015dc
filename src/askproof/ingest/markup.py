"""Reads the HTML tables, and the XML of Excel 2003, that many programs export under the name `.xls`."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path

from askproof.ingest.cells import STORED_NUMBER
from askproof.ingest.encoding import find_encoding
from askproof.ingest.grid import Area, Grid
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError

_MOST_COLUMNS = 1000


@dataclass
class _Table:
    rows: list[list[str]] = field(default_factory=list)
    merged: list[Area] = field(default_factory=list)
    # The last row that a cell from above covers, by column.
    covered: dict[int, int] = field(default_factory=dict)
    open_cell: int | None = None


class _Tables(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.finished: list[_Table] = []
        self.open: list[_Table] = []
        self._is_silent = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.rpartition(":")[2]
        given = {name.rpartition(":")[2]: value or "" for name, value in attrs}
        if tag == "table":
            self.open.append(_Table())
        elif tag in ("script", "style", "comment"):
            self._is_silent = True
        elif self.open and tag in ("tr", "row"):
            self.open[-1].rows.append([])
            self.open[-1].open_cell = None
        elif self.open and self.open[-1].rows and tag in ("td", "th", "cell"):
            _start_cell(self.open[-1], given)
        elif tag == "data" and given.get("type") == "Number":
            self.handle_data(STORED_NUMBER)
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag in ("script", "style", "comment"):
            self._is_silent = False
        elif self.open and tag == "table":
            self.finished.append(self.open.pop())
        elif self.open and tag in ("td", "th", "cell"):
            self.open[-1].open_cell = None

    def handle_data(self, data: str) -> None:
        if self.open and not self._is_silent and (at := self.open[-1].open_cell) is not None:
            self.open[-1].rows[-1][at] += data


def _start_cell(table: _Table, given: dict[str, str]) -> None:
    def number(name: str, default: int) -> int:
        return min(int(given[name]), _MOST_COLUMNS) if given.get(name, "").isdecimal() else default

    cells, row = table.rows[-1], len(table.rows)
    while table.covered.get(len(cells), 0) >= row or len(cells) < number("index", 0) - 1:
        cells.append("")
    table.open_cell = at = len(cells)
    cells += [""] * max(1, number("colspan", number("mergeacross", 0) + 1))
    if (down := number("rowspan", number("mergedown", 0) + 1) - 1) > 0:
        table.covered.update(dict.fromkeys(range(at, len(cells)), row + down))
        table.merged.append(Area(row, at, row + down, len(cells) - 1))


def read_markup(path: Path, options: ReadOptions) -> Grid:
    """All the file's tables, one below the other with an empty row between."""
    encoding, notes = find_encoding(path, options.encoding)
    parser = _Tables()
    parser.feed(path.read_text(encoding))
    parser.close()
    if parser.open or not parser.finished:
        raise SourceError(f"{path.name} is a web page with no whole table in it. Export it again.")
    rows: list[list[str]] = []
    merged = []
    for table in parser.finished:
        merged += [
            Area(one.top + len(rows), one.left, one.bottom + len(rows), one.right) for one in table.merged
        ]
        rows += [*table.rows, []]
    width = max(map(len, rows))
    cells = ([" ".join(cell.split()) for cell in row] + [""] * (width - len(row)) for row in rows)
    return Grid(
        path.name,
        list(enumerate(cells, 1)),
        lambda row, _: f"{path.name}, row {row}",
        notes,
        stores_numbers=True,
        merged=merged,
    )
