"""Resolves metrics: plain aggregates, named metrics and formulas."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from askproof.catalog.metrics import NamedMetric
from askproof.catalog.names import matching
from askproof.gate import over_time
from askproof.gate.arithmetic import combine, number
from askproof.gate.filters import RowFilter
from askproof.gate.legs import LegBuilder, Legs, Slice
from askproof.gate.resolve_field import FieldPath, choose_path, is_many_to_one, locate, unknown_field
from askproof.gate.scope import Home
from askproof.gate.text_numbers import as_number
from askproof.gate.time_order import sort_value
from askproof.gate.wording import InWords, describe_metric, describe_operand
from askproof.spec.errors import NeedsClarification, Rejected
from askproof.spec.plans import Aggregate, AggregateRef, Calculate, Constant, Expr, all_of
from askproof.spec.requests import Aggregation, Case, Expression, Filter, Formula, Metric, field_names
from askproof.spec.values import NUMERIC, Type
from askproof.text.labels import capitalised, source_words, spoken

MAX_TERMS = 1_000
_IGNORES_REPEATS = ("min", "max", "count_distinct")


class MetricContext(NamedTuple):
    """What a metric inherits from those that it is part of."""

    part: Slice
    filters: tuple[Filter, ...] = ()
    # The source of the named metric being expanded, and each defining filter with its source.
    defined_on: str | None = None
    defining: tuple[tuple[Filter, str], ...] = ()
    # The metric whose `at` applies.
    at: Metric | None = None


class Measures:
    def __init__(self, legs: Legs) -> None:
        self.legs = legs
        self.earlier: dict[str, Metric] = {}
        self._context = legs.context
        self._catalog = legs.context.catalog
        self._count = 0

    def named(self, name: str | Expression | None) -> NamedMetric | None:
        """The named metric that a name means. The source's own field wins over a synonym, or another's metric."""
        found = self._catalog.find_metric(name) if isinstance(name, str) else None
        if found is None or not isinstance(name, str):
            return None
        root = self.legs.root
        ours = matching(name, [found.name]) and matching(found.source, [root])
        return found if ours or not matching(name, self._catalog.field_names(root)) else None

    def resolve(self, metric: Metric, setting: MetricContext) -> Expr:
        """The metric's plain value; its window is applied by the caller."""
        if metric.filter is not None and setting.defined_on is not None:
            setting = setting._replace(defining=(*setting.defining, (metric.filter, setting.defined_on)))
        elif metric.filter is not None:
            setting = setting._replace(filters=(*setting.filters, metric.filter))
        if metric.at_column and not metric.at:
            raise Rejected("`at_column` needs `at` beside it.")
        if metric.at:
            setting = setting._replace(at=metric)
        if metric.formula is not None:
            if metric.metric is not None or metric.aggregation is not None:
                raise Rejected("A metric has a `formula`, or `metric` and `aggregation`, not both.")
            return self._operand(metric.formula, setting)
        if setting.defined_on is None and (named := self.named(metric.metric)):
            self._context.notes.matched("metric", str(metric.metric), named.name)
            return self._expand(named, metric, setting)
        return self._aggregate(metric, setting)

    def _operand(self, operand: str | int | float | Formula | Metric, setting: MetricContext) -> Expr:
        self._check_size()
        if isinstance(operand, Formula):
            left, right = self._operand(operand.left, setting), self._operand(operand.right, setting)
            if operand.op in ("add", "subtract") and self.legs.groups:
                self._context.notes.add(
                    "method", "A total with no values counts as 0 when added or subtracted."
                )
            return combine(operand.op, left, right)
        if isinstance(operand, str):
            earlier = [] if setting.defined_on else matching(operand, self.earlier)
            if earlier:
                return self._earlier(earlier[0], setting)
            if named := self._catalog.find_metric(operand):
                self._context.notes.matched("metric", operand, named.name)
                return self._expand(named, Metric(), setting)
            error = unknown_field(self._catalog, operand, self.legs.root)
            message = f"'{operand}' in a formula must be an earlier metric's name, or a named metric."
            raise Rejected(message, code=error.code, nearest_matches=[*self.earlier, *self._catalog.metrics])
        if isinstance(operand, Metric):
            if operand.window is not None:
                raise Rejected("A formula cannot hold a metric with a window; use `source_query` for that.")
            return self.resolve(operand, setting)
        return number(operand)

    def _check_size(self) -> None:
        """Enforces the size limit on formulas, which can double with each reference to an earlier one."""
        self._count += 1
        if self._count > MAX_TERMS:
            message = f"The metrics of a query may have at most {MAX_TERMS:,} terms, written out."
            raise Rejected(message, code="request_too_large")

    def _earlier(self, name: str, setting: MetricContext) -> Expr:
        """Resolves a reference to an earlier metric. It sees only those before it, so there are no cycles."""
        everything, names = self.earlier, list(self.earlier)
        self.earlier = {one: everything[one] for one in names[: names.index(name)]}
        try:
            return self._operand(everything[name], setting)
        finally:
            self.earlier = everything

    def _expand(self, named: NamedMetric, asked: Metric, setting: MetricContext) -> Expr:
        source, metric = self._catalog.source(named.source), named.metric
        meaning, place = describe_metric(metric, InWords(source)), source_words(source)
        meaning += f", over {place}" * (len(self._catalog.sources) > 1 and place not in meaning)
        said = capitalised(spoken(named.name))
        self._context.notes.add("definition", f"{said} is defined as the {meaning}.")
        if named.description:
            self._context.notes.add("method", f"{named.name}: {named.description}")
        self._context.notes.metrics[named.name] = None
        # Models write "sum" beside any metric, and a total of counts or totals is that same figure.
        restates = asked.aggregation == "sum" and metric.aggregation in ("count", "count_distinct")
        if asked.aggregation not in (None, metric.aggregation) and not restates:
            if metric.aggregation != "sum" or asked.aggregation in ("count", "count_distinct"):
                raise Rejected(f"{named.name} is aggregated by its definition, so leave `aggregation` out.")
            self._context.notes.add(
                "method", f"The {asked.aggregation} of {named.name} is over single rows of {source}."
            )
            metric = metric.model_copy(
                update={"aggregation": asked.aggregation, "percentile": asked.percentile}
            )
        setting = setting._replace(defined_on=source)
        if named.offset is not None:
            # The plain value gives the result its groups.
            self.resolve(metric, setting)
            offset = self._catalog.metric_definition(named.name).offset
            self._context.notes.add("definition", f"{said} is taken {offset} earlier.")
            setting = setting._replace(
                part=over_time.earlier_slice(self.legs, named, setting.part, setting.filters)
            )
        if named.cumulative:
            return self._cumulative(named.name, metric, setting)
        return self.resolve(metric, setting)

    def _cumulative(self, name: str, metric: Metric, setting: MetricContext) -> Expr:
        def total(part: Slice) -> Expr:
            value = self.resolve(metric, setting._replace(part=part))
            if not self.is_made_of(value, ("sum", "count")):
                raise Rejected(f"{name} is cumulative, so it must be a sum or a count.")
            return value

        return over_time.cumulative(self.legs, name, setting.part, total)

    def is_made_of(self, value: Expr, functions: Sequence[str]) -> bool:
        """Whether a value is such aggregates, added up or scaled."""
        if isinstance(value, AggregateRef):
            leg = list(self.legs.open.values())[value.leg]
            return leg.parts[value.index][0].function in functions
        if not isinstance(value, Calculate):
            return False
        if value.op in ("add", "subtract"):
            return all(self.is_made_of(side, functions) for side in (value.left, value.right))
        return isinstance(value.right, Constant) and self.is_made_of(value.left, functions)

    def _aggregate(self, metric: Metric, setting: MetricContext) -> AggregateRef:
        self._check_size()
        within = setting.defined_on or self.legs.root
        counted = self._counted_source(metric.metric, within)
        if counted is not None and metric.aggregation != "count":
            raise Rejected("Name the field to aggregate in `metric`. Only `count` works on whole rows.")
        places = (
            [] if counted else [locate(self._catalog, name, within) for name in field_names(metric.metric)]
        )
        if metric.aggregation is None:
            raise NeedsClarification(
                f"How should {describe_operand(metric.metric or '')} be aggregated?",
                ("sum", "avg", "min", "max", "median", "count", "count_distinct"),
            )
        # "1 if the customer is in the west", summed over orders, counts orders.
        is_of_rows = _tallies(metric.metric) and all(
            is_many_to_one(self._catalog, within, one.anchor) for one in places
        )
        home = self._home(
            within if is_of_rows else counted, [] if is_of_rows else places, metric.aggregation, setting
        )
        leg = self.legs.leg(home, setting.part)
        argument = None if counted or metric.metric is None else leg.scope.value(metric.metric, within)
        if argument is not None and metric.aggregation not in ("count", "count_distinct"):
            argument = as_number(self._context, argument)
        if argument is not None and metric.aggregation in ("min", "max"):
            argument = sort_value(self._context, argument)
        function, percentile = _function(metric)
        label = describe_operand(metric.metric or "", self.legs.root)
        kind = _result_type(metric.aggregation, argument, label)
        where, defining = self._filters(leg, setting)
        if setting.at is not None:
            present = [str(one.field) for one in places if not one.steps and isinstance(metric.metric, str)]
            where = all_of(
                where,
                over_time.on_end_date(self.legs, leg, setting.part, setting.at, setting.filters, present),
            )
        index = leg.add(Aggregate(function, argument, where, percentile, label), defining)
        step = setting.part.step if setting.part.axis is not None else None
        return AggregateRef(leg.number, index, setting.part.axis, step, kind)

    def _filters(self, leg: LegBuilder, setting: MetricContext) -> tuple[Expr | None, Expr | None]:
        scope, step = leg.scope, setting.part.step
        within = scope.root if scope.home.to_root else scope.home.source
        asked = [RowFilter(self._context, scope, within, step).resolve(rule) for rule in setting.filters]
        defining = [
            RowFilter(self._context.for_definitions(), scope, source, step).resolve(rule)
            for rule, source in setting.defining
        ]
        return all_of(*asked), all_of(*defining)

    def _counted_source(self, operand: str | Expression | None, within: str) -> str | None:
        if operand is None or operand == "*":
            return within
        if isinstance(operand, str) and operand.endswith(".*"):
            source = self._catalog.source(operand[:-2])
            self._context.notes.matched("source", operand[:-2], source)
            return source
        # Models write `"metric": "orders", "aggregation": "count"`.
        is_source = isinstance(operand, str) and matching(operand, [within])
        return within if is_source and not self._catalog.find_fields(within, str(operand)) else None

    def _home(
        self, counted: str | None, places: list[FieldPath], function: Aggregation, setting: MetricContext
    ) -> Home:
        """The finest source among the metric's fields: each of its rows has one value for all of them."""
        root = self.legs.root
        anchors = [counted] if counted else list(dict.fromkeys(place.anchor for place in places))
        if setting.defined_on is not None and not (counted or len(places) == 1):
            anchors.append(setting.defined_on)
        finest = [
            one
            for one in anchors or [root]
            if all(is_many_to_one(self._catalog, one, other) for other in anchors)
        ]
        if not finest:
            raise Rejected(f"Fields of {' and '.join(anchors)} do not meet in one row; use a `formula`.")
        source = root if root in finest else finest[0]
        steps = places[0].steps if len({(place.anchor, place.steps) for place in places}) == 1 else ()
        if not is_many_to_one(self._catalog, root, source):
            if steps and function not in _IGNORES_REPEATS:
                raise Rejected(f"To aggregate that field, make {source} the `source_name`.")
            return Home(source)
        path = (*choose_path(self._context, root, source), *steps)
        if not path or function in _IGNORES_REPEATS:
            return Home(root)
        return Home(path[-1].end, tuple(hop.reversed() for hop in reversed(path)))


