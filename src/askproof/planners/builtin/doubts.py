"""Signs that a reading, though it uses every word, is not what anyone meant."""

from itertools import permutations

from askproof.catalog.facts.names import says
from askproof.catalog.paths import crosses_shared_parent
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.link import EVERYWHERE
from askproof.planners.builtin.name_index import ROW_NOUNS
from askproof.planners.builtin.reading import OfRows, Reading
from askproof.planners.builtin.search import CLOSE, SYNONYM
from askproof.planners.builtin.terms import THINGS, Target, is_plural_noun
from askproof.planners.builtin.values import value_key
from askproof.planners.builtin.vocabulary import base, stems, word_list, word_set
from askproof.text.words import singular

_MOST_RANKED = 10_000


def is_misfit(draft: Draft, reading: Reading) -> bool:
    """Any one of these makes a reading a guess."""
    return any(
        sign(draft, reading)
        for sign in (
            _is_strained,
            _is_adrift,
            _is_of_parents,
            _is_empty,
            _is_excluded,
            _is_counted_twice,
            _is_of_the_whole,
            _is_one,
            _is_undated,
            _has_own_period,
            _is_blank,
            _passes_over_a_deed,
            _misses_its_adjective,
            _counts_periods,
            _counts_each_row,
            _ranks_one,
            _groups_nothing,
            _counts_its_group,
            _mixes_measures,
            _is_converted,
            _has_left,
            _finds_nothing,
            _has_its_own,
            _adds_a_fixture,
            _counts_a_mass,
            _ranks_too_many,
            _is_unasked_share,
            _adds_a_price_list,
            _lists_a_figure,
            _ranks_past_its_figure,
            _is_the_other_extreme,
        )
    )


def _counts_its_group(_: Draft, reading: Reading) -> bool:
    """Each year holds one `year_of_release`, however many releases it had."""
    counted = [one.about for one in reading.measures if one.metric.get("aggregation") == "count_distinct"]
    return any(
        one and one.same(group.about) and group.grain in ("", "year")
        for one in counted
        for group in reading.dimensions
    )


def _counts_each_row(draft: Draft, reading: Reading) -> bool:
    """ "Animals by outcome" is not a count of 1 for each row of `outcomes`."""
    is_counted = [one.metric.get("metric") for one in reading.measures] == [f"{reading.source}.*"]
    is_each = [one.identifies for one in reading.dimensions] == [reading.source]
    about = reading.dimensions[0].about if is_each else None
    return is_counted and about is not None and (not about.field or draft.schema.is_unique(about))


def _ranks_one(_: Draft, reading: Reading) -> bool:
    """Where one value of a field is given, nobody asks which of its values comes first."""
    given = [one.about for one in reading.tests if one.about and len(one.values) == 1 and not one.negated]
    is_ranked = bool(reading.order and reading.order.count) and not reading.is_follow_up
    groups = [one.about for one in reading.dimensions if not one.grain]
    return is_ranked and any(one.values and one.op == "in" and any(map(one.same, groups)) for one in given)


def _groups_nothing(draft: Draft, reading: Reading) -> bool:
    """An average "by role" is not one for each `job_id`, where each of those has one row."""
    loose = [one.target for one in draft.names if one.role == "dim" and one.target.cost > SYNONYM]
    is_averaged = any(one.metric.get("aggregation") == "avg" for one in reading.measures)
    return is_averaged and any(
        one.source == reading.source and draft.schema.is_unique(one) and one.same(group.about)
        for one in loose
        for group in reading.dimensions
    )


def _counts_periods(draft: Draft, reading: Reading) -> bool:
    """Each centre has a row for each month, so the number of its rows says nothing of how busy it is."""
    schema = draft.schema
    counts = [one for one in reading.measures if one.whole.metric.get("metric") == f"{one.source}.*"]
    if not counts or not (
        schema.contents.grain(source := counts[0].source) or schema.contents.is_grid(source)
    ):
        return False
    is_of_rows = any(singular(one.lower) in ROW_NOUNS for one in draft.scan.tokens)
    is_of_rows |= any(one.role == "grain" and is_plural_noun(one) for one in draft.names)
    is_named = (one for one in draft.names if one.role == "dim" and one.start in counts[0].said)
    is_of_rows |= any(stems(one.text)[-1] in schema.words(one.target) for one in is_named)
    tested = [one.about for one in (*reading.tests, *reading.sides, *counts) if one.about and one.about.field]
    is_of_rows |= any(schema.role(one) == "flag" or schema.has_word(one, "states") for one in tested)
    is_of_rows |= any(one.meaning == "bound" for one in draft.all("cond"))
    tables = (one for one in draft.names if one.role == "table" and one.target.cost < 0.1)
    are_things = bool(schema.label(source)) or not schema.contents.grain(source)
    is_of_rows |= are_things and any(map(is_plural_noun, tables))
    # Only the days with a fault name one.
    is_of_rows |= any(
        one.about and one.about.field and schema.contents.is_sparse(one.about) for one in reading.dimensions
    )
    # With one row for each day, the commonest weather is that of most days.
    is_alone = len(schema.catalog.facts.row_key(source)) == 1
    is_of_rows |= is_alone and any(one.role == "common" and "busi" not in one.text for one in draft.names)
    return not is_of_rows and any(schema.kind(one) == "amount" for one in schema.fields(source, "num"))


