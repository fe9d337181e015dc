"""The figure of a reading does not suit its data."""

from itertools import permutations

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.name_index import ROW_NOUNS
from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.terms import Target, is_plural_noun
from askproof.planners.builtin.vocabulary import stems, word_list, word_set
from askproof.text.words import singular


def counts_its_group(_: Draft, reading: Reading) -> bool:
    """Each year holds one `year_of_release`, however many releases it had."""
    counted = [one.about for one in reading.measures if one.metric.get("aggregation") == "count_distinct"]
    return any(
        one and one.same(group.about) and group.grain in ("", "year")
        for one in counted
        for group in reading.dimensions
    )


def counts_each_row(draft: Draft, reading: Reading) -> bool:
    """ "Animals by outcome" is not a count of 1 for each row of `outcomes`."""
    is_counted = [(one.counts_rows, one.source) for one in reading.measures] == [(True, reading.source)]
    is_each = [one.identifies for one in reading.dimensions] == [reading.source]
    about = reading.dimensions[0].about if is_each else None
    return is_counted and about is not None and (not about.field or draft.schema.is_unique(about))


def counts_periods(draft: Draft, reading: Reading) -> bool:
    """Each centre has a row for each month, so the number of its rows says nothing of how busy it is."""
    schema = draft.schema
    counts = [one for one in reading.measures if one.whole.counts_rows]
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


def adds_a_fixture(draft: Draft, reading: Reading) -> bool:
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


def adds_a_price_list(draft: Draft, reading: Reading) -> bool:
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


def mixes_measures(draft: Draft, reading: Reading) -> bool:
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


def is_undated(draft: Draft, reading: Reading) -> bool:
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


def has_own_period(draft: Draft, reading: Reading) -> bool:
    """`spend_last_year` is no other year's, whatever dates its rows have."""
    names = [
        " ".join(draft.schema.words(one.about)) for one in reading.measures if one.about and one.about.field
    ]
    is_fixed = any(f" {phrase} " in f" {name} " for name in names for phrase in word_set("fixed_periods"))
    is_fixed = is_fixed and not draft.schema.contents.grain(reading.source)
    return is_fixed and any(one.period and one.said for one in (*reading.tests, *reading.sides))


def is_blank(draft: Draft, reading: Reading) -> bool:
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


def is_counted_twice(draft: Draft, reading: Reading) -> bool:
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


def is_of_the_whole(draft: Draft, reading: Reading) -> bool:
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


def is_one(draft: Draft, reading: Reading) -> bool:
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
