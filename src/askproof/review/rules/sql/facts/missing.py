"""The rule about codes for no value, such as -999 or 9999-12-31."""

from collections.abc import Iterator
from datetime import date, timedelta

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
    # An outer query may leave the rows out.
    outer = (one.args.get("where") for one in part.statement.selects if one is not part.select)
    return part.select is not part.statement.tree and any(one and _tests(part, one, fact) for one in outer)


def _tests(part: Part, node: exp.Expr, fact: Missing) -> bool:
    tests = (one for one in node.find_all(exp.Predicate) if not isinstance(one, exp.Is))
    return any(part.reads(one, fact.source, fact.field) for one in tests)


def _is_code(part: Part, column: exp.Column, fact: Missing) -> exp.Condition:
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
