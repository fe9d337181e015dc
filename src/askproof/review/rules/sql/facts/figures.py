"""Rules about what adds up: snapshots, rates, currencies and units, and a figure that lines repeat."""

from collections.abc import Iterator

from sqlglot import exp

from askproof.catalog.facts import units
from askproof.catalog.facts.model import Level, Missing, Mixed, Repeated
from askproof.catalog.facts.names import says
from askproof.catalog.paths import paths_up
from askproof.review.rules.sql.facts.part import Part, SqlBreach, count_distinct
from askproof.review.rules.sql.statement import call
from askproof.sql.nodes import aggregate_of, aggregates, columns, value_columns
from askproof.sql.scopes import Relation


def figures(part: Part) -> Iterator[SqlBreach]:
    for one in part.calls:
        function = aggregate_of(one)
        read = [
            (owner, field)
            for column in value_columns(one)
            if (owner := part.statement.owner(column)) and (field := part.statement.field(column))
        ]
        for relation, field in read if function != "count" else ():
            place = field.source, field.name
            converts = len(read) > 1 and any(says(each.name, "conversion") for _, each in read)
            for fact in part.facts.mixed(*place) if not converts else ():
                yield from _mixed(part, relation, one, fact)
            if (codes := part.facts.missing(*place)) is not None:
                yield from _missing(part, relation, one, codes)
            if function in ("min", "max") or one.find(exp.Distinct):
                continue
            is_term = len(read) == 1 or not one.find(exp.Mul, exp.Div)
            if is_term and (repeated := part.facts.repeated(*place)):
                yield from _repeated(part, relation, repeated, is_sum=function == "sum")
            if function != "sum":
                continue
            if (
                (level := part.facts.level(*place))
                and level.kind != "yearly"
                and not _is_in_a_rate(part, one)
            ):
                yield from _level(part, relation, one, level)
            is_alone = one.parent is part.select or isinstance(one.parent, exp.Alias)
            rate = part.facts.not_additive(*place) if len(read) == 1 and is_alone else None
            if rate and part.in_some_group(call("count", exp.Star()) > 1, field.source):
                yield SqlBreach(rate, "The query adds it up.")


def ranking(part: Part) -> Iterator[SqlBreach]:
    """The largest of amounts in several currencies is not the largest amount."""
    order = part.select.args.get("order")
    if part.calls or not order or not part.select.args.get("limit"):
        return
    first = part.statement.resolve(order.expressions[0].this)
    field = part.statement.field(first)
    relation = part.statement.owner(first) if isinstance(first, exp.Column) else None
    for fact in part.facts.mixed(field.source, field.name) if field else ():
        by = part.column(relation, *fact.by_place) if relation else None
        is_side = units.is_side(part.facts.table(fact.source), fact)
        if by and not is_side and part.in_some_group(count_distinct(by) > 1, fact.source):
            yield SqlBreach(fact, "The query ranks them against each other.")


def _missing(part: Part, relation: Relation, aggregate: exp.Expr, fact: Missing) -> Iterator[SqlBreach]:
    column = part.column(relation, fact.source, fact.field)
    is_handled = isinstance(aggregate.parent, exp.Filter) or aggregate.find(exp.Case, exp.If)
    if column is None or is_handled or "nullif(" in part.statement.text(aggregate).lower():
        return
    is_code = column.isin(*fact.values)
    if part.in_some_group(call("count", exp.Case().when(is_code, "1")) > 0, fact.source):
        corrected = part.filtered(is_code.not_()) if len(part.calls) == 1 else None
        yield SqlBreach(fact, f"{part.statement.text(aggregate)} takes it for a number.", corrected)


def _is_in_a_rate(part: Part, aggregate: exp.Expr) -> bool:
    """A level added up over time and divided by a count, or a flow divided by it, is an average."""
    division = aggregate.find_ancestor(exp.Div)
    calls = aggregates(division) if division else []
    return any(
        aggregate_of(one) != "sum"
        or not any(part.facts.level(each.source, each.name) for each in part.statement.fields(one))
        for one in calls
    )


def _mixed(part: Part, relation: Relation, aggregate: exp.Expr, fact: Mixed) -> Iterator[SqlBreach]:
    if aggregate_of(aggregate) != "sum" and units.is_side(part.facts.table(fact.source), fact):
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
    key = part.column(relation, fact.source, fact.key)
    if key is None or (not is_sum and part.is_key(fact.source, fact.key)):
        return
    if not part.in_some_group(call("count", key) > count_distinct(key), fact.source):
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
        kept = (exp.column(one, quoted=True) for one in sorted({fact.key, *used}))
        inner = exp.Select(expressions=list(kept), distinct=exp.Distinct(), where=where).from_(rows.copy())
        rows.replace(inner.subquery(exp.to_identifier(rows.alias_or_name, quoted=True)))

    remedy = f"The query counts it once for each row, and not once for each {fact.key}."
    yield SqlBreach(fact, remedy, part.edited(once_each) if is_simple else None)
