"""Running balances: whose they are, and what each row adds to them."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from askproof.catalog.facts.directions import direction, or_zero
from askproof.catalog.facts.names import says
from askproof.catalog.facts.roles import role
from askproof.catalog.facts.series import dimensions_of
from askproof.catalog.facts.table import Table
from askproof.spec.requests import Arithmetic, Case, Condition, Expression, Filter, When
from askproof.spec.values import Value

_MAX_MOVEMENTS = 4


def holders(table: Table) -> tuple[str, ...]:
    """The accounts or items whose balances a list of movements keeps."""
    fields = (one for one in dimensions_of(table) if says(one, "holder") and not says(one, "counterpart"))
    return tuple(one for one in fields if table.sample.distinct(one) < table.sample.size)[:1]


def step(table: Table, field: str) -> str | Expression | None:
    """What each row adds to a running balance, if the rows bear that out."""

    def find() -> str | Expression | None:
        values = table.sample[field]
        known = {round(float(one), 2) for one in values if one is not None}
        for expression, amounts in _movements(table, field):
            pairs = [(a, b) for a, b in zip(values, amounts, strict=True) if a is not None and b]
            # The balance before a row is that of another row.
            starts = (round(float(after) - float(amount), 2) for after, amount in pairs)
            fits = [one for one in starts if one in known]
            firsts = sum(table.sample.distinct(one) for one in holders(table)) or 1
            is_sparse = bool(known) and max(known) - min(known) > 3 * len(known)
            # Where each invoice has its own balance, the balance before it is always nothing.
            is_chain = 2 * len(set(fits)) > len(fits) and 2 * len(fits) >= len(pairs)
            if is_sparse and is_chain and len(fits) >= max(2, 0.9 * len(pairs) - 1 - firsts):
                return expression
        return None

    return table.remember(("step", field), find)


def _movements(table: Table, field: str) -> Iterator[tuple[str | Expression, Sequence[Value]]]:
    """Whatever they are called: one figure less another, or one figure with its sign."""
    sample = table.sample
    figures = [one for one in sample.columns if one != field and role(table, one) in ("amount", "number")]
    named = [*map(table.named, ("money_out", "money_in", "amount"))]
    figures = sorted(figures, key=lambda one: one not in named)[:_MAX_MOVEMENTS]
    for plus, minus in permutations(figures, 2):
        both = zip(sample[plus], sample[minus], strict=True)
        sides = [or_zero(table.column(one)) for one in (plus, minus)]
        yield (
            Arithmetic(op="subtract", left=sides[0], right=sides[1]),
            [float(a or 0) - float(b or 0) for a, b in both],
        )
    for amount in figures:
        column, way = table.column(amount), direction(table, amount)
        if way is None:
            yield column, sample[amount]
            continue
        is_out = Filter(conditions=(Condition(column=table.column(way.field), op="in", values=way.outgoing),))
        negated = When(when=is_out, then=Arithmetic(op="multiply", left=column, right=-1))
        rows = zip(sample[amount], sample[way.field], strict=True)
        signed = [-(one or 0) if side in way.outgoing else one for one, side in rows]
        yield Case(case=(negated,), otherwise=column), signed
