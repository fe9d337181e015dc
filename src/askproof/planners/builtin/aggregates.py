"""One aggregate of one thing: a defined figure, the rows of a source, or a field."""

from dataclasses import dataclass
from typing import cast

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.lexicon import says_key, spoken, stems
from askproof.planners.builtin.reading import Phrase
from askproof.planners.builtin.terms import WEAK, Choice, Target, Unplaced, which_figure
from askproof.spec.requests import (
    Aggregation,
    Arithmetic,
    ArithmeticOperator,
    Filter,
    Metric,
)
from askproof.text.vocabulary import word_list, word_set
from askproof.text.words import words

_SPOKEN = {"sum": "total", "avg": "average"}


@dataclass(frozen=True, slots=True)
class Figure:
    """`source` holds the rows that the metric is taken over."""

    source: str
    metric: Metric

    @property
    def name(self) -> str:
        return self.metric.name or str(self.metric.metric)

    @property
    def counts_rows(self) -> bool:
        return self.metric.aggregation == "count"

    def narrowed(self, rule: Filter | None) -> "Figure":
        own = self.metric.filter
        return self.changed(filter=Filter(all_of=(own, rule)) if own and rule else own or rule)

    def changed(self, **changes: object) -> "Figure":
        return Figure(self.source, self.metric.model_copy(update=changes))


def slug(*parts: str) -> str:
    return "_".join(dict.fromkeys(word for part in parts for word in words(part)))


def expression(binder: Binder, phrase: Phrase, target: Target) -> str | Arithmetic:
    """The field, with any arithmetic that the phrase does on it."""
    if phrase.operand is None:
        return target.figure or target.column
    op, right = phrase.operand
    other = binder.bind(right, target.source) if isinstance(right, Phrase) else None
    layout = binder.layout
    is_span = other is not None and op == "subtract" and layout.is_date(target) and layout.is_date(other)
    is_plain = op != "percent" and not (isinstance(right, Phrase) and right.is_aggregated)
    if not is_plain or not (is_span or all(map(layout.is_number, (target, other or target)))):
        raise Unplaced(phrase.term, reason="arithmetic needs two fields that hold numbers")
    operand = other.column if other else cast(int | float, right)
    return Arithmetic(op=cast(ArithmeticOperator, op), left=target.column, right=operand)


def count_rows(source: str) -> Figure:
    return Figure(source, Metric(name=slug("number of", source), metric=f"{source}.*", aggregation="count"))


def _aggregate(target: Target, column: str | Arithmetic, aggregation: str, noun: str) -> Figure:
    name = slug(
        "number of" if aggregation == "count_distinct" else _SPOKEN.get(aggregation, aggregation), noun
    )
    return Figure(target.source, Metric(name=name, metric=column, aggregation=cast(Aggregation, aggregation)))


def of_definition(binder: Binder, phrase: Phrase, target: Target) -> Figure:
    aggregation = phrase.aggregation or "sum"
    if phrase.operand or phrase.percentile:
        raise Unplaced(phrase.term, reason="it is a total already")
    if target.figure is not None:
        if phrase.counted:
            raise Unplaced(phrase.term, reason="it is not clear what to count")
        if target.rule:
            name = "income" if isinstance(target.figure, str) else "spending"
            return _aggregate(target, target.figure, aggregation, name).changed(filter=target.rule)
        if aggregation == "sum":
            return _aggregate(target, target.figure, "sum", "").changed(name=_money(binder, target))
        return _of_each_sale(binder, phrase, target)
    named = binder.layout.catalog.metrics[target.metric or ""]
    inner = named.metric
    counts = inner.aggregation in ("count", "count_distinct")
    if phrase.counted and not counts and not phrase.term.plural:
        raise Unplaced(phrase.term, reason="it is not clear what to count")
    if aggregation == "sum" or (aggregation == "avg" and (inner.aggregation == "avg" or inner.formula)):
        if phrase.counted and not counts and "quantity" not in str(inner.metric).casefold().split("."):
            raise Unplaced(phrase.term, reason="it is not clear what to count")
        return Figure(target.source, Metric(metric=named.name))
    if inner.aggregation != "sum":
        raise Unplaced(phrase.term, reason=f"{named.name} is an aggregate already")
    return _aggregate(target, named.name, aggregation, named.name)


def _money(binder: Binder, target: Target) -> str:
    layout = binder.layout
    return "amount" if layout.is_outlay(target.source) or target not in layout.revenue else "revenue"


