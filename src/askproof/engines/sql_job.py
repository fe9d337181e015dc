"""Prepares raw SQL for an engine, replacing each table by the rows and fields that the policy allows."""

import time
from dataclasses import replace
from typing import NoReturn

from sqlglot import exp

from askproof.engines.runner import Runner
from askproof.engines.sql import nodes as n
from askproof.engines.sql.compiler import Compiler
from askproof.engines.sql.raw_sql import Limits
from askproof.spec.sql import SOURCE, SqlPlan
from askproof.spec.values import Result


class SqlJob:
    """A prepared statement. The engine checks it at once, so nobody is asked to approve SQL that cannot run."""

    def __init__(self, runner: Runner, plan: SqlPlan, seconds: float) -> None:
        self._plan = plan
        self.engine = runner.engine_for_sql(plan.all_sources, plan.dialect)
        self._free = self.engine.raw_sql()
        self._dialect = self.engine.dialect()
        self.scope = self._free.scope
        tree = self._under_policy(plan.tree.copy())
        width = self._free.check(plan.write(tree), time.monotonic() + seconds)
        self._order_free = plan.order_free and width is not None
        if self._order_free and width:
            _sort_fully(tree, width)
        self._sql = plan.write(tree)

    def run(self, max_rows: int, seconds: float) -> Result:
        result = self._free.run(self._sql, Limits(max_rows, time.monotonic() + seconds, self._order_free))
        return replace(result, names=_distinct(result.names))

    def cautions(self, source: str, name: str) -> list[str] | None:
        shown = self._dialect.text(self._shown(source)) if source in self._plan.visible else None
        said = self._free.cautions(source, name, shown)
        return None if said is None else list(said)

    def _under_policy(self, tree: exp.Query) -> exp.Query:
        plan = self._plan
        restricted = [source for source in plan.sources if source in plan.visible or source in plan.fields]
        names = {source: f"askproof_shown{place}" for place, source in enumerate(restricted)}
        for table in list(tree.find_all(exp.Table)):
            if (source := table.meta.get(SOURCE)) is not None:
                real = (
                    exp.Table(this=n.word(names[source])) if source in names else self._dialect.table(source)
                )
                for part in ("this", "db", "catalog"):
                    table.set(part, real.args.get(part))
        if names:
            holder = tree.unnest() if isinstance(tree, exp.Subquery) and not tree.args.get("order") else tree
            ctes = [
                exp.CTE(
                    this=exp.Var(this=self._dialect.text(self._shown(one))),
                    alias=exp.TableAlias(this=n.word(names[one])),
                )
                for one in names
            ]
            clause = holder.args.get("with_") or exp.With()
            clause.set("expressions", [*ctes, *clause.expressions])
            holder.set("with_", clause)
        return tree

    def _shown(self, source: str) -> exp.Select:
        rows = Compiler(self._dialect, self._plan.visible, _no_subqueries, self.engine.facts).shown_rows(
            source
        )
        query = rows or n.select([exp.Star()], self._dialect.table(source))
        if source in self._plan.fields:
            table = n.word("t0") if rows else None
            columns = [
                exp.Column(this=n.name(name), table=table and table.copy())
                for name in self._plan.fields[source]
            ]
            query.set("expressions", columns or [n.alias(exp.Null(), "no_fields")])
        return self._free.fence(query) if rows else query


def _no_subqueries(subquery: object) -> NoReturn:
    raise AssertionError("A row filter holds no query.")


def _sort_fully(tree: exp.Query, width: int) -> None:
    asked = tree.args["order"].expressions if tree.args.get("order") else []
    if not any(isinstance(one.this, exp.Var) for one in asked):  # ORDER BY ALL is total already.
        tree.set(
            "order", exp.Order(expressions=[*asked, *(n.ordered(n.number(at + 1)) for at in range(width))])
        )


def _distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    """Makes column names unique. SQL allows two of one name; data frames and Parquet do not."""
    found: dict[str, None] = {}
    written = set(names)
    for name in names:
        label, count = name, 1
        while label in found or (count > 1 and label in written):
            count += 1
            label = f"{name}_{count}"
        found[label] = None
    return tuple(found)
