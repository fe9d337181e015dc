"""What `askproof.yaml` holds: sources, their meaning, and the policy."""

from typing import Annotated, Any, Literal

from pydantic import Field, PrivateAttr

from askproof.spec.base import Frozen
from askproof.spec.display import NUMBER_FORMAT
from askproof.spec.field_facts import FieldFacts
from askproof.spec.requests import Aggregation, Count, Filter, Scalar


class Policy(Frozen):
    """A key that is left out restricts nothing."""

    allowed_sources: tuple[str, ...] | None = None
    allowed_fields: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    allowed_functions: Literal["all-readonly"] | tuple[str, ...] = "all-readonly"
    row_filters: dict[str, Filter] = Field(default_factory=dict)
    unfiltered_sources: tuple[str, ...] = ()
    allow_sql: bool = True
    max_rows: Count = 200
    small_table_rows: Annotated[int, Field(ge=0, le=2**31 - 1, strict=True)] = 0
    large_table_rows: Count = 10_000_000
    timeout_seconds: Annotated[float, Field(gt=0, le=86_400)] = 120
    _layers: "tuple[Policy, ...]" = PrivateAttr(())

    @property
    def layers(self) -> "tuple[Policy, ...]":
        """The policies that were narrowed into this one, outermost first."""
        return self._layers or (self,)


class ReadOptions(Frozen):
    """Settles what a file leaves ambiguous. `header_row` counts from 1; 0 says that there is no header."""

    encoding: str | None = None
    delimiter: str | None = None
    header_row: Annotated[int, Field(ge=0)] | None = None
    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    null_values: tuple[str, ...] = ()
    totals_row: bool | None = None
    hidden_rows: bool = True
    fill_down: dict[str, bool] = Field(default_factory=dict)
    first_year: dict[str, Annotated[int, Field(ge=1000, le=9900)]] = Field(default_factory=dict)
    durations: dict[str, Literal["h:mm", "m:ss"]] = Field(default_factory=dict)
    split_units: dict[str, bool] = Field(default_factory=dict)
    types: dict[str, Literal["text", "number", "date"]] = Field(default_factory=dict)


class Described(Frozen):
    description: str = ""
    synonyms: tuple[str, ...] = ()


class Displayed(Described):
    """`format` is a spreadsheet's number format, such as `$#,##0.00` or `0.0%`."""

    label: str = ""
    unit: str = ""
    format: Annotated[str, Field(pattern=NUMBER_FORMAT.pattern)] | None = None


# What a field that is not stored as a date says about time. The first five are parts, which combine.
TimeRole = Literal[
    "year", "quarter", "month", "day", "fiscal_year",
    "year_quarter", "year_month", "year_month_day", "unix_seconds", "unix_milliseconds", "none",
]  # fmt: skip


class FieldDefinition(Displayed, FieldFacts):
    """With `expression` it defines a derived field. `values` gives synonyms for stored values."""

    expression: str | None = None
    values: dict[Scalar, tuple[str, ...]] = Field(default_factory=dict)
    time: TimeRole | None = None


class SourceDefinition(Described):
    """With `path` it opens a file, folder, glob or database, and with `union` it combines files or sheets.

    Otherwise it describes a source. Of several with the same columns, a question means the `preferred` one.
    """

    path: str | None = None
    union: tuple[str, ...] = ()
    preferred: bool = False
    read: ReadOptions = Field(default_factory=ReadOptions.model_construct)
    # The `schema.table` that it must be on a server.
    table: str | None = None
    date_field: str | None = None
    fields: dict[str, FieldDefinition] = Field(default_factory=dict)


class RelationshipDefinition(Frozen):
    """Many rows of `from` point at one row of `to`. Each side is `source.field`, or a list of those."""

    child: str | tuple[str, ...] = Field(alias="from")
    parent: str | tuple[str, ...] = Field(alias="to")
    name: str | None = None


class MetricDefinition(Displayed):
    """`expression` is arithmetic on fields with `aggregation`, or holds its own aggregates."""

    source: str
    expression: str
    aggregation: Aggregation | None = None
    filter: Filter | str | None = None
    over_time: Literal["first_value", "last_value", "cumulative"] | None = None
    offset: Annotated[str, Field(pattern=r"^[1-9]\d{0,3} (day|week|month|quarter|year)s?$")] | None = None


class SegmentDefinition(Described):
    """A named filter on the rows of a source."""

    source: str
    filter: Filter | str


class SavedQuestion(Frozen):
    """`request` is of any kind, and passes the gate each time that it is used."""

    question: str
    request: dict[str, Any]


class Definitions(Frozen):
    version: Literal[1, "1"] = 1
    sources: dict[str, SourceDefinition] = Field(default_factory=dict)
    relationships: tuple[RelationshipDefinition, ...] = ()
    metrics: dict[str, MetricDefinition] = Field(default_factory=dict)
    segments: dict[str, SegmentDefinition] = Field(default_factory=dict)
    questions: tuple[SavedQuestion, ...] = ()
    time_zone: str = "UTC"
    fiscal_year_start: Annotated[int, Field(ge=1, le=12)] = 1
    policy: Policy = Field(default_factory=Policy.model_construct)
