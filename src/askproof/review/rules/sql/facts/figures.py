"""Rules about what adds up: snapshots, rates, currencies and units, and a figure that lines repeat."""

from collections.abc import Iterator
from copy import copy

from sqlglot import exp

from askproof.catalog.facts.mixed import is_side
from askproof.catalog.facts.model import Level, Mixed, Repeated
from askproof.catalog.facts.names import says
from askproof.catalog.paths import paths_up
from askproof.review.rules.sql.facts.part import Part, SqlBreach, count_distinct
from askproof.review.rules.sql.statement import call
from askproof.sql.nodes import aggregate_of, aggregates, columns, is_aggregated, value_columns
from askproof.sql.scopes import FieldKey, Relation


def figures(part: Part) -> Iterator[SqlBreach]:
    for one in part.calls:
        yield from _of_stored(part, one)
    for window in () if is_aggregated(part.select) else part.windows():
        for one in window.calls:
            yield from _of_stored(window, one)


def _of_stored(part: Part, aggregate: exp.Anonymous) -> Iterator[SqlBreach]:
    function = aggregate_of(aggregate)
    if function == "count":
        return
    read = [
        (owner, (field.source, field.name))
        for column in value_columns(aggregate)
        if (owner := part.statement.owner(column)) and (field := part.statement.field(column))
    ]
    mixed = part.facts.mixed_in([place for _, place in read])
    for relation, place in read:
        for fact in (one for one in mixed if (one.source, one.field) == place):
            yield from _mixed(part, relation, aggregate, fact)
        if function in ("min", "max") or aggregate.find(exp.Distinct):
            continue
        is_term = len(read) == 1 or not aggregate.find(exp.Mul, exp.Div)
        if is_term and (repeated := part.facts.repeated(*place)):
            yield from _repeated(part, relation, repeated, is_sum=function == "sum")
        if level := summed_level(part, aggregate, place):
            yield from _level(part, relation, aggregate, level)
        # A running sum of shares is a share, and a sum inside a formula may be half of an average.
        is_alone = function == "sum" and len(read) == 1 and _stands_alone(part, aggregate)
        rate = part.facts.not_additive(*place) if is_alone else None
        if rate and part.in_some_group(call("count", exp.Star()) > 1, rate.source):
            yield SqlBreach(rate, "The query adds it up.")


def _stands_alone(part: Part, aggregate: exp.Expr) -> bool:
    """Whether a call is a result column, if only rounded or scaled."""
    item = aggregate
    while item.parent is not None and item.parent is not part.select:
        item = item.parent
    is_selected = item.arg_key == "expressions" and not part.windowed
    return is_selected and len(aggregates(item)) == 1 and not item.find(exp.Div, exp.Query)


def summed_level(part: Part, aggregate: exp.Expr, place: FieldKey) -> Level | None:
    level = part.facts.level(*place) if aggregate_of(aggregate) == "sum" else None
    return level if level and level.kind != "yearly" and not _is_in_a_rate(part, aggregate) else None


def ranking(part: Part) -> Iterator[SqlBreach]:
    """The largest of amounts in several currencies is not the largest amount."""
    if (order := part.ranked_by()) is None:
        return
    first = part.statement.resolve(order.this)
    field = part.statement.field(first)
    relation = part.statement.owner(first) if isinstance(first, exp.Column) else None
    for fact in part.facts.mixed(field.source, field.name) if field else ():
        by = part.column(relation, *fact.by_place) if relation else None
        has_sides = is_side(part.facts.table(fact.source), fact)
        if by and not has_sides and part.in_some_group(count_distinct(by) > 1, fact.source):
            yield SqlBreach(fact, "The query ranks them against each other.")


def _is_in_a_rate(part: Part, aggregate: exp.Expr) -> bool:
    """A level added up over time and divided by a count, or a flow divided by it, is an average."""
    division = aggregate.find_ancestor(exp.Div)
    calls = aggregates(division) if division else []
    others = (one for one in calls if one is not aggregate)
    return any(
        aggregate_of(one) != "sum"
        or not any(part.facts.level(each.source, each.name) for each in part.statement.fields(one))
        for one in others
    )


