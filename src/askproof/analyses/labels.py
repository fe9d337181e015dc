"""Completes a request's metrics from what their fields mean, and words them."""

from dataclasses import replace

from askproof.analyses.meaning import Meaning
from askproof.analyses.measures import Label
from askproof.catalog.catalog import Field
from askproof.catalog.facts.names import says
from askproof.catalog.facts.rows import noun_of
from askproof.gate.parts import Form
from askproof.gate.wording import InWords, describe_filter
from askproof.spec.display import show
from askproof.spec.plans import Output
from askproof.spec.requests import Aggregation, Condition, Filter, Formula, Metric
from askproof.text.labels import plural, spoken
from askproof.text.words import words

_USUAL: dict[str, Aggregation] = {
    "amount": "sum",
    "level": "sum",
    "key": "count_distinct",
    "text": "count_distinct",
}
_FRACTIONS = frozenset({"rate", "margin", "share", "percent", "percentage", "pct", "conversion", "ctr"})
_UNNAMED = ("value", "count", "total", "rate", "share", "percent", "percentage", "result")


def completed(meaning: Meaning, metric: Metric, *, per_row: bool = False) -> Metric:
    """A bare field gets its usual aggregation, and a flag becomes its rate.

    With `per_row`, a total becomes the mean of its rows, and a count of some rows becomes their share.
    """
    field, named = meaning.field(metric.metric), meaning.named(metric.metric)
    facts = meaning.catalog.facts
    role = facts.role(field.source, field.name) if field else None
    flag = facts.flag(field.source, field.name) if field and role == "flag" else None
    if flag and (metric.aggregation in (None, "avg") or per_row) and not metric.filter:
        yes = Filter(conditions=(Condition(column=str(field), value=flag.yes),))
        return _share(metric.name, Metric(metric=str(field), aggregation="count", filter=yes))
    if per_row and metric.filter and metric.aggregation in ("count", "count_distinct"):
        return _share(metric.name, metric.model_copy(update={"name": None}))
    aggregation = metric.aggregation or (named.metric.aggregation if named else None)
    if aggregation is None and metric.metric and not named:
        aggregation = "count" if str(metric.metric).endswith("*") else _USUAL.get(role or "amount", "avg")
    if per_row and aggregation == "sum":
        aggregation = "avg"
    return metric if named and not per_row else metric.model_copy(update={"aggregation": aggregation})


def _share(name: str | None, part: Metric) -> Metric:
    return Metric(
        name=name, formula=Formula(op="divide", left=part, right=part.model_copy(update={"filter": None}))
    )


def label_of(meaning: Meaning, metric: Metric, form: Form, output: Output, scaled_unit: str) -> Label:
    """The unit and format that askproof.yaml sets win over those that a name suggests, but for its scale."""
    label, pattern = _worded(meaning, metric, form, output.label), output.format or ""
    unit = next((one for one in "$€£¥₹" if one in pattern), output.unit or label.unit)
    percent = label.percent or "%" in pattern
    return replace(label, unit=unit if percent else scaled_unit or unit, percent=percent)


def _field_label(meaning: Meaning, field: Field) -> str:
    declared = meaning.catalog.defined.field(field.source, field.name).label
    return declared or spoken(field.source if field.name.lower() == "value" else field.name)


def _worded(meaning: Meaning, metric: Metric, form: Form, fallback: str) -> Label:
    field, named = meaning.field(metric.metric), meaning.named(metric.metric)
    given = spoken(metric.name) if metric.name and metric.name.lower() not in _UNNAMED else None
    declared = named and meaning.catalog.definitions.metrics.get(named.name)
    name = given or (declared.label if declared else None) or (spoken(named.name) if named else None)
    if form.kind == "proportion" or (
        form.kind == "ratio" and _FRACTIONS & set(words(metric.name or name or ""))
    ):
        is_percent = form.scale in (1, 100)
        return Label(
            name or _rate_name(meaning, metric) or fallback, percent=is_percent, whole=int(form.scale)
        )
    unit = _unit(meaning, metric) if not form.counts else None
    if name:
        return Label(
            name,
            metric.aggregation
            if named and not given and metric.aggregation != named.metric.aggregation
            else None,
            unit,
        )
    where = f" {scope_of(meaning, metric.filter)}" if metric.filter else ""
    if metric.aggregation == "count" and (
        field is None or meaning.catalog.facts.role(field.source, field.name) == "key"
    ):
        own = metric.metric in (None, "*", f"{meaning.source}.*") or field is not None
        return Label(
            (meaning.rows if own else spoken(str(metric.metric).removesuffix(".*"))) + where, "count"
        )
    if field is None:
        return Label(fallback, None, unit)
    if metric.aggregation == "count_distinct":
        return Label((plural(noun_of(field.name)) if noun_of(field.name) else meaning.rows) + where, "count")
    if metric.aggregation not in ("sum", "avg", "min", "max", "median"):
        return Label(fallback, None, unit)
    return Label(_field_label(meaning, field) + where, metric.aggregation, unit)


def _unit(meaning: Meaning, metric: Metric) -> str | None:
    named = meaning.named(metric.metric)
    field = meaning.field(named.metric.metric if named else metric.metric)
    if field is None or metric.aggregation == "variance":
        return None
    unit = meaning.catalog.facts.unit(field.source, field.name)
    return field.written_unit or (unit.name if unit and unit.name and unit.standing != "suggested" else None)


def _rate_name(meaning: Meaning, metric: Metric) -> str | None:
    part: object = metric.formula
    while isinstance(part, Formula):
        part = part.right if isinstance(part.left, int | float) else part.left
    if not isinstance(part, Metric) or part.filter is None:
        return None
    first = part.filter.conditions[0] if len(part.filter.conditions) == 1 else None
    field = meaning.field(first.column) if first and first.op == "eq" else None
    flag = field and meaning.catalog.facts.flag(field.source, field.name)
    if first and field and flag and str(first.value).lower() == str(flag.yes).lower():
        return " ".join([*(one for one in words(field.name) if not says(one, "flag")), "rate"])
    return f"share of {meaning.rows} {scope_of(meaning, part.filter)}"


def scope_of(meaning: Meaning, rule: Filter | None) -> str:
    """A filter in words: "where region is West"."""
    if rule is None or rule == Filter():
        return ""
    fields = [
        meaning.field(one.column) if one.op == "eq" and one.value is not None else None
        for one in rule.conditions
    ]
    if rule != Filter(conditions=rule.conditions) or None in fields:
        return f"where {describe_filter(rule, InWords(meaning.source))}"
    pairs = zip(fields, rule.conditions, strict=True)
    return "where " + " and ".join(
        f"{spoken(field.name)} is {show(one.value, grouped=False)}" for field, one in pairs if field
    )
