"""A new figure, a new aggregate of the earlier one, or that as a share."""

from dataclasses import replace

from askproof.planners.builtin.aggregates import AGGREGATES
from askproof.planners.builtin.counts import rows
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.follow_ups.earlier import (
    adds,
    asks_cost,
    entity_of,
    picked,
    points,
    says,
    with_measures,
)
from askproof.planners.builtin.main_numbers import main_number
from askproof.planners.builtin.measures import measure, named_apart
from askproof.planners.builtin.operands import as_term, by_verb, combined, numbers
from askproof.planners.builtin.outputs import figures
from askproof.planners.builtin.reading import Dimension, Measure, Reading
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Target, Term


def remeasured(draft: Draft, reading: Reading) -> Reading:
    """ "Their total" is of what was picked; "by quantity" ranks it anew."""
    terms, entity = _figures_said(draft, reading), entity_of(reading)
    agg = draft.first("agg", "overall")
    is_same = bool(reading.measures) and all(_is_same(draft, reading, one) for one in terms)
    if draft.first("share", "as_share") and reading.measures:
        return _over_figure(draft, reading, terms, is_same)
    if agg and is_same:
        for term in (*draft.all("agg", "overall"), *terms):
            draft.mark(term, "of the earlier figures")
        return _reaggregated(draft, reading, agg)
    if (
        agg
        and not terms
        and entity
        and entity.key is None
        and reading.order
        and isinstance(reading.order.by, Dimension)
    ):
        draft.mark(agg, "of the earlier figures")
        draft.take("overall", "of the earlier figures")
        return replace(reading, summary=agg.meaning)
    if not terms and (
        agg or ((draft.first("amount", "money", "unit") or asks_cost(draft)) and not _is_amount(reading))
    ):
        subject = _subject(draft, reading, agg)
        terms = [Term("figure", (*subject.spans, *agg.spans), agg.meaning, of=subject) if agg else subject]
    if not terms:
        return reading
    if terms[0].meaning == "count" and not adds(draft) and (found := _recounted(draft, reading, terms[0])):
        return found
    # "Only" narrows the rows, and seldom names another figure.
    is_narrowed = says(draft, "only", "just") and draft.first("cond", "number", "unknown")
    draft.path.pay(
        GUESS * bool(is_narrowed and terms[0].role == "num" and not _is_same(draft, reading, terms[0]))
    )
    measures = [like_before(draft, reading, one) for one in terms]
    if reading.dimensions and not entity:
        draft.take("each", "for each group")
    is_theirs = points(draft) and not says(draft, "by", "make", "instead")
    if reading.fields and not entity and adds(draft) and reading.fields[0].groups[0]["column"] != "*":
        reading = replace(reading, dimensions=reading.fields, order=None)
    elif entity and (reading.fields or (is_theirs and not adds(draft))):
        # "Their profit" may be one figure, or one for each of them.
        is_each = (
            says(draft, "each")
            or adds(draft)
            or (terms[0].role == "num" and not agg and draft.path.choose([(0, True), (0.1, False)]))
        )
        draft.take("each", "for each of them")
        groups = (entity,) if is_each else ()
        reading = replace(picked(reading, entity), dimensions=groups, window={})
    elif (adds(draft) or _is_beside(draft)) and not reading.fields and not says(draft, "split", "break"):
        measures = named_apart([*reading.measures, *measures], list(reading.dimensions))
        return replace(reading, measures=tuple(measures))
    elif points(draft) and terms[0].meaning == "count" and says(draft, "that", "of") and reading.dimensions:
        reading = replace(reading, dimensions=draft.path.choose([(0, ()), (0.1, reading.dimensions)]))
    is_ordered = bool(reading.dimensions) and not reading.fields
    reading = replace(reading, fields=(), distinct=False, order=reading.order if is_ordered else None)
    reading = with_measures(reading, named_apart(measures, list(reading.dimensions)))
    return replace(reading, source=measures[0].source)


