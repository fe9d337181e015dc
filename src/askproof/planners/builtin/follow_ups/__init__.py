"""Reads a few words as a change to the question before them.

context.py gives words the senses that they have after that question, and detect.py tells a follow-up from a new
question. `follow` then passes the earlier reading through `_STEPS`, each of which changes the parts that are named.
"""

from askproof.planners.builtin import implied
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.finish import finished
from askproof.planners.builtin.follow_ups.conditions import retested
from askproof.planners.builtin.follow_ups.earlier import entity_of, reopened
from askproof.planners.builtin.follow_ups.figures import counted, remeasured
from askproof.planners.builtin.follow_ups.groups import ranked, regrouped, resorted
from askproof.planners.builtin.follow_ups.numbers import renumbered
from askproof.planners.builtin.follow_ups.removal import removed, replaced, widened
from askproof.planners.builtin.follow_ups.rows import as_rows, relisted
from askproof.planners.builtin.follow_ups.shares import as_share
from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.request import request_of
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.selection import with_zeros
from askproof.planners.builtin.terms import Term


def _spelt_out(draft: Draft, reading: Reading) -> Reading:
    """After a ranking, "lowest profit" ranks anew, and is no minimum. "With a discount" is a condition."""
    ranks = draft.all("rank") if entity_of(reading) else []
    for rank in ranks:
        draft.swap(
            rank, rank.but(unit="top") if rank.unit in ("extreme", "most") and rank.parts[0].role else rank
        )
    for term in draft.all("num", "dim"):
        if draft.before(term).role == "have" and draft.scan.word(term.start - 1) in ("a", "an", "any"):
            draft.swap(term, Term("cond", term.spans, "present", of=term))
    for step in implied.STEPS:
        step(draft)
    return reading


_STEPS = (
    replaced,
    removed,
    counted,
    widened,
    renumbered,
    _spelt_out,
    retested,
    as_rows,
    relisted,
    ranked,
    remeasured,
    regrouped,
    as_share,
    resorted,
)


def follow(draft: Draft, previous: Reading) -> Reading:
    if previous.other:
        raise Unreadable("the last answer cannot be changed in part, so ask the whole question")
    is_there = draft.scan.question.rstrip("?. ").endswith("there")
    draft.path.pay(GUESS * (is_there and entity_of(previous) is not None and not draft.first("figure")))
    draft.note("This is read as a change to the question before it.")
    reading = reopened(draft, previous)
    for step in _STEPS:
        reading = step(draft, reading)
    for term in draft.all("table", "dim"):
        if (term.role == "table" and draft.schema.is_above(term.target.source, reading.source)) or any(
            term.target.same(one.about) for one in (*reading.dimensions, *reading.measures)
        ):
            draft.mark(term, "the same rows")
    draft.take("breakdown", "a breakdown")
    draft.take("both", "each of them")
    if (entity := entity_of(reading)) and not reading.fields:
        reading = with_zeros(draft, reading, entity)
    reading = finished(draft, reading)
    if request_of(reading) == request_of(previous) and not draft.first("chart"):
        raise Unreadable("it changes nothing in the last question")
    return reading
