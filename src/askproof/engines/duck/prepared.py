"""Keeps a connection's short statements parsed and planned, which is a third of their time on a small table."""

import re
from collections.abc import Hashable
from functools import lru_cache

import duckdb

from askproof.engines.duck.shapes import MARKS, Filled

_MAX_STATEMENTS = 256
_MAX_DIGITS = 18
# A text or a time is in quotes. A number's sign stays in the statement.
_SLOTS = re.compile(f"('-?{MARKS.pattern}'|{MARKS.pattern})")


class PreparedStatements:
    """Those of one connection. DuckDB plans one anew at each run, unless its arguments have the declared types."""

    def __init__(self) -> None:
        # Most statements run only once, so one is prepared when it comes again.
        self._seen: set[Hashable] = set()
        self._names: dict[Hashable, str] = {}

    def call(self, connection: duckdb.DuckDBPyConnection, sql: str, catalog_version: int) -> str:
        """A statement that gives the rows of `sql`, and is quicker if `sql` or its shape has run before."""
        if isinstance(sql, Filled):
            pieces = _split(sql.template)
            arguments = [*map(sql.shape.fill, pieces[1::2])]
        else:
            pieces, arguments = (sql,), []
        types = tuple(map(_type_of, arguments))
        if None in types:
            return sql
        if (name := self._names.get(key := (pieces, types, catalog_version))) is None:
            if key not in self._seen:
                if len(self._seen) >= _MAX_STATEMENTS:
                    self._seen.clear()
                    self._names.clear()  # A name that is used again replaces its statement.
                self._seen.add(key)
                return sql
            name, text = f"askproof_{len(self._names)}", list(pieces)
            text[1::2] = (f"CAST(${at} AS {kind})" for at, kind in enumerate(types, 1))
            connection.execute(f"PREPARE {name} AS {''.join(text)}")
            self._names[key] = name
        return f"EXECUTE {name}({', '.join(arguments)})" if arguments else f"EXECUTE {name}"


@lru_cache(maxsize=_MAX_STATEMENTS)
def _split(template: str) -> tuple[str, ...]:
    """The text, with a slot at each odd place."""
    return tuple(_SLOTS.split(template))


def _type_of(literal: str) -> str | None:
    """The type that DuckDB gives a literal. None for a number so long that its type may turn on its sign."""
    if literal[0] == "'":
        return "VARCHAR"
    if "e" in literal:
        return "DOUBLE"
    whole, _, decimals = literal.partition(".")
    if (digits := len(whole) + len(decimals)) > _MAX_DIGITS:
        return None
    if decimals:
        return f"DECIMAL({digits}, {len(decimals)})"
    return "INTEGER" if int(whole) < 2**31 else "BIGINT"