def _mixed(part: Part, relation: Relation, aggregate: exp.Expr, fact: Mixed) -> Iterator[SqlBreach]:
    if aggregate_of(aggregate) != "sum" and is_side(part.facts.table(fact.source), fact):
        return
    if part.reads(aggregate, *fact.by_place) or part.is_key(*fact.by_place):
        return
    holders = part.statement.relations(part.select) if fact.parent else [relation]
    by = next(filter(None, (part.column(one, *fact.by_place) for one in holders)), None)
    if by is None:
        if fact.parent and _spans_parents(part, relation, fact):
            said = (
                f"{part.statement.text(aggregate)} may mix them: join {fact.parent}, and group by {fact.by}."
            )
            yield SqlBreach(fact, said)
        return
    if part.in_some_group(count_distinct(by) > 1, fact.source):
        apart = part.edited(lambda select: select.select(by, copy=False).group_by(by.copy(), copy=False))
        is_whole = part.select is part.statement.tree and not part.select.args.get("limit")
        yield SqlBreach(fact, f"{part.statement.text(aggregate)} mixes them.", apart if is_whole else None)


def _spans_parents(part: Part, relation: Relation, fact: Mixed) -> bool:
    """Whether a group holds rows of several parents, in a statement that never looks at their currency."""
    if part.reads(part.statement.tree, *fact.by_place):
        return False
    paths = [
        one for one in paths_up(part.statement.catalog, fact.source) if one and one[-1].end == fact.parent
    ]
    key = part.column(relation, fact.source, paths[0][0].link.child_fields[0]) if paths else None
    return key is None or part.in_some_group(count_distinct(key) > 1, fact.source)


def _level(part: Part, relation: Relation, aggregate: exp.Expr, fact: Level) -> Iterator[SqlBreach]:
    time = part.column(relation, fact.source, fact.time)
    if time is None or part.reads(aggregate, fact.source, fact.time) or part.is_key(fact.source, fact.time):
        return
    if not part.in_some_group(count_distinct(time) > 1, fact.source):
        return
    corrected = None
    # The highest of "Mar" and "Oct", or of a month beside its year, is not the latest.
    axis = part.facts.time_axis(fact.source, fact.time)
    is_text = part.facts.table(fact.source).type(fact.time) == "text"
    sorts = (len(axis.parts) == 1 and axis.parts[0].in_order) if axis else not is_text
    if fact.kind == "snapshot" and sorts and not fact.per and len(part.calls) == 1:
        periods = [key for key in part.keys if part.reads(key, fact.source, fact.time)]
        last = part.statement.over_rows(
            part.select, [call("min" if says(fact.field, "opening") else "max", time)], periods
        )
        corrected = part.filtered(time.isin(query=last))
    yield SqlBreach(fact, f"{part.statement.text(aggregate)} adds up several dates.", corrected)


def _repeated(part: Part, relation: Relation, fact: Repeated, *, is_sum: bool) -> Iterator[SqlBreach]:
    key, *more = (part.column(relation, fact.source, one) for one in fact.keys)
    if (
        key is None
        or None in more
        or (not is_sum and all(part.is_key(fact.source, one) for one in fact.keys))
    ):
        return
    finer = copy(part)
    finer.keys = [*part.keys, *filter(None, more)]
    if not finer.in_some_group(call("count", key) > count_distinct(key), fact.source):
        return
    alone = len(part.statement.relations(part.select)) == 1 and relation.source is not None
    is_simple = alone and all(
        [each.name for each in part.statement.fields(one)] == [fact.field] for one in part.calls
    )

    def once_each(select: exp.Select) -> None:
        rows, where = select.args["from_"].this, select.args.pop("where", None)
        used = {
            field.name
            for one in columns(part.select)
            if not one.find_ancestor(exp.Where) and (field := part.statement.field(one))
        }
        kept = (exp.column(one, quoted=True) for one in sorted({*fact.keys, *used}))
        inner = exp.Select(expressions=list(kept), distinct=exp.Distinct(), where=where).from_(rows.copy())
        rows.replace(inner.subquery(exp.to_identifier(rows.alias_or_name, quoted=True)))

    remedy = f"The query counts it once for each row, and not once for each {fact.each}."
    yield SqlBreach(fact, remedy, part.edited(once_each) if is_simple else None)
