"""Groups a large table's rows a batch at a time, and then merges the batches' groups.

SQLite groups rows by sorting them all, on disk. A batch is sorted in the processor's cache, in two thirds of the
time. The figures are the same, since the sums of a typed query are exact in any order.
"""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import Dialect
from askproof.engines.sql.nodes import Node
from askproof.spec.cancellation import check
from askproof.spec.values import Row

ROWS_PER_BATCH = 32_768
_MAX_BATCHES = 4_096
_MERGED_BY = {"SUM": "SUM", "COUNT": "SUM", "MIN": "MIN", "MAX": "MAX"}
# With any other step, an index spares the sort, or work would be repeated for each batch.
_STEP = re.compile(
    r"SCAN t0|SEARCH t[1-9]\d* USING (INTEGER PRIMARY KEY|(COVERING )?INDEX) .*|USE TEMP B-TREE FOR (GROUP|ORDER) BY"
)


def sorts_all_rows(steps: Sequence[str]) -> bool:
    """By the steps of a statement's query plan."""
    return "USE TEMP B-TREE FOR GROUP BY" in steps and all(map(_STEP.fullmatch, steps))


@dataclass(frozen=True)
class Batches:
    """`each` groups the rows between two rowids. `merge` reads all that it gave, as the table `partials`."""

    each: str
    merge: str
    width: int
    rowids: range

    def run(self, connection: sqlite3.Connection) -> list[Row]:
        step = max(ROWS_PER_BATCH, (self.rowids.stop - self.rowids.start) // _MAX_BATCHES)
        with closing(sqlite3.connect("")) as scratch:
            scratch.execute(f"CREATE TABLE partials ({', '.join(f'c{at}' for at in range(self.width))})")
            insert = f"INSERT INTO partials VALUES ({', '.join('?' * self.width)})"
            for low in self.rowids[::step]:
                check()
                high = min(low + step, self.rowids.stop) - 1
                scratch.executemany(insert, connection.execute(self.each, (low, high)))
            return scratch.execute(self.merge).fetchall()


def in_batches(dialect: Dialect, query: exp.Select, rowids: range) -> Batches | None:
    """Of a leg's statement, whose first columns are its keys. None unless all of its aggregates can be merged."""
    keys = len(query.args["group"].expressions)
    partials, merged = query.expressions[:keys], [n.ref(f"c{at}") for at in range(keys)]

    def merging(node: Node) -> Node:
        if isinstance(node, exp.Anonymous) and node.name in _MERGED_BY and len(node.expressions) == 1:
            if node not in partials[keys:]:
                partials.append(node.copy())
            return n.call(_MERGED_BY[node.name], n.ref(f"c{partials.index(node, keys)}"))
        if isinstance(node, exp.Func | exp.Column | exp.Window) and not isinstance(node, exp.Cast):
            raise LookupError
        return node

    try:
        merged += [one.transform(merging) for one in query.expressions[keys:]]
    except LookupError:
        return None
    within = exp.Between(this=n.ref("_rowid_", "t0"), low=exp.Placeholder(), high=exp.Placeholder())
    each = query.select(*partials, append=False).where(within, copy=False)
    closing_clauses = {name: each.args.pop(name, None) for name in ("order", "limit")}
    merge = n.select(
        merged, exp.Table(this=n.word("partials")), group=each.args["group"].copy(), **closing_clauses
    )
    return Batches(dialect.text(each), dialect.text(merge), len(partials), rowids)
