"""MetricFlow's metrics, as definitions. An input with its own filter or offset becomes a metric of its own."""

from collections.abc import Sequence
from typing import Any

from sqlglot import exp

from askproof.catalog.dbt import sql
from askproof.catalog.dbt.models import Entry, Model, SemanticLayer, text_of
from askproof.catalog.metrics import named_metric
from askproof.catalog.names import squash
from askproof.spec.definitions import Definitions, MetricDefinition, SourceDefinition
from askproof.spec.errors import ConfigError

_AGGREGATES: dict[str, type[exp.Expr]] = {
    "sum": exp.Sum,
    "min": exp.Min,
    "max": exp.Max,
    "average": exp.Avg,
    "count": exp.Count,
    "median": exp.Median,
}
_UNITS = ("day", "week", "month", "quarter", "year")
_MAX_DEPTH = 20


def add_metrics(layer: SemanticLayer, entries: Sequence[Entry]) -> None:
    draft = layer.draft
    for entry in entries:
        with draft.taking("metric", entry["name"]):
            builder = _Builder(layer, entries)
            builder.add(entry["name"], entry, ())
            dated = {
                name: SourceDefinition(
                    date_field=one.date_field, fields={one.date_field: field} if field else {}
                )
                for name, one in draft.sources.items()
                if one.date_field and any(metric.source == name for metric in builder.made.values())
                for field in [one.fields.get(one.date_field)]
            }
            links = tuple(draft.relationships)
            draft.connected.check(Definitions(sources=dated, relationships=links, metrics=builder.made))
            draft.metrics |= builder.made


def _filters(entry: Entry | None) -> tuple[str, ...]:
    listed = ((entry or {}).get("filter") or {}).get("where_filters") or ()
    return tuple(one["where_sql_template"] for one in listed)


