"""What a loader has to say about the table that it made, and the wording that loaders share."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from askproof.spec.display import shorten
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark


@dataclass(frozen=True)
class Loaded:
    """Columns go by their final names. One with a problem is loaded as text."""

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


def require_like(first: str, names: Sequence[str], other: str, other_names: Sequence[str]) -> None:
    """Files that make one source have the same columns, in any order or case."""
    for has, these, lacks, those in ((first, names, other, other_names), (other, other_names, first, names)):
        known = {name.casefold() for name in those}
        if extra := [name for name in these if name.casefold() not in known]:
            raise SourceError(
                f"{first} and {other} cannot be one source, because their columns differ: {has} has "
                f"{quoted(extra[0])} and {lacks} does not. Narrow the pattern, or connect them one by one."
            )
