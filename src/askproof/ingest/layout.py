"""Finds the header among a file's first rows, and names the columns."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from askproof.ingest.cells import kind_of, shown, tidy
from askproof.ingest.loaded import counted, quoted, setting
from askproof.ingest.numbers import UNITS, is_currency, parse_number
from askproof.ingest.part import Row
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark

HEAD_ROWS = 100
_YEAR_MONTH = re.compile(r"20[0-9]{2}(0[1-9]|1[0-2])")
_ROWS_AS_EVIDENCE = 10


@dataclass(frozen=True)
class HeaderLayout:
    """The column names found in a file. `start` is the number of rows before the data."""

    names: list[str | None]
    start: int
    notes: list[Remark]


def find_layout(label: str, head: Sequence[Row], header_row: int | None) -> HeaderLayout:
    rows = [[tidy(cell) for cell in cells] for _, cells in head]
    if not any(map(any, rows)):
        raise SourceError(f"{label} is empty: it has no header and no rows. Save or export it again.")
    width = max(position + 1 for row in rows for position, cell in enumerate(row) if cell)
    rows = [(row + [""] * width)[:width] for row in rows]
    if header_row == 0:
        return HeaderLayout([None] * width, 0, [])
    at = _find_header(rows) if header_row is None else _given_header(label, head, header_row)
    notes = [] if header_row else _skipped(label, rows[:at])
    if header_row is None and _is_data(rows, at):
        text = f"{label} seems to have no header, so its columns are numbered. If it has one, "
        return HeaderLayout(
            [None] * width, at, [*notes, Remark(text + setting(f"header_row: {head[at][0]}") + ".")]
        )
    names = _with_groups(rows[at - 1], rows[at]) if at else rows[at]
    start = at + 1
    if _is_units(rows, start):
        units = ", ".join(
            f"{shown(name)}: {unit}" for name, unit in zip(names, rows[start], strict=True) if unit
        )
        notes.append(
            Remark(f"The row of units below the header of {label} is not data.", f"It says {units}.")
        )
        start += 1
    # A cell beyond the header's last is a fault in its row, such as a separator without quotes.
    names = names[: len(head[at][1])]
    return HeaderLayout(
        [" ".join(shown(name).split()) if "\n" in name else shown(name) or None for name in names],
        start,
        notes,
    )


def _given_header(label: str, head: Sequence[Row], header_row: int) -> int:
    for at, (number, cells) in enumerate(head):
        if number == header_row and any(map(tidy, cells)):
            return at
    raise SourceError(f"`header_row` is {header_row}, but {label} has no header there. Rows count from 1.")


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def _find_header(rows: Sequence[Sequence[str]]) -> int:
    """Finds the header: the first row, unless a later one heads a table and the rows above it do not."""
    best, *later = (at for at, row in enumerate(rows) if any(row))
    widest = _filled(rows[best])
    for at in later:
        filled = _filled(rows[at])
        if filled > widest:
            best = at if _heads_wider_table(rows, best, at, widest) else best
        elif filled == widest and _is_details(rows, best, at) and is_labels(rows[at]):
            best = at
        widest = max(widest, filled)
    return best


def _heads_wider_table(rows: Sequence[Sequence[str]], first: int, at: int, widest: int) -> bool:
    apart = not any(rows[at - 1])
    if widest == 1 and (rows[first][0] or apart):
        return is_labels(rows[at]) or _filled(rows[at]) > 2
    if not is_labels(rows[at]) or not (apart or heads_values(rows, at)):
        return False
    between = [row for row in rows[first + 1 : at] if _filled(row) > 1]
    if not between or rows[first][0].endswith(":"):
        return True
    # A row with a remark in a spare column is wider too, but the rows below it are not.
    used = sum(kind != "empty" for kind in kinds_below(rows, at))
    return used > widest and not _is_table(rows[first], between)


def _is_table(header: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    uniform = all(len(set(map(kind_of, column)) - {"empty"}) <= 1 for column in zip(*body, strict=True))
    return len(body) > 1 and uniform and heads_values([header, *body], 0)


def _is_details(rows: Sequence[Sequence[str]], first: int, at: int) -> bool:
    """Whether rows as wide as the table below them are comments, or pairs such as `Exported: today`."""
    above = list(filter(any, rows[first:at]))
    if all(row[0].endswith(":") or row[0].startswith("# ") for row in above):
        return not any(rows[at - 1]) or heads_values(rows, at)
    if any(rows[at - 1]) or len(above) > _ROWS_AS_EVIDENCE or any(_filled(row) != 2 for row in above):
        return False
    differs = kinds_below(rows[:at], first) != kinds_below(rows, at)
    return differs and heads_values(rows, at) and not _is_table(above[0], above[1:])


def is_labels(row: Sequence[str]) -> bool:
    """Whether a row could be a header: words, or a run of years, numbers or dates as in a pivot table."""
    numbers = [shown(cell) for cell in row if kind_of(cell) == "number"]
    kinds = Counter(map(kind_of, row))
    if not numbers:
        return kinds["date"] != 1 and kinds["label"] + kinds["date"] > 0
    if not all(number.isdecimal() for number in numbers):
        return False
    steps = {int(right) - int(left) for left, right in pairwise(numbers)}
    if len(numbers) > 2 and all(map(_YEAR_MONTH.fullmatch, numbers)):
        return True
    if all(1900 <= int(number) <= 2100 for number in numbers):
        return len(numbers) > 1 or kinds["label"] > 0
    return len(numbers) > 2 and steps == {1}


def kinds_below(rows: Sequence[Sequence[str]], at: int) -> list[str]:
    """The most common kind of cell in each column of the following rows."""
    below = [row for row in rows[at + 1 :] if any(row)][:_ROWS_AS_EVIDENCE]
    kinds = []
    for position in range(len(rows[at])):
        found = Counter(kind for row in below if (kind := kind_of(row[position])) != "empty")
        kinds.append(max(found, key=lambda kind: (found[kind], kind != "label"), default="empty"))
    return kinds


def heads_values(rows: Sequence[Sequence[str]], at: int) -> bool:
    """Whether a cell of this row is of another kind than the numbers or dates below it."""
    if sum(bool(_YEAR_MONTH.fullmatch(shown(cell))) for cell in rows[at]) > 2 and is_labels(rows[at]):
        return True
    for position, below in enumerate(kinds_below(rows, at)):
        cell = rows[at][position]
        if below not in ("empty", "label") and kind_of(cell) not in ("empty", below):
            return True
        styles = {_style(row[position]) for row in rows[at + 1 :][:3]}
        if below == "number" and _style(cell) and _style(cell) not in styles:
            return True
    return False


def _style(cell: str) -> str:
    """What sets a number apart as a likely heading: being a year, or having a unit as in `30 days`."""
    if re.fullmatch(r"(19|20)[0-9]{2}", shown(cell)):
        return "year"
    number = parse_number(cell)
    return number.unit if number and number.unit in UNITS else ""


def _is_data(rows: Sequence[Sequence[str]], at: int) -> bool:
    if not any(kind_of(cell) in ("number", "date") for cell in rows[at]) or heads_values(rows, at):
        return False
    # pandas heads unnamed columns 0, 1, 2.
    return len(rows[at]) < 2 or [shown(cell) for cell in rows[at]] != [str(n) for n in range(len(rows[at]))]


def _is_units(rows: Sequence[Sequence[str]], at: int) -> bool:
    if at >= len(rows):
        return False
    cells = [(cell, below) for cell, below in zip(rows[at], kinds_below(rows, at), strict=True) if cell]
    return any(below == "number" for _, below in cells) and all(
        cell in UNITS or cell in ("%", "-") or is_currency(cell) or re.fullmatch(r"[(\[][^0-9]+[)\]]", cell)
        for cell, _ in cells
    )


def _with_groups(above: Sequence[str], header: Sequence[str]) -> list[str]:
    """Names that repeat are told apart by the group names over them, as in `2024 Q1` and `2025 Q1`."""
    repeats = Counter(header)
    names, group = [], ""
    for upper, name in zip(above, header, strict=True):
        group = shown(upper) or group
        grouped = name and repeats[name] > 1 and _filled(above) > 1
        names.append(f"{group} {shown(name)}".strip() if grouped else name)
    return names


def _skipped(label: str, rows: Sequence[Sequence[str]]) -> list[Remark]:
    titles = [" ".join(shown(cell) for cell in row if cell) for row in rows if any(row)]
    if not titles:
        return []
    text = (
        f"What stands above the header of {label} is not read as data. "
        f"To start elsewhere, {setting('header_row')}."
    )
    return [Remark(text, f"It is {counted(len(titles), 'row')}, beginning {quoted(titles[0])}.")]


def unique_names(names: Sequence[str | None]) -> tuple[list[str], dict[str, Remark]]:
    """Makes column names unique, ignoring case, with a note for each name that was generated."""
    written = {name.casefold() for name in names if name}
    taken: set[str] = set()
    settled, notes = [], {}
    for position, name in enumerate(names, 1):
        stem = final = name or f"column_{position}"
        copy = 1
        while final.casefold() in taken or (final != name and final.casefold() in written):
            copy += 1
            final = f"{stem}_{copy}"
        if final != name:
            cause = f"repeats the name '{name}'" if name else "has no name"
            notes[final] = Remark(f"Column {position} {cause}, so it is called '{final}'.")
        taken.add(final.casefold())
        settled.append(final)
    return settled, notes
