"""Readings that list rows."""

from askproof.planners.builtin.dates import date_of
from askproof.planners.builtin.dimensions import dimension, listed, unnamed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.operands import as_term
from askproof.planners.builtin.reading import Dimension, Order, Reading
from askproof.planners.builtin.scope import with_tests
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Term


def listing(draft: Draft, outputs: list[Term], entity: Term | None) -> Reading:
    schema = draft.schema
    groups = [one.of.but(spans=one.spans) for one in draft.all("group") if one.of and not entity]
    asks = draft.first("asks")
    if not outputs and not entity and not draft.first("everything"):
        outputs = [unnamed(draft, schema.lowest(draft.sources) or draft.sources[0], asks)]
    elif (
        asks
        and asks.meaning == "when"
        and not any(one.role == "date" or _holds_years(draft, one) for one in outputs)
    ):
        source = next(
            (one.target.home for one in (entity, *outputs) if one and one.targets), draft.sources[0]
        )
        outputs = [as_term(draft, date_of(draft, source), asks), *outputs]
    if any(one.role in ("grain", "band") for one in groups) or (
        draft.first("grain") and not entity and len(outputs) > 1 and outputs[0].role != "grain"
    ):
        raise Unreadable
    tables = [one for one in ([entity] if entity else draft.all("table")) if one.role == "table"]
    named = [one for one in outputs if one.role != "table"]
    shown = [
        one
        for one in [*groups, *outputs]
        if one.role != "table"
        or not any(
            other.role != "table" and other.target.home == one.target.source and other.start < one.start
            for other in named
            if other.targets
        )
    ]
    homes = (
        [one.target.home for one in shown if one.targets]
        or [one.target.source for one in tables]
        or draft.sources[:1]
    )
    subject = [
        one.target.source
        for one in tables[:1]
        if not schema.is_above(one.target.source, homes[0])
        and schema.is_above(homes[0], one.target.source)
        and draft.before(one, "cond", "distinct").role in ("of", "in", "")
    ]
    source = schema.lowest([*homes, *([entity.target.home] if entity else subject)]) or homes[0]
    fields = [
        dimension(draft, one, source)
        if one.role in ("table", "grain") or (asks and one.role == "dim")
        else listed(schema, one.target, one.spans)
        for one in shown
    ]
    is_nameless = any(
        not one.groups or (one.identifies and not schema.label(one.identifies) and not entity)
        for one in fields[len(groups) * bool(outputs) :]
        if one.about and not one.about.field
    )
    fields = [one for one in fields if one.groups or is_nameless]
    draft.path.pay(
        GUESS
        * ((is_nameless and len(fields) > 1) or (asks is not None and asks.meaning == "where" and not named))
    )
    if (everything := draft.take("everything", "every field")) or is_nameless:
        fields = [
            Dimension(
                source=source,
                groups=({"column": "*"},),
                words="all fields",
                said=tuple(span for one in fields for span in one.said),
            )
        ]
    is_values = (
        not tables
        and not entity
        and not everything
        and all(
            (one.about and one.about.field and schema.role(one.about) == "dim") or one.grain for one in fields
        )
    )
    is_which = (
        len(fields) == 1
        and len(named) == 1
        and named[0].role == "dim"
        and draft.before(named[0]).text.lower() in ("what", "which")
    )
    is_values |= is_which and not schema.identifies(named[0].target)
    is_values |= bool(asks and asks.meaning == "when") and len(fields) == 1 and not entity
    is_repeated = any(one.identifies and one.identifies != source for one in fields) and len(fields) == 1
    is_repeated |= len(fields) == 1 and fields[0].key == getattr(schema.subject(source), "column", "")
    distinct = (
        bool(draft.take("distinct", "each value once"))
        or (
            is_values
            and not any(one.of for one in draft.all("order"))
            and (
                bool(draft.first("asks", "link"))
                or is_which
                or all(
                    one.meaning == "bound" and one.of and one.of.role == "dim" for one in draft.all("cond")
                )
                or draft.verb("buy", "sell") is not None
            )
        )
        or is_repeated
        or (
            bool(draft.first("both"))
            and not any(schema.identifies(one.about) for one in fields if one.about and one.about.field)
        )
    )
    noun = schema.noun(source)
    if limit := draft.first("limit"):
        order = Order(
            by=None, descending=False, count=int(limit.number or 1), words="the first rows", said=limit.spans
        )
        return with_tests(
            draft, Reading(source=source, fields=tuple(fields), distinct=distinct, noun=noun, order=order)
        )
    return with_tests(draft, Reading(source=source, fields=tuple(fields), distinct=distinct, noun=noun))


def _holds_years(draft: Draft, term: Term) -> bool:
    return bool(term.targets and term.target.field) and draft.schema.time.covered(term.target) is not None
