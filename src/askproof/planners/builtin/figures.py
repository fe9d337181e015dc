"""Turns a phrase into a metric: one aggregate, or a ratio or arithmetic of several."""

from dataclasses import replace

from askproof.planners.builtin.aggregates import Figure, of_definition, of_field, of_source, slug
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.lexicon import stems
from askproof.planners.builtin.reading import Phrase
from askproof.planners.builtin.terms import CLOSE, PARTIAL, Target, Unplaced
from askproof.spec.requests import (
    Condition,
    Filter,
    Formula,
    Metric,
)
from askproof.text.vocabulary import word_set

_JOINED = {"divide": "per", "percent": "as_percent_of", "subtract": "minus", "add": "plus"}


def bind_measured(binder: Binder, phrase: Phrase, near: str | None = None) -> Target:
    layout = binder.layout
    if phrase.counted:
        if (
            phrase.term.names_source
            and not phrase.distinct
            and not any(one.metric for one in phrase.term.targets)
        ):
            return binder.bind(
                phrase, near, lambda one: one.is_source or (layout.is_additive(one) and not one.figure)
            )
        return binder.bind(phrase, near, lambda one: one.figure is None)
    if phrase.aggregation and phrase.term.names_source and phrase.aggregation != "sum":
        return binder.bind(phrase, near, layout.is_quantity)
    return binder.bind(phrase, near, lambda one: one.is_figure if phrase.term.meaning else True)


def figure(binder: Binder, phrase: Phrase, near: str | None = None) -> Figure:
    """The metric for a phrase. One with no aggregate of its own is summed or counted, where that is safe."""
    target = bind_measured(binder, phrase, near)
    if phrase.operand and is_of_totals(binder, phrase):
        return _of_totals(binder, phrase, *phrase.operand)
    if phrase.per and is_nested(binder, phrase):
        raise Unplaced(phrase.per.term, reason="a figure over figures cannot also be ranked or tested")
    if phrase.per and is_ratio(binder, phrase):
        return _ratio(binder, phrase, phrase.per)
    if target.is_figure:
        return of_definition(binder, phrase, target)
    if target.is_source:
        return of_source(binder, phrase, target)
    return of_field(binder, phrase, target)


def is_of_totals(binder: Binder, phrase: Phrase) -> bool:
    """Whether "profit divided by sales" divides one total by another, and not within each row."""
    op, right = phrase.operand or ("multiply", 0)
    if op == "multiply" or not isinstance(right, Phrase):
        return False
    allowed = ("", "sum") if op in ("add", "subtract") else ("", "sum", "avg")
    adds_up = (
        one.counted or binder.layout.is_additive(bind_measured(binder, one)) for one in (phrase, right)
    )
    return all(adds_up) and phrase.aggregation in allowed and right.aggregation in ("", "sum")


def _of_totals(binder: Binder, phrase: Phrase, op: str, other: Phrase | int | float) -> Figure:
    assert isinstance(other, Phrase)
    left, right = figure(binder, replace(phrase, operand=None, aggregation="")), figure(binder, other)
    if left == right:
        raise Unplaced(other.term, reason="it does not say which part of the whole")
    if left.source == right.source:
        left, right = _over_same_rows(binder, left, right), _over_same_rows(binder, right, left)
    sides = {side: one.changed(name=None).metric for side, one in (("left", left), ("right", right))}
    formula = Formula.model_validate({"op": "divide" if op == "percent" else op, **sides})
    if op == "percent":
        formula = Formula(op="multiply", left=formula, right=100)
    name = "_".join((slug(phrase.term.text), _JOINED[op], slug(other.term.text)))
    return Figure(left.source, Metric(name=name, formula=formula))


def _over_same_rows(binder: Binder, one: Figure, other: Figure) -> Figure:
    """Revenue that counts only completed orders is set against the units of those orders."""
    metrics = binder.layout.catalog.metrics
    named = metrics.get(str(other.metric.metric))
    if named is None or named.metric.filter is None or one.metric.metric in metrics:
        return one
    binder.note(f"Both figures are over the rows that {named.name} counts.")
    return one.changed(filter=named.metric.filter)


def is_ratio(binder: Binder, phrase: Phrase) -> bool:
    """Whether "average X per Y" is one figure (the total of X over the number of Y), or one for each Y."""
    if phrase.per is None or phrase.per.term.role == "grain":
        return False
    layout = binder.layout
    target = bind_measured(binder, phrase)
    per = binder.bind(phrase.per, target.source)
    if (phrase.counted and not layout.is_quantity(target)) or target.is_source:
        return True
    if phrase.of_totals:
        return True
    is_payer = " ".join(stems(phrase.per.term.text)) in word_set("payers")
    is_thing = per.is_source or layout.is_key(per) or is_payer
    if target.is_figure:
        inner = layout.catalog.metrics[target.metric].metric if target.metric else None
        return is_thing and (inner is None or inner.aggregation in ("sum", "count"))
    is_sale = layout.is_sale(per.source) if per.is_source else layout.is_sale_key(per)
    return (is_sale or is_payer) and layout.is_additive(target) and per.cost < PARTIAL + CLOSE


def is_nested(binder: Binder, phrase: Phrase) -> bool:
    """Whether "average X per Y" needs the figure of each Y first: for a median, or where many Y share an X."""
    if phrase.per is None or not is_ratio(binder, phrase):
        return False
    layout, target = binder.layout, bind_measured(binder, phrase)
    if phrase.aggregation == "median":
        return True
    per = binder.bind(phrase.per, target.source)
    is_shared = per.source not in layout.above(target.source)
    return not layout.is_quantity(target) and (target.field is not None or is_shared)


def _ratio(binder: Binder, phrase: Phrase, per: Phrase) -> Figure:
    layout = binder.layout
    whole = replace(phrase, aggregation="sum" * phrase.of_totals, per=None)
    total = figure(binder, whole)
    unit = binder.bind(per, total.source)
    unit = layout.key_beside(unit) or unit
    if unit.source not in layout.above(total.source):
        raise Unplaced(per.term, reason=f"a row of {total.source} does not belong to one of these")
    named = layout.catalog.metrics.get(str(total.metric.metric))
    rule = named.metric.filter if named else total.metric.filter
    count = Metric(
        metric=unit.column, aggregation="count" if unit.is_source else "count_distinct", filter=rule
    )
    known = None
    if unit.field and layout.has_nulls(unit.source, unit.field):
        known = Filter(conditions=(Condition(column=unit.column, op="is_not_null"),))
    left = total.narrowed(known).changed(name=None).metric
    binder.note(f"The average is the total over each {per.term.text} that has rows in {total.source}.")
    name = slug("average", total.name, "per", per.term.text)
    return Figure(total.source, Metric(name=name, formula=Formula(op="divide", left=left, right=count)))
