"""New and lapsed customers, who are known by the dates of their first and last orders."""

from datetime import timedelta

from askproof.planners.builtin.conditions import tests_of
from askproof.planners.builtin.dimensions import dimension
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.operands import orders_of
from askproof.planners.builtin.reading import Json, Part, Reading
from askproof.planners.builtin.request import all_of
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Term
from askproof.spec.calendar import STEPS

_QUIET_DAYS = (90, 180, 365)


def new_or_lapsed(draft: Draft) -> Reading | None:
    """None if the question is not about them, or if the data says for itself when each signed up."""
    schema = draft.schema
    word = next((one for one in draft.all("customers") if one.meaning != "repeat"), None)
    noun = next(
        (one for one in draft.names if word and one.role in ("table", "dim") and one.start > word.start), None
    )
    if (
        word is None
        or noun is None
        or not schema.has_word(noun.target, "people")
        or draft.first("num", "rank", "share")
    ):
        return None
    orders = orders_of(draft, noun.target)
    has_own_date = any(
        one.source == noun.target.source and (noun.role == "table" or schema.has_word(one, "beginnings"))
        for one in schema.time.dates(noun.target.source)
    )
    if (
        orders is None
        or (word.meaning == "new" and has_own_date)
        or any(one.of is not None and one.of.spans != noun.spans for one in draft.all("figure"))
    ):
        return None
    source = orders.target.source
    date = draft.pick(schema.time.dates(source), f"{source} has no date")
    draft.dates[source] = date
    people = dimension(draft, noun, source)
    conds = draft.all("cond")
    periods = tests_of(draft, [one for one in conds if one.meaning == "period"], source)
    edge = "first" if word.meaning == "new" else "last"
    each: Json = {
        "source_name": source,
        "group_by": list(people.groups),
        "metrics": [
            {"metric": date.column, "aggregation": "min" if edge == "first" else "max", "name": edge}
        ],
        "filter": {"conditions": [{"column": people.key, "op": "is_not_null"}]},
    }
    if any("time_filter" not in one.rule for one in periods) or (periods and edge == "last"):
        raise Unreadable
    request: Json = {"source_query": each}
    if rule := all_of(periods):
        request["filter"] = rule | {"time_column": edge}
    words = [one.words for one in periods]
    if edge == "last":
        days = _quiet_days(draft, conds)
        request["filter"] = {
            "conditions": [{"column": edge, "op": "lt", "value": str(draft.today - timedelta(days))}]
        }
        words.append(f"for over {days} days")
    draft.note(
        f"A {noun.text.removesuffix('s')} is {word.meaning} by the date of their {edge} row in {source}."
    )
    grains = [
        one for one in draft.all("group") if one.of and one.of.role == "grain" and one.of.meaning in STEPS
    ][:1]
    is_listed = (
        not draft.first("figure") and not grains and (edge == "last" or bool(draft.first("list", "asks")))
    )
    if is_listed:
        request["fields"] = ["*"]
    else:
        request["metrics"] = [{"aggregation": "count", "name": "count"}]
        request["group_by"] = [
            {"column": edge, "grain": one.of.meaning, "name": one.of.meaning} for one in grains if one.of
        ] or None
    words += [f"by {one.of.meaning}" for one in grains if one.of]
    sentence = " ".join([f"{'List' if is_listed else 'Number of'} {word.meaning} {people.words}", *words])
    said = tuple(span for one in (word, noun, *grains, *draft.all("figure")) for span in one.spans)
    return Reading(
        source=source, other=(request, sentence), marks=(Part(words=sentence.lower(), said=said), *periods)
    )


def _quiet_days(draft: Draft, conds: list[Term]) -> int:
    for cond in conds:
        bound = cond.parts[0] if cond.meaning == "bound" else None
        if bound and bound.unit == "day" and bound.meaning in ("gt", "gte") and bound.number:
            draft.mark(cond, f"no order in {bound.number} days")
            return int(bound.number)
    return draft.path.choose((GUESS, one) for one in _QUIET_DAYS)
