"""Rules about rows that are the lines of an order."""

import re
from collections.abc import Iterator

from sqlglot import exp

from askproof.catalog.facts.model import Lines
from askproof.catalog.facts.names import name_words, says
from askproof.review.rules.sql.facts.part import Part, SqlBreach, count_distinct
from askproof.review.rules.sql.statement import call
from askproof.sql.nodes import aggregate_of, aggregates, columns, is_aggregated


def first_lines(part: Part) -> Iterator[SqlBreach]:
    """A filter or a group on a field that only an order's first line gives loses its other lines."""
    summed = [
        one for each in part.calls if aggregate_of(each) == "sum" for one in part.statement.fields(each)
    ]
    of_lines = {one.source for one in summed if not part.facts.first_only(one.source, one.name)}
    where = part.select.args.get("where")
    for node in (*part.keys, *(columns(where) if where else ())) if of_lines else ():
        field = part.statement.field(node)
        if field and field.source in of_lines and (fact := part.facts.first_only(field.source, field.name)):
            yield SqlBreach(fact, f"The query misses the other rows of each {fact.key}.")


def counted_lines(part: Part) -> Iterator[SqlBreach]:
    relations = part.statement.relations(part.select)
    source = relations[0].source if len(relations) == 1 else None
    may_count = source and any(says(one, "document", "numbered") for one in (source, part.question))
    if source is None or not may_count or not is_aggregated(part.select):
        return
    for one in part.calls:
        if aggregate_of(one) in ("count", "avg") and (fact := part.facts.lines(source)):
            key = part.column(relations[0], source, fact.field)
            if key is None or part.is_key(source, fact.field) or not _means_orders(part, one, fact):
                continue
            if part.in_some_group(call("count", key) > count_distinct(key), source):
                yield _per_order(part, one, fact, key)


def _means_orders(part: Part, aggregate: exp.Anonymous, fact: Lines) -> bool:
    said = " ".join(name_words(part.question))
    fields = part.statement.fields(aggregate)
    if aggregate.find(exp.Distinct, exp.Case) or re.search(r"\b(line|row|item|record)\b", said):
        return False
    if aggregate_of(aggregate) == "avg":
        of_lines = fields and not any(
            part.facts.repeated(one.source, one.name) or part.facts.first_only(one.source, one.name)
            for one in fields
        )
        is_amount = any(part.facts.role(one.source, one.name) == "amount" for one in fields)
        return bool(
            of_lines and is_amount and re.search(rf"\b(average|mean|per) {fact.noun}\b(?! quantity)", said)
        )
    if fields and [one.name for one in fields] != [fact.field]:
        return False
    if said:
        return bool(
            re.search(
                rf"\b(many|number|count|most|fewest|total)( \w+)? {fact.noun}\b|\b{fact.noun} (count|by|per)\b",
                said,
            )
        )
    alias = aggregate.parent.alias if isinstance(aggregate.parent, exp.Alias) else ""
    is_named = fact.noun in name_words(f"{alias} {fact.source}") and fact.noun != "sale"
    return is_named and not says(f"{alias} {fact.source}", "line")


def _per_order(part: Part, aggregate: exp.Anonymous, fact: Lines, key: exp.Column) -> SqlBreach:
    right: exp.Expr = count_distinct(key)
    if aggregate_of(aggregate) == "avg":
        right = exp.paren(call("sum", aggregate.expressions[0].copy()) * 1.0 / right)

    def edit(select: exp.Select) -> None:
        for one in aggregates(select):
            if one == aggregate:
                one.replace(right.copy())

    return SqlBreach(
        fact,
        f"{part.statement.text(aggregate)} is of lines, and not of {fact.noun}s.",
        part.edited(edit),
    )
