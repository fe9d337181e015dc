"""The report that a loader returns, and the message helpers that loaders share."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from askproof.spec.display import shorten
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark


@dataclass(frozen=True)
class LoadReport:
    """Notes and problems from loading a table, by final column name. A column with a problem is text."""

    notes: tuple[Remark, ...] = ()
    column_notes: dict[str, tuple[Remark, ...]] = field(default_factory=dict)
    problems: dict[str, Remark] = field(default_factory=dict)


def setting(*choices: str) -> str:
    return (
        f"set {' or '.join(f'`{choice}`' for choice in choices)} under the source's `read:` in askproof.yaml"
    )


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
