"""The rule about groups that are each right, and are put together again: by a window, or by an outer query."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlglot import exp

from askproof.catalog.facts.mixed import is_side
from askproof.catalog.facts.model import Fact, Level, Repeated
from askproof.review.rules.sql.facts.figures import summed_level
from askproof.review.rules.sql.facts.part import Part, SqlBreach, count_distinct
from askproof.review.rules.sql.statement import Statement, call
from askproof.sql.lineage import defining_item
from askproof.sql.nodes import aggregate_of, aggregates, columns, folded, is_aggregated, value_columns
from askproof.sql.scopes import FieldKey, Relation

_DEEPEST = 6
_KEY = "askproof_key"


@dataclass(frozen=True)
class _Step:
    """A subquery that an outer SELECT reads a figure from."""

    relation: Relation
    select: exp.Select


def regrouped(part: Part) -> Iterator[SqlBreach]:
    for one in part.calls:
        yield from _of_subtotals(part, one)
    for window in part.windows():
        for one in window.calls:
            yield from (_over_groups if is_aggregated(part.select) else _of_subtotals)(window, one)


def _kept_apart(part: Part, aggregate: exp.Expr, figure: exp.Expr) -> Iterator[tuple[Fact, FieldKey, str]]:
    """The facts that an aggregate of groups' figures may break, each with the field that sets the groups apart."""
    function, fields = aggregate_of(aggregate), map(part.statement.field, value_columns(figure))
    places = [(one.source, one.name) for one in fields if one]
    inner = [one for one in aggregates(figure) if one is not aggregate]
    if function == "count" or figure.find(exp.Div) or any(aggregate_of(one) == "count" for one in inner):
        return
    said = part.statement.text(aggregate)
    for fact in part.facts.mixed_in(places):
        has_sides = is_side(part.facts.table(fact.source), fact)
        if (function == "sum" or not has_sides) and not part.reads(figure, *fact.by_place):
            yield fact, fact.by_place, f"{said} mixes them."
    for place in places:
        if (level := summed_level(part, aggregate, place)) and not part.reads(figure, place[0], level.time):
            yield level, (level.source, level.time), f"{said} adds up several dates."
    is_whole = len(places) == len(columns(figure)) == 1 and not aggregate.find(exp.Distinct)
    repeated = part.facts.repeated(*places[0]) if function == "sum" and is_whole else None
    if repeated and len(repeated.keys) == 1:
        remedy = f"{said} counts it once for each group, and not once for each {repeated.each}."
        yield repeated, (repeated.source, repeated.keys[0]), remedy


def _breaks(fact: Fact, key: exp.Expr) -> exp.Expr:
    """Holds of the groups that are put together, if they should not be."""
    distinct = count_distinct(key)
    return call("count", key.copy()) > distinct if isinstance(fact, Repeated) else distinct > 1


def _over_groups(window: Part, aggregate: exp.Anonymous) -> Iterator[SqlBreach]:
    """As in `sum(sum(x)) OVER ()`."""
    statement, select = window.statement, window.select
    keys = statement.group_keys(select)
    for fact, by, remedy in _kept_apart(window, aggregate, aggregate):
        key = next((one for one in keys if window.reads(one, *by)), None)
        if key and not isinstance(fact, Repeated):
            if window.in_some_group(_breaks(fact, key), fact.source):
                yield SqlBreach(fact, remedy)
        elif (
            key
            and statement.field(key)
            and not (select.args.get("having") or statement.probe.is_large(fact.source))
        ):
            each = statement.over_rows(select, [], keys)
            names = [f"{_KEY}{at}" for at in range(len(window.keys) + 1)]
            items = map(statement.inline_aliases, (*window.keys, key))
            each.select(*(one.as_(name) for one, name in zip(items, names, strict=True)), copy=False)
            twice = exp.select("1").from_(each.subquery("given")).group_by(*names)
            if statement.run(twice.having(call("count", exp.Star()) > 1).limit(1)):
                yield SqlBreach(fact, remedy)


def _of_subtotals(part: Part, aggregate: exp.Anonymous) -> Iterator[SqlBreach]:
    """As in a sum of a subquery's sums."""
    statement = part.statement
    steps, figure = _traced(statement, aggregate)
    if figure is None:
        return
    keys = statement.group_keys(steps[-1].select)
    for fact, by, remedy in _kept_apart(part, aggregate, figure):
        key = next((one for one in keys if part.reads(one, *by)), None)
        if key is None or not _is_judged(statement, fact, key, steps):
            continue
        if statement.probe.is_large(fact.source):
            # The rows cannot be read, so it is judged by its words. Most such queries are there to drop repeats.
            if not isinstance(fact, Repeated) and not _sets_apart(part, by, steps):
                yield SqlBreach(fact, remedy)
            continue
        # The subqueries need not say which group is which, so the probe has them hand the key on.
        query = statement.over_rows(part.select, [call("count", exp.Star())], part.keys)
        handed = _hand_on(statement, part.select, query, steps, key)
        if statement.run(query.having(_breaks(fact, handed)).limit(1)):
            yield SqlBreach(fact, remedy)