def _of_each_sale(binder: Binder, phrase: Phrase, target: Target) -> Figure:
    """The average or the largest revenue is of whole invoices, where those have a total."""
    layout = binder.layout
    totals = [layout.amount(one) for one in sorted(layout.above(target.source)) if layout.is_sale(one)]
    total = next(filter(None, totals), None)
    if total is None:
        _check_is_of_rows(binder, phrase, target)
    each = total or target
    binder.note(
        f"The {_SPOKEN.get(phrase.aggregation, phrase.aggregation)} is over single rows of {each.source}."
    )
    return _aggregate(each, each.figure or each.column, phrase.aggregation, _money(binder, target))


def _check_is_of_rows(binder: Binder, phrase: Phrase, target: Target) -> None:
    """The largest "order value" is not that of one line of an order."""
    layout = binder.layout
    says_sale = not {"order", "invoice"}.isdisjoint(words(phrase.term.text))
    own = not {"order", "invoice"}.isdisjoint(layout.words(target))
    if says_sale and not (own and target.field) and layout.has_lines(target.source):
        raise Unplaced(phrase.term, reason="no field holds the total of one")


def of_source(binder: Binder, phrase: Phrase, target: Target) -> Figure:
    word = phrase.word
    if phrase.aggregation and not phrase.counted and word:
        own = [one for one in word.targets if one.source == target.source and one.field and one.cost < WEAK]
        said_of = binder.reading.terms[binder.reading.terms.index(word) + 1 :][:1]
        if own and phrase.aggregation == "sum" and binder.layout.is_quantity(own[0]):
            if said_of and said_of[0].role == "of":
                return _aggregate(own[0], own[0].column, "sum", own[0].field or "")
            wordings = [f"number of {phrase.term.text}", f"sum of {binder.wording(own[0])}"]
            raise Choice("Should they be counted, or added up?", word.start, phrase.term.end, wordings)
    total = binder.layout.amount(target.source)
    if total and phrase.aggregation in ("avg", "median") and not phrase.counted:
        binder.note(f"'{phrase.term.text}' is read as {total.column}.")
        return _aggregate(total, total.column, phrase.aggregation, total.field or "")
    if (
        total
        and word
        and (phrase.aggregation, phrase.counted) == ("sum", False)
        and stems(phrase.term.text)[-1] in word_set("bills")
    ):
        wordings = ["number of", f"total {binder.wording(total)} of"]
        raise Choice("Should they be counted, or added up?", word.start, word.end, wordings)
    if phrase.aggregation not in ("", "sum") or phrase.operand:
        raise Unplaced(phrase.term, reason="it does not say which figure of these is meant, or per what")
    return _sold(binder, phrase, target) or _count_things(binder, phrase, target.source)


def _count_things(binder: Binder, phrase: Phrase, source: str) -> Figure:
    """A file of orders may give each of them several rows."""
    catalog = binder.layout.catalog
    key = None if catalog.primary_key(source) else binder.layout.named(source, ["id", "number"])
    if phrase.term.role != "name" or key is None or catalog.is_unique(source, (key,)):
        return count_rows(source)
    own = Target(source, key)
    if binder.layout.words(own)[:-1] != binder.layout.words(Target(source))[-1:] or binder.layout.link_of(
        own
    ):
        return count_rows(source)
    binder.note(f"{source} has several rows for one {key}, so each {key} is counted once.")
    return count_rows(source).changed(metric=f"{source}.{key}", aggregation="count_distinct")


def _sold(binder: Binder, phrase: Phrase, target: Target) -> Figure | None:
    """ "How many products were sold" asks for units, and not for how many kinds."""
    layout = binder.layout
    trades = [
        test for test in binder.reading.tests if test.term.role == "verb" and test.term.meaning == "trade"
    ]
    is_items = bool(phrase.word) and phrase.term.meaning == "per" and stems(phrase.term.text) == ("item",)
    # "How many products do we sell" asks for the range.
    is_range = (
        any(test.term.text == "sell" for test in trades)
        and not any(one.role in ("period", "number") for one in binder.reading.terms)
        and phrase.term.meaning != "value"
        and not any(test.term.is_past for test in trades)
    )
    is_goods = (
        layout.is_goods(target)
        or _is_kind_of_goods(binder, phrase)
        or (target.is_source and _is_said_of_us(binder))
    )
    if (
        not (trades or is_items)
        or phrase.distinct
        or is_range
        or any(test.negated for test in trades)
        or not is_goods
    ):
        return None
    for sale in layout.sales:
        quantity = layout.named(sale.source, word_list("quantities"))
        if quantity and target.source in layout.above(sale.source):
            if phrase.term.text.casefold() == "products" and phrase.counted:
                term, wordings = phrase.term, ["different products", "units"]
                raise Choice("Should each product count once, or each unit?", term.start, term.end, wordings)
            binder.note(f"'{phrase.term.text}' are counted in units, as the sum of {sale.source}.{quantity}.")
            return _aggregate(sale, f"{sale.source}.{quantity}", "sum", quantity)
        if sale.source != target.source and target.source in layout.above(sale.source):
            binder.note(f"Each row of {sale.source} is counted as one sold.")
            return count_rows(sale.source)
    return None


