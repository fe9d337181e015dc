"""Short ways to build sqlglot nodes. None of them parses text or copies a tree."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from sqlglot import exp

Node = exp.Expr


def name(text: str) -> exp.Identifier:
    """An identifier from the data, always quoted."""
    return exp.Identifier(this=text, quoted=True)


def word(text: str) -> exp.Identifier:
    """An identifier that we generate."""
    return exp.Identifier(this=text, quoted=False)


def ref(text: str, table: str | None = None) -> Node:
    return exp.Column(this=word(text), table=word(table) if table else None)


def number(value: object) -> Node:
    text = str(value)
    if text.startswith("-"):
        return exp.Neg(this=number(text[1:]))
    return exp.Literal(this=text, is_string=False)


def string(value: str) -> Node:
    return exp.Literal(this=value, is_string=True)


def call(function: str, *arguments: Node) -> Node:
    return exp.Anonymous(this=function, expressions=list(arguments))


def cast(node: Node, to: str) -> Node:
    return exp.Cast(this=node, to=exp.DataType(this=exp.DataType.Type.USERDEFINED, kind=to))


def alias(node: Node, text: str) -> Node:
    return exp.Alias(this=node, alias=word(text))


def wrap(node: Node) -> Node:
    compound = isinstance(node, exp.Binary | exp.Not | exp.In | exp.Neg)
    return exp.Paren(this=node) if compound else node


def binary(kind: type[exp.Expr], left: Node, right: Node, **flags: Any) -> Node:
    return kind(this=wrap(left), expression=wrap(right), **flags)


def add(left: Node, right: Node) -> Node:
    return binary(exp.Add, left, right)


def subtract(left: Node, right: Node) -> Node:
    return binary(exp.Sub, left, right)


def multiply(left: Node, right: Node) -> Node:
    return binary(exp.Mul, left, right)


def divide(left: Node, right: Node) -> Node:
    # `typed` stops sqlglot from adding casts of its own.
    return binary(exp.Div, left, right, typed=True)


def connect(kind: type[exp.And] | type[exp.Or], parts: Sequence[Node]) -> Node:
    wrapped = [exp.Paren(this=part) if isinstance(part, exp.Connector) else part for part in parts]
    return (
        reduce(lambda left, right: kind(this=left, expression=right), wrapped) if len(parts) > 1 else parts[0]
    )


def is_null(node: Node) -> Node:
    return binary(exp.Is, node, exp.Null())


def negate(node: Node) -> Node:
    return exp.Not(this=wrap(node))


def when(condition: Node, then: Node, otherwise: Node | None = None) -> Node:
    return exp.Case(ifs=[exp.If(this=condition, true=then)], default=otherwise)


def ordered(node: Node, *, descending: bool = False) -> Node:
    return exp.Ordered(this=node, desc=descending or None, nulls_first=False)


def over(function: Node, partition: Sequence[Node] = (), order: Sequence[Node] = ()) -> Node:
    ordering = exp.Order(expressions=list(order)) if order else None
    return exp.Window(this=function, partition_by=list(partition), order=ordering)


def select(columns: Sequence[Node], source: Node, **clauses: Any) -> exp.Select:
    return exp.Select(expressions=list(columns), from_=exp.From(this=source), **clauses)


def derived(query: exp.Select, text: str = "q") -> Node:
    return exp.Subquery(this=query, alias=exp.TableAlias(this=word(text)))


def where(condition: Node | None) -> exp.Where | None:
    return None if condition is None else exp.Where(this=condition)


def group_by(keys: Sequence[Node]) -> exp.Group | None:
    return exp.Group(expressions=list(keys)) if keys else None
