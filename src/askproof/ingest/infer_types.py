"""Infers the type of each staged column of text."""

import re
from collections.abc import Sequence
from dataclasses import replace

from askproof.ingest.cells import CODE_NAME, MEASURE_NAME, PLACEHOLDER, Kind, kind_of, shown
from askproof.ingest.date_columns import order_note, read_date_numbers, read_dates
from askproof.ingest.dates import is_date_name
from askproof.ingest.fast_path import TypeGuess
from askproof.ingest.loaded import counted, name_words, setting
from askproof.ingest.number_columns import Marks, marks_shown, number_groups, read_numbers
from askproof.ingest.profile import ColumnProfile, Conversion, ShapeGroup, cells_in, profile
from askproof.ingest.stage import StagedTable
from askproof.spec.definitions import ReadOptions
from askproof.spec.schema import Remark

_CODE_SHAPE = re.compile(r"(?=.*9)[9A-Za-z][9A-Za-z/_.-]*")
_MOST_STRAYS = 2


def read_columns(staged: StagedTable, rows: str, options: ReadOptions) -> list[Conversion]:
    columns = {n: profile(staged, n, rows) for n in range(len(staged.names)) if n not in staged.proved}
    types = {name.casefold(): type_ for name, type_ in options.types.items()}
    kinds = {n: _kind(column, types.get(column.name.casefold())) for n, column in columns.items()}
    marks = marks_shown(
        s for n, column in columns.items() if kinds[n] == "number" for s in number_groups(column.groups)
    )
    if proved := {guess.mark for guess in staged.proved.values() if guess.mark}:
        marks = {part: {*proved, *marks.get(part, ())} for part in range(len(staged.parts))}
    return [
        _read(columns[n], kinds[n], types.get(name.casefold()), marks, options)
        if n in columns
        else _as_proved(n, name, staged.proved[n])
        for n, name in enumerate(staged.names)
    ]


def _as_proved(number: int, name: str, guess: TypeGuess) -> Conversion:
    notes = (order_note(name, [guess.order]),) if guess.order else ()
    return Conversion(f"c{number}", "number" if guess.is_number else "date", notes)


def _kind(column: ColumnProfile, given: str | None) -> Kind:
    """The kind of at least half of the cells, or else `label`."""
    if given:
        return "number" if given == "number" else "date" if given == "date" else "label"
    groups = [group for group in column.groups if group.kind != "empty"]
    if groups and all(group.kind == "boolean" for group in groups):
        return "boolean"
    # However many cells are broken, the column is still one of numbers or dates.
    others = [group for group in groups if not PLACEHOLDER.fullmatch(group.low)]
    if groups and not others and all(group.low.startswith("#") for group in groups):
        return "number"
    if all(group.kind != "label" for group in others) and not CODE_NAME.search(name_words(column.name)):
        groups = others
    for kind in ("date", "number"):
        fitting = [group for group in groups if group.kind == kind]
        if fitting and cells_in(fitting) * 2 >= cells_in(groups):
            others = [group for group in groups if group.kind != kind]
            return "label" if kind == "number" and _are_codes(column.name, fitting, others) else kind
    return "label"


def _are_codes(name: str, numbers: Sequence[ShapeGroup], others: Sequence[ShapeGroup]) -> bool:
    """Whether cells that look like numbers are identifiers, which may hold anything."""
    words = name_words(name)
    spellings = number_groups(numbers)
    if not spellings:
        return bool(others)  # Nan is a name too.
    if any(spelling.low.is_padded for spelling in spellings):
        return True
    if any(re.fullmatch(r"\+[9 ]{9,}", group.shape) for group in numbers):
        return True
    if not others or (MEASURE_NAME.search(words) and not CODE_NAME.search(words)):
        return False
    if not all(shown(group.shape).isdigit() for group in numbers):
        return bool(CODE_NAME.search(words))
    many = cells_in(others) > max(_MOST_STRAYS, cells_in(numbers) // 4)
    return (
        many
        or bool(CODE_NAME.search(words))
        or any(_CODE_SHAPE.fullmatch(group.shape) for group in others if group.kind == "label")
    )


def _read(
    column: ColumnProfile, kind: Kind, given: str | None, marks: Marks, options: ReadOptions
) -> Conversion:
    if kind == "label":
        return column.as_text() if given or _has_cells(column) else _read_empty(column)
    groups = [group for group in column.groups if group.kind != "empty"]
    as_dates = kind == "date" or (not given and is_date_name(column.name))
    conversion = None
    if as_dates and groups and all(group.kind == "number" for group in groups):
        conversion = read_date_numbers(column, groups, forced=bool(given))
    if conversion is None:
        if strays := [group for group in groups if group.kind != kind]:
            first = strays[0]
            cell = first.low if kind_of(first.low) != kind else first.high
            return column.stray(kind, first.part, cell, cells_in(strays), column.cells_of(strays))
        if not groups:
            return _without_values(column, kind)
        if kind == "number":
            conversion = read_numbers(column, groups, options.decimal, marks, forced=bool(given))
        elif kind == "date":
            conversion = read_dates(column, groups, options)
        else:
            conversion = Conversion(f"try_cast({column.cell} AS BOOLEAN)", "boolean")
    return (
        conversion
        if conversion.kind == "label"
        else replace(conversion, notes=conversion.notes + _blanks(column))
    )


def _has_cells(column: ColumnProfile) -> bool:
    query = f"SELECT 1 FROM {column.rows} WHERE {column.cell} IS NOT NULL LIMIT 1"
    return bool(column.groups or column.staged.connection.execute(query).fetchall())


def _read_empty(column: ColumnProfile) -> Conversion:
    """Types an empty column by its name, so that an empty export can still be queried."""
    part, name = column.staged.parts[0], name_words(column.name)
    type_ = "DATE" if is_date_name(column.name) else "BIGINT" if MEASURE_NAME.search(name) else "VARCHAR"
    text = f"'{column.name}' is empty."
    if part.stores_numbers and part.may_have_footer:
        text += " If it holds formulas, open the workbook and save it, to store their results."
    return Conversion(f"NULL::{type_}", "empty", (Remark(text),))


def _without_values(column: ColumnProfile, kind: Kind) -> Conversion:
    """Converts a column that was given a type, but is empty or plain text."""
    query = (
        f"SELECT {column.staged.part_sql}, {column.cell} FROM {column.rows} WHERE {column.cell} IS NOT "
        "NULL LIMIT 200"
    )
    for part, cell in column.staged.connection.execute(query).fetchall():
        if kind_of(cell) == "label":
            return column.stray(kind, part, cell, 1)
    return Conversion("NULL::BIGINT" if kind == "number" else "NULL::DATE", kind)


def _blanks(column: ColumnProfile) -> tuple[Remark, ...]:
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
