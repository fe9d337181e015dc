"""Compiles a plan's row-level parts: values, conditions, joins and the rows that the policy shows."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from sqlglot import exp

from askproof.engines.sql import functions
from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import ARITHMETIC, Dialect, Sql, lowered
from askproof.engines.sql.glimpse import Glimpse
from askproof.engines.sql.nodes import Node
from askproof.engines.sql.ranked_text import Ranking
from askproof.spec import plans
from askproof.spec.errors import Rejected
from askproof.spec.plans import Column, Constant, Expr, Predicate, Rows, Subquery
from askproof.spec.values import NUMERIC, Row, Value

ROW_NUMBER = "askproof_row"
_POSITION = "askproof_position"
COMPARISONS: dict[str, type[exp.Expr]] = {
    "eq": exp.EQ,
    "gt": exp.GT,
    "gte": exp.GTE,
    "lt": exp.LT,
    "lte": exp.LTE,
}


@dataclass(frozen=True)
class Compiler:
    """Builds a plan's SQL. `values_of` runs a subquery first, so its exact result enters as constants."""

    dialect: Dialect
    visible: Mapping[str, Rows]
    values_of: Callable[[Subquery], Sequence[Value]]
    facts: Callable[[str], Row]
    # The source whose `Position` is asked for.
    positioned: str | None = None
    glimpses: Mapping[str, Glimpse] = field(default_factory=dict, kw_only=True)

    def select(self, columns: Sequence[Node], rows: Rows, numbered: Sequence[int] = ()) -> exp.Select:
        """The tables in `numbered` get a ROW_NUMBER column, which tells their rows apart after a join."""
        joins = [self._join(join, index, index in numbered) for index, join in enumerate(rows.joins, 1)]
        if rows.tags:
            joins.append(self._each_tag(rows.tags))
        condition = None if rows.where is None else self.value(rows.where).node
        source = _aliased(self._relation(rows.source, 0 in numbered, rows.first), 0)
        return n.select(columns, source, joins=joins, where=n.where(condition))

    def _each_tag(self, tags: plans.Apply) -> exp.Join:
        """In DuckDB's SQL, since only files are grouped by tags. A row with no tag is kept, under null."""
        cell, *wanted = (self.value(one).node for one in tags.operands)
        item = n.call("NULLIF", n.call("TRIM", n.ref("item")), n.string(""))
        split = n.call("UNNEST", n.call("STRING_SPLIT", cell, n.string(str(tags.option))))
        items = exp.Select(expressions=[n.alias(split, "item")])
        names = [n.call("LOWER", one) for one in wanted]
        kept = (
            exp.In(this=n.call("LOWER", item.copy()), expressions=names)
            if wanted
            else n.negate(n.is_null(item.copy()))
        )
        each = n.select(
            [n.alias(item, functions.TAG)], n.derived(items), where=n.where(kept), distinct=exp.Distinct()
        )
        return exp.Join(
            this=exp.Lateral(this=each.subquery(), alias=exp.TableAlias(this=n.word("tags"))),
            side="LEFT",
            on=exp.true(),
        )

    def shown_rows(self, source: str, first: int | None = None) -> exp.Select | None:
        """The rows of a source that the policy shows; None if that is all of them."""
        if source not in self.visible:
            return None
        every_column = exp.Column(this=exp.Star(), table=n.word("t0"))
        return replace(self, visible={}).select([every_column], replace(self.visible[source], first=first))

    def _relation(self, source: str, numbered: bool, first: int | None = None) -> exp.Table | exp.Select:
        relation = self.shown_rows(source, first) or self._table(source, first)
        if not numbered:
            return relation
        return n.select(
            [exp.Star(), n.alias(n.over(n.call("ROW_NUMBER")), ROW_NUMBER)], _aliased(relation, 0)
        )

    def _table(self, source: str, first: int | None) -> exp.Table | exp.Select:
        table = self.dialect.table(source)
        if first is not None:
            return n.select([exp.Star()], table, limit=exp.Limit(expression=n.number(first)))
        if source != self.positioned:
            return table
        return n.select([exp.Star(), n.alias(self.dialect.position(), _POSITION)], table)

    def _join(self, join: plans.Join, index: int, numbered: bool) -> exp.Join:
        relation = self._relation(join.source, numbered)
        pairs = [self._key_pair(ours, theirs) for ours, theirs in join.on]
        if any(not isinstance(theirs, exp.Column) for _, theirs in pairs):
            keys = [n.alias(theirs.copy(), f"askproof_key{at}") for at, (_, theirs) in enumerate(pairs)]
            if fenced := self.dialect.fence(n.select([exp.Star(), *keys], _aliased(relation.copy(), index))):
                relation = fenced
                pairs = [
                    (ours, n.ref(f"askproof_key{at}", f"t{index}")) for at, (ours, _) in enumerate(pairs)
                ]
        on = n.connect(exp.And, [n.binary(exp.EQ, *pair) for pair in pairs])
        return exp.Join(this=_aliased(relation, index), side="LEFT", on=on)

    def _key_pair(self, ours: Column, theirs: Column) -> tuple[Node, Node]:
        left, right = (self.dialect.join_key(_stored(column), column) for column in (ours, theirs))
        if (left.type == "text") != (right.type == "text"):
            return _as_text(left), _as_text(right)
        return self._comparable(left, right)

    def settled(self, expr: Expr) -> Sql:
        """A value in the form in which equal values compare equal, and the others sort as they should."""
        value = self.dialect.settled(self.value(expr))
        ranking = self.ranking(expr)
        return Sql(ranking.sortable(value.node), "text", ranked=True) if ranking else value

    def ranking(self, expr: Expr) -> Ranking | None:
        return self.dialect.ranking(expr) if isinstance(expr, Column) else None

    def value(self, expr: Expr) -> Sql:
        dialect = self.dialect
        match expr:
            case Column():
                return dialect.column(_stored(expr), expr)
            case plans.Position():
                return Sql(n.ref(_POSITION, "t0"), "integer")
            case Constant():
                return Sql(exp.Null(), expr.type) if expr.value is None else dialect.constant(expr)
            case Subquery():
                return self.value(Constant(single(self.values_of(expr)), expr.type))
            case plans.Calculate():
                return self._calculate(expr)
            case plans.Local():
                return Sql(dialect.local(self.value(expr.operand).node, expr.zone), "timestamp")
            case plans.Truncate():
                return Sql(
                    dialect.truncate(self.value(expr.operand).node, expr.grain, expr.first_month), "date"
                )
            case plans.Extract():
                return Sql(dialect.extract(self.value(expr.operand).node, expr.part), "integer", bound=9999)
            case plans.Bucket():
                return Sql(self._bucket(expr), "float")
            case plans.Derived():
                return self.value(expr.value)
            case plans.Apply():
                return functions.apply(dialect, expr, list(map(self.value, expr.operands)))
            case plans.Choose():
                tests, results = (list(map(self.value, part)) for part in (expr.tests, expr.results))
                return functions.choose(dialect, tests, results, expr.type)
            case Predicate():
                return Sql(self.predicate(expr, self.value), "boolean")
            case plans.Linked():
                return Sql(self._linked(expr), "boolean")
        raise AssertionError(f"{type(expr).__name__} is not a value of a row")

    def _float(self, value: float) -> Node:
        return self.dialect.constant(Constant(float(value), "float")).node

    def _calculate(self, expr: plans.Calculate) -> Sql:
        left, right = self.value(expr.left), self.value(expr.right)
        if left.type not in NUMERIC:
            return Sql(self.dialect.days_between(left.node, right.node), "integer", bound=4e6)
        if expr.type != "float":
            return self.dialect.exact(expr.op, left, right, expr.type)
        first, second = self.dialect.as_float(left), self.dialect.as_float(right)
        if expr.op == "divide":
            return Sql(n.divide(first, n.call("NULLIF", second, n.number(0))), "float")
        return Sql(ARITHMETIC[expr.op](first, second), "float")

    def _bucket(self, expr: plans.Bucket) -> Node:
        value = self.dialect.as_float(self.value(expr.operand))
        if expr.size is None:
            steps = [
                exp.If(
                    this=self._compare_floats("gte", value.copy(), self._float(edge)), true=self._float(edge)
                )
                for edge in (*reversed(expr.edges), -math.inf)
            ]
            return exp.Case(ifs=steps)
        size = Fraction(expr.size)

        def edge(index: Node) -> Node:
            return n.divide(n.multiply(index, self._float(size.numerator)), self._float(size.denominator))

        # 0.3 / 0.1 falls just short of 3, so find the nearest edge and then compare with it.
        nearest = self.dialect.floor(n.add(n.divide(value.copy(), self._float(expr.size)), self._float(0.5)))
        below = n.when(n.binary(exp.LT, value, edge(nearest.copy())), n.number(1), n.number(0))
        return edge(n.subtract(nearest, below))

    def predicate(self, expr: Predicate, value: Callable[[Expr], Sql]) -> Node:
        """`value` compiles the operands."""
        op, operands = expr.op, expr.operands
        if op in ("and", "or"):
            return n.connect(exp.And if op == "and" else exp.Or, [value(one).node for one in operands])
        subject = value(operands[0])
        if op == "not":
            return n.negate(subject.node)
        if op == "holds":
            return n.call("COALESCE", subject.node, exp.false())
        if op == "is_null":
            return n.is_null(subject.node)
        if op == "in":
            return self._one_of(subject, operands[1:])
        if op not in COMPARISONS:
            assert isinstance(operands[1], Constant)
            return self.dialect.text_test(op, subject.node, lowered(operands[1].value))
        other = value(operands[1])
        left, right = self._comparable(subject, other)
        if op != "eq" and (ranking := self.ranking(operands[0]) or self.ranking(operands[1])):
            left, right = ranking.rank(left), ranking.rank(right)
        if "float" in (subject.type, other.type):
            return self._compare_floats(op, left, right)
        return n.binary(COMPARISONS[op], left, right)

    def _compare_floats(self, op: str, left: Node, right: Node) -> Node:
        """Compares floats so that NaN is greater than nothing, though engines sort it above every number."""
        if op == "eq":
            return self.dialect.floats_equal(left, right)
        larger = left if op in ("gt", "gte") else right
        is_number = isinstance(larger, exp.Literal | exp.Neg)
        nan = None if is_number else self.dialect.is_nan(larger.copy())
        test = n.binary(COMPARISONS[op], left, right)
        return test if nan is None else n.connect(exp.And, [test, n.negate(nan)])

    def _comparable(self, left: Sql, right: Sql) -> tuple[Node, Node]:
        first, second = self._all_comparable([left, right])
        return first, second

    def _all_comparable(self, sides: Sequence[Sql]) -> list[Node]:
        types = {one.type for one in sides}
        if "float" in types:
            return list(map(self.dialect.as_float, sides))
        if types <= NUMERIC:
            return self.dialect.comparable_numbers(sides)
        return [
            self.dialect.as_timestamp(one.node)
            if one.type == "date" and "timestamp" in types
            else self.dialect.settled(one).node
            for one in sides
        ]

    def _one_of(self, subject: Sql, operands: Sequence[Expr]) -> Node:
        if isinstance(operands[0], Subquery):
            cells = dict.fromkeys(self.values_of(operands[0]))
            operands = [Constant(cell, operands[0].type) for cell in cells if cell is not None]
        if not operands:
            return exp.false()
        left, *items = self._all_comparable([subject, *map(self.value, operands)])
        return (
            n.binary(exp.EQ, left, items[0])
            if len(items) == 1
            else exp.In(this=n.wrap(left), expressions=items)
        )

    def _linked(self, expr: plans.Linked) -> Node:
        # An uncorrelated IN runs once, where SQLite would run EXISTS again for each row.
        ours, theirs = zip(*map(self._key_pair, expr.outer, expr.inner), strict=True)
        if self.dialect.correlates(len(ours)):
            keys = [n.alias(key, f"k{at}") for at, key in enumerate(theirs)]
            same = [n.binary(exp.EQ, n.ref(f"k{at}", "q"), key) for at, key in enumerate(ours)]
            linked = n.derived(self.select(keys, expr.rows))
            return exp.Exists(this=n.select([n.number(1)], linked, where=n.where(n.connect(exp.And, same))))
        rows = replace(expr.rows, where=plans.all_of(expr.rows.where, *map(_present, expr.inner[1:])))
        subject = n.wrap(ours[0]) if len(ours) == 1 else exp.Tuple(expressions=list(ours))
        test: Node = exp.In(this=subject, query=exp.Subquery(this=self.select(theirs, rows)))
        if len(ours) > 1:
            test = n.connect(exp.And, [test, *(self.value(_present(key)).node for key in expr.outer)])
        return n.call("COALESCE", test, exp.false())


def single(values: Sequence[Value]) -> Value:
    if len(values) > 1:
        raise Rejected("The query inside a condition gave several rows. Use `in`, or aggregate it to one.")
    return next(iter(values), None)


def _present(column: Column) -> Expr:
    return plans.negate(Predicate("is_null", (column,)))


def _stored(column: Column) -> Node:
    return exp.Column(this=n.name(column.name), table=n.word(f"t{column.table}"))


def _as_text(value: Sql) -> Node:
    return value.node if value.type == "text" else n.cast(value.node, "VARCHAR")


def _aliased(relation: exp.Table | exp.Select, index: int) -> Node:
    if isinstance(relation, exp.Select):
        return n.derived(relation, f"t{index}")
    relation.set("alias", exp.TableAlias(this=n.word(f"t{index}")))
    return relation