def _traced(statement: Statement, aggregate: exp.Expr) -> tuple[list[_Step], exp.Expr | None]:
    """The subqueries down to the one that aggregates stored fields, and its figure.

    On the way it may only be added up or rounded. Beside a second column, it may be converted or picked.
    """
    steps: list[_Step] = []
    read = columns(aggregate)
    if len(read) != 1 or isinstance(aggregate.parent, exp.Filter) or statement.field(read[0]):
        return steps, None
    relation, name = statement.owner(read[0]), read[0].name
    outer = aggregate.parent_select
    while relation in statement.relations(outer) and len(steps) < _DEEPEST:
        assert relation is not None
        select = relation.body
        if not isinstance(select, exp.Select) or statement.is_correlated(select, select):
            break
        steps.append(_Step(relation, outer := select))
        item = next((one for one in select.expressions if folded(one.alias_or_name) == folded(name)), None)
        if item is None:
            holders = (one for one in statement.relations(select) if statement.holds(one, name))
            relation = next(holders, None) if select.is_star else None
            continue
        read, calls = columns(item), aggregates(item)
        if item.find(exp.Window):
            break
        if calls and any(map(statement.field, read)):
            return steps, item.unalias()
        is_total = [aggregate_of(one) for one in calls] == ["sum"] * is_aggregated(select)
        if len(read) != 1 or not is_total or item.find(exp.Div, exp.Filter):
            break
        relation, name = statement.owner(read[0]), read[0].name
    return steps, None


def _is_judged(statement: Statement, fact: Fact, key: exp.Expr, steps: Sequence[_Step]) -> bool:
    """Whether one more column leaves the subqueries' rows as they are, and a yes from the probe shows a fault."""
    for step in steps:
        select, group = step.select, step.select.args.get("group")
        renamed = any(one and one.alias_column_names for one in (step.relation.aliased, select.parent))
        if renamed or (group and group.find(exp.Rollup, exp.Cube, exp.GroupingSets)):
            return False
        distinct = select.args.get("distinct")
        # With DISTINCT, a repeated figure is taken once. With a window, each thing's latest date may be picked.
        if isinstance(fact, Repeated) and (distinct or not statement.field(key)):
            return False
        picks = any(map(_ranks, select.find_all(exp.Window))) or bool(distinct and distinct.args.get("on"))
        if isinstance(fact, Level) and picks:
            return False
    return True


def _ranks(window: exp.Window) -> bool:
    return window.this.name.lower() in ("row_number", "rank", "dense_rank", "max", "min")


def _hand_on(
    statement: Statement, select: exp.Select, copy: exp.Select, steps: Sequence[_Step], key: exp.Expr
) -> exp.Column:
    """Makes a SELECT's copy read subqueries that also give the innermost one's key, and names that column."""
    step, *below = steps
    inner = step.select.copy()
    given = _hand_on(statement, step.select, inner, below, key) if below else statement.inline_aliases(key)
    name = f"{_KEY}{len(steps)}"
    inner.select((call("min", given) if is_aggregated(step.select) else given).as_(name), copy=False)
    ours, theirs = (
        [node for clause in (one.args["from_"], *(one.args.get("joins") or ())) for node in clause.walk()]
        for one in (select, copy)
    )
    place = next(twin for node, twin in zip(ours, theirs, strict=True) if node is step.relation.node)
    alias = place.args.get("alias") or exp.TableAlias(this=exp.to_identifier(place.name or f"{name}_rows"))
    place.replace(exp.Subquery(this=inner, alias=alias.copy()))
    return exp.column(name)


def _sets_apart(part: Part, by: FieldKey, steps: Sequence[_Step]) -> bool:
    """Whether the outer query groups by the field, or it or a subquery may pick one of the field's values."""
    statement, selects = part.statement, [part.select, *(one.select for one in steps)]
    if any(one.args.get("limit") or one.args.get("having") for one in selects[1:]):
        return True
    named = [*part.keys, *filter(None, (one.args.get("where") for one in selects))]
    return any(
        part.reads((owner and defining_item(statement, owner, column.name)) or column, *by)
        for column, owner in ((each, statement.owner(each)) for one in named for each in columns(one))
    )