def counted(draft: Draft, reading: Reading) -> Reading:
    """After "how many customers have over 5 orders", a breakdown, a ranking or a share is of those customers."""
    entity = entity_of(reading)
    if not (reading.thresholds and entity and entity.about):
        return reading
    is_changed = draft.first("group", "rank", "share", "as_share", "num", "agg", "widen") or any(
        one.meaning != "count" for one in draft.all("figure")
    )
    if not (is_changed and (reading.summary == "count" or says(draft, "out"))):
        return reading
    noun = Term("dim" if entity.about.field else "table", targets=(entity.about,))
    count = measure(draft, Term("figure", meaning="count", of=noun))
    return replace(picked(reading, entity), source=count.source, measures=(count,), dimensions=())


def _is_beside(draft: Draft) -> bool:
    """ "Compared with profit" shows both figures."""
    return bool(draft.first("versus", "contrast")) and not draft.first("cond", "before")


def _over_figure(draft: Draft, reading: Reading, terms: list[Term], is_same: bool) -> Reading:
    """After profit, "as a percentage of sales" is their ratio. With a condition, sales are what it is a share of."""
    if is_same:
        for term in terms:
            draft.mark(term, "the same figure")
        return reading
    old, new = reading.measures[0], measure(draft, terms[0])
    if draft.first("cond"):
        return replace(with_measures(reading, [new]), source=new.source)
    draft.path.pay(GUESS * (not (old.adds_up and new.adds_up) or old.source != new.source))
    for term in draft.all("share", "as_share"):
        draft.mark(term, "a ratio")
        draft.swap(term)
    return with_measures(reading, [combined("share", old, new)])


def _figures_said(draft: Draft, reading: Reading) -> list[Term]:
    """The figures in a follow-up. A noun alone, as in "and orders?", is a count."""
    for term in draft.all("by"):
        is_amount = term.of and draft.schema.kind(term.of.target) in ("amount", "metric", "level")
        # After a breakdown by bedrooms, "by bathrooms" is another.
        is_amount = is_amount and not any(
            one.about and draft.schema.role(one.about) == "num" for one in reading.dimensions
        )
        if term.of and not entity_of(reading) and not (is_amount and reading.dimensions):
            draft.swap(term, term.but(role="group", meaning="by"))
        elif term.of or draft.after(term).role == "figure":
            draft.mark(term, "the figure")
            draft.swap(term, *([term.of] if term.of else []))
    terms = figures(draft)
    if terms or draft.first("rank", "share", "as_share"):
        return terms
    is_alone = not draft.marks and not draft.first("cond", "group", "agg", "asks", "order")
    nouns = [
        one
        for one in draft.all("table", "event", "dim")
        if one.role == "event"
        or (one.role == "table" and not draft.schema.is_above(one.target.source, reading.source))
        or (is_alone and _is_counted(draft, reading, one))
    ]
    for term in nouns[:1]:
        draft.swap(term)
    return [Term("figure", one.spans, "count", of=one) for one in nouns[:1]]


def _is_counted(draft: Draft, reading: Reading, noun: Term) -> bool:
    """Whether "and customers?" asks how many, rather than for a breakdown."""
    if noun.role == "table" and noun.target.source == reading.source:
        return True
    is_count = any(one.name == "count" for one in reading.measures)
    is_thing = noun.role == "table" or draft.schema.kind(noun.target) == "key"
    if reading.dimensions or not (is_thing or is_count):
        return False
    is_distinct = any(one.metric.get("aggregation") == "count_distinct" for one in reading.measures)
    return is_distinct or draft.path.choose([(0, True), (0.1, False)])


def _is_amount(reading: Reading) -> bool:
    return bool(reading.measures) and reading.measures[0].name != "count" and not reading.measures[0].fraction


def _is_tally(draft: Draft, reading: Reading) -> bool:
    """Whether the figure that was shown counts things, so that "how many" is of it."""
    old = reading.measures[0]
    return bool(old.adds_up and old.about and draft.schema.is_tally(old.about))


