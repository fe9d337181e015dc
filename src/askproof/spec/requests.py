"""What a person, a planner or an agent may ask for. Unknown keys are errors."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictFloat, StrictInt, StrictStr

from askproof.spec.base import Frozen

Aggregation = Literal[
    "sum", "avg", "count", "count_distinct", "min", "max", "median", "percentile", "stddev", "variance"
]
Operator = Literal[
    "eq",
    "neq",
    "in",
    "not_in",
    "gt",
    "gte",
    "lt",
    "lte",
    "between",
    "contains",
    "starts_with",
    "ends_with",
    "is_null",
    "is_not_null",
    "is_blank",
    "is_not_blank",
]
ArithmeticOperator = Literal["add", "subtract", "multiply", "divide"]
Grain = Literal["day", "week", "month", "quarter", "year"]
DatePart = Literal["weekday", "day_of_month", "month_of_year", "quarter_of_year", "year_number", "hour"]
Function = Literal[
    "coalesce", "abs", "round", "floor", "ceil", "number", "integer", "text", "date", "trim", "replace",
    "concat", "date_diff", "calendar_diff", "make_date", "from_unix", "today", DatePart,
]  # fmt: skip
TimeUnit = Literal["millisecond", "second", "minute", "hour", "day", "week", "month", "quarter", "year"]
Window = Literal["share", "rank", "running_total", "moving_average", "previous", "change", "percent_change"]
Direction = Literal["asc", "desc"]
Number = StrictInt | StrictFloat
Scalar = StrictStr | StrictBool | StrictInt | StrictFloat
Count = Annotated[StrictInt, Field(ge=1, le=2**31 - 1)]


class Arithmetic(Frozen):
    """Arithmetic within one row. A string is a field. Date minus date gives days."""

    op: ArithmeticOperator
    left: StrictStr | Number | Expression
    right: StrictStr | Number | Expression


class Text(Frozen):
    """A text constant, where a plain string would be a field."""

    text: StrictStr


class Call(Frozen):
    """A function of one row's values. A difference is of a start and an end."""

    function: Function
    of: tuple[Operand, ...] = ()
    digits: Annotated[StrictInt, Field(ge=0, le=12)] | None = Field(None, description="For round and number.")
    unit: TimeUnit | None = Field(None, description="For differences and from_unix.")


class When(Frozen):
    when: Filter
    then: Operand | None


class Case(Frozen):
    """The `then` of the first `when` that holds for a row."""

    case: tuple[When, ...]
    otherwise: Operand | None = Field(None, alias="else")


Expression = Arithmetic | Call | Case
Operand = Scalar | Text | Expression


class Period(Frozen):
    """From the first day of `start` through the last day of `end`; either may be left open."""

    start: str | None = None
    end: str | None = None


class Condition(Frozen):
    """Compares a column with one of: `value`, `values`, `other_column`, `aggregate`, `query`."""

    column: str | Expression
    op: Operator = "eq"
    value: Scalar | None = None
    values: tuple[Scalar, ...] | None = Field(None, description="For in, not_in and between.")
    other_column: str | Expression | None = None
    aggregate: Literal["avg", "median", "min", "max"] | None = Field(
        None, description="This aggregate of the same column over its whole source, as in 'above average'."
    )
    query: QueryRequest | None = Field(
        None, description="A one-column query: one value, or a list for in and not_in."
    )
    keep_blanks: bool = Field(False, description="Rows where the column is blank pass too.")


class Related(Frozen):
    """Rows of another source that are linked to this row."""

    source: str
    filter: Filter | None = None


class Filter(Frozen):
    """Every part that is given must hold."""

    conditions: tuple[Condition, ...] = ()
    time_filter: str | Period | None = Field(
        None,
        description="2025, 2025-Q1, 2025-03, 2025-03-14, FY2025, today, yesterday, this_month, "
        "last_quarter, next_year, last_30_days, last_3_months, year_to_date, last_fiscal_year...",
    )
    time_column: str | None = Field(None, description="Defaults to the source's date field.")
    all_of: tuple[Filter, ...] = Field((), alias="and")
    any_of: tuple[Filter, ...] = Field((), alias="or")
    negated: Filter | None = Field(None, alias="not")
    has: tuple[Related, ...] = ()
    has_no: tuple[Related, ...] = ()
    segments: tuple[str, ...] = Field((), description="Named filters.")


class Formula(Frozen):
    """Arithmetic on aggregates. A string is an earlier metric's name, or a named metric."""

    op: Literal[ArithmeticOperator, "growth", "round", "coalesce"]
    left: StrictStr | Number | Formula | Metric
    right: StrictStr | Number | Formula | Metric


