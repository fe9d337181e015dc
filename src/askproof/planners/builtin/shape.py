"""Stage 6: decides which nouns are shown, which are figures, and what is ranked."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.figures import (
    Figure,
    bind_measured,
    count_rows,
    figure,
    is_of_totals,
    is_ratio,
    runs_backwards,
)
from askproof.planners.builtin.lexicon import spoken, stems
from askproof.planners.builtin.reading import Ordering, Phrase, Ranking, Test
from askproof.planners.builtin.terms import CLOSE, PARTIAL, WEAK, Choice, Target, Term, Unplaced
from askproof.planners.builtin.tokens import has_han
from askproof.planners.builtin.vocabulary import word_set
from askproof.spec.requests import Direction

DEFAULT_TOP = 10
TIME_ROLES = ("grain", "periodic", "trend", "against")


@dataclass(slots=True)
class Cut:
    """A ranking, bound to a figure of each group or to a field of each row."""

    by: Figure | Target
    direction: Direction
    count: int
    of: Phrase | None
    word: Term
    phrase: Phrase | None = None


@dataclass(slots=True)
class Shape:
    shown: list[Phrase] = field(default_factory=list)
    measures: list[Phrase] = field(default_factory=list)
    groups: list[Phrase] = field(default_factory=list)
    tests: list[Test] = field(default_factory=list)
    having: list[Test] = field(default_factory=list)
    orderings: list[Ordering] = field(default_factory=list)
    cut: Cut | None = None
    limit: int | None = None


def stand_in(term: Term, target: Target, plural: bool = False) -> Phrase:
    """A noun that the question implies but does not say."""
    return Phrase(
        Term("name", term.text, term.start, term.end, targets=(replace(target, cost=0),), plural=plural)
    )


def is_measure(binder: Binder, phrase: Phrase, near: str | None = None) -> bool:
    if phrase.is_aggregated or is_of_totals(binder, phrase):
        return True
    return any(one.is_figure for one in phrase.term.targets) and bind_measured(binder, phrase, near).is_figure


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
    _answer_question_words(binder, shape)
    _imply_measures(binder, shape)
    _adopt_bare_comparison(shape)
    if reading.ranking:
        shape.cut = _cut(binder, shape, reading.ranking)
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
    if not test.operands or test.operands[0].role != "number" or subject.term.start < test.term.start:
        return False
    near = binder.bind(test.near).source if test.near else None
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
            if not (per.is_source and per.source == target.source):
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


def _answer_question_words(binder: Binder, shape: Shape) -> None:
    """Gives "who", "when" and a question with no noun of its own something to show."""
    reading = binder.reading
    if word := reading.marks.get("when"):
        verbs = [test.term for test in reading.tests if test.term.role == "verb"]
        if shape.measures or not (when := binder.date(word, binder.focus, verbs)):
            raise Unplaced(word)
        if not any(binder.layout.is_date(binder.bind(one)) for one in shape.shown):
            shape.shown = [stand_in(word, when)]
    if (
        "who" in reading.marks
        and shape.shown
        and binder.bind(shape.shown[0]).is_source
        and binder.layout.is_sale(binder.bind(shape.shown[0]).source)
    ):
        raise Unplaced(reading.marks["who"], reason="it does not say which people are meant")
    if shape.shown or shape.groups:
        return
    by = reading.ranking.by if reading.ranking else None
    if word := reading.marks.get("who"):
        if shape.measures and not reading.ranking:
            raise Unplaced(word)
        shape.shown.append(_who(binder, word))
    elif not shape.measures and "ask" in reading.marks and reading.marks["ask"].meaning == "amount":
        paid = [
            one for test in shape.tests for one in test.term.targets if test.term.role == "verb" and one.field
        ]
        if paid := [one for one in paid if binder.layout.is_quantity(one) and not binder.layout.takings]:
            shape.shown.append(
                stand_in(reading.marks["ask"], binder.pick(reading.marks["ask"], paid, [binder.focus]))
            )
        else:
            shape.measures.append(_how_much(binder, reading.marks["ask"]))
    elif not shape.measures and not reading.subject and not by and (goods := _what_is_traded(binder)):
        shape.shown.append(goods)
    elif not shape.measures and (subject := reading.subject or (by and by.owner)):
        shape.shown.append(subject)
    elif not shape.measures and by:
        shape.shown.append(replace(by, aggregation="", counted=False) if not by.is_aggregated else by)
    elif not shape.measures and shape.tests and (noun := shape.tests[0].subject) and noun.term.plural:
        shape.shown.append(noun)


def _how_much(binder: Binder, word: Term) -> Phrase:
    """With no noun, it asks for money: "how much did we sell", "how much is overdue"."""
    layout, terms = binder.layout, binder.reading.terms
    trade = next(
        (term for term in terms if term.meaning == "trade" or term.text in word_set("earning")), None
    )
    values = [one for term in terms if term.role == "value" for one in term.targets]
    is_state = len(layout.lexicon.tables) == 1 and values and not any(map(layout.is_goods, values))
    if not (trade or is_state) or not layout.takings:
        raise Unplaced(word, reason="it does not say of what")
    phrase = stand_in(trade or word, binder.pick(trade or word, layout.takings, [binder.focus]))
    phrase.aggregation = "sum"
    return phrase


def _what_is_traded(binder: Binder) -> Phrase | None:
    """ "What did Ann buy" asks for products."""
    layout, reading = binder.layout, binder.reading
    first = reading.terms[0]
    trades = any(term.meaning == "trade" or term.scale == "quantity" for term in reading.terms)
    goods = [one for one in layout.lexicon.match(("product",)) if one.cost < PARTIAL + CLOSE]
    if not (trades and goods and first.role == "ask") or goods[0].source not in layout.lexicon.tables:
        return None
    phrase = stand_in(replace(first, text="product"), goods[0])
    if reading.ranking:
        reading.ranking.of = phrase
    return phrase


def _who(binder: Binder, word: Term) -> Phrase:
    layout, reading = binder.layout, binder.reading
    said = {stem for term in reading.terms for stem in stems(term.text)}
    people = ("customer", "employee") if said & word_set("buying") else ("employee",) * ("sold" in said)
    found = [
        one
        for noun in people
        for one in layout.lexicon.match((noun,))
        if one.cost < PARTIAL and one.source in layout.lexicon.tables
    ]
    if not people and layout.label(binder.focus) and not layout.is_goods(Target(binder.focus)):
        found = [Target(binder.focus)]
    elif not people and len(layout.lexicon.tables) == 1 and not layout.lexicon.match(("customer",)):
        found = [one for one in layout.lexicon.match(("employee",)) if one.cost < PARTIAL]
    if not found:
        raise Unplaced(word, reason="it does not say which people are meant")
    phrase = stand_in(word, found[0])
    binder.note(f"'{word.text}' is read as {found[0].column.removesuffix('.*')}.")
    if reading.ranking:
        reading.ranking.of = phrase
    return phrase


def _imply_measures(binder: Binder, shape: Shape) -> None:
    """Reads "quantity by country" as a total, and "orders by month" as a count."""
    layout, reading = binder.layout, binder.reading
    for phrase in list(shape.shown):
        target = binder.bind(phrase)
        earlier = [one for one in shape.measures if one.term.start < phrase.term.start]
        before = (
            reading.outputs[reading.outputs.index(phrase) - 1]
            if earlier and phrase in reading.outputs
            else None
        )
        if (
            before
            and before.counted
            and _shares_words(binder, before, phrase)
            and (phrase.term.plural or layout.is_quantity(target))
        ):
            phrase.counted, phrase.distinct, phrase.aggregation = (
                True,
                before.distinct,
                before.aggregation or "sum" * layout.is_quantity(target),
            )
            shape.shown.remove(phrase)
            shape.measures.append(phrase)
            continue
        if not layout.is_quantity(target) or any(
            stems(one.term.text) == stems(phrase.term.text) for one in shape.groups
        ):
            continue
        follows = earlier and reading.outputs[reading.outputs.index(phrase) - 1] is earlier[-1]
        if follows and earlier[-1].aggregation and not earlier[-1].counted and not phrase.term.definite:
            phrase.aggregation = earlier[-1].aggregation
        elif not _is_total(binder, shape, phrase, target):
            continue
        shape.shown.remove(phrase)
        shape.measures.append(phrase)
    if shape.measures or reading.ranking or shape.having or len(shape.shown) != 1:
        return
    phrase, target = shape.shown[0], binder.bind(shape.shown[0])
    if (word := reading.marks.get("breakdown")) and not shape.groups:
        _count_each(binder, shape, word, target)
        return
    is_things = target.is_source or (
        layout.is_key(target) and phrase.term.plural and "id" not in stems(phrase.term.text)
    )
    lists = ("ask" in reading.marks and reading.marks["ask"].meaning == "list") or "which" in reading.marks
    counts = [
        one
        for one in shape.groups
        if one.term.role in TIME_ROLES or not layout.is_quantity(binder.bind(one, target.source))
    ]
    by_each = any(term.role == "each" and term.text.isascii() for term in reading.terms)
    if is_things and (
        (counts and not lists and not by_each and not shape.orderings)
        or {"window", "trend", "against", "in_total"} & reading.marks.keys()
    ):
        phrase.counted = True
        shape.measures, shape.shown = [phrase], []


def _count_each(binder: Binder, shape: Shape, word: Term, target: Target) -> None:
    """ "Gender breakdown" counts the rows of each gender."""
    if target.field is None or (binder.layout.takings and target.source == binder.layout.takings[0].source):
        raise Unplaced(word, reason="it does not say which figure to break down, or by what")
    owner = shape.shown[0].owner
    rows = stand_in(word, binder.bind(owner) if owner else Target(target.source))
    rows.counted = True
    shape.groups, shape.measures, shape.shown = shape.shown, [rows], []


def _shares_words(binder: Binder, first: Phrase, second: Phrase) -> bool:
    """Whether only "and" parts two nouns, as in "number of customers and orders"."""
    between = {term.role for term in binder.reading.terms if first.term.end <= term.start < second.term.start}
    return between <= {"and", "comma"} and not second.term.definite


def _is_total(binder: Binder, shape: Shape, phrase: Phrase, target: Target) -> bool:
    layout, reading = binder.layout, binder.reading
    adds_up = layout.is_additive(target)
    if {"window", "trend", "against", "in_total"} & reading.marks.keys():
        return True
    others = [binder.bind(one) for one in shape.shown if one is not phrase]
    details = [one for one in others if not layout.is_quantity(one)]
    if shape.measures:
        return adds_up and any(one.term.start < phrase.term.start or shape.groups for one in shape.measures)
    if shape.groups and not details:
        cuts = [
            None if one.term.role in TIME_ROLES else binder.bind(one, target.source) for one in shape.groups
        ]
        if any(cut and cut.is_source and cut.source == target.source for cut in cuts):
            return False
        return adds_up or not any(cut and cut.is_source for cut in cuts)
    if details or not adds_up:
        return (
            adds_up
            and stems(phrase.term.text)[0] == "total"
            and all(one.source != target.source for one in details)
        )
    if reading.ranking or shape.orderings or shape.limit or {"distinct", "breakdown"} & reading.marks.keys():
        return False
    if stems(phrase.term.text)[:2] == ("number", "of") and len(shape.shown) == 1:
        return True
    is_asked = "ask" in reading.marks and reading.marks["ask"].meaning == "amount"
    owner = phrase.owner or reading.subject
    of_parent = (
        owner is not None and binder.bind(owner).source != target.source and layout.is_sale(target.source)
    )
    is_money = any(one.column == target.column for one in layout.takings)
    is_bare = owner is None and (is_money or not any(test.term.role == "compare" for test in shape.tests))
    return (
        is_asked
        or is_bare
        or of_parent
        or (stems(phrase.term.text)[0] == "total" and not phrase.term.plural and " " in phrase.term.text)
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


def _cut(binder: Binder, shape: Shape, ranking: Ranking) -> Cut:
    of = ranking.of or next(iter(shape.shown or shape.groups), None)
    if (
        of
        and of.term.role not in TIME_ROLES
        and of.owner
        and of in shape.shown
        and of.owner.term.start > of.term.start
    ):
        of = of.owner if of.owner.term.start < ranking.word.start else of
    if ranking.word.role == "common" and (owned := [one for one in shape.shown if of and one.owner is of]):
        is_kind = binder.bind(owned[0]).field not in (
            *binder.layout.label(binder.bind(owned[0]).source),
            *binder.layout.key(binder.bind(owned[0]).source),
        )
        of = owned[0] if len(owned) == 1 and is_kind else of
    ranked = None if of is None or (of.term.role in TIME_ROLES and of in shape.groups) else binder.bind(of)
    by, backwards = _ranked_by(binder, shape, ranking, of, ranked)
    direction: Direction = "asc" if (ranking.direction == "asc") != backwards else "desc"
    count = ranking.count or shape.limit
    shape.limit = None
    if count is None:
        many = (
            of is not None
            and of.term.plural
            and of.term.start > ranking.word.start
            and not binder.reading.groups
            and of in shape.shown
        )
        count = DEFAULT_TOP if many or (ranking.word.role == "top" and of and of.term.plural) else 1
        if count > 1 and ranking.word.text.casefold() in ("first", "last"):
            raise Unplaced(ranking.word, reason="it does not say how many")
        if count > 1:
            binder.note(f"No number is given, so the first {count} are shown.")
    return Cut(by, direction, count, of, ranking.word, ranking.by)


def _ranked_by(
    binder: Binder, shape: Shape, ranking: Ranking, of: Phrase | None, ranked: Target | None
) -> tuple[Figure | Target, bool]:
    layout, word = binder.layout, ranking.word
    near = ranked.source if ranked else None
    if ranking.by:
        target = bind_measured(binder, ranking.by, near)
        if (
            ranked
            and ranked.is_source
            and not binder.is_named(target.source)
            and target.source in layout.above(ranked.source)
            and not layout.is_same_thing(ranked.source, target.source)
            and layout.is_quantity(target)
        ):
            raise Unplaced(ranking.by.term, reason=f"{ranked.source} has no such field")
        if word.scale and target.is_source and not ranking.by.counted:
            raise Unplaced(word, ranking.by.term)
        if word.role == "most" and not layout.is_quantity(target) and not ranking.by.is_aggregated:
            ranking.by.counted = True
        if _is_row_level(binder, ranking.by, target, of, ranked, shape):
            if not (layout.is_number(target) or layout.is_date(target)):
                raise Unplaced(ranking.by.term, reason=f"{target.column} holds neither numbers nor dates")
            return _of_rows(binder, ranking, ranking.by, target, ranked)
        return figure(binder, ranking.by, near), False
    is_popular = "popular" in word.text and ranked and not _is_sold(binder, ranked)
    if (word.role == "common" or is_popular) and ranked:
        return _commonness(binder, word, ranked), False
    if word.scale and ranked and (found := _on_scale(binder, word, of, ranked, shape)):
        return found
    if word.role in ("top", "superlative", "most") and shape.measures and not word.scale:
        return figure(binder, shape.measures[0]), False
    if ranked and word.role == "top" and layout.is_quantity(ranked):
        return ranked, False
    verbs = [test.term for test in shape.tests if test.term.role == "verb" and word.role == "most"]
    if ranked and (earned := [one for verb in verbs for one in verb.targets if layout.is_quantity(one)]):
        binder.used_verbs.update(verbs)
        phrase = stand_in(verbs[0], binder.pick(verbs[0], earned, [ranked.source]))
        return _ranked_by(binder, shape, replace(ranking, by=phrase), of, ranked)
    if word.role == "most" and ranked and (sold := _quantity_sold(binder, word, ranked)):
        return sold, False
    if (
        word.role == "most"
        and ranked
        and any(one.role == "be" and verb.meaning == "light" for one, verb in pairwise(binder.reading.terms))
    ):
        return _commonness(binder, word, ranked), False
    raise _by_what(binder, word, of, ranked)


def _of_rows(
    binder: Binder, ranking: Ranking, by: Phrase, target: Target, ranked: Target | None
) -> tuple[Figure | Target, bool]:
    """Ranks by a field of single rows. Several things, each with many such rows, are ranked by their extreme."""
    layout = binder.layout
    backwards = bool(ranking.word.scale) and runs_backwards(binder, ranking.word.scale, target)
    many = (ranking.count or 1) > 1 or (
        ranking.word.role == "top" and bool(ranking.of and ranking.of.term.plural)
    )
    if ranked is None or not many or ranked.column == target.column:
        return target, backwards
    if ranked.is_source and target.source in layout.above(ranked.source):
        return target, backwards
    if ranked.field in layout.label(ranked.source) and ranked.source == target.source:
        return target, backwards
    if ranking.word.role == "top" and not layout.is_date(target):
        return figure(binder, by), False
    highest = (ranking.direction == "desc") != backwards
    return figure(binder, replace(by, aggregation="max" if highest else "min")), backwards


def _is_row_level(
    binder: Binder, by: Phrase, target: Target, of: Phrase | None, ranked: Target | None, shape: Shape
) -> bool:
    layout = binder.layout
    if (
        target.field is None
        or by.aggregation
        or (by.counted and (by.distinct or not layout.is_quantity(target)))
    ):
        return False
    if of and of.term.role == "grain" and ranked is None and layout.is_quantity(target):
        return False
    if not layout.is_additive(target) and not by.counted:
        # "The agent with the highest score" may mean on average, where an agent has many rows.
        is_kind = ranked and ranked.field and ranked != target and not layout.is_unique(ranked)
        is_kind = (
            is_kind and of and not of.owner and ranked and ranked.field not in layout.label(ranked.source)
        )
        is_fixed = not {"price", "cost"}.isdisjoint(layout.words(target)) or len(layout.lexicon.tables) > 1
        return not (is_kind and layout.is_number(target)) or is_fixed
    if ranked is None or of is None or (shape.measures and of in shape.groups):
        return False
    if ranked.is_source or ranked.column == target.column:
        return target.source in layout.above(ranked.source)
    is_label = ranked.field in layout.label(ranked.source) and ranked.source == target.source
    return is_label and layout.catalog.is_unique(ranked.source, (ranked.field or "",))


def _commonness(binder: Binder, word: Term, ranked: Target) -> Figure:
    layout = binder.layout
    named = [
        binder.bind(test.subject).source for test in binder.reading.tests if test.subject and not test.op
    ]
    lower = [one for one in named if one != ranked.source and ranked.source in layout.above(one)]
    if lower:
        return count_rows(lower[0])
    if ranked.field and not layout.catalog.is_unique(ranked.source, (ranked.field,)):
        return count_rows(ranked.source)
    children = {link.child for link in layout.catalog.children(ranked.source)}
    if len(children) != 1:
        raise Unplaced(word, reason="it does not say what to count")
    return count_rows(children.pop())


def _on_scale(
    binder: Binder, word: Term, of: Phrase | None, ranked: Target, shape: Shape
) -> tuple[Figure | Target, bool] | None:
    layout = binder.layout
    is_dated = word.scale == "age" and not word.targets and layout.dates(ranked.source)
    if word.scale == "date" or is_dated:
        verbs = [test.term for test in shape.tests if test.term.role == "verb"]
        when = (
            ranked
            if layout.is_date(ranked)
            else binder.date(word, ranked.source, verbs) or binder.year_field(word, ranked.source)
        )
        if when:
            binder.note(f"'{word.text}' is by {when.column}.")
        return (when, bool(is_dated)) if when else None
    sold = word.scale in ("quantity", "revenue", "profit")
    own = [one for one in word.targets if one.source in layout.above(ranked.source) or sold]
    is_sale = layout.is_sale(ranked.source) if ranked.is_source else layout.is_sale_key(ranked)
    if word.scale == "size" and is_sale and not own:
        own = list(layout.takings[:1])
    if word.scale == "size" and (layout.is_customer(ranked.source) or not (ranked.is_source or is_sale)):
        return None
    if not own:
        return None
    target = binder.pick(word, own, [ranked.source])
    phrase = stand_in(word, target)
    if not target.is_figure:
        binder.note(f"'{word.text}' is by {target.column}.")
    if _is_row_level(binder, phrase, target, of, ranked, shape):
        return target, target.inverse
    return figure(binder, phrase), False


def _is_sold(binder: Binder, ranked: Target) -> bool:
    """Whether this is what is sold, or a kind of it."""
    layout = binder.layout
    above = {one for sale in layout.sales for one in layout.above(sale.source)}
    kinds = {kind for one in above if layout.is_goods(Target(one)) for kind in layout.above(one)}
    is_kind = ranked.source in kinds or "category" in layout.words(ranked)
    return ranked.source in above and (layout.is_goods(ranked) or is_kind)


def _quantity_sold(binder: Binder, word: Term, ranked: Target) -> Figure | None:
    layout = binder.layout
    trades = any(term.role == "verb" and term.meaning == "trade" for term in binder.reading.terms)
    units = [
        one
        for one in layout.lexicon.match(("quantity",))
        if one.cost < PARTIAL and one.field and one.source in layout.lexicon.tables
    ]
    if not trades or not units or not _is_sold(binder, ranked):
        return None
    return figure(binder, stand_in(word, binder.pick(word, units, [ranked.source])))


def _by_what(binder: Binder, word: Term, of: Phrase | None, ranked: Target | None) -> Exception:
    """Asks back with the figures by which such things could be ranked."""
    if of is None or word.role == "common":
        return Unplaced(word, reason="it does not say by what")
    options = ranking_options(binder, ranked) if ranked else _period_options(binder)
    if not options or (word.scale and word.scale != "size"):
        return Unplaced(word, reason="nothing in the data measures that")
    lowest = word.meaning == "asc"
    if has_han(word.text):
        wordings = [binder.layout.chinese(option) + ("最低" if lowest else "最高") for option in options]
        return Choice(f"“{word.text}”按哪个指标衡量？", word.start, word.end, wordings)
    question = f"'{word.text.capitalize()}' by which measure?"
    if word.role == "most":
        wordings = [f"{'lowest' if lowest else 'highest'} {option}" for option in options]
        return Choice(question, word.start, word.end, wordings)
    terms = binder.reading.terms
    start = min(term.start for term in terms if term.role in ("top", word.role) and word.start - term.end < 6)
    end = max(word.end, of.term.end)
    rest = [term.text for term in terms if start <= term.start < end and term.role not in ("top", word.role)]
    wordings = [" ".join(["bottom" if lowest else "top", *rest, "by", option]) for option in options]
    return Choice(question, start, end, wordings)


def _period_options(binder: Binder) -> list[str]:
    layout = binder.layout
    named = [spoken(name) for name in layout.catalog.metrics]
    return named or [
        *["revenue", "number of orders"] * bool(layout.takings),
        *_own_figures(binder, binder.focus),
    ]


def _own_figures(binder: Binder, source: str) -> list[str]:
    """The figures over many rows of a source."""
    layout = binder.layout
    fields = filter(layout.is_quantity, (Target(source, name) for name in layout.catalog.field_names(source)))
    figures = [("" if layout.is_additive(one) else "average ") + spoken(one.field or "") for one in fields]
    return [
        *figures[:3],
        "number of rows" if len(layout.lexicon.tables) == 1 else f"number of {spoken(source)}",
    ]


def ranking_options(binder: Binder, ranked: Target) -> list[str]:
    layout = binder.layout
    below = [
        one
        for one in layout.lexicon.tables
        if ranked.source in layout.above(one) and (not ranked.is_source or one != ranked.source)
    ]
    options = [
        spoken(one.name)
        for one in layout.catalog.metrics.values()
        if layout.catalog.source(one.source) in below
    ]
    sales = [one for one in below if layout.is_sale(one) or len(layout.lexicon.tables) == 1]
    if not options and any(one.source in below for one in layout.takings):
        options = ["revenue", "number of orders", "average order value"]
    if not options and ranked.field:
        options = _own_figures(binder, ranked.source)
    if not options:
        options = [f"number of {spoken(one)}" for one in below[:3]]
    for source in sales[:2] if layout.is_goods(ranked) else ():
        options += ["quantity"] * bool(layout.named(source, ["quantity"]))
    if sales and (dates := layout.dates(sales[0])) and not layout.is_goods(ranked):
        options.append(f"latest {spoken(dates[0].field or '')}")
    own = [Target(ranked.source, name) for name in layout.catalog.field_names(ranked.source)]
    return list(
        dict.fromkeys(
            options + [spoken(one.field or "") for one in own if ranked.is_source and layout.is_quantity(one)]
        )
    )[:6]
