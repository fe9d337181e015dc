"""The built-in planner, once warm, against a bare DuckDB query over 12 rows. No plan is cached."""

from collections.abc import Iterator
from functools import partial

import duckdb

import askproof
from askproof.text.tokens import normalize
from benchmarks.measure import Row, in_turns

_QUESTIONS = (
    "revenue by region",
    "What is the total revenue by product category?",
    "Who were the top 5 customers in the west by revenue in Q3, excluding web orders?",
    "按产品品类统计总营收是多少？",
)


def run() -> Iterator[Row]:
    bare = duckdb.connect()
    bare.execute(
        "CREATE TABLE sales AS SELECT 'region ' || i % 4 AS region, i AS units FROM range(12) AS t(i)"
    )

    def query() -> object:
        return bare.execute("SELECT region, sum(units) FROM sales GROUP BY region").fetchall()

    with askproof.connect(demo=True) as analyst:
        session = analyst._context().retry_on_change(lambda session: session)
        for question in _QUESTIONS:
            plan = partial(session.planner.decide, normalize(question), session.today)
            yield Row(f"plan: {question}", *in_turns(plan, query, 300), bar=20)
