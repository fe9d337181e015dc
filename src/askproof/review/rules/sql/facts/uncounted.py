"""The rule about rows that do not count: cancelled ones in revenue, void ones in any money, test ones anywhere."""

from collections.abc import Iterator

from sqlglot import exp

from askproof.catalog.facts.model import Uncounted, UncountedKind
from askproof.catalog.facts.uncounted import is_about, is_money, is_revenue, is_settled_as_revenue
from askproof.review.rules.sql.facts.part import Part, SqlBreach
from askproof.review.rules.sql.statement import call
from askproof.sql.nodes import aggregate_of, columns, value_columns
from askproof.sql.scopes import FieldKey


def uncounted_rows(part: Part) -> Iterator[SqlBreach]:
    for aggregate in part.calls:
        fields = map(part.statement.field, value_columns(aggregate))
        read = [(one.source, one.name) for one in fields if one]
        sources = [source for source, _ in read]
        if aggregate.find(exp.Star):
            sources = [one.source for one in part.statement.relations(part.select)[:1] if one.source]
        kinds: tuple[UncountedKind, ...] = ("test_rows",)
        if aggregate_of(aggregate) == "sum":
            kinds += ("cancelled", "void")
        for fact in dict.fromkeys(
            one for source in sources for kind in kinds for one in part.facts.uncounted(source, kind)
        ):
            if _is_affected(part, aggregate, read, fact) and not _is_named(part, fact):
                yield from _breach(part, aggregate, fact)


def _is_affected(part: Part, aggregate: exp.Expr, read: list[FieldKey], fact: Uncounted) -> bool:
    if fact.kind == "test_rows":
        return True
    has_money = any(is_money(part.facts.table(source), field) for source, field in read)
    alias = aggregate.find_ancestor(exp.Alias)
    # A quantity times its price is the revenue under any name.
    implied = part.facts.metrics.get("revenue") if len(read) > 1 else None
    if (
        any(is_revenue(field) for _, field in read)
        or (has_money and (is_revenue(alias.alias if alias else "") or is_revenue(part.question)))
        or (implied is not None and {name for _, name in read} == {_own(name) for _, name in implied.fields})
    ):
        return not is_settled_as_revenue(part.facts.table(fact.source), fact)
    return fact.kind == "void" and has_money


def _own(name: str) -> str:
    return name.rpartition(".")[2]


def _is_named(part: Part, fact: Uncounted) -> bool:
    """A statement that reads the field anywhere has said what becomes of these rows."""
    fields = (part.statement.field(one) for select in part.statement.selects for one in columns(select))
    return any(one and is_about(fact, one.source, one.name) for one in fields)


def _breach(part: Part, aggregate: exp.Anonymous, fact: Uncounted) -> Iterator[SqlBreach]:
    remedy = f"{part.statement.text(aggregate)} counts them."
    found = (part.column(one, fact.source, fact.field) for one in part.statement.relations(part.select))
    column = next(filter(None, found), None)
    if column is None or part.facts.first_only(fact.source, fact.field):
        # The status is in a table that the statement does not join, or on other lines, so it cannot be confirmed.
        yield SqlBreach(fact, f"{part.statement.text(aggregate)} does not leave them out.")
        return
    theirs: exp.Condition = column.isin(*fact.values)
    counted = theirs
    if fact.kind != "test_rows" and not aggregate.find(exp.Distinct):
        counted = exp.and_(theirs, exp.paren(aggregate.expressions[-1].copy()).neq(0))
    if part.in_some_group(call("count", exp.Case().when(counted, "1")) > 0, fact.source):
        is_alone = fact.kind == "test_rows" or len(part.calls) == 1
        rest = exp.or_(theirs.not_(), column.is_(exp.null()))
        yield SqlBreach(fact, remedy, part.filtered(rest) if is_alone else None)