class _Builder:
    """`made` has one metric, and all that it uses."""

    def __init__(self, layer: SemanticLayer, entries: Sequence[Entry]) -> None:
        self._layer = layer
        self._draft = layer.draft
        self._entries = {one["name"]: one for one in entries}
        self.made: dict[str, MetricDefinition] = {}
        self._whole: set[str] = set()
        self._depth = 0

    def add(self, name: str, entry: Entry, filters: tuple[str, ...], offset: str | None = None) -> None:
        """`filters` and `offset` are those of the metric that uses it."""
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise ConfigError("It is defined through too many other metrics.")
        filters = (*filters, *_filters(entry))
        match entry["type"]:
            case "simple":
                tree, settings = self._simple(entry["type_params"], filters)
            case "cumulative":
                tree, settings = self._cumulative(entry["type_params"], filters)
            case "ratio" | "derived":
                tree, settings = self._formula(name, entry, filters, offset)
                offset = None
            case other:
                raise ConfigError(f"A definition cannot say what a {other} metric does.")
        self._depth -= 1
        if name == entry["name"]:
            label = text_of(entry, "label")
            settings["description"] = text_of(entry, "description")
            settings["synonyms"] = (label,) if label and squash(label) != squash(name) else ()
        settings |= {"offset": offset, "expression": sql.written(self._draft, tree, settings["source"])}
        self.made[name] = MetricDefinition(**{key: value for key, value in settings.items() if value})
        if entry["type"] != "ratio" and sql.may_be_whole(tree):
            self._whole.add(name)

    def _measure(self, params: Entry) -> tuple[Model, Entry]:
        """From dbt 1.12 a simple metric holds what its measure held before."""
        if own := params.get("metric_aggregation_params"):
            if model := self._layer.models.get(own["semantic_model"]):
                return model, own | {
                    "name": own.get("name", ""),
                    "expr": params.get("expr") or own.get("expr"),
                }
            raise ConfigError(f"Its semantic model '{own['semantic_model']}' was skipped.")
        name = params["measure"]["name"]
        for model in self._layer.models.values():
            if measure := model.named("measures", name):
                return model, measure
        raise ConfigError(f"Its measure '{name}' is in a semantic model that was skipped.")

    def _simple(self, params: Entry, filters: tuple[str, ...]) -> tuple[exp.Expr, dict[str, Any]]:
        model, measure = self._measure(params)
        time = measure.get("agg_time_dimension") or model.time
        if time != model.time or model.entry["name"] not in self._layer.dated:
            raise ConfigError(f"It is dated by '{time}', which is not the date field of {model.source}.")
        if not (text_of(measure, "expr") or measure["name"]):
            raise ConfigError("It has no `expr`.")
        given = params.get("measure") or params
        condition = self._layer.condition(model, dict.fromkeys((*filters, *_filters(params.get("measure")))))
        value = self._layer.value(model, measure)
        settings: dict[str, Any] = {"source": model.source}
        if level := measure.get("non_additive_dimension"):
            settings["over_time"] = self._over_time(model, level, is_filtered=condition is not None)
        tables = {one.table for one in condition.find_all(exp.Column)} if condition else set()
        if value.is_number and measure["agg"] == "sum" and model.source in tables:
            # A count would be 0 where no row passes. With only a parent's fields, this would count parents.
            tree: exp.Expr = exp.Sum(this=exp.Case(ifs=[exp.If(this=condition, true=value)]))
        else:
            tree = _aggregate(measure, value)
            settings["filter"] = condition and sql.written(self._draft, condition, model.source)
        if (filler := given.get("fill_nulls_with")) is not None:
            tree = exp.Coalesce(this=tree, expressions=[exp.Literal.number(filler)])
        return tree, settings

    def _over_time(self, model: Model, level: Entry, *, is_filtered: bool) -> str:
        if level.get("window_groupings"):
            raise ConfigError(
                f"It takes each {level['window_groupings'][0]}'s own date, where a definition takes one for all."
            )
        if is_filtered:
            raise ConfigError("It is semi-additive and has a filter, which could move the date that counts.")
        dimension = model.named("dimensions", level["name"]) or {}
        if level["name"] != model.time or sql.type_of(self._layer.value(model, dimension)) != "date":
            raise ConfigError(
                f"It is semi-additive over '{level['name']}', which is not its source's column of days."
            )
        return "last_value" if level["window_choice"] == "max" else "first_value"

    def _cumulative(self, params: Entry, filters: tuple[str, ...]) -> tuple[exp.Expr, dict[str, Any]]:
        more = params.get("cumulative_type_params") or {}
        if any(one.get(key) for one in (params, more) for key in ("window", "grain_to_date")):
            raise ConfigError(
                "It has a `window` or `grain_to_date`, where a definition counts from the start."
            )
        if (taken := more.get("period_agg") or "first") != "last":
            raise ConfigError(
                f"Its `period_agg` is {taken}, where a definition gives the total at a period's end. "
                "With `period_agg: last` it is imported."
            )
        if not params.get("measure"):
            inner = self._entries[more["metric"]["name"]]
            params, filters = inner["type_params"], (*filters, *_filters(more["metric"]), *_filters(inner))
        tree, settings = self._simple(params, filters)
        total = tree.this if isinstance(tree, exp.Coalesce) else tree
        if "over_time" in settings or not isinstance(total, exp.Sum | exp.Count) or total.find(exp.Distinct):
            raise ConfigError("Only a sum or a count can be cumulative in a definition.")
        return tree, settings | {"over_time": "cumulative"}

    def _formula(
        self, name: str, entry: Entry, filters: tuple[str, ...], offset: str | None
    ) -> tuple[exp.Expr, dict[str, Any]]:
        params = entry["type_params"]
        if entry["type"] == "ratio":
            top, bottom = (
                self._input(f"{name}_{side}", params[side], filters, offset)
                for side in ("numerator", "denominator")
            )
            tree: exp.Expr = exp.Div(this=sql.typed(top, "float"), expression=bottom)
        else:
            inputs = {(one.get("alias") or one["name"]).casefold(): one for one in params["metrics"]}

            def value_of(column: exp.Column) -> exp.Expr:
                if (key := column.name.casefold()) not in inputs:
                    raise ConfigError(f"Its `expr` names '{column.name}', which is none of its metrics.")
                return self._input(f"{name}_{key}", inputs[key], filters, offset)

            tree = sql.substituted(sql.parse(self._draft, params["expr"]), value_of).unnest()
        if (first := tree.find(exp.Column, bfs=False)) is None:
            raise ConfigError("Its `expr` names no metric.")
        if isinstance(tree, exp.Column):
            tree = exp.Mul(this=tree, expression=exp.Literal.number(1))
        return tree, {"source": self.made[first.name].source}

    def _input(self, own_name: str, given: Entry, filters: tuple[str, ...], offset: str | None) -> exp.Expr:
        if given.get("offset_to_grain"):
            raise ConfigError("It has an `offset_to_grain`, which a definition cannot say.")
        if window := given.get("offset_window"):
            if offset or window["granularity"] not in _UNITS or not 0 < window["count"] < 10_000:
                raise ConfigError(
                    "Its offset is within another, or is in a unit that a definition does not have."
                )
            offset = f"{window['count']} {window['granularity']}"
        filters, name = (*filters, *_filters(given)), given["name"]
        if offset and any("metric_time" in one for one in filters):
            raise ConfigError("It has both an offset and a filter on metric_time.")
        if filters or offset:
            name = own_name
            while name in self._entries:
                name += "_"
        try:
            if name not in self.made:
                self.add(name, self._entries[given["name"]], filters, offset)
                named_metric(name, self.made)
        except ConfigError as error:
            raise ConfigError(f"It needs the metric '{given['name']}'. {error.message}") from None
        return sql.typed(exp.column(name), "integer" if name in self._whole else "float")


def _aggregate(measure: Entry, value: exp.Expr) -> exp.Expr:
    function, params = measure["agg"], measure.get("agg_params") or {}
    is_inexact = params.get("use_discrete_percentile") or params.get("use_approximate_percentile")
    if function == "percentile" and params.get("percentile") == 0.5:
        function = "median"
    if function == "sum" and value.is_number:
        rows = exp.Count(this=exp.Star())
        return rows if value.name == "1" else exp.Mul(this=rows, expression=value)
    if function == "sum_boolean":
        return exp.CountIf(this=value)
    if function == "count_distinct":
        return exp.Count(this=exp.Distinct(expressions=[value]))
    if function not in _AGGREGATES or is_inexact:
        raise ConfigError("Of percentiles, a definition has only the exact, continuous median.")
    return _AGGREGATES[function](this=value)