def _is_same(draft: Draft, reading: Reading, term: Term) -> bool:
    """Whether "how many units is that altogether" names the figure that was shown."""
    subject = (term.of or term) if term.meaning == "count" else term
    if subject.role == "figure":
        return subject.meaning == "count" and (
            reading.measures[0].name == "count" or _is_tally(draft, reading)
        )
    return bool(subject.targets) and any(subject.target.same(one.about) for one in reading.measures[:1])


def _subject(draft: Draft, reading: Reading, agg: Term | None) -> Term:
    """The number that "their average" or "how much is that" is of, after a count or a list."""
    by = reading.order.by if reading.order else None
    shown = [one.about for one in (*filter(None, [by]), *reading.fields) if one.about and one.about.field]
    sure = [one for one in shown if draft.schema.role(one) == "num"][:1]
    sure = sure or by_verb(draft) or main_number(draft.schema, reading.source)
    tested = [one.about for one in reading.tests if one.about and draft.schema.role(one.about) == "num"]
    named = [
        one for one in numbers(draft) if draft.schema.words(one) == draft.schema.words(Target(one.source))
    ]
    sure = sure or named
    others = [one for one in (*tested, *numbers(draft)) if not any(map(one.same, sure))]
    options = [*(replace(one, cost=0) for one in sure), *draft.guessed(others)]
    options += [replace(one, cost=0.1) for one in tested if sure and agg and not one.same(sure[0])]
    return as_term(draft, draft.pick(options), *draft.all("amount", "money", "unit"))


def _reaggregated(draft: Draft, reading: Reading, agg: Term) -> Reading:
    old, function = reading.measures[0], agg.meaning
    is_instead = says(draft, "instead", "make", "use", "rather", "each")
    if function == "sum" and any(one.words.startswith("all ") for one in draft.marks):
        return reading
    each = next(
        (one for one in draft.all("group") if one.meaning == "per" or draft.scan.word(one.start) == "a"), None
    )
    # "The monthly average" may be of the months' totals, or one for each month.
    if not each and old.adds_up and any(one.role == "periodic" for one in draft.names):
        each = draft.path.choose([(0, draft.first("group")), (0.1, None)])
    if each and each.of and old.adds_up and old.about and function in ("avg", "median"):
        draft.swap(each)
        role = (
            "table"
            if old.about.field is None and old.name == "count"
            else "dim"
            if old.name == "count"
            else "num"
        )
        of = Term(role, targets=(old.about,))
        return with_measures(
            reading, [measure(draft, Term("figure", each.spans, function, of=of, parts=(each.of,)))]
        )
    if reading.dimensions and not is_instead and not adds(draft) and not draft.first("group"):
        is_same = function in (old.outer or old.metric.get("aggregation"), "sum" if old.adds_up else "")
        is_across = entity_of(reading) or points(draft) or agg.role == "overall" or is_same
        if is_across or draft.path.choose([(0, False), (0.1 if old.adds_up else GUESS, True)]):
            return _across(draft, reading, function)
    if old.per:
        words = f"{AGGREGATES.get(function, function)} {old.words.partition(' ')[2]}"
        new = replace(old, outer=function, words=words, name=old.name.replace(old.outer, function, 1))
    else:
        is_own = _is_amount(reading) and old.about is not None
        draft.path.pay(GUESS * (not is_own and (bool(reading.dimensions) or old.name != "count")))
        subject = Term("num", targets=(old.about,)) if is_own and old.about else _subject(draft, reading, agg)
        new = measure(draft, Term("figure", agg.spans, function, of=subject, number=agg.number))
    if adds(draft):
        return replace(
            reading, measures=tuple(named_apart([*reading.measures, new], list(reading.dimensions)))
        )
    draft.path.pay(GUESS * (len(reading.measures) > 1))
    return with_measures(reading, [new])


