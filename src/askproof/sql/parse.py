"""Parses one statement, keeping its calls as written and noting where each expression stands."""

import logging
import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from sqlglot import Dialect, exp
from sqlglot.errors import ParseError, SqlglotError
from sqlglot.parser import Parser
from sqlglot.parsers.sqlite import SQLiteParser
from sqlglot.tokenizer_core import Token, TokenType

from askproof.sql.dialects import SqlDialect
from askproof.sql.errors import invalid, too_complex, unsafe
from askproof.sql.writer import SPAN, SqlWriter

MAX_SQL_BYTES = 100_000
# The key, in a type node's `meta`, of the type's own spelling.
WRITTEN = "askproof_written"

# sqlglot backtracks, and on some nestings without bound.
_STEPS_PER_TOKEN = 10
_QUERY_STARTS = (TokenType.SELECT, TokenType.WITH, TokenType.FROM, TokenType.L_PAREN, TokenType.VALUES)

# Without a handler, its warnings would be printed, users' SQL included.
logging.getLogger("sqlglot").addHandler(logging.NullHandler())


class ParsedSql(NamedTuple):
    """`words` are its tokens, without comments, spacing or needless letter case."""

    tree: exp.Query
    words: tuple[str, ...]
    write: SqlWriter


def parse(sql: str, dialect: SqlDialect) -> ParsedSql:
    if len(sql.encode()) > MAX_SQL_BYTES:
        raise too_complex(f"has more than {MAX_SQL_BYTES:,} bytes")
    grammar = Dialect.get_or_raise(dialect.name)
    try:
        tokens = _one_query(grammar.tokenize(sql))
        words = tuple(word for token in tokens for word in _words(token, sql))
        parser: Any = _parser(dialect)(dialect=grammar)
        parser.steps_left = _STEPS_PER_TOKEN * len(tokens) + 10_000
        tree = parser.parse(tokens, sql)[0]
    except ParseError as error:
        if "recursion depth" in str(error):
            raise too_complex("is nested too deeply") from None
        raise invalid(f"This is not valid {dialect.title} SQL: {_describe(error)}") from None
    except (SqlglotError, ValueError):
        raise invalid(f"This is not valid {dialect.title} SQL. Is a quote or a comment left open?") from None
    if isinstance(tree, exp.Values):
        tree = exp.Select(expressions=[exp.Star()], from_=exp.From(this=tree))
    if not isinstance(tree, exp.Query):
        raise unsafe("Only a SELECT may run: askproof never changes data or settings.")
    return ParsedSql(tree, words, SqlWriter(sql, tokens, dialect))


def _one_query(tokens: list[Token]) -> list[Token]:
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
        if token.token_type == TokenType.PIPE_GT:
            raise invalid("Pipe syntax (|>) is not supported. Write a SELECT.")
        # sqlglot takes orders from comments.
        token.comments = []
        # DuckDB takes some invisible characters for spaces, and would see several words where we see one.
        if token.token_type == TokenType.VAR and not token.text.isprintable():
            raise invalid(f"There is an invisible character in {token.text[:40]!a}.")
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

    class VerbatimParser(base):  # type: ignore[misc]
        FUNCTIONS: Any = {"COLUMNS": exp.Columns.from_arg_list}  # noqa: RUF012
        FUNCTION_PARSERS: Any = {  # noqa: RUF012
            name: one for name, one in base.FUNCTION_PARSERS.items() if name.lower() in dialect.keyword_calls
        }
        NO_PAREN_FUNCTION_PARSERS: Any = {  # noqa: RUF012
            name: base.NO_PAREN_FUNCTION_PARSERS[name] for name in ("ANY", "CASE")
        }
        # Only SQLite's parser keeps a unary plus.
        UNARY_PARSERS: Any = base.UNARY_PARSERS | {TokenType.PLUS: SQLiteParser.UNARY_PARSERS[TokenType.PLUS]}
        EXTRACT_FUNCTIONS: Any = {}  # noqa: RUF012
        # Else a comma becomes CROSS JOIN, which in SQLite fixes the order of the tables.
        JOINS_HAVE_EQUAL_PRECEDENCE = False
        ADD_JOIN_ON_TRUE = False

        # These private methods have no public equivalent. sqlglot records positions only for names and
        # literals, but the writer needs those of whole expressions. They also bound its backtracking.
        _parse_disjunction = _spanned(base._parse_disjunction)
        _parse_term = _spanned(base._parse_term)
        _parse_function_call = _spanned(base._parse_function_call)
        _parse_paren = _spanned(base._parse_paren)
        _parse_select = _spanned(base._parse_select)
        _parse_set_operations = _extending(base._parse_set_operations)
        _parse_query_modifiers = _extending(base._parse_query_modifiers)
        # SQLite's parser turns LIMIT -1 into LIMIT ALL, which SQLite cannot run, and no setting stops it.
        _parse_limit = Parser._parse_limit

        # Private too: each JOIN with no ON doubles sqlglot's work, and only here can that be counted.
        @_spanned
        def _parse_join(self, *args: Any, **kwargs: Any) -> Any:
            bare = self._curr.token_type == TokenType.JOIN
            found = super()._parse_join(*args, **kwargs)
            # sqlglot makes a CROSS JOIN of one whose ON was forgotten, where most engines would object.
            if bare and found is not None and found.kind == "CROSS":
                found.set("kind", "INNER")
            return found

        # Private too: a type's node loses its spelling, which decides its affinity in SQLite.
        def _parse_types(self, *args: Any, **kwargs: Any) -> Any:
            start = self._index
            # Trying `date(...)` as a type first would double the work at each level of nesting.
            called = self._next.token_type == TokenType.L_PAREN and dialect.allows(self._curr.text.lower())
            if called and kwargs.get("check_func"):
                return None
            found = super()._parse_types(*args, **kwargs)
            if found is not None:
                found.meta[WRITTEN] = " ".join(token.text for token in self._tokens[start : self._index])
            return found

    return VerbatimParser


def _spanned(step: Callable[..., Any]) -> Callable[..., Any]:
    def spanned(parser: Any, *args: Any, **kwargs: Any) -> Any:
        parser.steps_left -= 1
        if parser.steps_left < 0:
            raise too_complex("is nested too deeply")
        start = parser._curr.start
        found = step(parser, *args, **kwargs)
        if found is not None:
            found.meta[SPAN] = (start, parser._prev.end)
        return found

    return spanned


def _extending(step: Callable[..., Any]) -> Callable[..., Any]:
    """For a step that is given the start of a query, and parses the rest."""

    def extending(parser: Any, this: exp.Expr | None, *args: Any, **kwargs: Any) -> Any:
        span = None if this is None else this.meta.get(SPAN)
        found = step(parser, this, *args, **kwargs)
        if span and isinstance(found, exp.Query):
            found.meta[SPAN] = (span[0], parser._prev.end)
        return found

    return extending