def _adds_a_fixture(draft: Draft, reading: Reading) -> bool:
    """A cinema has the same screens in each month's row, so their total over the months is no number of screens."""
    schema = draft.schema
    if any(one.about and schema.role(one.about) == "date" for one in (*reading.tests, *reading.dimensions)):
        return False
    totals = (one.about for one in reading.measures if one.metric.get("aggregation") == "sum")
    return any(
        one
        and one.field
        and schema.kind(one) != "level"
        and schema.is_tally(one)
        and schema.contents.never_changes(one)
        for one in totals
    )


def _counts_a_mass(draft: Draft, reading: Reading) -> bool:
    """The most "stock" is the most units, and not the most rows of `inventory`."""
    counts = [one for one in reading.measures if one.metric.get("metric") == f"{one.source}.*"]
    return any(
        term.role == "table" and term.text.lower() in ("stock", "inventory") and one.said == term.spans
        for one in counts
        for term in draft.names
    )


def _is_unasked_share(draft: Draft, reading: Reading) -> bool:
    """The "total billable" is an amount, and not the share of rows that are billable."""
    first, roles = draft.names[0] if draft.names else None, {one.role for one in draft.names}
    is_total = first is not None and (first.role, first.meaning) == ("agg", "sum")
    is_bare = roles.isdisjoint(("share", "rate", "num")) and not reading.is_follow_up
    return is_total and is_bare and bool(reading.measures) and all(one.fraction for one in reading.measures)


def _adds_a_price_list(draft: Draft, reading: Reading) -> bool:
    """A dish's `food_cost` is that of one, so its total over the menu is no part of the sales."""
    schema = draft.schema
    return any(
        part.adds_up
        and part.about
        and part.about.field
        and schema.is_money(part.about)
        and schema.is_goods(Target(part.source))
        and part.source != whole.source == schema.sales
        for one in reading.measures
        for part, whole in permutations(one.operands, 2)
    )


def _lists_a_figure(draft: Draft, reading: Reading) -> bool:
    """ "Our headcount" is a number, though the table has that name too."""
    is_asked = not (reading.measures or reading.order) and draft.scan.word(0) == "what"
    return is_asked and any(
        one.role == "table"
        and one.text.lower() in word_set("levels")
        and draft.scan.word(one.start - 1) == "our"
        for one in draft.names
    )


def _ranks_past_its_figure(draft: Draft, reading: Reading) -> bool:
    """What has "cost most in repairs" is not what has had the most repairs."""
    is_said = any(
        (figure.role, most.role, after.role) == ("num", "most", "in")
        for figure, most, after in zip(draft.names, draft.names[1:], draft.names[2:], strict=False)
    )
    return is_said and any(one.name == "count" for one in reading.measures)


def _is_the_other_extreme(draft: Draft, reading: Reading) -> bool:
    """After the average high, "the low" may be the field of that name."""
    extremes = (
        one for one in draft.names if one.role == "extreme" and one.text.lower().endswith(("low", "high"))
    )
    return reading.is_follow_up and any(
        one.term.role == "num" for term in extremes for one in draft.senses[term.spans[-1]]
    )


def _ranks_too_many(_: Draft, reading: Reading) -> bool:
    """To "top 700,000" is to pass it."""
    return reading.order is not None and (reading.order.count or 0) > _MOST_RANKED


def _mixes_measures(draft: Draft, reading: Reading) -> bool:
    """Where a field says which figure each row holds, the question must say which it means."""
    schema = draft.schema
    named = [one.about for one in (*reading.tests, *reading.sides, *reading.dimensions, *reading.measures)]
    for figure in (one.about for one in reading.measures if one.about and one.about.field):
        series = schema.named(figure.source, word_list("series"))
        is_said = any(
            one.role == "num" and one.target.same(figure) and not one.target.cost for one in draft.names
        )
        if series and figure.same(schema.tally(figure.source)) and schema.variety(series) > 1 and not is_said:
            return not any(one and schema.contents.settles(one, series) for one in named)
    return False


def _is_converted(draft: Draft, reading: Reading) -> bool:
    """Beside a rate of exchange, "in USD" may ask for all the money, and not only for that which is in dollars."""
    schema = draft.schema
    currencies = [one for one in reading.tests if one.about and "currency" in schema.words(one.about)]
    if not any(one.said and draft.scan.word(min(one.said) - 1) == "in" for one in currencies):
        return False
    names = (one.field or "" for table in schema.tables[:16] for one in schema.fields(table, "num"))
    return any(says(one, "conversion") for one in names)


