"""The request. A ranking or a test of groups that only picks rows becomes a query of its own."""

from dataclasses import replace

from askproof.planners.builtin.aggregates import Figure
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.doubts import check_reading
from askproof.planners.builtin.figures import bind_measured, figure
from askproof.planners.builtin.listing import listing
from askproof.planners.builtin.mentions import leaves
from askproof.planners.builtin.present import note_leavers, with_ongoing
from askproof.planners.builtin.reading import Phrase, Test
from askproof.planners.builtin.shape import TIME_ROLES, Cut, Shape, is_measure, stand_in
from askproof.planners.builtin.shaping import shape_of
from askproof.planners.builtin.summary import Summary
from askproof.planners.builtin.terms import Target, Unplaced
from askproof.spec.requests import Condition, Direction, Filter, QueryRequest

_OF_FIGURES = ("window", "against", "trend", "contrast")
# Past these, about one reading in three was wrong.
_MOST_SOURCES = 4
_MOST_TERMS_OVER_MANY_SOURCES = 15


def build(binder: Binder) -> QueryRequest:
    _check_marks(binder)
    shape = shape_of(binder)
    shape.tests = with_ongoing(binder, shape.tests)
    _rank_periods(binder, shape)
    picked = _picked(binder, shape)
    request = _request(binder, shape, _among(binder, shape, picked) if picked else None)
    check_reading(binder, shape, request)
    note_leavers(binder)
    sources, words = len(binder.sources), len(binder.reading.terms)
    if sources > _MOST_SOURCES or (sources > 2 and words > _MOST_TERMS_OVER_MANY_SOURCES):
        raise Unplaced(reason="it brings together too many sources to be read safely")
    if (dated := binder.reading.marks.get("dated")) and dated not in binder.used_verbs:
        raise Unplaced(dated, reason="the question has no period to go by that date")
    binder.check_joins((request.source_query or request).source_name or binder.focus)
    via = tuple(dict.fromkeys(binder.via))
    return request.model_copy(update={"via": via}) if via and not request.source_query else request


def _check_marks(binder: Binder) -> None:
    reading = binder.reading
    if word := reading.marks.get("behind"):
        raise Unplaced(word, reason="no earlier answer is there to look behind")
    if word := reading.marks.get("only"):
        following = reading.terms[reading.terms.index(word) + 1 :][:1]
        before = reading.terms[: reading.terms.index(word)]
        if not (following and following[0].role == "number") and any(
            term.role in ("link", "who", "which", "have", "verb") for term in before
        ):
            raise Unplaced(word)


def _request(binder: Binder, shape: Shape, extra: Filter | None) -> QueryRequest:
    sorted_by_figure = any(one.by and is_measure(binder, one.by) for one in shape.orderings)
    if shape.measures or shape.having or sorted_by_figure or (shape.cut and isinstance(shape.cut.by, Figure)):
        if shape.cut and isinstance(shape.cut.by, Target):
            raise Unplaced(
                shape.cut.word, reason="it ranks single rows, and also asks for a figure over many"
            )
        return Summary(binder, shape, extra).request()
    if marks := [binder.reading.marks[role] for role in _OF_FIGURES if role in binder.reading.marks]:
        raise Unplaced(*marks, reason="it does not say of which figure")
    return listing(binder, shape, extra)


def _rank_periods(binder: Binder, shape: Shape) -> None:
    """ "The highest monthly revenue" ranks months."""
    periodic = [one for one in shape.groups if one.term.role == "periodic"]
    if shape.cut or len(shape.measures) != 1 or len(shape.groups) != 1 or not periodic:
        return
    phrase = shape.measures[0]
    word = phrase.word
    if word and phrase.aggregation in ("min", "max") and word.start < periodic[0].term.start:
        target = bind_measured(binder, phrase)
        if phrase.counted or binder.layout.is_additive(target):
            direction: Direction = "desc" if phrase.aggregation == "max" else "asc"
            phrase.aggregation = ""
            shape.cut = Cut(figure(binder, phrase), direction, 1, periodic[0], word)


def _picked(binder: Binder, shape: Shape) -> Phrase | None:
    """The noun whose rows a ranking or a group test picks, if the question then asks about other things."""
    layout = binder.layout
    noun = shape.cut.of if shape.cut else next((test.near for test in shape.having), None)
    if shape.having and noun is None and shape.measures and not shape.groups and not shape.shown:
        noun = shape.measures[0] if shape.measures[0].counted else None
    if noun is None or noun in shape.groups or noun.term.role in TIME_ROLES:
        return None
    target = bind_measured(binder, noun)
    if noun in shape.measures:
        return None if shape.groups or shape.shown else noun
    if not target.is_source or noun in shape.shown:
        return None
    nouns = [binder.bind(one) for one in (*shape.shown, *shape.groups) if one.term.role == "name"]
    if shape.measures and not nouns and not shape.groups:
        ranks_by_it = shape.cut is not None and shape.cut.phrase is None and shape.cut.word.role == "top"
        if ranks_by_it:
            shape.shown.append(noun)
        return None if ranks_by_it else noun
    is_below = any(
        one.source not in layout.above(target.source) for one in nouns if one.source != target.source
    )
    return noun if is_below and not shape.groups and not shape.measures else None


def _scope(binder: Binder, earlier: list[Test], ranked: str) -> list[Test]:
    """In "In the west, what did the top customer buy?", only customers of the west are ranked."""
    above = binder.layout.above(ranked)
    own = [leaf.source in above for leaf in leaves(binder, earlier, ranked)]
    if own and all(own):
        return earlier
    sets_the_scene = binder.reading.terms[0].role in ("in", "of")
    if any(own) or (own and sets_the_scene):
        reason = "it is not clear whether this also narrows the ranking"
        raise Unplaced(*(test.term for test in earlier), reason=reason)
    return []


def _among(binder: Binder, shape: Shape, noun: Phrase) -> Filter:
    """Moves the ranking or group tests, and the conditions said after their noun, into an inner query."""
    target = bind_measured(binder, noun)
    if shape.cut and shape.cut.word.role != "common" and binder.layout.is_quantity(target):
        raise Unplaced(shape.cut.word, noun.term, reason="it does not say what is ranked")
    key = (target.field,) if target.field else binder.layout.key(target.source)
    if len(key) != 1:
        raise Unplaced(noun.term, reason=f"{target.source} has no single key")
    column = Target(target.source, key[0])
    shown = stand_in(noun.term, column)
    shown.owner = stand_in(noun.term, Target(target.source))
    opens = min(noun.term.start, shape.cut.word.start) if shape.cut else noun.term.start
    inside = [test for test in shape.tests if test.term.start >= opens]
    if shape.cut:
        inside = [*_scope(binder, [one for one in shape.tests if one not in inside], target.source), *inside]
    inner = Shape(
        shown=[shown],
        tests=inside,
        having=[replace(test, near=None) for test in shape.having],
        cut=replace(shape.cut, of=shown) if shape.cut else None,
    )
    shape.tests = [test for test in shape.tests if test not in inside]
    dated = [
        test
        for test in inside
        if test.op and test.operands and test.operands[0].meaning not in ("", "quoted", "literal")
    ]
    if dated and noun not in shape.measures:
        raise Unplaced(
            dated[0].term, reason="it is not clear to which part of the question the period applies"
        )
    shape.having, shape.cut = [], None
    query = _request(binder, inner, None).model_copy(update={"via": tuple(dict.fromkeys(binder.via))})
    return Filter(conditions=(Condition(column=column.column, op="in", query=query),))
