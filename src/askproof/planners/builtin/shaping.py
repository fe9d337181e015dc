"""Decides which nouns are shown, which are figures, and which tests are of groups."""

from dataclasses import replace

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.figures import bind_measured, is_ratio
from askproof.planners.builtin.implied import answer_question_words, imply_measures
from askproof.planners.builtin.lexicon import stems
from askproof.planners.builtin.ranking import cut_of
from askproof.planners.builtin.reading import Phrase, Test
from askproof.planners.builtin.shape import Shape, is_measure, stand_in
from askproof.planners.builtin.terms import PARTIAL, WEAK, Target, Term, Unplaced


def shape_of(binder: Binder) -> Shape:
    reading = binder.reading
    shape = Shape(groups=list(reading.groups), orderings=list(reading.orderings), limit=reading.limit)
    _uncount_tallies(binder)
    dates = [one for one in shape.groups if one.term.is_date and one.term.role == "name"]
    if len(dates) == 1 and any(one.term.role == "periodic" for one in shape.groups):
        # "Monthly sales by ship date" says which date the months go by.
        shape.groups.remove(dates[0])
        reading.marks["dated"] = dates[0].term
    for phrase in reading.outputs:
        if phrase.term.role == "grain" and not phrase.is_aggregated and not _is_plain_field(binder, phrase):
            shape.groups.append(phrase)
        else:
            (shape.measures if is_measure(binder, phrase) else shape.shown).append(phrase)
    for test in reading.tests:
        if test.subject is None and test.unit and test.unit.meaning == "multiply":
            test.subject = _times(binder, test, test.unit)
        elif test.subject is None and test.term.role in ("compare", "between") and not test.term.scale:
            _compare_whole_sale(binder, test)
        if test.op and test.subject and _is_about_groups(binder, test, test.subject):
            shape.having.append(test)
        else:
            shape.tests.append(test)
    if word := reading.marks.get("on_average"):
        _average(shape, word)
    _free_groups(binder, shape)
    answer_question_words(binder, shape)
    imply_measures(binder, shape)
    _adopt_bare_comparison(shape)
    if reading.ranking:
        shape.cut = cut_of(binder, shape, reading.ranking)
    return shape


def _uncount_tallies(binder: Binder) -> None:
    """Beside other fields of its row, "the number of floors" is the field Floors."""
    reading, layout = binder.reading, binder.layout
    plain = [one for one in reading.outputs if not one.is_aggregated and one.term.role == "name"]
    if not plain or reading.groups:
        return
    for phrase in (*reading.outputs, *(one.by for one in reading.orderings if one.by)):
        if phrase.counted and not (phrase.aggregation or phrase.distinct or phrase.term.names_source):
            target = binder.bind(phrase)
            rows = [binder.bind(one) for one in plain]
            names_row = any(
                one.source == target.source
                and one.field in (None, *layout.label(one.source), *layout.key(one.source))
                for one in rows
            )
            phrase.counted = not (target.field and layout.is_quantity(target) and names_row)


def _compare_whole_sale(binder: Binder, test: Test) -> None:
    """ "Orders over 5,000" is about the total of each, where an order has several lines."""
    layout, reading = binder.layout, binder.reading
    nouns = [one for one in reading.outputs if 0 <= test.term.start - one.term.end <= 1]
    if not nouns or not test.operands or (test.unit and test.unit.meaning != "money") or not layout.takings:
        return
    target = bind_measured(binder, nouns[0])
    has_lines = target.is_source and layout.is_sale(target.source) and not layout.amount(target.source)
    if (has_lines or layout.is_sale_key(target)) and all(one.number is not None for one in test.operands):
        revenue = binder.pick(test.term, layout.takings, [target.source])
        test.subject, test.near = stand_in(test.term, revenue), nouns[0]
        test.subject.aggregation = "sum"


def _times(binder: Binder, test: Test, unit: Term) -> Phrase:
    """What "ordered more than 5 times" counts: whole orders, and not their lines."""
    layout = binder.layout
    sources = [one.source for one in test.verb.targets if one.is_source] if test.verb else []
    if len(sources) != 1:
        raise Unplaced(unit, reason="it does not say what to count")
    sales = [one for one in layout.above(sources[0]) if layout.is_sale(one)]
    near = binder.bind(test.near).source if test.near else binder.focus
    counted = [one for one in sales if near in layout.above(one)] or sources
    phrase = stand_in(unit, Target(min(counted, key=lambda one: len(layout.above(one)))))
    if len(layout.lexicon.tables) == 1:
        phrase.term.targets, phrase.term.plural = layout.lexicon.match(("order",)), True
    phrase.counted = True
    return phrase


