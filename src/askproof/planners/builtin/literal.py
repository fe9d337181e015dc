"""Whether a question says each part of a reading in the words of the data, so that only a rival casts doubt."""

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.lexicon import IN_VIEW
from askproof.planners.builtin.reading import Measure, Reading
from askproof.planners.builtin.search import CLOSE, PARTIAL
from askproof.planners.builtin.terms import FIELDS, OF_TIME, THINGS, Span, Term
from askproof.planners.builtin.vocabulary import stems, word_set

_GROUPING = (
    "by",
    "each",
    "per",
    "periodic",
    "trend",
    "breakdown",
    "asks",
    "and",
    "compare",
    "versus",
    "against",
)
# The most that a name may cost, and still be said in its own words.
_OWN_WORDS = 0.45


def is_literal(draft: Draft, reading: Reading, said: set[Span]) -> bool:
    return (
        draft.path.cost <= CLOSE
        and _spells_its_shape(draft, reading)
        and all(_is_plain(draft, reading, one, said) for one in draft.names)
        and all(_is_named(draft, reading, one) for one in reading.measures)
    )


def _spells_its_shape(draft: Draft, reading: Reading) -> bool:
    """A bare list, a group with no "by" and a figure over another table's rows are not spelt out."""
    cues = {one.role for one in draft.names}
    # "Customers who have never ordered" and "orders with an amount over 20" say which ones are wanted.
    is_listed = not cues.isdisjoint(("ask", "asks", "list", "distinct")) or draft.scan.word(1) in (
        "who",
        "with",
    )
    if not reading.order and (
        (reading.fields and not is_listed) or (reading.dimensions and cues.isdisjoint(_GROUPING))
    ):
        return False
    is_below = any(not draft.schema.is_above(one.source, reading.source) for one in reading.tests)
    is_dated = any(
        one.period and not draft.schema.is_above(one.source, reading.source) for one in reading.tests
    )
    return not is_dated and not (is_below and any(one.name != "count" for one in reading.measures))


def _is_date(draft: Draft, measure: Measure) -> bool:
    return measure.about is not None and draft.schema.role(measure.about) == "date"


def _is_named(draft: Draft, reading: Reading, measure: Measure) -> bool:
    # "The top 5 customers" goes by revenue, and the answer says so.
    is_top = reading.order and not measure.said and any(one.role == "top" for one in draft.names)
    if is_top and measure.about and any(map(measure.about.same, draft.schema.revenue[:1])):
        return not draft.path.cost
    # A field may be called `count`.
    name = draft.schema.words(measure.about) if measure.about and measure.about.field else None
    return _is_date(draft, measure) or any(
        one.start in measure.said and (one.role in THINGS or stems(one.text) == name) for one in draft.names
    )


def _is_plain(draft: Draft, reading: Reading, term: Term, said: set[Span]) -> bool:
    asks_date = any(_is_date(draft, one) for one in reading.measures)
    is_before_name = any(one.role in FIELDS and one.start - term.start in (1, 2) for one in draft.names)
    if (term.role == "adjective" and is_before_name) or (
        asks_date and term.role in ("adjective", "event", "dim", "echo")
    ):
        return True
    if term.targets:
        return _is_own_name(draft, term)
    if term.role in ("verb", "money") and term.text.lower() not in word_set("links"):
        return said.issuperset(term.spans)
    names = (one for one in draft.senses[term.start] if one.term.targets and one.term.spans == term.spans)
    return term.role in OF_TIME or all(
        one.cost >= _OWN_WORDS or any(one.term.target.same(figure.about) for figure in reading.measures)
        for one in names
    )


def _is_own_name(draft: Draft, term: Term) -> bool:
    schema, target = draft.schema, term.target
    if term.text.lower().startswith("unit") and target.same(schema.quantity):
        return True
    # A field of a view costs more for where it is, and not for how it was said.
    cost = target.cost - IN_VIEW * (target.source in schema.views and not draft.path.cost)
    # In "revenue for garden", one category alone has that word.
    if term.role == "value" and draft.scan.word(term.start - 1) == "for":
        return cost < PARTIAL
    return term.role not in ("more", "adjective", "scale", "echo") and cost <= _OWN_WORDS