def _tallies(operand: str | Expression | None) -> bool:
    """Whether it gives each row a constant, by some conditions."""
    if not isinstance(operand, Case):
        return False
    results = (operand.otherwise, *(one.then for one in operand.case))
    return all(one is None or isinstance(one, int | float) for one in results)


def _function(metric: Metric) -> tuple[Aggregation, Decimal | None]:
    assert metric.aggregation is not None
    if (metric.aggregation == "percentile") != (metric.percentile is not None):
        raise Rejected("`percentile` (0 to 100) and the aggregation percentile go together.")
    if metric.aggregation == "median":
        return "percentile", Decimal(50)
    if metric.percentile is None:
        return metric.aggregation, None
    if round(metric.percentile, 6) != metric.percentile:
        raise Rejected("A percentile may have at most 6 decimals.")
    return "percentile", Decimal(repr(metric.percentile))


def _result_type(function: Aggregation, argument: Expr | None, label: str) -> Type:
    if argument is None or function in ("count", "count_distinct"):
        return "integer"
    if function in ("min", "max") and argument.type not in ("binary", "nested"):
        return argument.type
    if argument.type == "boolean" and function in ("sum", "avg"):
        return "integer" if function == "sum" else "float"
    if argument.type not in NUMERIC:
        raise Rejected(
            f"Cannot take the {function} of '{label}': it holds {argument.type} values, not numbers."
        )
    if function == "sum":
        return argument.type
    return "decimal" if function in ("median", "percentile") and argument.type != "float" else "float"
