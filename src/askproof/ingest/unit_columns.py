"""Moves the currencies or units that a column mixes into a column of their own, where the settings ask for it."""

from collections.abc import Mapping

from askproof.ingest.cells import shown
from askproof.ingest.loaded import by_name, setting
from askproof.ingest.numbers import is_currency, parse_number
from askproof.ingest.part import DURATION, UNCALCULATED
from askproof.ingest.stage import StagedTable
from askproof.spec.ambiguity import Ambiguity, option
from askproof.spec.definitions import ReadOptions
from askproof.spec.schema import Remark


def offer_to_split(name: str, kinds: str) -> tuple[str, Ambiguity]:
    """The setting that splits a column, and the question that leads to it."""
    question = f"'{name}' mixes {kinds}, which cannot be added or compared. Keep them apart?"
    return setting(f"split_units: {{{name}: true}}"), Ambiguity(
        question, (option("split_units", field=name),)
    )


def split_units(staged: StagedTable, options: ReadOptions) -> None:
    """No row may have been deleted yet, since a sheet's formats go by the rows' places."""
    for column, name in enumerate(list(staged.names)):
        if not by_name(options.split_units, name):
            continue
        query = f"SELECT rowid, c{column}::VARCHAR FROM {staged.table} WHERE c{column} IS NOT NULL"
        cells = dict(staged.connection.execute(query).fetchall())
        written = {row: number.unit for row, cell in cells.items() if (number := parse_number(shown(cell)))}
        units = _formats(staged, column) | {row: unit for row, unit in written.items() if unit}
        kind = "currency" if all(map(is_currency, units.values())) else "unit"
        added = staged.add_column(f"{name} {kind}")
        staged.connection.execute(
            f"UPDATE {staged.table} SET c{added} = unit FROM (SELECT unnest(?) AS id, unnest(?) AS unit) "
            f"WHERE {staged.table}.rowid = id",
            [list(units), list(units.values())],
        )
        staged.split.add(column)
        staged.column_notes[column].append(Remark(f"The {kind} of '{name}' is in '{staged.names[added]}'."))


def _formats(staged: StagedTable, column: int) -> dict[int, str]:
    """The currency in each row's number format."""
    found, start = {}, 0
    for part, positions in zip(staged.parts, staged.positions, strict=True):
        rows: Mapping[int, int] = {number: at for at, (number, _) in enumerate(part.rows(), start)}
        for (position, tag), numbers in part.tags.items():
            if position == positions[column] and tag not in (DURATION, UNCALCULATED):
                found.update({rows[number]: tag for number in numbers})
        start += len(rows)
    return found
