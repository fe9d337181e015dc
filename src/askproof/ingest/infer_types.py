"""Decides what each staged column of text holds."""

import re
from collections.abc import Sequence
from dataclasses import replace

from askproof.ingest.cells import MEASURE_NAME, Kind, kind_of, shown
from askproof.ingest.date_columns import may_be_date_number, read_date_numbers, read_dates
from askproof.ingest.loaded import counted, setting
from askproof.ingest.number_columns import Marks, marks_shown, read_numbers, spellings_of
from askproof.ingest.profile import Column, Group, Reading, cells_in, profile
from askproof.ingest.stage import Staged
from askproof.spec.definitions import ReadOptions
from askproof.spec.schema import Remark

_CODE_NAME = re.compile(
    r"\b(id|code|no|nr|num|number|key|ref|sku|zip|postcode|postal|phone|invoice|account|version|size)\W*$|#$"
)
_CODE_SHAPE = re.compile(r"(?=.*9)[9A-Za-z][9A-Za-z/_.-]*")
_MOST_STRAYS = 2


def read_columns(staged: Staged, rows: str, options: ReadOptions) -> list[Reading]:
    columns = {n: profile(staged, n, rows) for n in range(len(staged.names)) if n not in staged.proved}
    types = {name.casefold(): type_ for name, type_ in options.types.items()}
    kinds = {n: _kind(column, types.get(column.name.casefold())) for n, column in columns.items()}
    marks = marks_shown(
        s for n, column in columns.items() if kinds[n] == "number" for s in spellings_of(column.groups)
    )
    if any(guess.mark for guess in staged.proved.values()):
        marks = {part: {".", *marks.get(part, ())} for part in range(len(staged.parts))}
    return [
        _read(columns[n], kinds[n], types.get(name.casefold()), marks, options)
        if n in columns
        else Reading(f"c{n}", "number" if staged.proved[n].is_number else "date")
        for n, name in enumerate(staged.names)
    ]


def _kind(column: Column, given: str | None) -> Kind:
    """What at least half of the cells are, or `label`."""
    if given:
        return "number" if given == "number" else "date" if given == "date" else "label"
    groups = [group for group in column.groups if group.kind != "empty"]
    if groups and all(group.kind == "boolean" for group in groups):
        return "boolean"
    for kind in ("date", "number"):
        fitting = [group for group in groups if group.kind == kind]
        if fitting and cells_in(fitting) * 2 >= cells_in(groups):
            others = [group for group in groups if group.kind != kind]
            return "label" if kind == "number" and _are_codes(column.name, fitting, others) else kind
    return "label"


def _are_codes(name: str, numbers: Sequence[Group], others: Sequence[Group]) -> bool:
    """Whether cells that look like numbers are identifiers, which may hold anything."""
    words = _words(name)
    spellings = spellings_of(numbers)
    if not spellings:
        return bool(others)  # Nan is a name too.
    if any(spelling.low.is_padded for spelling in spellings):
        return True
    if any(re.fullmatch(r"\+[9 ]{9,}", group.shape) for group in numbers):
        return True
    if not others or (MEASURE_NAME.search(words) and not _CODE_NAME.search(words)):
        return False
    if not all(shown(group.shape).isdigit() for group in numbers):
        return bool(_CODE_NAME.search(words))
    many = cells_in(others) > max(_MOST_STRAYS, cells_in(numbers) // 4)
    return (
        many
        or bool(_CODE_NAME.search(words))
        or any(_CODE_SHAPE.fullmatch(group.shape) for group in others if group.kind == "label")
    )


def _read(column: Column, kind: Kind, given: str | None, marks: Marks, options: ReadOptions) -> Reading:
    if kind == "label":
        return column.as_text() if given or _has_cells(column) else _read_empty(column)
    groups = [group for group in column.groups if group.kind != "empty"]
    as_dates = kind == "date" or (not given and may_be_date_number(column.name))
    reading = None
    if as_dates and groups and all(group.kind == "number" for group in groups):
        reading = read_date_numbers(column, groups, forced=bool(given))
    if reading is None:
        if strays := [group for group in groups if group.kind != kind]:
            first = strays[0]
            cell = first.low if kind_of(first.low) != kind else first.high
            return column.stray(kind, first.part, cell, cells_in(strays))
        if not groups:
            return _without_values(column, kind)
        if kind == "number":
            reading = read_numbers(column, groups, options.decimal, marks, forced=bool(given))
        elif kind == "date":
            reading = read_dates(column, groups, options.date_order)
        else:
            reading = Reading(f"try_cast({column.cell} AS BOOLEAN)", "boolean")
    return reading if reading.kind == "label" else replace(reading, notes=reading.notes + _blanks(column))


def _has_cells(column: Column) -> bool:
    query = f"SELECT 1 FROM {column.rows} WHERE {column.cell} IS NOT NULL LIMIT 1"
    return bool(column.groups or column.staged.connection.execute(query).fetchall())


def _read_empty(column: Column) -> Reading:
    """Only its name can say what an empty column is for, so that an empty export still answers."""
    part, name = column.staged.parts[0], _words(column.name)
    type_ = (
        "DATE" if may_be_date_number(column.name) else "BIGINT" if MEASURE_NAME.search(name) else "VARCHAR"
    )
    text = f"'{column.name}' is empty."
    if part.stores_numbers and part.by_hand:
        text += " If it holds formulas, open the workbook and save it, to store their results."
    return Reading(f"NULL::{type_}", "empty", (Remark(text),))


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def _without_values(column: Column, kind: Kind) -> Reading:
    """A column that was given a type, and is either empty or plainly text."""
    query = (
        f"SELECT {column.staged.part_sql}, {column.cell} FROM {column.rows} WHERE {column.cell} IS NOT "
        "NULL LIMIT 200"
    )
    for part, cell in column.staged.connection.execute(query).fetchall():
        if kind_of(cell) == "label":
            return column.stray(kind, part, cell, 1)
    return Reading("NULL::BIGINT" if kind == "number" else "NULL::DATE", kind)


def _blanks(column: Column) -> tuple[Remark, ...]:
    groups = [group for group in column.groups if group.kind == "empty"]
    if not groups:
        return ()
    text = (
        f"In '{column.name}', marks for a missing value count as empty. "
        f"To keep them, {setting(column.types('text'))}."
    )
    found = (
        f"That is {counted(cells_in(groups), 'cell')}, such as "
        f"{column.example(groups[0].part, groups[0].low)}."
    )
    return (Remark(text, found),)
