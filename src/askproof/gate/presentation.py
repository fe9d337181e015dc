"""Gives result columns the labels, units and formats that the definitions set."""

from askproof.gate.context import Context
from askproof.gate.measures import Measures
from askproof.gate.resolve_field import locate
from askproof.gate.time_order import HIDDEN_TIME
from askproof.gate.wording import describe_group, describe_metric
from askproof.spec.definitions import Displayed
from askproof.spec.plans import Output, changed
from askproof.spec.requests import Group, Metric

_OTHER_UNITS = ("count", "count_distinct", "variance", "share", "rank", "percent_change")
_PLAIN = Displayed.model_construct()


def group_label(context: Context, group: Group, root: str) -> str:
    if group.name == HIDDEN_TIME:
        return "time"
    if isinstance(group.column, str) and (label := _of_field(context, group.column, root).label):
        group = group.model_copy(update={"column": label})
    return describe_group(group, root)


def presented(measures: Measures, metric: Metric, output: Output) -> Output:
    context, root = measures.legs.context, measures.legs.root
    shown = _PLAIN
    if named := measures.named(metric.metric):
        shown = context.catalog.definitions.metrics.get(named.name, shown)
    elif isinstance(metric.metric, str) and metric.aggregation != "count":
        shown = _of_field(context, metric.metric, root)
    label = describe_metric(
        metric.model_copy(update={"metric": shown.label}) if shown.label else metric, root
    )
    if metric.window is not None:
        window = "previous value" if metric.window == "previous" else metric.window.replace("_", " ")
        label = f"{window} of {label}"
    if metric.window in _OTHER_UNITS or (not named and metric.aggregation in _OTHER_UNITS):
        return changed(output, label=label)
    return changed(output, label=label, format=shown.format, unit=shown.unit)


def _of_field(context: Context, name: str, root: str) -> Displayed:
    field = locate(context.catalog, name, root).field
    return context.catalog.defined.field(field.source, field.name)
