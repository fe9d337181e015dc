"""A sheet, or anything else that is held as rows of cells, and the tables in it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from askproof.ingest.blocks import Block, has_values, is_blank, split_tables
from askproof.ingest.cells import STORED_NUMBER, shown, tidy
from askproof.ingest.layout import HEAD_ROWS, find_layout
from askproof.ingest.loaded import counted, setting
from askproof.ingest.part import CellTags, Part, Row
from askproof.spec.definitions import ReadOptions
from askproof.spec.schema import Remark


@dataclass(frozen=True)
class Area:
    """The first and last row numbers and column positions of some cells."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass
class Grid:
    """`named` has the tables that the sheet declares, `hidden` its hidden rows, and `tags` what a cell's
    text does not show, such as the currency in its format.
    """

    label: str
    rows: list[Row]
    place: Callable[[int, int], str]
    notes: list[Remark] = field(default_factory=list)
    stores_numbers: bool = False
    usual_mark: str | None = None
    merged: list[Area] = field(default_factory=list)
    named: dict[str, Area] = field(default_factory=dict)
    hidden: frozenset[int] = frozenset()
    tags: CellTags = field(default_factory=dict)

    @property
    def is_empty(self) -> bool:
        return all(is_blank(cells) for _, cells in self.rows)

    def tables(self, options: ReadOptions) -> list[Block]:
        if len(self.named) > 1 and options.header_row is None:
            return [self._named_table(name, area) for name, area in self.named.items()]
        rows, notes = self.rows, []
        for area in self.named.values():
            below = [row for row in rows if row[0] > area.bottom and not is_blank(row[1])]
            width = area.right - area.left + 1
            if below and not any(has_values(row) or sum(map(bool, row[1])) * 2 > width for row in below):
                rows = [row for row in rows if row[0] <= area.bottom]
                notes.append(Remark("Notes below the table are not read as data."))
        tables = split_tables(self.label, rows, options)
        tables[0].notes += notes
        return tables

    def _named_table(self, name: str, area: Area) -> Block:
        """A declared table, with any rows that were typed right below it."""
        tops = {one.top for one in self.named.values() if one.left <= area.right and area.left <= one.right}
        rows: list[Row] = []
        for number, cells in self.rows:
            row = (number, cells[area.left : area.right + 1])
            if number > area.bottom and (number in tops or not has_values(row)):
                break
            if number >= area.top:
                rows.append(row)
        note = Remark(f"There are several tables in {self.label}. Each is a source of its own.")
        header = [shown(tidy(cell)) for _, cells in rows[:1] for cell in cells]
        return Block(rows[:1], rows[1:], header, area.left, name, [note])

    def part(self, block: Block, options: ReadOptions) -> Part:
        rows = block.head + block.body
        layout = find_layout(self.label, rows[: HEAD_ROWS + (options.header_row or 0)], options.header_row)
        body, notes = rows[layout.start :], self.notes + layout.notes + block.notes
        if self._fill_merged(body, block.left):
            text = f"In {self.label}, a label that is merged over several rows counts for each."
            notes.append(Remark(text))
        if hidden := sum(number in self.hidden for number, _ in body):
            verb, other = ("counted", "false") if options.hidden_rows else ("left out", "true")
            text = f"Rows that are hidden or filtered out in {self.label} are {verb}. To change that, "
            notes.append(
                Remark(f"{text}{setting(f'hidden_rows: {other}')}.", f"That is {counted(hidden, 'row')}.")
            )
            body = [row for row in body if options.hidden_rows or row[0] not in self.hidden]
        return Part(
            self.label,
            layout.names,
            lambda: iter(body),
            lambda row, position: self.place(row, block.left + position),
            notes,
            usual_mark=self.usual_mark,
            stores_numbers=self.stores_numbers,
            tags=self._tags_in(body, block.left),
        )

    def _tags_in(self, body: Iterable[Row], left: int) -> CellTags:
        numbers = {number for number, _ in body} if self.tags else set()
        return {
            (position - left, tag): own
            for (position, tag), rows in self.tags.items()
            if position >= left and (own := [row for row in rows if row in numbers])
        }

    def _fill_merged(self, body: list[Row], left: int) -> bool:
        """Fills merged cells. A merged number stays only in its first row, so that a sum counts it once."""
        places = {number: at for at, (number, _) in enumerate(body)} if self.merged else {}
        filled = False
        for area in self.merged:
            at, position = places.get(area.top), area.left - left
            if at is None or not 0 <= position < len(body[at][1]):
                continue
            label = body[at][1][position]
            if label and not label.startswith(STORED_NUMBER):
                for number, cells in body[at + 1 : at + 1 + area.bottom - area.top]:
                    if number <= area.bottom and position < len(cells):
                        cells[position], filled = label, True
        return filled
