"""A reading uses the question's words, but not as they were meant."""

from askproof.catalog.paths import crosses_shared_parent
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.link import EVERYWHERE
from askproof.planners.builtin.reading import OfRows, Reading
from askproof.planners.builtin.search import CLOSE
from askproof.planners.builtin.terms import THINGS
from askproof.planners.builtin.values import value_key
from askproof.planners.builtin.vocabulary import base, stems, word_set


def counts_a_mass(draft: Draft, reading: Reading) -> bool:
    """The most "stock" is the most units, and not the most rows of `inventory`."""
    counts = [one for one in reading.measures if one.counts_rows]
    return any(
        term.role == "table" and term.text.lower() in ("stock", "inventory") and one.said == term.spans
        for one in counts
        for term in draft.names
    )


def is_unasked_share(draft: Draft, reading: Reading) -> bool:
    """The "total billable" is an amount, and not the share of rows that are billable."""
    first, roles = draft.names[0] if draft.names else None, {one.role for one in draft.names}
    is_total = first is not None and (first.role, first.meaning) == ("agg", "sum")
    is_bare = roles.isdisjoint(("share", "rate", "num")) and not reading.is_follow_up
    return is_total and is_bare and bool(reading.measures) and all(one.fraction for one in reading.measures)


def lists_a_figure(draft: Draft, reading: Reading) -> bool:
    """ "Our headcount" is a number, though the table has that name too."""
    is_asked = not (reading.measures or reading.order) and draft.scan.word(0) == "what"
    return is_asked and any(
        one.role == "table"
        and one.text.lower() in word_set("levels")
        and draft.scan.word(one.start - 1) == "our"
        for one in draft.names
    )


def ranks_past_its_figure(draft: Draft, reading: Reading) -> bool:
    """What has "cost most in repairs" is not what has had the most repairs."""
    is_said = any(
        (figure.role, most.role, after.role) == ("num", "most", "in")
        for figure, most, after in zip(draft.names, draft.names[1:], draft.names[2:], strict=False)
    )
    return is_said and any(one.name == "count" for one in reading.measures)


def is_the_other_extreme(draft: Draft, reading: Reading) -> bool:
    """After the average high, "the low" may be the field of that name."""
    extremes = (
        one for one in draft.names if one.role == "extreme" and one.text.lower().endswith(("low", "high"))
    )
    return reading.is_follow_up and any(
        one.term.role == "num" for term in extremes for one in draft.senses[term.spans[-1]]
    )


def has_its_own(draft: Draft, reading: Reading) -> bool:
    """ "The cost of a van" may be its `purchase_cost`, and not that of the repairs that point at it."""
    schema = draft.schema
    homes = {one.target.source for one in draft.names if one.role in ("value", "table", "dim")}
    for term in (
        one for one in draft.names if one.role == "num" and one.target.field and one.target.cost > 0
    ):
        if (
            len(homes) == 1
            and term.target.source not in homes
            and schema.is_above(min(homes), term.target.source)
        ):
            own = (
                one
                for one in schema.fields(min(homes), "num")
                if schema.kind(one) == schema.kind(term.target)
            )
            return any(schema.words(one)[-1:] == stems(term.text) for one in own)
    return False


def passes_over_a_deed(draft: Draft, reading: Reading) -> bool:
    """ "How many were held" is not how many rows there are, where a field or a value says what was held."""
    schema = draft.schema
    said = {span for part in reading.parts() for span in part.said}
    used = [one.about for one in reading.parts() if isinstance(one, OfRows)]
    for verb in (one for one in draft.names if one.role == "verb" and one.start not in said):
        if verb.text.lower() in word_set("links") or not (word := stems(verb.text)[:1]):
            continue
        senses = (
            one.term
            for one in draft.senses[verb.start]
            if one.term.role == "value" and schema.variety(one.term.target) <= 12
        )
        values = [one.target for one in senses if base(word[0]) == base(value_key(str(one.target.values[0])))]
        fields = [
            one
            for source in ({reading.source, *schema.main_tables[:1]} if not verb.meaning else ())
            for one in schema.fields(source)
            if (schema.role(one) in ("num", "flag") or schema.kind(one) == "year")
            and any(base(part) == base(word[0]) and not part.endswith("ance") for part in schema.words(one))
        ]
        is_counted = all(one.name == "count" and not one.fraction for one in reading.measures)
        # What percent of the budget was billed is not one project's share of it.
        if (
            any(one.fraction and one.whole.metric.get("aggregation") == "sum" for one in reading.measures)
            or reading.window
        ):
            numbers = (one for source in schema.main_tables[:3] for one in schema.fields(source, "num"))
            values += [
                one
                for one in numbers
                if verb.text.lower() in schema.words(one) and not any(map(one.same, schema.revenue))
            ]
        if (others := [*values, *fields * is_counted]) and not any(
            any(map(one.same, used)) for one in others
        ):
            return True
    return False


