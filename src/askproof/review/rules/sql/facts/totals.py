"""The rule about totals among the rows."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sqlglot import exp

from askproof.catalog.catalog import Field
from askproof.catalog.facts.code_trees import counted_twice, may_be_nested
from askproof.catalog.facts.model import Fact, Totals
from askproof.review.rules.sql.facts.part import Part, SqlBreach
from askproof.review.rules.sql.statement import call
from askproof.spec.probe import MAX_STORED_VALUES
from askproof.sql.nodes import aggregate_of, aggregates, columns
from askproof.sql.scopes import Relation


def total_rows(part: Part) -> Iterator[SqlBreach]:
    for relation in part.statement.relations(part.select):
        stored = part.statement.row_type(relation).stored()
        for source in sorted({source for source, _ in stored}):
            if not _combines(part, relation, source):
                continue
            broken = [
                (fact, _is_total(part, column, replace(fact, values=twice)).not_())
                for fact in part.facts.totals(source)
                if (column := _with_totals(part, relation, fact))
                and (twice := _counted_twice(part, column, fact))
            ]
            tests = [test for _, test in broken]
            for fact, _ in broken:
                yield SqlBreach(fact, "The query counts them with the rest.", part.filtered(exp.and_(*tests)))


def _combines(part: Part, relation: Relation, source: str) -> bool:
    """Whether rows are added up, counted or ranked, and not only listed."""

    def ours(node: exp.Expr) -> list[Field]:
        fields = (part.statement.field(one) for one in columns(node) if part.statement.owner(one) is relation)
        return [one for one in fields if one and one.source == source]

    def is_time(field: Field) -> bool:
        return part.facts.role(source, field.name) in ("date", "year")

    if part.calls:
        counts_rows = len(part.statement.relations(part.select)) == 1 and any(
            one.find(exp.Star) for one in part.calls
        )
        return counts_rows or any(not is_time(field) for one in part.calls for field in ours(one))
    over_rows = (one for one in aggregates(part.select) if aggregate_of(one) in ("sum", "avg"))
    if any(ours(one) for one in over_rows):
        return True
    first = part.ranked_by()
    ranked = ours(part.statement.resolve(first.this)) if first else []
    return any(one.type != "text" and not is_time(one) for one in ranked)


def _with_totals(part: Part, relation: Relation, fact: Totals) -> exp.Column | None:
    column = part.column(relation, fact.source, fact.field)
    if column is None or (part.calls and all(_tests(part, one, fact) for one in part.calls)):
        return None
    where = part.select.args.get("where")
    for test in where.find_all(exp.EQ, exp.In) if where else ():
        names_one = any(one.name in fact.values for one in test.find_all(exp.Literal))
        if names_one and part.reads(test, fact.source, fact.field) and not test.find_ancestor(exp.Not):
            return None
    if part.statement.probe.is_large(fact.source):
        return None if where and part.reads(where, fact.source, fact.field) else column
    is_total = call("count", exp.Case().when(_is_total(part, column, fact), "1"))
    query = part.statement.over_rows(part.select, [is_total, call("count", exp.Star())], [])
    return column if any(0 < totals < rows for totals, rows in part.statement.run(query)) else None


def _counted_twice(part: Part, column: exp.Column, fact: Totals) -> tuple[str, ...]:
    """One level of a tree of codes holds totals, and yet nothing twice."""
    statement, where = part.statement, part.select.args.get("where")
    if not may_be_nested(fact.values) or statement.probe.is_large(fact.source):
        return fact.values
    # A threshold may pass a total and none of its parts.
    tested = statement.fields(where) if where else ()
    if any(part.facts.role(one.source, one.name) in ("amount", "level") for one in tested):
        return fact.values
    keys = [*part.keys, column]
    query = statement.over_rows(part.select, [*map(statement.inline_aliases, keys)], keys)
    rows = statement.run(query.limit(MAX_STORED_VALUES))
    return counted_twice(part.facts.table(fact.source), fact, rows)


def _tests(part: Part, aggregate: exp.Expr, fact: Fact) -> bool:
    is_conditional = isinstance(aggregate.parent, exp.Filter) or aggregate.find(exp.Case, exp.If)
    return bool(is_conditional) and part.reads(aggregate, fact.source, fact.field)


def _is_total(part: Part, column: exp.Column, fact: Totals) -> exp.Condition:
    if part.facts.table(fact.source).is_number(fact.field):
        codes = (int(one) for one in fact.values if re.fullmatch(r"-?[0-9]+", one))
        return exp.and_(column.isin(*codes), column.is_(exp.null()).not_())
    return call("coalesce", column.copy(), exp.Literal.string("")).isin(*fact.values)
