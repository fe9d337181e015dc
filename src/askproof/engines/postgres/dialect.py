"""The SQL dialect for typed queries on PostgreSQL."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from sqlglot import exp

from askproof.engines.remote.dialect import RemoteDialect
from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import ARITHMETIC, Sql, lowered
from askproof.engines.sql.nodes import Node
from askproof.engines.sql.ranked_text import Ranking
from askproof.spec.errors import Rejected
from askproof.spec.plans import Column
from askproof.spec.requests import DatePart
from askproof.spec.values import Type

_PARTS = {
    "weekday": "isodow",
    "day_of_month": "day",
    "month_of_year": "month",
    "quarter_of_year": "quarter",
    "year_number": "year",
    "hour": "hour",
}
# Types whose own equality is that of their text, and the texts that they can be compared with.
_SAME_AS_TEXT = {
    "text": r".*",
    "varchar": r".*",
    "bpchar": r".*(?<! )",
    "uuid": r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}",
}
_DECLARED = "askproof_declared"
_LAST_CASED_LETTER = 0x1E943


class PostgresDialect(RemoteDialect):
    name = "postgres"
    finishes_groups = True
    has_scales = False
    type_names: Mapping[Type, str] = MappingProxyType(
        {
            "float": "DOUBLE PRECISION",
            "date": "DATE",
            "timestamp": "TIMESTAMP",
            "timestamptz": "TIMESTAMPTZ",
            "time": "TIME",
        }
    )
    # Python's name for the letters that the database can hold.
    encoding = "utf-8"

    def text(self, tree: Node, *, pretty: bool = False) -> str:
        for test in list(tree.find_all(exp.EQ, exp.In)):
            _compare_as_stored(test)
        text = super().text(tree, pretty=pretty)
        if "\0" in text:
            raise Rejected("PostgreSQL cannot compare text that holds a NUL.", code="unsupported_operation")
        return text

    def column(self, node: Node, column: Column) -> Sql:
        stored = self._stored(column)
        if stored.type == "text":
            plain = stored.declared in ("text", "varchar")
            node = exp.Collate(this=node if plain else n.cast(node, "TEXT"), expression=n.name("C"))
            if not stored.collated:
                node.meta[_DECLARED] = stored.declared
        elif stored.type == "nested":
            node = n.call("TO_JSONB", node)
        elif stored.declared == "money":
            node = n.cast(node, "NUMERIC")
        elif stored.declared == "float4":  # By its shortest spelling, so that 19.99 stays 19.99.
            node = n.cast(n.cast(node, "TEXT"), "DOUBLE PRECISION")
        return Sql(node, stored.type)

    def ranking(self, column: Column) -> Ranking | None:
        def microseconds(text: Node) -> Node:
            seconds = exp.Extract(this=exp.Var(this="EPOCH"), expression=n.cast(text, "INTERVAL"))
            return n.multiply(seconds, n.number(10**6))

        stored = self._stored(column)
        if stored.declared == "interval":
            return Ranking(length=microseconds)
        return Ranking(stored.labels) if stored.labels else None

    def exact(self, op: str, left: Sql, right: Sql, kind: Type) -> Sql:
        bound = math.inf if max(left.bound, right.bound) >= 2**63 else 0
        first = left.node
        if kind == "integer":
            first = n.cast(first, "NUMERIC" if self._wide or bound else "BIGINT")
        return Sql(ARITHMETIC[op](first, right.node), kind, bound=bound)

    def percentile(self, value: Node, fraction: str) -> Node:
        order = exp.Order(expressions=[n.ordered(value)])
        return exp.WithinGroup(this=n.call("PERCENTILE_CONT", n.number(fraction)), expression=order)

    def is_nan(self, node: Node) -> Node:
        return n.binary(exp.EQ, node, self.float_constant(math.nan))

    def days_between(self, later: Node, earlier: Node) -> Node:
        return n.subtract(n.cast(later, "DATE"), n.cast(earlier, "DATE"))

    def as_text(self, value: Sql) -> Node:
        if value.type == "date":
            return n.call("TO_CHAR", self.as_timestamp(value.node), n.string("YYYY-MM-DD"))
        return super().as_text(value)

    def computed_text(self, node: Node) -> Node:
        return exp.Collate(this=n.wrap(node), expression=n.name("C"))

    def match(self, text: Node, pattern: str) -> Node:
        return n.call("SUBSTRING", text, n.string(pattern))

    def microseconds(self, timestamp: Node) -> Node:
        # DATE_PART gives floats, which are exact for whole seconds and for the microseconds within a minute.
        minute = n.call("DATE_TRUNC", n.string("minute"), timestamp.copy())
        seconds = n.cast(n.call("DATE_PART", n.string("epoch"), minute), "BIGINT")
        rest = n.cast(n.call("DATE_PART", n.string("microseconds"), timestamp), "BIGINT")
        return n.add(n.multiply(seconds, n.number(10**6)), rest)

    def instant(self, microseconds: Node) -> Node:
        passed = n.multiply(microseconds, n.cast(n.string("1 microsecond"), "INTERVAL"))
        return n.add(n.cast(n.string("epoch"), "TIMESTAMPTZ"), passed)

    def local(self, instant: Node, zone: str) -> Node:
        # Without the colon, CET and its like are read as fixed offsets, with no summer time.
        return n.call("TIMEZONE", n.string(f":{zone}"), instant)

    def _add_months(self, node: Node, months: int) -> Node:
        return n.add(node, n.cast(n.string(f"{months} months"), "INTERVAL"))

    def extract(self, node: Node, part: DatePart) -> Node:
        return n.cast(n.call("DATE_PART", n.string(_PARTS[part]), node), "INTEGER")

    def text_test(self, op: str, node: Node, lowered: str) -> Node:
        """LOWER and ILIKE follow the locale, so the pattern spells out each letter's cases."""
        pattern = "".join(map(self._any_case, lowered))
        pattern = "^" * (op == "starts_with") + pattern + "$" * (op == "ends_with")
        return n.binary(exp.RegexpLike, node, n.string(pattern))

    def _any_case(self, letter: str) -> str:
        others = [one for one in _capitals().get(letter, ()) if one.encode(self.encoding, "ignore")]
        if others:
            return f"(?:{'|'.join([letter, *others])})"
        return "\\" + letter if letter in r"\^$.|?*+()[]{}" else letter

    def layer(self, query: exp.Select) -> exp.Select:
        # Left to itself, the planner would copy each layer's expressions into the next, doubling them.
        return fenced(query) if self._wide else query

    def computed_once(self, query: exp.Select) -> exp.Select:
        return fenced(query)

    def correlates(self, keys: int) -> bool:
        # An IN that outgrows work_mem is scanned again for each row.
        return True


def fenced(query: exp.Select) -> exp.Select:
    query.set("offset", exp.Offset(expression=n.number(0)))
    return query


def _compare_as_stored(test: Node) -> None:
    """Compares without a cast or a collation, which would stop the use of indexes and statistics."""
    sides = [one.unnest() for one in (test.this, test.args.get("expression"), *test.expressions) if one]
    columns = [one for one in sides if isinstance(one, exp.Collate)]
    types = {one.meta.get(_DECLARED) for one in columns}
    if len(sides) < 2 or not (len(types) == 1 or types == {"text", "varchar"}):
        return
    texts = _SAME_AS_TEXT.get(types.pop() or "")
    if texts and all(
        one in columns or (one.is_string and re.fullmatch(texts, one.name, re.S)) for one in sides
    ):
        for column in columns:
            column.replace(column.find(exp.Column))


@cache
def _capitals() -> dict[str, list[str]]:
    found: defaultdict[str, list[str]] = defaultdict(list)
    for letter in map(chr, range(_LAST_CASED_LETTER + 1)):
        if letter.lower() != letter:
            found[lowered(letter)].append(letter)
    return dict(found)
