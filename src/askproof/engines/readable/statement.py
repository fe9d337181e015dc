"""Assembles a plan's readable statement. It holds no row filter: the guard applies the policy when it is run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NoReturn

from sqlglot import exp

from askproof.engines.readable.aggregates import PlainLeg, plain_leg
from askproof.engines.readable.clauses import Names, Steps, column, named, result_of, table
from askproof.engines.readable.formulas import Formulas
from askproof.engines.readable.joined_legs import JoinedLegs
from askproof.engines.sql import nodes as n
from askproof.engines.sql.compiler import ROW_NUMBER, Compiler
from askproof.engines.sql.dialect import Dialect, Sql
from askproof.engines.sql.nodes import Node
from askproof.engines.sql.ranked_text import Ranking
from askproof.spec.plans import (
    Across,
    AggregateRef,
    Calculate,
    Column,
    Expr,
    Key,
    Listing,
    Position,
    QueryPlan,
    Subquery,
    walk,
)

_NOTICE = "-- The policy's row filters are applied too, and are not shown.\n"


def readable_sql(plan: QueryPlan, sources: set[str], dialect_of: Callable[[QueryPlan], Dialect]) -> str:
    """`dialect_of` is asked about each query that reads stored sources."""
    writer = _Writer(Steps(Names(sources)), dialect_of)
    written = writer.query(plan)
    if writer.steps.ctes:
        written.query.set("with_", exp.With(expressions=writer.steps.ctes))
    return _NOTICE * writer.is_filtered + written.dialect.text(written.query, pretty=True)


@dataclass(frozen=True, slots=True)
class _Written:
    query: exp.Select
    columns: Mapping[str, Sql]
    dialect: Dialect


def _never(asked: object) -> NoReturn:
    raise AssertionError("Writing a statement reads no data.")


@dataclass(frozen=True)
class _PlainCompiler(Compiler):
    """Writes a query inside a condition as a subquery, and reads an inner query from its step."""

    subquery: Callable[[Subquery], tuple[str, str, Sql]] = _never
    inner_step: str = ""
    inner: Mapping[str, Sql] = field(default_factory=dict)

    def _table(self, source: str, first: int | None) -> exp.Table | exp.Select:
        return table(self.inner_step) if self.inner_step else super()._table(source, first)

    def ranking(self, expr: Expr) -> Ranking | None:
        return None if self.inner_step else super().ranking(expr)

    def value(self, expr: Expr) -> Sql:
        if isinstance(expr, Column) and self.inner_step:
            return self.inner[expr.name].holding(exp.Column(this=n.name(expr.name), table=n.word("t0")))
        if isinstance(expr, Subquery):
            step, name, value = self.subquery(expr)
            return value.holding(exp.Subquery(this=n.select([column(name)], table(step))))
        return super().value(expr)

    def _one_of(self, subject: Sql, operands: Sequence[Expr]) -> Node:
        if not (operands and isinstance(operands[0], Subquery)):
            return super()._one_of(subject, operands)
        step, name, value = self.subquery(operands[0])
        ours, theirs = self._comparable(subject, value.holding(column(name)))
        listed = n.select([theirs], table(step), where=n.where(n.negate(n.is_null(column(name)))))
        return exp.In(this=n.wrap(ours), query=exp.Subquery(this=listed))


class _Writer:
    def __init__(self, steps: Steps, dialect_of: Callable[[QueryPlan], Dialect]) -> None:
        self.steps = steps
        self.is_filtered = False
        self._dialect_of = dialect_of
        self._subqueries: dict[int, tuple[str, str, Sql]] = {}

    def query(self, plan: QueryPlan, *, is_step: bool = False) -> _Written:
        self.is_filtered |= bool(plan.visible)
        if plan.inner is None:
            compiler = _PlainCompiler(
                self._dialect_of(plan).plain(), {}, _never, _never, subquery=self._subquery
            )
        else:
            inner = self.query(plan.inner, is_step=True)
            step = self.steps.add("result", inner.query)
            compiler = _PlainCompiler(
                inner.dialect, {}, _never, _never, None, self._subquery, step, inner.columns
            )
        rows, values, exprs = (
            self._listed(compiler, plan, plan.listing) if plan.listing else self._grouped(compiler, plan)
        )
        rankings = {at: ranking for at, one in enumerate(exprs) if (ranking := compiler.ranking(one))}
        ranks = {at: ranking.rank(values[at].copy()) for at, ranking in rankings.items()}
        query = result_of(plan, self.steps, rows, [one.node for one in values], ranks)
        if is_step and not query.args.get("limit"):
            query.set("order", None)
        columns = {one.name: value for one, value in zip(plan.outputs, values, strict=True)}
        return _Written(query, columns, compiler.dialect)

    def _subquery(self, node: Subquery) -> tuple[str, str, Sql]:
        """Its step, and the name and type of its column."""
        if id(node) not in self._subqueries:
            written, name = self.query(node.plan, is_step=True), node.plan.shown[0].name
            self._subqueries[id(node)] = (
                self.steps.add("compared", written.query),
                name,
                written.columns[name],
            )
        return self._subqueries[id(node)]

    def _listed(
        self, compiler: Compiler, plan: QueryPlan, listing: Listing
    ) -> tuple[exp.Select, list[Sql], list[Expr]]:
        exprs = [one.value for one in plan.outputs]
        if any(isinstance(one, Position) for one in exprs):
            compiler = replace(compiler, positioned=listing.rows.source)
        values = [compiler.dialect.settled(compiler.value(one)) for one in exprs]
        fanned = {index for index, join in enumerate(listing.rows.joins, 1) if join.fans_out}
        numbered = () if listing.distinct or fanned <= set(listing.identity) else listing.identity
        rows = compiler.select([], listing.rows, numbered)
        if numbered or listing.distinct:
            names = Names()
            labels = [names.new(one.name) for one in plan.outputs]
            columns = [named(value.node, label) for value, label in zip(values, labels, strict=True)]
            columns += [named(n.ref(ROW_NUMBER, f"t{at}"), names.new("row")) for at in numbered]
            rows.set("expressions", columns)
            rows.set("distinct", exp.Distinct())
            rows = n.select([], table(self.steps.add("listed", rows)))
            values = [value.holding(column(label)) for value, label in zip(values, labels, strict=True)]
        return rows, values, exprs

    def _grouped(self, compiler: Compiler, plan: QueryPlan) -> tuple[exp.Select, list[Sql], list[Expr]]:
        legs = [plain_leg(compiler, leg) for leg in plan.legs]
        nodes = list(walk((plan.outputs, plan.having), into_plans=False))
        if len(legs) == 1 and not any(map(_reads_other_groups, nodes)):
            figures = {one: legs[0].figures[one.index] for one in nodes if isinstance(one, AggregateRef)}
            formulas = Formulas(compiler, plan.legs, legs[0].keys, figures)
        else:
            joined = JoinedLegs(compiler.dialect, plan, legs, self.steps)
            formulas = Formulas(compiler, plan.legs, joined.keys, joined.figures, joined)
        values = [formulas.value(one.value) for one in plan.outputs]
        condition = None if plan.having is None else formulas.value(plan.having).node
        exprs = [
            plan.legs[0].keys[one.value.slot] if isinstance(one.value, Key) else one.value
            for one in plan.outputs
        ]
        if formulas.joined is None:
            return _with_groups(legs[0], condition), values, exprs
        step = formulas.joined.name
        for level in formulas.levels:
            step = self.steps.add("across", n.select([exp.Star(), *level], table(step, "groups")))
        return n.select([], table(step), where=n.where(condition)), values, exprs


def _reads_other_groups(node: object) -> bool:
    if isinstance(node, Calculate):
        return node.op in ("change", "growth")
    return isinstance(node, Across) or (isinstance(node, AggregateRef) and node.step is not None)


def _with_groups(leg: PlainLeg, condition: Node | None) -> exp.Select:
    # A constant key would be taken for a column's number.
    keys = [n.call("COALESCE", key.node, key.copy()) if key.node.is_number else key.node for key in leg.keys]
    leg.query.set("group", n.group_by(keys))
    leg.query.set("having", None if condition is None else exp.Having(this=condition))
    return leg.query
