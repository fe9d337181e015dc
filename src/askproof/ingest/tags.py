"""Applies what a sheet knows of its cells beside their values: currencies and missing results."""

from collections.abc import Sequence
from dataclasses import replace

from askproof.ingest.loaded import counted
from askproof.ingest.part import DURATION, UNCALCULATED
from askproof.ingest.profile import ColumnProfile, Conversion
from askproof.ingest.stage import StagedTable
from askproof.ingest.unit_columns import offer_to_split
from askproof.spec.definitions import ReadOptions
from askproof.spec.schema import Remark


def with_tags(
    staged: StagedTable, conversions: Sequence[Conversion], options: ReadOptions
) -> list[Conversion]:
    forced = {name.casefold() for name, type_ in options.types.items() if type_ == "number"}
    return [
        _tagged(ColumnProfile(staged, n, staged.table, ()), conversion, staged.names[n].casefold() in forced)
        for n, conversion in enumerate(conversions)
    ]


def _tagged(column: ColumnProfile, conversion: Conversion, forced: bool) -> Conversion:
    tags = column.staged.tags(column.number)
    if UNCALCULATED in tags:
        place, count = tags[UNCALCULATED]
        text = (
            f"'{column.name}' holds formulas that were never calculated, so the file has no values for them. "
            "Open the workbook in a spreadsheet and save it."
        )
        return replace(
            conversion,
            problem=Remark(text, f"That is {counted(count, 'cell')}, first {place}.", of_numbers=True),
        )
    currencies = {tag: place for tag, (place, _) in tags.items() if tag != DURATION}
    if not currencies or conversion.kind != "number" or column.number in column.staged.split:
        return conversion
    found = f"Found {' and '.join(f'{tag} at {place}' for tag, place in list(currencies.items())[:3])}."
    mixed = f"The cells of '{column.name}' are formatted in several currencies"
    if len(currencies) == 1:
        note = Remark(f"'{column.name}' is formatted as money.", f"That is {next(iter(currencies))}.")
    elif forced:
        note = Remark(f"{mixed}; its numbers are taken as they stand, with no conversion.", found)
    else:
        split, question = offer_to_split(column.name, "currencies")
        text = (
            f"{mixed}, so its amounts cannot be added or compared. To keep them apart, {split}; or set "
            f"`{column.types('number')}` if another column gives the currency."
        )
        return replace(conversion, problem=Remark(text, found, of_numbers=True, ambiguity=question))
    return replace(conversion, notes=(*conversion.notes, note))
