"""Supplies what a question leaves unsaid: the noun behind "who", and the total behind "sales by region"."""

from dataclasses import replace

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.grammar.phrases import rows_holding
from askproof.planners.builtin.lexicon import stems
from askproof.planners.builtin.reading import Phrase
from askproof.planners.builtin.shape import TIME_ROLES, Shape, stand_in
from askproof.planners.builtin.terms import CLOSE, PARTIAL, SHARES, Target, Term, Unplaced
from askproof.text.vocabulary import word_set


def answer_question_words(binder: Binder, shape: Shape) -> None:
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
    elif not shape.measures and shape.tests and _is_a_kind(shape.tests[0].term):
        shape.shown.append(rows_holding(shape.tests[0].term))
    elif not shape.measures and shape.tests and (noun := shape.tests[0].subject) and noun.term.plural:
        shape.shown.append(noun)


def _is_a_kind(term: Term) -> bool:
    """Whether a stored value stands for the rows that hold it: "list the managers"."""
    return term.role == "value" and term.plural and term.definite and len(term.targets) == 1


def _how_much(binder: Binder, word: Term) -> Phrase:
    """With no noun, it asks for money: "how much did we sell", "how much is overdue"."""
    layout, terms = binder.layout, binder.reading.terms
    trade = next(
        (term for term in terms if term.meaning == "trade" or term.text in word_set("earning")), None
    )
    sources = {one.source for one in layout.takings}
    verbs = [term for term in terms if term.role == "verb" and term.meaning != "light"]
    trade = trade or next((one for one in verbs if sources & {each.source for each in one.targets}), None)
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
    if (
        "in_total" in reading.marks
        or not (trades and goods and first.role == "ask")
        or goods[0].source not in layout.lexicon.tables
    ):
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


def imply_measures(binder: Binder, shape: Shape) -> None:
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
    if shape.measures or reading.ranking or shape.having or not shape.shown:
        return
    if len(shape.shown) > 1:
        are_rows = all(one.term.plural and binder.bind(one).is_source for one in shape.shown)
        if (
            are_rows
            and shape.groups
            and not {"ask", "which"} & reading.marks.keys()
            and not any(term.role == "each" for term in reading.terms)
        ):
            shape.measures, shape.shown = [replace(one, counted=True) for one in shape.shown], []
        return
    phrase, target = shape.shown[0], binder.bind(shape.shown[0])
    if (word := reading.marks.get("breakdown")) and not shape.groups:
        _count_each(binder, shape, word, target)
        return
    is_share = "window" in reading.marks and reading.marks["window"].meaning in SHARES
    identifies = layout.is_key(target) or (is_share and layout.is_text(target) and layout.is_unique(target))
    is_things = target.is_source or (
        identifies and phrase.term.plural and "id" not in stems(phrase.term.text)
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
    is_whole = owner is None or (
        owner.term.plural and not phrase.term.plural and len(layout.lexicon.tables) == 1
    )
    is_bare = is_whole and (is_money or not any(test.term.role == "compare" for test in shape.tests))
    return (
        is_asked
        or is_bare
        or of_parent
        or (stems(phrase.term.text)[0] == "total" and not phrase.term.plural and " " in phrase.term.text)
    )
