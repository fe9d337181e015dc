"""What engines tell the catalog about the data, before any policy."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from askproof.spec.ambiguity import Ambiguity
from askproof.spec.values import Row, Type

SourceKind = Literal["table", "view", "file"]
PeriodGrain = Literal["day", "month", "quarter", "year"]


@dataclass(frozen=True, slots=True)
class Remark:
    """Something to tell users about their data.

    `cells` quotes, locates or counts cells, so callers whose rows are restricted never see it.
    """

    text: str
    cells: str = ""
    of_dates: bool = False
    of_numbers: bool = False
    ambiguity: Ambiguity | None = field(default=None, compare=False)
    # What the column's cells were written with, such as £. Like `cells`, it comes from them.
    unit: str = ""


@dataclass(frozen=True, slots=True)
class ColumnInfo:
    """A column's type, and the `notes` for each answer that uses it. A `problem` makes it unusable."""

    type: Type
    notes: tuple[Remark, ...] = ()
    problem: Remark | None = None


@dataclass(frozen=True, slots=True)
class Relationship:
    """Many rows of `child` point at one row of `parent`. Between `peers` it is one row, and goes both ways."""

    child: str
    child_fields: tuple[str, ...]
    parent: str
    parent_fields: tuple[str, ...]
    origin: Literal["database", "definitions", "inferred", "suggested", "request"] = "database"
    name: str | None = None
    peers: bool = False
    # Its keys match only as numbers, as 00001 and 1 do. Such a link is only ever suggested.
    padded: bool = False

    @property
    def id(self) -> str:
        """How a request names it in `via`."""
        return self.name or f"{self.child}.{'+'.join(self.child_fields)}"

    def __str__(self) -> str:
        return f"{self.child}.{'+'.join(self.child_fields)} → {self.parent}.{'+'.join(self.parent_fields)}"


@dataclass(frozen=True, slots=True)
class LongForm:
    """`long` holds the cells of the period columns `headings` of `wide`, one row for each row and period.

    Its field `period` is the period's first day, or its name where no year is known. `values` are its figures.
    """

    wide: str
    long: str
    period: str
    grain: PeriodGrain
    values: tuple[str, ...]
    headings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TextNumbers:
    """How a column of text is read as numbers: `replacements` leave plain ones, with `scale` decimal places.

    Without a scale they are floats. With a `problem` they cannot be read.
    """

    replacements: tuple[tuple[str, str], ...] = ()
    scale: int | None = None
    is_percent: bool = False
    problem: Remark | None = None


class Schema(Protocol):
    """An engine's metadata. Each method reads only what it needs, and may raise `SourceError`."""

    def source_names(self) -> Sequence[str]: ...

    def aliases(self, source: str) -> tuple[str, ...]:
        """Other names for it: a lone sheet also goes by its workbook's name."""

    def kind(self, source: str) -> SourceKind: ...

    def long_form(self, source: str) -> LongForm | None:
        """The pair that this source is one of, if it has periods as headings or is such a table's long form."""

    def column_names(self, source: str) -> Sequence[str]: ...

    def column(self, source: str, name: str) -> ColumnInfo: ...

    def hides_keys(self, source: str) -> bool:
        """Whether `column_names` leaves out the keys, as of JSON records, that only hidden rows have."""

    def text_numbers(self, source: str, name: str) -> TextNumbers | None:
        """For a text column of a local database or a typed file whose cells are numbers."""

    def notes(self, source: str) -> Sequence[Remark]: ...

    def comment(self, source: str, name: str | None = None) -> str:
        """What the database says of a source, or of one of its columns."""

    def primary_key(self, source: str) -> tuple[str, ...]: ...

    def foreign_keys(self, source: str) -> Sequence[Relationship]: ...

    def is_unique(self, source: str, columns: tuple[str, ...]) -> bool:
        """Whether no two rows share values in these columns, rows with a null aside."""

    def share_with_parent(self, relationship: Relationship) -> float | None:
        """The share of the keys in the child's first rows that the parent holds; None if that needs a large scan."""

    def first_rows(self, source: str, columns: tuple[str, ...], count: int) -> Sequence[Row] | None:
        """None if even those need a large scan."""

    def server(self, source: str) -> object | None:
        """The server that holds a live source."""
