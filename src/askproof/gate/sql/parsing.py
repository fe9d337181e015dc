"""Parses one statement, keeping its calls as written, and writes a tree back as text.

sqlglot is a translator: left alone, it maps functions and types to its own, and not always back again.
"""

import logging
import re
from functools import cache
from typing import Any

from sqlglot import Dialect, ErrorLevel, exp
from sqlglot.errors import ParseError, SqlglotError
from sqlglot.parser import Parser
from sqlglot.tokens import Token, TokenType

from askproof.gate.sql.dialects import SqlDialect
from askproof.spec.errors import Rejected

MAX_SQL_BYTES = 100_000
# The key, in a type node's `meta`, of the type's own spelling.
WRITTEN = "askproof_written"

_QUERY_STARTS = (TokenType.SELECT, TokenType.WITH, TokenType.FROM, TokenType.L_PAREN, TokenType.VALUES)

# Without a handler, its warnings would be printed, users' SQL included.
logging.getLogger("sqlglot").addHandler(logging.NullHandler())


def unsafe(message: str, nearest_matches: tuple[str, ...] | list[str] = ()) -> Rejected:
    return Rejected(message, code="unsafe_sql", nearest_matches=nearest_matches)


def invalid(message: str) -> Rejected:
    return Rejected(message, code="invalid_sql")


def parse(sql: str, dialect: SqlDialect) -> tuple[exp.Query, tuple[str, ...]]:
    """The tree, and the statement's words: its tokens without comments, spacing or needless letter case."""
    if len(sql.encode(errors="replace")) > MAX_SQL_BYTES:
        raise Rejected(f"SQL may have at most {MAX_SQL_BYTES:,} bytes.", code="request_too_large")
    sql = sql.removeprefix("\ufeff")
    grammar = Dialect.get_or_raise(dialect.name)
    try:
        tokens = _one_query(grammar.tokenize(sql), sql)
        words = tuple(word for token in tokens for word in _words(token, sql))
        tree = _parser(dialect)(dialect=grammar).parse(tokens, sql)[0]
    except ParseError as error:
        raise invalid(f"This is not valid {dialect.title} SQL: {_describe(error)}") from None
    except (SqlglotError, ValueError):
        raise invalid(f"This is not valid {dialect.title} SQL. Is a quote or a comment left open?") from None
    if isinstance(tree, exp.Values):
        tree = exp.Select(expressions=[exp.Star()], from_=exp.From(this=tree))
    if not isinstance(tree, exp.Query):
        raise unsafe("Only a SELECT may run: askproof never changes data or settings.")
    return tree, words


def write(tree: exp.Expr, dialect: SqlDialect) -> str:
    try:
        return tree.sql(
            dialect.name, comments=False, normalize_functions=False, unsupported_level=ErrorLevel.RAISE
        )
    except SqlglotError as error:
        raise invalid(f"{dialect.title} cannot run this: {error}") from None


def _one_query(tokens: list[Token], sql: str) -> list[Token]:
    while tokens and tokens[-1].token_type == TokenType.SEMICOLON:
        tokens.pop()
    if not tokens:
        raise invalid("There is no SQL statement here.")
    if any(token.token_type == TokenType.SEMICOLON for token in tokens):
        raise unsafe("Only one statement may run at a time, and it must be a SELECT.")
    if tokens[0].token_type not in _QUERY_STARTS:
        raise unsafe(
            f"Only a SELECT may run, and this starts with '{tokens[0].text[:40]}'. "
            "askproof never changes data or settings."
        )
    for token in tokens:
        # sqlglot takes orders from comments.
        token.comments = []
    return tokens


def _words(token: Token, sql: str) -> list[str]:
    text = sql[token.start : token.end + 1]
    return text.upper().split() if re.fullmatch(r"[\w\s]+", text, re.ASCII) else [text]


def _describe(error: ParseError) -> str:
    first = error.errors[0] if error.errors else {}
    if first.get("line") is None:
        return "it cannot be parsed."
    what = re.sub(
        r" but got <.*| for <class.*|^Required keyword.*", "", str(first["description"]), flags=re.S
    )
    return f"{what or 'Something is missing'} (line {first['line']}, near '{str(first['highlight'])[:40]}')."


@cache
def _parser(dialect: SqlDialect) -> type[Parser]:
    base: Any = Dialect.get_or_raise(dialect.name).parser_class

    class Verbatim(base):  # type: ignore[misc]
        FUNCTIONS: Any = {}  # noqa: RUF012
        FUNCTION_PARSERS: Any = {  # noqa: RUF012
            name: one for name, one in base.FUNCTION_PARSERS.items() if name.lower() in dialect.keyword_calls
        }
        NO_PAREN_FUNCTION_PARSERS: Any = {  # noqa: RUF012
            name: base.NO_PAREN_FUNCTION_PARSERS[name] for name in ("ANY", "CASE")
        }
        # Else a comma becomes CROSS JOIN, which in SQLite fixes the order of the tables.
        JOINS_HAVE_EQUAL_PRECEDENCE = False

        def _parse_types(self, *args: Any, **kwargs: Any) -> Any:
            start = self._index
            found = super()._parse_types(*args, **kwargs)
            if found is not None:
                found.meta[WRITTEN] = " ".join(token.text for token in self._tokens[start : self._index])
            return found

    return Verbatim
