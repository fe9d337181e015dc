"""The rows or groups of a reading are none that anyone would ask for."""

from askproof.catalog.facts.names import says
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.search import CLOSE, SYNONYM
from askproof.planners.builtin.terms import Target

_MOST_RANKED = 10_000


def ranks_one(_: Draft, reading: Reading) -> bool:
    """Where one value of a field is given, nobody asks which of its values comes first."""
    given = [one.about for one in reading.tests if one.about and len(one.values) == 1 and not one.negated]
    is_ranked = bool(reading.order and reading.order.count) and not reading.is_follow_up
    groups = [one.about for one in reading.dimensions if not one.grain]
    return is_ranked and any(one.values and one.op == "in" and any(map(one.same, groups)) for one in given)


def groups_nothing(draft: Draft, reading: Reading) -> bool:
    """An average "by role" is not one for each `job_id`, where each of those has one row."""
    loose = [one.target for one in draft.names if one.role == "dim" and one.target.cost > SYNONYM]
    is_averaged = any(one.metric.get("aggregation") == "avg" for one in reading.measures)
    return is_averaged and any(
        one.source == reading.source and draft.schema.is_unique(one) and one.same(group.about)
        for one in loose
        for group in reading.dimensions
    )


def ranks_too_many(_: Draft, reading: Reading) -> bool:
    """To "top 700,000" is to pass it."""
    return reading.order is not None and (reading.order.count or 0) > _MOST_RANKED


def finds_nothing(draft: Draft, reading: Reading) -> bool:
    """A word that is only like a value was hardly meant for it, if no row has it beside the other values."""
    values = [one.about for one in reading.tests if one.about and one.about.values and not one.negated]
    values = [one for one in values if one.op == "in" and one.source == reading.source and not one.via]
    is_loose = any(one.cost >= CLOSE for one in values)
    return len(values) > 1 and is_loose and draft.schema.contents.never_together(values)


def has_left(draft: Draft, reading: Reading) -> bool:
    """A table of leavers holds none of the current staff."""
    is_current = any(one.role == "present" for one in draft.names)
    return is_current and draft.schema.has_word(Target(reading.source), "departures")


def is_of_parents(draft: Draft, reading: Reading) -> bool:
    """ "Countries that do not speak Dutch" are not those with a row for some other language."""
    schema, conds = draft.schema, draft.all("cond")
    keys = [
        one.about
        for one in reading.fields
        if one.about
        and one.about.field
        and (schema.link_of(one.about) or schema.has_word(one.about, "payers"))
    ]
    is_denied = any(
        (one.negated and (one.distinct or one.meaning == "present")) or one.meaning == "absent"
        for one in conds
    )
    is_both = any(one.of and one.of.unit == "and" for one in conds) and not draft.first("both")
    if (
        keys
        and len(reading.fields) < 3
        and (is_denied or is_both)
        and keys[0].source == reading.source
        and not any(one.identifies == reading.source for one in reading.fields)
    ):
        return True
    # In "where Dutch is not official", the two conditions are of one row.
    return any(
        one.negated
        and one.meaning == "flag"
        and one.of
        and not schema.is_above(one.of.target.home, reading.source)
        and draft.before(one, "be").meaning == "value"
        for one in conds
    )


def is_empty(draft: Draft, reading: Reading) -> bool:
    """A list of only the value that was given, or bounds that no row can meet."""
    given = {
        one.about.column
        for one in reading.tests
        if one.about
        and len(one.values) == 1
        and one.about.values
        and one.about.op == "in"
        and not one.negated
    }
    if reading.fields and all(one.groups and one.groups[0]["column"] in given for one in reading.fields):
        return True
    bounds = [
        one
        for test in reading.tests
        for one in test.rule.get("conditions", ())
        if isinstance(one.get("value"), int | float)
    ]
    is_empty = any(
        (low.get("op"), high.get("op")) == ("gt", "lt")
        and low["column"] == high["column"]
        and low["value"] >= high["value"]
        for low in bounds
        for high in bounds
    )
    draft.obstacle = "No one row can meet both conditions." if is_empty else draft.obstacle
    return is_empty


def is_excluded(draft: Draft, reading: Reading) -> bool:
    """Whether the question asks for rows that its metric's definition leaves out."""
    for about in (one.about for one in reading.measures if one.about and one.about.metric):
        rule = draft.schema.metric(about).metric.filter
        for kept in (one for one in (rule.conditions if rule else ()) if one.op in ("eq", "in")):
            allowed = {str(one).casefold() for one in kept.values or (kept.value,)}
            for test in reading.tests:
                is_same = test.about and test.about.field == str(kept.column).rpartition(".")[2]
                if (
                    is_same
                    and test.values
                    and not test.negated
                    and allowed.isdisjoint(str(one).casefold() for one in test.values)
                ):
                    draft.obstacle = f"By its definition, {about.metric} leaves out the rows {test.words}."
                    return True
    return False


def is_converted(draft: Draft, reading: Reading) -> bool:
    """Beside a rate of exchange, "in USD" may ask for all the money, and not only for that which is in dollars."""
    schema = draft.schema
    currencies = [one for one in reading.tests if one.about and "currency" in schema.words(one.about)]
    if not any(one.said and draft.scan.word(min(one.said) - 1) == "in" for one in currencies):
        return False
    names = (one.field or "" for table in schema.tables[:16] for one in schema.fields(table, "num"))
    return any(says(one, "conversion") for one in names)
