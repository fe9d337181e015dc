"""The sources that files give: their names, and the `read:` settings of each."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from askproof.catalog.names import matching
from askproof.engines.locations import FileSet
from askproof.ingest import FoundTable
from askproof.spec.definitions import ReadOptions

_UNNAMED = re.compile(
    r"(sheet|table|tabelle|tableau|tabla|feuil|hoja|foglio|blad|planilha|arkusz|лист|工作表) ?\d*", re.I
)


@dataclass(frozen=True)
class FileSource:
    """The first of `names` is the source's, and the others are aliases."""

    names: tuple[str, ...]
    table: FoundTable
    options: ReadOptions


def sheet_options(files: FileSet, options: Mapping[str, ReadOptions], sheet: str | None) -> ReadOptions:
    return _first_options([sheet, f"{files.name}_{sheet}", files.name] if sheet else [files.name], options)


def _first_options(names: Iterable[str], options: Mapping[str, ReadOptions]) -> ReadOptions:
    return next((options[found] for name in names for found in matching(name, options)), ReadOptions())


def name_sources(
    found: Mapping[FileSet, Sequence[FoundTable]], options: Mapping[str, ReadOptions]
) -> dict[FileSet, list[FileSource]]:
    """Sheets go by their own names, and by their file's too where two would otherwise share one."""
    wanted = {files: [_names(files, table, tables) for table in tables] for files, tables in found.items()}
    uses = Counter(names[0].casefold() for own in wanted.values() for names in own)
    unnamed = Counter(
        names[0].casefold() for files, own in wanted.items() for names in own if not files.named
    )
    taken: set[str] = set()
    sources: dict[FileSet, list[FileSource]] = {files: [] for files in found}
    for files, tables in found.items():
        for table, names in zip(tables, wanted[files], strict=True):
            key = names[0].casefold()
            clashes = key in taken if files.named else unnamed[key] > 1 or (uses[key] > 1 and key in taken)
            if clashes and names[0] != files.name:
                names = [files.name if len(tables) == 1 else f"{files.name}_{names[0]}"]
                if table.number and names[0].casefold() in taken:
                    names = [f"{names[0]}_{table.number + 1}"]
            taken.add(names[0].casefold())
            sources[files].append(FileSource(tuple(names), table, _options(files, table, names[0], options)))
    return sources


def _names(files: FileSet, table: FoundTable, tables: Sequence[FoundTable]) -> list[str]:
    sheet = table.sheet
    if sheet is None:
        names = [files.name]
    elif table.has_other_sheets:
        names = [sheet, files.name] if len({one.sheet for one in tables}) == 1 else [sheet]
    else:
        names = [files.name, sheet] if files.named or _UNNAMED.fullmatch(sheet) else [sheet, files.name]
    title = "" if _UNNAMED.fullmatch(table.title) or len(table.title) > 40 else table.title
    # Under the sheet's own name, one of several like tables would be taken for all of them.
    if table.number or table.has_twin:
        return [title or f"{names[0]}_{table.number + 1}"]
    return [*names, title] if title else names


def _options(files: FileSet, table: FoundTable, name: str, options: Mapping[str, ReadOptions]) -> ReadOptions:
    own = _first_options([name, files.name], options)
    if table.number and not matching(name, options):
        own = own.model_copy(update={"types": {}})
    # What is said of a long form's cells is said of its table's.
    long = _first_options([f"{name}_long"] if table.wide_columns else [], options)
    return own.model_copy(update={key: getattr(long, key) for key in long.model_fields_set})
