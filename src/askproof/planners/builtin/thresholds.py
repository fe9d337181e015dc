"""Bounds on the figures of groups, and how they are told from bounds on rows."""

from askproof.planners.builtin.bounds import bounds_of
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.measures import measure
from askproof.planners.builtin.reading import Threshold
from askproof.planners.builtin.search import Unreadable
from askproof.planners.builtin.terms import Term


def is_of_groups(draft: Draft, cond: Term, entity: Term | None) -> bool:
    """Whether a bound is on each group's figure, rather than on each row."""
    subject, schema = cond.of, draft.schema
    if cond.meaning != "bound" or subject is None or subject.role not in ("figure", "num"):
        return False
    if subject.role == "figure":
        inner = subject.of
        is_own_field = (
            inner
            and inner.role == "num"
            and entity
            and entity.role == "table"
            and schema.is_above(inner.target.home, entity.target.source)
        )
        if is_own_field and inner:
            draft.swap(cond, cond.but(of=inner))
        return (
            subject.meaning not in ("between", "multiply", "add", "subtract", "divide") and not is_own_field
        )
    target = subject.target
    if (
        cond.parts[0].meaning == "eq"
        and target.field
        and schema.contents.is_one_of_few(target, cond.parts[0].number)
    ):
        return False
    if entity is None or entity.role == "date" or schema.kind(target) == "rate":
        return entity is not None and bool(target.metric)
    if entity.role != "grain":
        home = entity.target.home
        is_row = (
            entity.role == "table"
            or schema.identifies(entity.target)
            or schema.nearly_identifies(entity.target)
        )
        if is_row and schema.is_above(target.home, home):
            return False
    is_payer = (
        entity.role == "grain"
        or schema.has_word(entity.target, "people")
        or schema.has_word(entity.target, "payers")
        or schema.kind(entity.target) == "key"
    )
    if target.metric or (is_payer and schema.kind(target) == "amount") or draft.verb("sell", "buy", "spend"):
        return True
    return draft.path.choose([(0, schema.kind(target) != "number"), (0.1, schema.kind(target) == "number")])


def threshold(draft: Draft, cond: Term) -> Threshold:
    assert cond.of is not None
    figure, bound = measure(draft, cond.of), cond.parts[0]
    if (bound.parts and bound.text == "or") or cond.negated:
        raise Unreadable
    found, words = bounds_of(
        draft, bound, figure.about if figure.name != "count" else None, "fraction" if figure.fraction else ""
    )
    admits_zero = all(
        one["op"] in ("lt", "lte") or (one.get("value") == 0 and one["op"] in ("eq", "gte")) for one in found
    )
    return Threshold(
        measure=figure,
        bounds=tuple(found),
        admits_zero=admits_zero,
        words=f"with {figure.words} {words}",
        said=cond.spans,
    )