def _across(draft: Draft, reading: Reading, function: str) -> Reading:
    """One figure for all the groups. Averages and distinct counts are taken again over the rows."""
    old, entity = reading.measures[0], entity_of(reading)
    is_distinct = old.metric.get("aggregation") == "count_distinct"
    draft.path.pay(GUESS * (reading.window.get("window", "share") not in ("share", "running_total")))
    if function == "sum" and not old.adds_up:
        if old.about is None or old.fraction or old.per:
            raise Unreadable("those figures do not add up")
        draft.path.pay(GUESS * bool(entity))
        total = Term("figure", meaning="sum", of=Term("num", targets=(old.about,)))
        return draft.path.choose(
            [(0, with_measures(reading, [measure(draft, total)])), (0.1, _whole(reading))]
        )
    if old.adds_up and (function != "sum" or (entity and not is_distinct)):
        return replace(reading, summary=function)
    draft.path.pay(
        GUESS * (not old.adds_up and function != (old.outer or old.metric.get("aggregation", "avg")))
    )
    return _whole(reading)


def _whole(reading: Reading) -> Reading:
    entity = entity_of(reading)
    return replace(picked(reading, entity) if entity else reading, dimensions=(), order=None, window={})


def _recounted(draft: Draft, reading: Reading, term: Term) -> Reading | None:
    """ "How many is that": the groups that passed, or the part that a rate counts."""
    about = term.of.target if term.of and term.of.targets else None
    is_of_groups = about is None or any(about.same(one.about) for one in reading.dimensions)
    if (reading.thresholds or (reading.order and reading.order.percent)) and is_of_groups:
        draft.mark(term, "how many there are")
        return replace(reading, summary="count")
    if reading.fields and reading.distinct and about is None and len(reading.fields) == 1:
        draft.swap(term, term.but(of=Term("dim", targets=tuple(filter(None, [reading.fields[0].about])))))
        return remeasured(draft, reading)
    if about is None and says(draft, "there") and len(reading.dimensions) == 1 and reading.dimensions[0].key:
        group = reading.dimensions[0].about
        assert group is not None
        draft.swap(term, term.but(of=Term("dim" if group.field else "table", targets=(group,))))
        return remeasured(draft, replace(reading, dimensions=(), order=None))
    old = reading.measures[0] if reading.measures else None
    if old and old.fraction and (about is None or about.same(Target(reading.source))):
        part, whole = old.fraction
        is_count = "count" in whole.metric.get("aggregation", "")
        if is_count and " where " in old.words:
            words = f"{whole.words} where {old.words.partition(' where ')[2]}"
            return with_measures(reading, [replace(part, name="count", said=term.spans, words=words)])
        draft.path.pay(GUESS)
    return None


def like_before(draft: Draft, reading: Reading, term: Term) -> Measure:
    """After "average price", "and weight?" is an average too, and after an average for each customer it is that."""
    schema, old = draft.schema, reading.measures[0] if reading.measures else None
    if term.meaning == "count" and not term.of:
        counts = [one for one in reading.measures if one.name == "count"]
        if old and old.about and old.adds_up and not counts and schema.has_word(old.about, "counted"):
            return replace(old, said=term.spans)
        return replace(counts[0], said=term.spans) if counts else rows(draft, reading.source, term.spans)
    if old is None or term.role != "num":
        return measure(draft, term)
    kind, function = schema.kind(term.target), old.metric.get("aggregation")
    if old.per and kind != "rate":
        total = measure(draft, Term("figure", term.spans, "sum", of=term))
        words = f"{AGGREGATES.get(old.outer)} {total.words.removeprefix('total ')} per {old.per.words}"
        name = f"{old.outer}_{total.name.removeprefix('sum_')}_per_{old.name.rpartition('_per_')[2]}"
        return replace(total, per=old.per, outer=old.outer, adds_up=False, words=words, name=name)
    is_kept = function in (*AGGREGATES, "percentile") and not (function == "sum" and kind == "rate")
    if is_kept and function == "avg" and kind in ("amount", "metric") and old.about:
        # A rate is averaged whether or not that was asked for.
        is_asked = any(one.meaning == "avg" for one in reading.typed)
        is_kept = is_asked or schema.kind(old.about) != "rate" or draft.path.choose([(0, True), (0.1, False)])
    if is_kept and not draft.first("overall") and not (term.target.metric and function == "sum"):
        term = Term("figure", term.spans, str(function), of=term, number=old.metric.get("percentile"))
    return measure(draft, term)