def _is_said_of_us(binder: Binder) -> bool:
    """What "we" sold is goods, whatever the data calls them."""
    return any(term.is_ours for term in binder.reading.terms if term.meaning == "trade")


def _is_kind_of_goods(binder: Binder, phrase: Phrase) -> bool:
    """Whether a stored value that stands as a noun, such as "laptops", is of a product or a category."""
    tests = [test for test in binder.reading.tests if test.term.start == phrase.term.start]
    held = [one for test in tests if phrase.term.meaning == "value" for one in test.term.targets]
    return any(binder.layout.is_goods(one) or "category" in binder.layout.words(one) for one in held)


def of_field(binder: Binder, phrase: Phrase, target: Target) -> Figure:
    layout = binder.layout
    aggregation, noun = phrase.aggregation, target.field or ""
    column = expression(binder, phrase, target)
    if (
        phrase.word
        and phrase.word.scale
        and aggregation in ("min", "max")
        and runs_backwards(binder, phrase.word.scale, target)
    ):
        aggregation = "min" if aggregation == "max" else "max"
    if (phrase.distinct and aggregation not in ("", "sum")) or (
        phrase.distinct and aggregation and layout.is_quantity(target)
    ):
        raise Unplaced(phrase.term, reason="only a count can be of distinct values")
    if not layout.is_quantity(target) and not phrase.operand:
        if (
            aggregation in ("min", "max")
            and not phrase.counted
            and (layout.is_date(target) or says_key(phrase.term.text) or not layout.is_key(target))
        ):
            return _aggregate(target, column, aggregation, noun)
        if aggregation not in ("", "sum") or not (
            phrase.counted or phrase.term.plural or not phrase.term.text.isascii()
        ):
            raise Unplaced(phrase.term, reason=f"{target.column} does not hold amounts")
        key = layout.key_beside(target) if "name" not in stems(phrase.term.text) else None
        return _sold(binder, phrase, target) or _aggregate(
            target, key.column if key else column, "count_distinct", phrase.term.text
        )
    if phrase.counted and phrase.distinct:
        return _aggregate(target, column, "count_distinct", noun)
    if phrase.counted and phrase.word and not aggregation and not _is_tally(binder, target):
        wordings = [f"total {phrase.term.text}", f"number of different {phrase.term.text}"]
        raise Choice(
            f"Should '{noun}' be added up, or its values counted?",
            phrase.word.start,
            phrase.term.end,
            wordings,
        )
    if aggregation not in ("", "sum") and not phrase.operand:
        _check_is_of_rows(binder, phrase, target)
    elif aggregation and not phrase.operand:
        _check_adds_up(binder, phrase, target)
    if not aggregation and not phrase.counted and not layout.is_additive(target):
        raise which_figure(phrase.term)
    return _aggregate(target, column, aggregation or "sum", noun).changed(percentile=phrase.percentile)


def _check_adds_up(binder: Binder, phrase: Phrase, target: Target) -> None:
    layout, term = binder.layout, phrase.term
    if layout.is_fraction(target):
        raise Unplaced(term, reason=f"{target.column} holds rates, which do not add up")
    quantity = layout.named(target.source, (*word_list("quantities"), "quantity hand"))
    of_one = layout.words(target) in (("price",), ("unit", "price"), ("unit", "cost"))
    if quantity and of_one and "unit" not in stems(term.text) and phrase.word and phrase.word.text != "sum":
        name = binder.wording(target)
        wordings = [f"total {spoken(quantity)} times {name}", f"sum of {name}"]
        question = f"{target.column} is for one unit. Should it be multiplied by {quantity}?"
        raise Choice(question, phrase.word.start, term.end, wordings)


def _is_tally(binder: Binder, target: Target) -> bool:
    """Whether a field already holds how many there are of something."""
    name = words(target.field or "")
    return binder.layout.is_additive(target) or any(
        word.endswith("s") and not word.endswith("ss") for word in name
    )


def runs_backwards(binder: Binder, scale: str, target: Target) -> bool:
    """The oldest has the lowest date."""
    return scale == "age" and "age" not in binder.layout.words(target) and binder.is_time(target)