def misses_its_adjective(draft: Draft, reading: Reading) -> bool:
    """What is "older" is compared by its age, where the data has one."""
    schema, figures = draft.schema, [one.about for one in (*reading.measures, *reading.fields)]
    is_timed = any(one.role == "more" and one.unit == "time" for one in draft.names)
    if is_timed and any(one and one.field and schema.is_money(one) for one in figures):
        return True
    return any(
        one.role == "more"
        and one.unit == "field"
        and one.targets
        and not any(target.same(about) for target in one.targets for about in figures)
        for one in (*draft.names, *draft.terms)
    )


def is_strained(draft: Draft, reading: Reading) -> bool:
    """Signs that the words were fitted together in a way that nobody meant."""
    schema = draft.schema
    shown = [
        one.target.column
        for one in draft.all("dim", "num", "date")
        if reading.fields and any(one.spans[0] in part.said for part in reading.fields)
    ]
    values = [
        one.about.column
        for one in reading.tests
        if one.about and one.about.values and not one.negated and schema.is_above(one.source, reading.source)
    ]
    values += [
        one.about.column
        for one in reading.tests
        if one.about and one.period and not one.values and not one.negated
    ]
    # A share of one party's votes is not had by another party.
    shared = [one.about.column for one in reading.measures if one.fraction and one.about and one.about.values]
    if any(
        one.about and one.about.column in shared and len(one.values) == 1 and not one.negated
        for one in reading.tests
    ):
        return True
    # In "above the average of those in Leeds", the condition is on the average.
    for cond in draft.all("cond"):
        if (
            cond.meaning == "bound"
            and cond.parts[0].unit in ("avg", "median")
            and draft.after(cond).role in ("of", "in")
            and any(one.start > cond.start for one in draft.all("cond"))
        ):
            return True
    named = {
        one.target.source
        for one in draft.names
        if one.targets and one.role in ("table", "dim", "num", "value", "flag", "date") and one.unit != "verb"
    }
    parts = (*reading.measures, *reading.dimensions, *reading.fields, *reading.tests)
    paths = [path for one in {one.source for one in parts} for path in schema.paths(reading.source, one)[:1]]
    is_sideways = any((crosses_shared_parent(path) and len(path) > 2) or len(path) > 4 for path in paths)
    return len(set(shown)) < len(shown) or len(set(values)) < len(values) or len(named) > 4 or is_sideways


def is_adrift(draft: Draft, reading: Reading) -> bool:
    """A "name" from a table that nothing else points to, or "the most in their team" ranked across all teams."""
    schema, named = draft.schema, [one for one in draft.names if one.role in (*THINGS, "value", "event")]
    for term in (one for one in named if one.role == "dim" and set(stems(one.text)) <= EVERYWHERE):
        others = [one.target for one in named if one is not term]
        links = [link.parent for one in others if one.field and (link := schema.link_of(one))]
        homes = [*links, *(one.source for one in others)]
        # Where only one table has a `title`, there is no other that could be meant.
        is_only = (
            sum(one.cost < CLOSE for one in schema.lexicon.match(stems(term.text))) == 1
            and draft.first("rank", "group") is not None
        )
        if is_only and schema.is_above(term.target.source, reading.source):
            continue
        if homes and not any(schema.is_same_thing(term.target.source, one) for one in homes):
            return True
    is_own = any(
        draft.before(one).role == "in" and draft.after(one).role in ("table", "dim")
        for one in draft.all("pronoun")
    )
    return is_own and reading.order is not None and bool(reading.order.count) and not reading.order.per
