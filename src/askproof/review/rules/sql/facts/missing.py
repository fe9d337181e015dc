"""The rule about codes for no value, such as -999 or 9999-12-31."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import partial

from sqlglot import exp

from askproof.catalog.facts.model import Missing
from askproof.review.rules.sql.facts.part import Part, SqlBreach
from askproof.review.rules.sql.statement import call
from askproof.sql.nodes import aggregate_of, aggregates, function_name, value_columns

_LENGTHS = ("date_diff", "datediff", "date_sub", "datesub", "timestampdiff", "age")


def missing_codes(part: Part) -> Iterator[SqlBreach]:
    for node, top in _takers(part):
        for column in value_columns(node):
            field = part.statement.field(column)
            fact = field and part.facts.missing(field.source, field.name)
            if not fact or _is_handled(part, column, fact):
                continue
            # Codes in a listing's figures are there to be seen.
            if not fact.days and top is None and not aggregate_of(node):
                continue
            is_code = _is_code(part, column, fact)
            codes = call("count", exp.Case().when(is_code, "1"))
            test: exp.Expr = codes > 0
            if top is not None and not fact.lies_at(top=top):
                if not aggregate_of(node):
                    continue
                # A code at the far end counts only where a group has nothing else.
                test = exp.and_(test, codes.eq(call("count", column.copy())))
            if part.in_some_group(test, fact.source):
                rest = exp.or_(is_code.not_(), column.is_(exp.null())) if fact.days else is_code.not_()
                said = f"{part.statement.text(node)} takes it for a {'date' if fact.days else 'number'}."
                yield SqlBreach(fact, said, part.filtered(rest) if len(part.calls) < 2 else None)


def empty_days(part: Part) -> Iterator[SqlBreach]:
    """Whoever leaves on 9999-12-31 has no leaving date, which `IS NULL` and `count` cannot see."""
    tests: dict[Missing, list[exp.Expr]] = {}
    for node in _null_tests(part):
        field = part.statement.field(_tested(node))
        if field and part.facts.role(field.source, field.name) == "date":
            fact = part.facts.missing(field.source, field.name)
            if fact and fact.days and _misses_codes(part, node, fact):
                tests.setdefault(fact, []).append(node)
    for fact, nodes in tests.items():
        said = f"{part.statement.text(nodes[0])} takes it for a date, and not for an empty cell."
        yield SqlBreach(fact, said, part.edited(partial(_empty_codes, part, fact, nodes)))


def _null_tests(part: Part) -> Iterator[exp.Expr]:
    for node in part.select.find_all(exp.Is):
        if node.parent_select is part.select and isinstance(node.expression, exp.Null):
            yield node
    yield from (one for one in part.calls if aggregate_of(one) == "count" and one.expressions)


def _tested(node: exp.Expr) -> exp.Expr:
    tested: exp.Expr = node.this if isinstance(node, exp.Is) else node.expressions[0]
    return tested


def _empty_codes(part: Part, fact: Missing, nodes: Sequence[exp.Expr], query: exp.Select) -> exp.Select:
    """Changes a copy of the query, so that these tests find an empty cell in the place of a code."""
    for node in [one for one in query.find_all(exp.Is, exp.Anonymous) if one in nodes]:
        column = _tested(node)
        column.replace(exp.Case().when(_is_code(part, column, fact).not_(), column))
    return query


def _misses_codes(part: Part, node: exp.Expr, fact: Missing) -> bool:
    """Whether a test for null would come out otherwise, were the codes empty."""
    select, statement = part.select, part.statement
    compared = [one for one in _comparisons(select) if part.reads(one, fact.source, fact.field)]
    named = {one.name[:10] for test in compared for one in test.find_all(exp.Literal)}
    if named & {*fact.days} or _is_tested_outside(part, fact):
        return False
    clause = node.find_ancestor(exp.Where, exp.Join)
    picks_rows = clause is not None and clause.parent is select
    if statement.probe.is_large(fact.source):
        return not compared
    is_code = _is_code(part, statement.inline_aliases(_tested(node)), fact)
    codes = call("count", exp.Case().when(is_code, "1"))
    if not picks_rows:
        # Another branch of the same item may take the codes, as `end_date > current_date` does.
        item = node.find_ancestor(exp.Case, exp.Or, exp.And)
        is_allowed_for = item is not None and _tests(part, item, fact)
        return not is_allowed_for and part.in_some_group(codes > 0, fact.source)
    query = statement.over_rows(select, [codes], [])
    mended = _empty_codes(part, fact, [statement.inline_aliases(node)], query.copy())
    before, after = (sum(count for (count,) in statement.run(one)) for one in (query, mended))
    return bool(before != after)


def _takers(part: Part) -> Iterator[tuple[exp.Expr, bool | None]]:
    """What takes values as they are; and if it takes only one end of them, whether that is the top."""
    for one in part.calls:
        function = aggregate_of(one)
        is_extreme = function in ("min", "max") and isinstance(one.expressions[-1], exp.Column)
        if function != "count":
            yield one, function == "max" if is_extreme else None
    if (order := part.ranked_by()) and isinstance(first := part.statement.resolve(order.this), exp.Column):
        yield first, bool(order.args.get("desc"))
    taken = {id(node) for one in part.calls if aggregate_of(one) != "count" for node in one.walk()}
    for node in part.select.find_all(exp.Sub, exp.Anonymous):
        is_length = isinstance(node, exp.Sub) or function_name(node) in _LENGTHS
        is_own = node.parent_select is part.select and id(node) not in taken
        if is_length and is_own and not (node.find(exp.Interval) or aggregates(node)):
            yield node, None


def _is_handled(part: Part, column: exp.Column, fact: Missing) -> bool:
    """Whether the statement picks among the values, or puts another in the place of a code."""
    above = column.parent
    while above is not None and above is not part.select:
        if function_name(above) in ("nullif", "least", "greatest", "if", "iif") or (
            function_name(above) in ("min", "max") and len(above.expressions) > 1
        ):
            return True
        if isinstance(above, exp.Filter | exp.Case | exp.If):
            return True
        above = above.parent
    return _is_tested_outside(part, fact)


def _is_tested_outside(part: Part, fact: Missing) -> bool:
    """An outer query may leave the rows out."""
    outer = (one.args.get("where") for one in part.statement.selects if one is not part.select)
    return part.select is not part.statement.tree and any(one and _tests(part, one, fact) for one in outer)


def _tests(part: Part, node: exp.Expr, fact: Missing) -> bool:
    return any(part.reads(one, fact.source, fact.field) for one in _comparisons(node))


def _comparisons(node: exp.Expr) -> Iterator[exp.Expr]:
    return (one for one in node.find_all(exp.Predicate) if not isinstance(one, exp.Is))


def _is_code(part: Part, column: exp.Expr, fact: Missing) -> exp.Condition:
    """Days are given as ranges, which hold for dates, timestamps and their text alike."""
    if not fact.days:
        return column.isin(*fact.values)

    def written(day: date) -> exp.Expr:
        # Trino compares no date with a text.
        text = exp.Literal.string(day)
        return exp.cast(text, "date") if part.statement.dialect == "trino" else text

    ranges = []
    for day in map(date.fromisoformat, fact.days):
        since = column >= written(day)
        ranges.append(since if day == date.max else exp.and_(since, column < written(day + timedelta(1))))
    return exp.or_(*ranges)
