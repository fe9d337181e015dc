"""A typed query as the rules about facts read it: what it aggregates, groups and filters, and what its rows hold."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any

from askproof.catalog.facts.model import Fact
from askproof.catalog.metrics import NamedMetric
from askproof.catalog.names import matching
from askproof.gate.context import Context
from askproof.gate.facts.filters import both, map_filter
from askproof.gate.resolve_field import locate
from askproof.spec.calendar import span_of
from askproof.spec.errors import AskproofError, NeedsClarification, Rejected
from askproof.spec.requests import (
    Aggregation,
    Call,
    Filter,
    Formula,
    Group,
    Metric,
    Operand,
    Period,
    QueryRequest,
    field_names,
)
from askproof.spec.values import Row

# A source and one of its fields.
Place = tuple[str, str]


@dataclass(frozen=True)
class Breach:
    """A request goes against `fact`. `corrected` does not, and `remedy` says how; with neither, none can be made.

    An `optional` correction is what a question means, but a program may mean what it wrote.
    """

    fact: Fact
    corrected: QueryRequest | None
    remedy: str
    optional: bool = False


@dataclass(frozen=True)
class Aggregated:
    """One aggregate, with named metrics written out. `field` is set if it is of one plain field."""

    function: Aggregation | None
    source: str
    fields: tuple[Place, ...]
    field: Place | None
    filtered_on: frozenset[Place]
    is_dated: bool
    is_declared: bool


@dataclass(frozen=True)
class Term:
    """A metric of the request that is no formula. `output` is the request's metric that it is part of."""

    index: int
    metric: Metric
    output: Metric
    filters: tuple[Filter, ...]
    aggregates: tuple[Aggregated, ...]


