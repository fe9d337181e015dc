"""Writes a checked tree back as SQL: its clauses and tables from the tree, its expressions word for word.

sqlglot is a translator. Even into the same dialect, it writes `a NOT IN (1) = b` as `NOT a IN (1) = b`, and
`string_agg(DISTINCT a, ',')` as an aggregate of pairs. So no expression is left to it.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from sqlglot import ErrorLevel, exp
from sqlglot.errors import SqlglotError
from sqlglot.generator import Generator
from sqlglot.tokenizer_core import Token, TokenType

from askproof.sql.dialects import SqlDialect
from askproof.sql.errors import invalid, unsafe

# Keys in a node's `meta`: the first and last character that it was parsed from, and whether it has changed since.
SPAN = "askproof_span"
_REWRITTEN = "askproof_rewritten"

_CLAUSES = (exp.Query, exp.Values, exp.Table, exp.Join)
_QUERY_WORDS = ("select", "from", "join", "table", "union", "intersect", "except")
_QUERY_OPENERS = ("describe", "desc", "show", "summarize", "pivot", "pivot_wider", "unpivot", "pivot_longer")
_NOT_CALLS = ("exclude", "rename", "group", "zone", "by")
_HEX = re.compile(r"x'[0-9a-f]*'|0x[0-9a-f]+", re.I)


def rewrite(old: exp.Expr, new: exp.Expr) -> None:
    """The only way to change part of an expression. `new` may be `old`, with other arguments."""
    word = old.this if isinstance(old, exp.Column) else old
    span = old.meta.get(SPAN) or (word.meta["start"], word.meta["end"])
    new.meta.update({SPAN: span, _REWRITTEN: True})
    old.replace(new)


class SqlWriter:
    def __init__(self, sql: str, tokens: Sequence[Token], dialect: SqlDialect) -> None:
        self._sql = sql
        self._tokens = tokens
        self._starts = [token.start for token in tokens]
        self.dialect = dialect

    def __call__(self, tree: exp.Expr) -> str:
        try:
            return _Clauses(self).generate(tree)
        except SqlglotError as error:
            raise invalid(f"{self.dialect.title} cannot run this: {error}") from None

    def places(self, node: exp.Expr) -> range:
        """Those of its tokens."""
        first, last = node.meta[SPAN]
        return range(bisect_left(self._starts, first), bisect_left(self._starts, last + 1))

    def expression(self, node: exp.Expr, clauses: Generator) -> str:
        """Its own tokens, but for its subqueries and rewritten parts."""
        parts = (one for one in node.walk(prune=_is_generated) if _is_generated(one))
        generated = {self.places(one).start: one for one in parts}
        places, tokens = self.places(node), self._tokens
        written: list[str] = []
        calls: list[str] = []
        at = places.start
        while at < places.stop:
            if at > places.start and _stands_apart(tokens[at - 1], tokens[at]):
                written.append(" ")
            if at in generated:
                written.append(clauses.sql(generated[at]))
                at = self.places(generated[at]).stop
                continue
            if tokens[at].token_type == TokenType.L_PAREN:
                calls.append(self._word(at - 1))
            elif tokens[at].token_type == TokenType.R_PAREN:
                del calls[-1:]
            self._check(at, "".join(calls[-1:]))
            written.append(self._text(tokens[at]))
            at += 1
        return "".join(written)

    def _word(self, at: int) -> str:
        """Empty for text in quotes."""
        if not 0 <= at < len(self._tokens):
            return ""
        token = self._tokens[at]
        return "" if token.token_type in (TokenType.STRING, TokenType.IDENTIFIER) else token.text.lower()

    def _check(self, at: int, call: str) -> None:
        """Should sqlglot have misread an expression, it still must not read a table or make an unchecked call."""
        token, before, word, after = self._tokens[at], self._word(at - 1), self._word(at), self._word(at + 1)
        if word == "from" and (before == "distinct" or call in self.dialect.keyword_calls):
            return
        opens = (
            before == "("
            and word in _QUERY_OPENERS
            and (after in ("", "(") or after[0].isalpha() or "_" in after)
        )
        calls = after == "(" and token.token_type in (TokenType.VAR, TokenType.IDENTIFIER)
        name = token.text.lower()
        known = self.dialect.allows(name) or name in self.dialect.keyword_calls or name in _NOT_CALLS
        if word in _QUERY_WORDS or opens or (calls and not known):
            raise unsafe(f"'{token.text[:40]}' is not allowed at this place (line {token.line}).")

    def _text(self, token: Token) -> str:
        quote = {TokenType.STRING: "'", TokenType.IDENTIFIER: self.dialect.name_quote}.get(token.token_type)
        if quote:
            is_escaped = self.dialect.backslash_escapes and quote == "'"
            text = token.text.replace("\\", "\\\\") if is_escaped else token.text
            return quote + text.replace(quote, quote * 2) + quote
        text = " ".join(self._sql[token.start : token.end + 1].split())
        if re.search("""['"`$]|--|/\\*""", text) and not _HEX.fullmatch(text):
            raise unsafe(f"Write {text[:40]} with plain quotes: 'text' or \"name\".")
        return text


def _is_generated(node: exp.Expr) -> bool:
    return SPAN in node.meta and (isinstance(node, exp.Query) or _REWRITTEN in node.meta)


def _stands_apart(before: Token, token: Token) -> bool:
    # A letter just before a quote could change how the engine reads the text.
    return token.start > before.end + 1 or (
        token.token_type == TokenType.STRING and before.text[-1:].isalnum()
    )


class _Clauses(Generator):
    """sqlglot's plainest generator, which has none of a dialect's translations."""

    SUPPORTS_WINDOW_EXCLUDE = True

    def __init__(self, writer: SqlWriter) -> None:
        super().__init__(
            dialect=writer.dialect.name,
            comments=False,
            normalize_functions=False,
            unsupported_level=ErrorLevel.RAISE,
        )
        self._writer = writer
        self.SET_OP_PARENTHESIZED_OPERANDS = not writer.dialect.loosely_typed

    def sql(self, expression: Any, key: str | None = None, comment: bool = True) -> str:
        meta = expression.meta if key is None and isinstance(expression, exp.Expr) else {}
        if SPAN in meta and not (isinstance(expression, _CLAUSES) or _REWRITTEN in meta):
            return self._writer.expression(expression, self)
        return super().sql(expression, key, comment)

    def ordered_sql(self, expression: exp.Ordered) -> str:
        if not self._writer.dialect.orders_nulls and SPAN not in expression.this.meta:
            return self.sql(expression, "this") + " DESC" * bool(expression.args.get("desc"))
        return super().ordered_sql(expression)

    def offset_limit_modifiers(self, expression: exp.Expr, fetch: bool, limit: Any) -> list[str]:
        return super().offset_limit_modifiers(expression, fetch or self._writer.dialect.offset_first, limit)
