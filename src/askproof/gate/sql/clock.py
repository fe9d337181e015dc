"""Replaces each reading of the clock by the start of the pinned day, so that a receipt replays."""

from collections.abc import Iterator
from datetime import date

from sqlglot import exp

from askproof.sql.dialects import SqlDialect
from askproof.sql.errors import unsafe
from askproof.sql.nodes import function_name
from askproof.sql.writer import rewrite

_WORDS: dict[type[exp.Expr], str] = {
    exp.CurrentDate: "current_date",
    exp.CurrentTimestamp: "current_timestamp",
    exp.Localtimestamp: "localtimestamp",
}


def pin_clock(tree: exp.Expr, dialect: SqlDialect, today: date) -> set[str]:
    """The types of the readings that were replaced."""
    pinned: set[str] = set()
    for node in list(tree.walk()):
        name = _WORDS.get(type(node)) or function_name(node)
        if name in dialect.clock and not node.expressions:
            pinned.add(dialect.clock[name])
            rewrite(node, _constant(today, dialect.clock[name], dialect))
        elif name in dialect.time_arguments:
            if len(node.expressions) == dialect.time_arguments[name]:
                node.append("expressions", _constant(today, "TIMESTAMP", dialect))
                rewrite(node, node)
                pinned.add("DATE" if name == "date" else "TIMESTAMP")
            for text in list(_texts(node, dialect)):
                pinned.update(_pin_argument(text, name, today))
        elif name == "age" and len(node.expressions) == 1:
            node.set("expressions", [_constant(today, "TIMESTAMP", dialect), *node.expressions])
            rewrite(node, node)
            pinned.add("DATE")
        elif isinstance(node, exp.Cast) and _is_clock_string(node, dialect):
            raise unsafe(f"Write '{node.name}' with CURRENT_DATE, which the receipt can pin.")
    return pinned


def _is_clock_string(cast: exp.Cast, dialect: SqlDialect) -> bool:
    named = cast.this.is_string and cast.name.strip().lower() in dialect.clock_strings
    return bool(named) and not cast.to.is_type(*exp.DataType.TEXT_TYPES)


def _texts(call: exp.Expr, dialect: SqlDialect) -> Iterator[exp.Expr]:
    """The strings that may reach a call as its arguments."""
    for node in call.walk(prune=lambda node: isinstance(node, exp.Predicate | exp.Where)):
        quoted = isinstance(node, exp.Column) and not node.table and node.this.args.get("quoted")
        if node.is_string or (quoted and dialect.quoted_strings):
            yield node


def _pin_argument(text: exp.Expr, function: str, today: date) -> list[str]:
    word = text.name.lower()
    if word == "now":
        rewrite(text, exp.Literal.string(f"{today} 00:00:00"))
        return ["DATE" if function == "date" else "TIMESTAMP"]
    if word in ("localtime", "utc"):
        raise unsafe(f"'{word}' depends on this machine's time zone. Give an offset, such as '+2 hours'.")
    return []


def _constant(today: date, kind: str, dialect: SqlDialect) -> exp.Expr:
    text = exp.Literal.string(str(today) if kind == "DATE" else f"{today} 00:00:00")
    if kind == "TIMESTAMP" and "DATETIME" in dialect.clock.values():
        kind = "DATETIME"
    to = exp.var("TIMESTAMP WITH TIME ZONE" if kind == "TIMESTAMPTZ" else kind)
    return text if dialect.loosely_typed else exp.Cast(this=text, to=to)