def _finds_nothing(draft: Draft, reading: Reading) -> bool:
    """A word that is only like a value was hardly meant for it, if no row has it beside the other values."""
    values = [one.about for one in reading.tests if one.about and one.about.values and not one.negated]
    values = [one for one in values if one.op == "in" and one.source == reading.source and not one.via]
    is_loose = any(one.cost >= CLOSE for one in values)
    return len(values) > 1 and is_loose and draft.schema.contents.never_together(values)


def _has_its_own(draft: Draft, reading: Reading) -> bool:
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


def _has_left(draft: Draft, reading: Reading) -> bool:
    """A table of leavers holds none of the current staff."""
    is_current = any(one.role == "present" for one in draft.names)
    return is_current and draft.schema.has_word(Target(reading.source), "departures")


def _is_undated(draft: Draft, reading: Reading) -> bool:
    """A column that stands beside those of the months, such as the year's total, has no months of its own."""
    form = draft.schema.catalog.long_form(reading.source)
    parts = (*reading.tests, *reading.sides, *reading.dimensions)
    if not (
        form
        and form.wide == reading.source
        and any(one.about and one.about.field for one in reading.measures)
    ):
        return False
    if is_dated := any(
        one.about and (one.source, one.about.field) == (form.long, form.period) for one in parts
    ):
        draft.obstacle = f"That figure is not given for each {form.grain}."
    return is_dated


def _has_own_period(draft: Draft, reading: Reading) -> bool:
    """`spend_last_year` is no other year's, whatever dates its rows have."""
    names = [
        " ".join(draft.schema.words(one.about)) for one in reading.measures if one.about and one.about.field
    ]
    is_fixed = any(f" {phrase} " in f" {name} " for name in names for phrase in word_set("fixed_periods"))
    is_fixed = is_fixed and not draft.schema.contents.grain(reading.source)
    return is_fixed and any(one.period and one.said for one in (*reading.tests, *reading.sides))


def _is_blank(draft: Draft, reading: Reading) -> bool:
    """Open deals have no actual revenue, so their value is some other figure."""
    schema = draft.schema
    for about in (
        one.about for one in reading.measures[:1] if one.about and one.name != "count" and not one.fraction
    ):
        figure = schema.field_of(about)
        values = [one.about for one in reading.tests if one.about and one.about.values and not one.negated]
        if figure and not any(one.role == "num" and one.target.cost < 0.2 for one in draft.names):
            return any(schema.contents.is_blank_for(figure, one) for one in values)
    return False


def _passes_over_a_deed(draft: Draft, reading: Reading) -> bool:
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


def _misses_its_adjective(draft: Draft, reading: Reading) -> bool:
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


def _is_one(draft: Draft, reading: Reading) -> bool:
    """Nobody asks how many suppliers are called Acme, but in those very words."""
    counted = [one for one in reading.measures if one.name == "count" and one.about and not one.about.field]
    is_spelt = any(one.role == "dim" and draft.schema.identifies(one.target) for one in draft.names)
    return not is_spelt and any(
        one.about
        and one.about.values
        and len(one.values) == 1
        and not one.negated
        and one.source == count.source
        and not one.about.via
        and draft.schema.is_unique(one.about)
        for count in counted
        for one in (*reading.tests, *reading.sides)
    )


def _is_of_parents(draft: Draft, reading: Reading) -> bool:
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


def _is_counted_twice(draft: Draft, reading: Reading) -> bool:
    """A total of a level that stands in several rows, where no fact says for what it is given once."""
    schema, facts = draft.schema, draft.schema.catalog.facts
    for one in reading.measures:
        about = one.about if one.metric.get("aggregation") == "sum" else None
        is_level = about and about.field and schema.has_word(about, "levels")
        if (
            about
            and is_level
            and schema.contents.is_restated(about)
            and not facts.repeated(about.source, about.field or "")
        ):
            draft.obstacle = (
                f"The same {about.field} stands in several rows, so its total may count it more than once."
            )
            return True
    return False


def _is_of_the_whole(draft: Draft, reading: Reading) -> bool:
    """Sales by product are the amounts of the lines, and not the totals of the orders that hold each product."""
    schema = draft.schema
    parts = (*reading.dimensions, *reading.tests, *(one for one in reading.measures if one.fraction))
    homes = {one.about.home for one in parts if one.about}
    for whole in (one.whole for one in reading.measures):
        if not (whole.adds_up and whole.name != "count" and whole.about and schema.is_money(whole.about)):
            continue
        others = [one for one in homes if not schema.is_above(one, whole.source)]
        for lines in (link.child for link in schema.catalog.children(whole.source)) if others else ():
            amounts = (one for one in schema.fields(lines, "num") if schema.kind(one) == "amount")
            if any(schema.is_above(one, lines) for one in others) and any(map(schema.is_money, amounts)):
                return True
    return False


def _is_empty(draft: Draft, reading: Reading) -> bool:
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


def _is_strained(draft: Draft, reading: Reading) -> bool:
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


def _is_adrift(draft: Draft, reading: Reading) -> bool:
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


def _is_excluded(draft: Draft, reading: Reading) -> bool:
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