def _average(shape: Shape, word: Term) -> None:
    """Reads "orders per customer, on average" as "average number of orders per customer"."""
    nouns = shape.measures or shape.shown
    if len(nouns) != 1 or nouns[0].aggregation or len(shape.groups) > 1:
        raise Unplaced(word)
    phrase = nouns.pop()
    phrase.aggregation, phrase.word = "avg", word
    phrase.counted = phrase.counted or phrase.term.names_source
    phrase.per = shape.groups.pop() if shape.groups else None
    shape.measures.append(phrase)


def _is_plain_field(binder: Binder, phrase: Phrase) -> bool:
    """Whether "year" names a field here, and not a cut of a date."""
    source = binder.bind(phrase.owner).source if phrase.owner else binder.focus
    fields = [one for one in phrase.term.targets if one.cost < WEAK]
    exact = any(one.source in binder.layout.above(source) and one.cost < PARTIAL for one in fields)
    return exact or (bool(fields) and not binder.layout.dates(source))


def _is_about_groups(binder: Binder, test: Test, subject: Phrase) -> bool:
    if is_measure(binder, subject):
        return True
    if _is_about_each_total(binder, test, subject):
        return True
    if not test.operands or test.operands[0].role != "number":
        return False
    near = binder.bind(test.near).source if test.near else None
    if subject.term.start < test.term.start:
        return near is not None and test.op != "eq" and _is_total_of(binder, subject, near)
    target = binder.bind(subject, near)
    if (
        target.is_source
        or not binder.layout.is_number(target)
        or (binder.layout.is_key(target) and subject.term.plural)
    ):
        subject.counted = True
        return True
    # "Sold more than 100 units" is about each product's total.
    return (
        binder.layout.is_additive(target)
        and near is not None
        and target.source not in binder.layout.above(near)
    )


def _is_total_of(binder: Binder, subject: Phrase, near: str) -> bool:
    """ "Accounts with MRR over 2,000" is about the total of each, as no subscription is spoken of."""
    if not subject.term.additive or subject.term.definite or subject.owner or subject.operand:
        return False
    layout, target = binder.layout, binder.bind(subject, near)
    is_below = near in layout.above(target.source) and not layout.is_same_thing(near, target.source)
    is_named = not set(stems(subject.term.text)).isdisjoint(layout.words(Target(target.source)))
    return is_below and layout.is_additive(target) and not (is_named or target.source in binder.named)


def _is_about_each_total(binder: Binder, test: Test, subject: Phrase) -> bool:
    """Where many rows share a region, "regions with sales over 1,000" is about the total of each."""
    layout, reading = binder.layout, binder.reading
    noun = reading.outputs[0] if reading.outputs else None
    if noun is None or noun.aggregation or noun.term.start >= subject.term.start:
        return False
    if any(term.role == "name" and term.names_source for term in reading.terms):
        return False
    if test.op in ("eq", "is_null") or not subject.term.additive or subject.operand:
        return False
    if noun.term.role == "grain":
        return True
    target = bind_measured(binder, noun)
    is_shared = target.field and not layout.is_quantity(target) and not layout.is_unique(target)
    if is_shared and not noun.counted:
        test.near = noun
    return bool(is_shared)


def _free_groups(binder: Binder, shape: Shape) -> None:
    """Moves "per region" out of an average that is no ratio, and "by revenue" out of the groups."""
    for phrase in shape.measures:
        if phrase.per and phrase.per.term.role != "grain" and not is_ratio(binder, phrase):
            target, per = bind_measured(binder, phrase), binder.bind(phrase.per)
            if not (
                per.source == target.source
                and (per.is_source or binder.layout.key(per.source) == (per.field,))
            ):
                shape.groups.append(phrase.per)
            phrase.per = None
    for phrase in list(shape.groups):
        if (
            phrase.term.role == "name"
            and shape.shown
            and not shape.measures
            and _is_figure_of(binder, shape, phrase)
        ):
            shape.groups.remove(phrase)
            shape.measures.append(phrase)


def _is_figure_of(binder: Binder, shape: Shape, phrase: Phrase) -> bool:
    if is_measure(binder, phrase):
        return True
    shown, target = binder.bind(shape.shown[0]), binder.bind(phrase)
    is_own = shown.is_source and target.source in binder.layout.above(shown.source)
    return (
        target.field is not None
        and not is_own
        and binder.layout.is_additive(target)
        and not binder.layout.is_quantity(shown)
    )


def _adopt_bare_comparison(shape: Shape) -> None:
    """In "revenue by country over 1000", the comparison is about the figure."""
    if not shape.groups or len(shape.measures) != 1:
        return
    last = max(one.term.start for one in (*shape.groups, *shape.measures))
    for test in list(shape.tests):
        is_bare = (
            test.subject is None and test.term.role == "compare" and not test.term.scale and test.operands
        )
        if is_bare and test is shape.tests[0] and test.term.start > last and not test.near:
            shape.tests.remove(test)
            shape.having.append(replace(test, subject=shape.measures[0]))
