"""Cheap looks at a local table's size. They choose between ways to run a plan, which all give the same rows."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.compiler import Compiler
from askproof.engines.sql.glimpse import Glimpse, most_groups
from askproof.spec.plans import Column, Leg, Rows
from askproof.spec.values import Row

# Up to this many rows or groups, Python is as quick as the engine, and spares importing Arrow.
FEW = 2_000
_GLIMPSED_ROWS, _SAMPLED_ROWS = 4_096, 50_000


def is_large(compiler: Compiler, rows: Rows) -> bool:
    if compiler.dialect.live or rows.first is not None:
        return False
    sources = (rows.source, *(join.source for join in rows.joins if join.fans_out))
    return any(has_many_rows(compiler.facts, compiler.glimpses, source) for source in sources)


def has_many_rows(facts: Callable[[str], Row], glimpses: Mapping[str, Glimpse], source: str) -> bool:
    if (seen := glimpses.get(source)) and (seen.is_whole or seen.rows > FEW):
        return seen.rows > FEW
    return bool(facts(_counting(source, FEW))[0] > FEW)


@lru_cache(maxsize=256)
def _counting(source: str, most: int) -> str:
    return f"SELECT COUNT(*) FROM (SELECT 1 FROM {n.name(source).sql()} LIMIT {most + 1})"


def has_nulls(compiler: Compiler, column: Column) -> bool:
    """In any stored row, whatever the policy shows."""
    return bool(compiler.facts(_counting_nulls(column.source, column.name))[0])


@lru_cache(maxsize=1_024)
def _counting_nulls(source: str, name: str) -> str:
    return f"SELECT COUNT(*) - COUNT({n.name(name).sql()}) FROM {n.name(source).sql()}"


def has_many_groups(compiler: Compiler, leg: Leg) -> bool:
    """Judged by the first rows, whatever the filter."""
    if not leg.keys or not is_large(compiler, leg.rows):
        return False
    # A glance settles most cases: groups that are many already, or too few to become many at that rate.
    seen = compiler.glimpses.get(leg.rows.source)
    if (
        seen
        and not leg.rows.tags
        and most_groups(compiler.glimpses, leg.keys) <= FEW * seen.rows / _SAMPLED_ROWS
    ):
        return False
    glimpsed = _groups_in(compiler, leg, _GLIMPSED_ROWS)
    is_open = FEW * _GLIMPSED_ROWS / _SAMPLED_ROWS < glimpsed <= FEW
    return (_groups_in(compiler, leg, _SAMPLED_ROWS) if is_open else glimpsed) > FEW


def likely_groups(compiler: Compiler, leg: Leg) -> int:
    """From how seldom the first rows repeat a key. It is too low for rows that are sorted by it."""
    repeats = _GLIMPSED_ROWS - _groups_in(compiler, leg, _GLIMPSED_ROWS)
    return _GLIMPSED_ROWS**2 // (2 * max(repeats, 1))


def _groups_in(compiler: Compiler, leg: Leg, first: int) -> int:
    keys = [compiler.settled(key).node for key in leg.keys]
    groups = compiler.select(keys, replace(leg.rows, where=None, first=first))
    groups.set("distinct", exp.Distinct())
    count = n.select([n.call("COUNT", exp.Star())], n.derived(groups))
    return int(compiler.facts(compiler.dialect.text(count))[0])