class Query:
    """A name that cannot be resolved is passed over here: the gate refuses it next."""

    def __init__(self, context: Context, request: QueryRequest, root: str) -> None:
        self.context = context
        self.request = request
        self.root = root
        self.facts = context.catalog.facts
        # Whether a request like this one may be read otherwise: its rows were asked for, or a name's look-up failed.
        self.may_differ = False

    def place(self, name: object, within: str | None = None) -> Place | None:
        if not isinstance(name, str):
            return None
        try:
            field = locate(self.context.catalog, name, within or self.root).field
        except AskproofError as error:
            self.may_differ |= not isinstance(error, Rejected | NeedsClarification)
            return None
        return field.source, field.name

    def places(self, part: Operand | Filter | None, within: str | None = None) -> tuple[Place, ...]:
        return tuple(filter(None, (self.place(name, within) for name in field_names(part))))

    def name(self, source: str, field: str) -> str:
        return field if source == self.root and self.place(field) == (source, field) else f"{source}.{field}"

    def moment(self, source: str, field: str) -> str | Call:
        """A time field as something that sorts by time, with the year beside a month taken in."""
        axis, name = self.facts.time_axis(source, field), self.name(source, field)
        is_plain = axis is None or (len(axis.parts) == 1 and axis.parts[0].in_order)
        return name if is_plain else Call(function="date", of=(name,))

    @cached_property
    def grouped(self) -> frozenset[Place]:
        """The fields whose every value is a group of its own."""
        whole = (
            one
            for one in self.request.groups
            if not (one.grain or one.part or one.bucket_size or one.bucket_edges)
        )
        return frozenset(filter(None, (self.place(one.column) for one in whole)))

    @cached_property
    def ranked_by(self) -> tuple[Place, ...]:
        """The figures by which a listing is sorted and cut."""
        request = self.request
        if not request.fields or request.limit is None:
            return ()
        names: list[object] = [one.column for one in request.order_by[:1]]
        names = names or list(request.fields[:1] if request.order else ())
        return tuple(one for one in filter(None, map(self.place, names)) if self.is_figure(one))

    def is_figure(self, place: Place) -> bool:
        return self.facts.role(*place) in ("amount", "level", "rate", "number")

    def named(self, name: object) -> NamedMetric | None:
        catalog = self.context.catalog
        try:
            found = catalog.find_metric(name) if isinstance(name, str) else None
        except AskproofError as error:
            self.may_differ |= not isinstance(error, Rejected | NeedsClarification)
            return None
        if found is None or not isinstance(name, str):
            return None
        ours = matching(name, [found.name]) and matching(found.source, [self.root])
        return found if ours or not matching(name, catalog.field_names(self.root)) else None

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        found: list[Term] = []

        def note(index: int, metric: Metric, output: Metric, filters: tuple[Filter, ...]) -> Metric:
            each = tuple(self._aggregates(metric, self.root, (), is_dated=output.at is not None))
            found.append(Term(index, metric, output, filters, each))
            return metric

        self._map(note)
        return tuple(found)

    def rewritten(self, changed: Mapping[int, Metric | Formula]) -> QueryRequest:
        """The request with some of its terms replaced, by their `index`."""

        def swap(index: int, metric: Metric, output: Metric, filters: tuple[Filter, ...]) -> Metric:
            new = changed.get(index, metric)
            return Metric(formula=new) if isinstance(new, Formula) else new

        return self.request.model_copy(
            update={"metric": None, "aggregation": None, "metrics": self._map(swap)}
        )

    def filtered(self, terms: Sequence[Term], rule: Filter) -> QueryRequest:
        """The request with a further filter on some of its terms."""
        return self.rewritten(
            {
                one.index: one.metric.model_copy(update={"filter": both(one.metric.filter, rule)})
                for one in terms
            }
        )

    def _map(self, change: Callable[[int, Metric, Metric, tuple[Filter, ...]], Metric]) -> tuple[Metric, ...]:
        numbers, earlier = count(), [one.name for one in self.request.all_metrics if one.name]

        def of(part: Any, output: Metric, filters: tuple[Filter, ...]) -> Any:
            if isinstance(part, Formula):
                sides = {side: of(getattr(part, side), output, filters) for side in ("left", "right")}
                return part.model_copy(update=sides)
            if isinstance(part, str) and not matching(part, earlier) and self.named(part):
                part = Metric(metric=part)
            if not isinstance(part, Metric):
                return part
            filters = (*filters, part.filter) if part.filter else filters
            if part.formula is not None:
                return part.model_copy(update={"formula": of(part.formula, output, filters)})
            return change(next(numbers), part, output, filters)

        return tuple(of(one, one, ()) for one in self.request.all_metrics)

    def _aggregates(
        self,
        part: object,
        source: str,
        rules: tuple[Filter, ...],
        *,
        is_dated: bool,
        is_declared: bool | None = None,
    ) -> Iterator[Aggregated]:
        """`is_declared` is None outside a named metric."""
        catalog = self.context.catalog
        if isinstance(part, Formula):
            for side in (part.left, part.right):
                inner = catalog.find_metric(side) if isinstance(side, str) else None
                home = catalog.source(inner.source) if inner else source
                one = inner.metric if inner else side
                yield from self._aggregates(one, home, rules, is_dated=is_dated, is_declared=is_declared)
        if not isinstance(part, Metric):
            return
        rules, is_dated = (*rules, part.filter) if part.filter else rules, is_dated or part.at is not None
        if part.formula is not None:
            yield from self._aggregates(
                part.formula, source, rules, is_dated=is_dated, is_declared=is_declared
            )
        elif is_declared is None and (named := self.named(part.metric)):
            metric, declared = named.metric, named.name in catalog.metrics
            if part.aggregation not in (None, "sum") and metric.aggregation == "sum":
                metric = metric.model_copy(update={"aggregation": part.aggregation})
            home = catalog.source(named.source)
            yield from self._aggregates(metric, home, rules, is_dated=is_dated, is_declared=declared)
        else:
            counted = part.metric.removesuffix("*").removesuffix(".") if isinstance(part.metric, str) else ""
            is_count = part.aggregation == "count" and (not counted or matching(counted, catalog.sources))
            is_count = is_count and (part.metric != counted or not catalog.find_fields(source, counted))
            fields = (
                () if is_count and not isinstance(part.metric, tuple) else self.places(part.metric, source)
            )
            own = source if any(one[0] == source for one in fields) else fields[0][0] if fields else source
            yield Aggregated(
                part.aggregation,
                matching(counted, catalog.sources)[0] if is_count and counted else own,
                fields,
                fields[0] if fields and isinstance(part.metric, str) else None,
                frozenset(one for rule in rules for one in self.places(rule, source)),
                is_dated,
                bool(is_declared),
            )

    def rows(self, *rules: Filter | None, **parts: Any) -> Sequence[Row] | None:
        """Another query over the rows that the request picks. None if the data cannot be asked."""
        context, request = self.context, self.request
        self.may_differ = True
        if context.probe.is_large(self.root):
            return None
        rule = both(request.filter, *rules)
        kept = request.model_dump(include={"via", "joins"}, by_alias=True)
        try:
            asked = QueryRequest(
                source_name=self.root,
                filter=rule and map_filter(rule, self._with_fixed_period),
                time_zone=request.time_zone or context.zone,
                fiscal_year_start=request.fiscal_year_start or context.fiscal_start,
                **kept | parts,
            )
            return context.probe.query(asked).rows
        except AskproofError:
            return None

    def _with_fixed_period(self, rule: Filter) -> Filter:
        """The probe counts from today, and a replay from the day of its receipt."""
        if rule.time_filter is None:
            return rule
        span = span_of(
            rule.time_filter, self.context.today, self.request.fiscal_year_start or self.context.fiscal_start
        )
        period = Period(start=span.start and str(span.start), end=span.last and str(span.last))
        return rule.model_copy(update={"time_filter": period})

    def most_per_group(self, place: Place, *rules: Filter | None, also: Sequence[str] = ()) -> int | None:
        """The most distinct values of a field that any of the request's groups holds. None if that is not known."""
        groups = (*self.request.groups, *(Group(column=one) for one in also))
        hidden = tuple(one.model_copy(update={"hidden": True}) for one in groups)
        values = Metric(name="distinct values", metric=self.moment(*place), aggregation="count_distinct")
        rows = self.rows(*rules, group_by=hidden or None, metrics=(values,), order="desc", limit=1)
        # The probe takes values as they are spelled, so it may find none where the query finds some.
        return int(rows[0][0]) or None if rows else None
