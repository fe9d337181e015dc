"""The report that a loader returns, and the message helpers that loaders share."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from askproof.spec.display import shorten
from askproof.spec.errors import AskproofError, SourceError
from askproof.spec.schema import Remark
from askproof.spec.values import Value

T = TypeVar("T")


@dataclass(frozen=True)
class Extent:
    """A column's rows, how many of them are null, and its lowest and highest values, NaN aside."""

    rows: int
    nulls: int
    low: Value
    high: Value


@dataclass(frozen=True)
class LoadReport:
    """Notes and problems from loading a table, by final column name. A column with a problem is text.

    With `names_from_rows`, the columns are the keys that records happen to have, as in JSON.
    """

    notes: tuple[Remark, ...] = ()
    column_notes: dict[str, tuple[Remark, ...]] = field(default_factory=dict)
    problems: dict[str, Remark] = field(default_factory=dict)
    names_from_rows: bool = False
    inferred_types: bool = False

    def extent(self, column: str) -> Extent | None:
        """None unless the files state it."""
        return None


@dataclass(frozen=True)
class FoundTable:
    """Table `number` of a sheet or file. `title` is set if there are several, and `has_twin` if another has
    its columns. `wide_columns` are its columns if some are periods, and `year` the year that its name gives.
    """

    sheet: str | None = None
    number: int = 0
    title: str = ""
    has_twin: bool = False
    has_other_sheets: bool = False
    wide_columns: tuple[str, ...] = ()
    year: int | None = None


def scratch_error(folder: object, error: OSError) -> AskproofError:
    return AskproofError(
        f"Cannot write to the temporary folder {folder}: {error.strerror or error}. "
        "Make room there, or name another folder in TMPDIR.",
        code="scratch_error",
    )


def setting(*choices: str) -> str:
    return (
        f"set {' or '.join(f'`{choice}`' for choice in choices)} under the source's `read:` in askproof.yaml"
    )


def name_words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def by_name(settings: Mapping[str, T], column: str) -> T | None:
    """What a setting that is keyed by column says of this one."""
    return next((value for name, value in settings.items() if name.casefold() == column.casefold()), None)


def quoted(cell: str) -> str:
    return f"'{shorten(cell, 60)}'"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def require_same_columns(first: str, names: Sequence[str], other: str, other_names: Sequence[str]) -> None:
    """Raises unless two files have the same columns, in any order or case."""
    for has, these, lacks, those in ((first, names, other, other_names), (other, other_names, first, names)):
        known = {name.casefold() for name in those}
        if extra := [name for name in these if name.casefold() not in known]:
            raise SourceError(
                f"{first} and {other} cannot be one source, because their columns differ: {has} has "
                f"{quoted(extra[0])} and {lacks} does not. Narrow the pattern, or connect them one by one."
            )
