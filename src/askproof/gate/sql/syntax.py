"""Refuses every kind of node and every function that the dialect's allow-lists leave out."""

import re
from collections import Counter

from sqlglot import exp

from askproof.catalog.names import nearest
from askproof.sql.dialects import SqlDialect
from askproof.sql.errors import invalid, too_complex, unsafe
from askproof.sql.nodes import function_name
from askproof.sql.parse import WRITTEN

MAX_TABLES = 200
MAX_COLUMNS = 4_000
MAX_DEPTH = 1_000
# A format's width or precision that is huge, or that an argument gives.
_OPEN_WIDTH = re.compile(r"%[-+ #,!\d.$]{0,20}(\*|\d{5})|\{[^{}]{0,20}:[^{}]{0,20}(\{|\d{5})")
_WRITES = (exp.DML, exp.DDL, exp.Drop, exp.Alter, exp.Command, exp.Into, exp.Lock, exp.Set, exp.Pragma)
# SQLite reads any other type's name as NUMERIC.
_AFFINITY = re.compile("INT|CHAR|CLOB|TEXT|BLOB|REAL|FLOA|DOUB|^(NUM|DEC|BOOL)")


def check_size(tree: exp.Expr) -> None:
    kinds: Counter[type] = Counter()
    level = [tree]
    for _ in range(MAX_DEPTH):
        kinds.update(map(type, level))
        level = [child for node in level for child in node.iter_expressions()]
        if not level:
            break
    else:
        raise too_complex(f"is nested, or chains operators, more than {MAX_DEPTH:,} deep")
    if kinds[exp.Table] > MAX_TABLES or kinds[exp.Column] > MAX_COLUMNS:
        raise too_complex(f"names more than {MAX_TABLES} tables or {MAX_COLUMNS:,} columns")


def check_syntax(tree: exp.Expr, dialect: SqlDialect) -> None:
    nodes = list(tree.walk())
    if any(isinstance(node, _WRITES) for node in nodes):
        raise unsafe("Only a SELECT may run, and no part of it may write or lock.")
    for node in nodes:
        if type(node) not in dialect.syntax:
            raise unsafe(f"This is not allowed in {dialect.title} SQL here: {_spelled(node, dialect)}.")
        if isinstance(node, exp.Anonymous):
            _check_call(node, dialect)
        elif isinstance(node, exp.In) and node.args.get("field"):
            # In SQLite, `x IN name` reads a table.
            raise unsafe("IN needs a list or a subquery, in parentheses.")
        elif isinstance(node, exp.Cast) and dialect.loosely_typed:
            _check_affinity(node.to, dialect)
        elif (
            isinstance(node, exp.DataType)
            and node.this == exp.DType.USERDEFINED
            and not dialect.loosely_typed
        ):
            # A table's name is a type too, and would tell of its columns.
            raise unsafe(f"Cast to one of {dialect.title}'s own types, not to {_spelled(node, dialect)}.")


def _spelled(node: exp.Expr, dialect: SqlDialect) -> str:
    return node.sql(dialect=None if dialect.loosely_typed else dialect.name).strip()[:60] or node.key.upper()


def _check_call(call: exp.Anonymous, dialect: SqlDialect) -> None:
    name = function_name(call)
    if not dialect.allows(name):
        close = [one for one in nearest(name, sorted(dialect.scalars | dialect.aggregates)) if len(one) > 3]
        raise unsafe(
            f"The function {name[:60]}() is not among those allowed in {dialect.title} SQL. Functions that are "
            "random, or reach files, the network or the system, never are.",
            close[:3],
        )
    if name in ("printf", "format") and call.expressions:
        pattern = call.expressions[0]
        written = pattern.is_string or (
            dialect.quoted_strings and isinstance(pattern, exp.Column) and pattern.this.quoted
        )
        if not written or _OPEN_WIDTH.search(pattern.name):
            raise unsafe(f"Write out the format of {name}(), with widths and precisions below 10,000.")
    if isinstance(call.parent, exp.Dot) and call.arg_key == "expression":
        raise unsafe(f"Call {name}() by its plain name, with nothing and no dot before it.")


def _check_affinity(to: exp.DataType, dialect: SqlDialect) -> None:
    written = str(to.meta.get(WRITTEN, "")).upper()
    if not _AFFINITY.search(written):
        raise invalid(
            f"{dialect.title} has no type {written}, and would make a number of the value: '2024-03-10' would "
            "become 2024. Use date() or datetime(), or cast to TEXT, INTEGER or REAL."
        )
