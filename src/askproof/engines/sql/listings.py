"""Compiles a row listing. The engine sorts and cuts it, in a total order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.compiler import ROW_NUMBER, Compiler
from askproof.engines.sql.dialect import Decoder, Dialect, Sql
from askproof.engines.sql.nodes import Node
from askproof.spec.plans import Listing, Position, QueryPlan

_MAX_HEAP_ROWS = 100


@dataclass(frozen=True, slots=True)
class CompiledListing:
    query: exp.Select
    decoders: list[Decoder | None]
    has_ranks: bool


def compile_listing(compiler: Compiler, plan: QueryPlan, listing: Listing) -> CompiledListing:
    if any(isinstance(output.value, Position) for output in plan.outputs):
        compiler = replace(compiler, positioned=listing.rows.source)
    values = [compiler.settled(output.value) for output in plan.outputs]
    columns = [n.alias(value.node, f"c{at}") for at, value in enumerate(values)]
    fanned = {index for index, join in enumerate(listing.rows.joins, 1) if join.fans_out}
    repeats = not listing.distinct and not fanned <= set(listing.identity)
    numbered = listing.identity if repeats else ()
    columns += [n.alias(n.ref(ROW_NUMBER, f"t{table}"), f"r{table}") for table in numbered]
    query = compiler.select(columns, listing.rows, numbered)
    if repeats or listing.distinct:
        query.set("distinct", exp.Distinct())
    return sorted_and_cut(compiler.dialect, plan, query, values, may_be_nan=range(len(values)))


def sorted_and_cut(
    dialect: Dialect, plan: QueryPlan, query: exp.Select, values: Sequence[Sql], may_be_nan: Iterable[int]
) -> CompiledListing:
    """Of columns named c0, c1 and so on. One row past a limit is kept, to learn whether the cut falls in a tie."""
    names = [n.ref(f"c{at}") for at in range(len(values))]
    floats = {at for at in may_be_nan if dialect.has_nan(values[at])}
    negated = {one.output for one in plan.order if one.descending} & floats
    if plan.limit_per and plan.limit is not None:
        partition = [names[index].copy() for index in plan.limit_per]
        within = _total_order(plan, names, negated)[len(set(plan.limit_per)) :]
        if plan.limit <= _MAX_HEAP_ROWS:
            within = dialect.as_one_key(within)
        place = n.over(n.call("ROW_NUMBER"), partition, within)
        query = n.select([exp.Star(), n.alias(place, "place")], n.derived(query))
        kept = n.binary(exp.LTE, n.ref("place"), n.number(plan.limit + 1))
        query = n.select([name.copy() for name in names], n.derived(query), where=n.where(kept))
    elif negated or len(query.expressions) > len(values):
        query = n.select([name.copy() for name in names], n.derived(query))
    if plan.limit is not None and not plan.limit_per:
        query.set("limit", exp.Limit(expression=n.number(plan.limit + 1)))
    query.set("order", exp.Order(expressions=_total_order(plan, names, negated)))
    return CompiledListing(query, list(map(dialect.reader, values)), any(one.ranked for one in values))


def _total_order(plan: QueryPlan, names: Sequence[Node], negated: set[int]) -> list[Node]:
    """Engines sort NaN above every number. Floats descend by their negation, so that it still comes last."""
    return [
        n.ordered(exp.Neg(this=names[one.output].copy()))
        if one.descending and one.output in negated
        else n.ordered(names[one.output].copy(), descending=one.descending)
        for one in plan.total_order
    ]