class Metric(Frozen):
    """One figure per group: `metric` with `aggregation`, a named metric alone, or a `formula`."""

    name: str | None = Field(None, description="The result column's name.")
    metric: str | Expression | None = Field(
        None, description="A field, a named metric, or `source.*` to count that source's rows."
    )
    aggregation: Aggregation | None = None
    percentile: Annotated[Number, Field(ge=0, le=100)] | None = None
    formula: Formula | None = None
    filter: Filter | None = Field(None, description="Applies to this metric alone.")
    at: Literal["first", "last"] | None = Field(None, description="Only that date of each period counts.")
    at_column: str | None = None
    window: Window | None = Field(
        None,
        description="Shows the figure against other groups or periods. Shares and changes are fractions.",
    )
    partition_by: tuple[str, ...] = Field((), description="Groups within which a share or rank is taken.")
    size: Count | None = Field(None, description="How many periods a moving average spans.")
    compare_to: Literal["previous_period", "previous_year"] | None = None
    hidden: bool = Field(False, description="Used to sort or filter, and left out of the result.")


class Group(Frozen):
    """A field, whole or cut by a date `grain`, a date `part` or number buckets."""

    column: str | Expression | None = Field(None, description="Defaults to the source's date field.")
    name: str | None = None
    grain: Grain | None = None
    part: DatePart | None = None
    bucket_size: Annotated[Number, Field(gt=0)] | None = None
    bucket_edges: tuple[Number, ...] | None = None
    hidden: bool = Field(False, description="Keeps groups apart, and is left out of the result.")


class Sort(Frozen):
    """`column` is a result column; in a listing it may be any field."""

    column: str
    direction: Direction = "asc"


class StatedJoin(Frozen):
    """Many rows of `from` point at one row of `to`. Each side is `source.field`, or a list of those."""

    child: str | tuple[str, ...] = Field(alias="from")
    parent: str | tuple[str, ...] = Field(alias="to")


class QueryRequest(Frozen):
    """Aggregates (`metric`, `metrics`, `group_by`) or lists rows (`fields`)."""

    kind: Literal["query"] = "query"
    version: Literal["1"] = "1"
    source_name: str | None = None
    source_query: QueryRequest | None = Field(None, description="Reads this query's result instead.")
    metric: str | Expression | None = None
    aggregation: Aggregation | None = None
    metrics: tuple[Metric, ...] = ()
    group_by: str | Group | tuple[str | Group, ...] | None = None
    fields: tuple[str | Group, ...] = Field((), description="Lists rows; `*` is every field.")
    distinct: bool = False
    filter: Filter | None = None
    having: Filter | None = Field(None, description="Filters groups by their result columns.")
    order: Direction | None = Field(None, description="Sorts by the first metric.")
    order_by: tuple[Sort, ...] = ()
    limit: Count | None = None
    limit_per: tuple[str, ...] = Field((), description="Applies `limit` within each of these groups.")
    via: tuple[str, ...] = Field((), description="Relationships to follow where there is a choice.")
    joins: tuple[StatedJoin, ...] = Field((), description="Links that the catalog lacks.")
    as_stored: bool = Field(False, description="Runs as written, even against a fact about the data.")
    apply_facts: bool = Field(
        False, description="Corrects the request where it breaks a fact, instead of asking back."
    )
    time_zone: str | None = None
    fiscal_year_start: Annotated[StrictInt, Field(ge=1, le=12)] | None = None

    @property
    def groups(self) -> tuple[Group, ...]:
        if isinstance(given := self.group_by, tuple):
            return tuple([_group(column=one) if isinstance(one, str) else one for one in given])
        return () if given is None else (_group(column=given) if isinstance(given, str) else given,)

    @property
    def all_metrics(self) -> tuple[Metric, ...]:
        """`metrics`, after the one that the short form spells."""
        if self.metric is None and self.aggregation is None:
            return self.metrics
        make = _metric if isinstance(self.metric, str) else Metric
        return (make(metric=self.metric, aggregation=self.aggregation), *self.metrics)


# Planning a request asks for its short forms dozens of times.
_metric = lru_cache(maxsize=1_024)(Metric)
_group = lru_cache(maxsize=1_024)(Group)


def field_names(part: Operand | Filter | None) -> Iterator[str]:
    """The fields of one row that an expression or a filter names."""
    inner: tuple[Operand | Filter | None, ...] = ()
    match part:
        case str():
            yield part
        case Arithmetic():
            inner = (part.left, part.right)
        case Call():
            inner = part.of
        case Case():
            inner = (*(side for one in part.case for side in (one.then, one.when)), part.otherwise)
        case Filter():
            sides = (side for one in part.conditions for side in (one.column, one.other_column))
            inner = (*sides, part.time_column, *part.all_of, *part.any_of, part.negated)
    for one in inner:
        yield from field_names(one)


def as_dict(request: Frozen) -> dict[str, Any]:
    """A request, or a part of one, in its shortest JSON form."""
    fields = vars(request)
    head = {key: fields[key] for key in ("kind", "version") if key in fields}
    return head | request.model_dump(mode="json", exclude_defaults=True)
