"""A request for an analysis: a fixed method over typed queries. All but its name has a default."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from askproof.spec.base import Frozen
from askproof.spec.requests import (
    Aggregation,
    Expression,
    Filter,
    Grain,
    Group,
    Metric,
    Number,
    Period,
    QueryRequest,
    Scalar,
    StatedJoin,
)

AnalysisName = Literal[
    "overview",
    "compare",
    "change",
    "drivers",
    "trend",
    "anomalies",
    "forecast",
    "cohorts",
    "concentration",
    "basket",
]


class AnalysisRequest(Frozen):
    """Source, metric and filter are named as in a typed query. With no metric, the main figure is used."""

    kind: Literal["analysis"] = "analysis"
    version: Literal["1"] = "1"
    analysis: AnalysisName
    source_name: str | None = None
    metric: str | Expression | None = None
    aggregation: Aggregation | None = None
    metrics: tuple[Metric, ...] = ()
    filter: Filter | None = None
    period: str | Period | None = Field(
        None, description="compare, change: defaults to the filter's time_filter, then the last whole month."
    )
    against: str | Period | None = Field(
        None, description="compare, change: previous_period, previous_year, or another period."
    )
    group_by: str | Group | tuple[str | Group, ...] | None = Field(
        None,
        description="change, drivers: the fields to search. compare: the field that holds `values`. "
        "concentration: what is ranked. basket: the item. cohorts: the date that starts a cohort.",
    )
    values: tuple[Scalar, ...] = Field((), description="compare, change: two values of `group_by`.")
    entity: str | None = Field(
        None, description="cohorts: who returns, such as the customer. basket: what holds the items."
    )
    grain: Grain | None = Field(None, description="The length of a period.")
    horizon: Annotated[StrictInt, Field(ge=1, le=366)] | None = Field(
        None, description="forecast: how many periods ahead."
    )
    top_percent: Annotated[Number, Field(gt=0, le=100)] | None = Field(
        None, description="concentration: the share of this top percent leads the answer."
    )
    limit: Annotated[StrictInt, Field(ge=1, le=10_000)] | None = Field(
        None, description="How many segments, pairs or anomalies to list. concentration: the top N."
    )
    time_column: str | None = Field(None, description="Defaults to the source's date field.")
    as_stored: bool = False
    via: tuple[str, ...] = ()
    joins: tuple[StatedJoin, ...] = ()
    time_zone: str | None = None
    fiscal_year_start: Annotated[StrictInt, Field(ge=1, le=12)] | None = None

    @property
    def query(self) -> QueryRequest:
        """The part that a typed query would spell the same way."""
        shared = self.model_fields_set & QueryRequest.model_fields.keys() - {"kind", "limit"}
        return QueryRequest(**{key: getattr(self, key) for key in shared})

    @property
    def compares_segments(self) -> bool:
        """Whether the two sides are values of `group_by`, and not periods."""
        dated = self.period or self.against or self.grain or (self.filter and self.filter.time_filter)
        return bool(self.values or (self.analysis == "compare" and self.query.groups and not dated))
