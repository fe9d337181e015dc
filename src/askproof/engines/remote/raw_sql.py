"""Raw SQL on a server, in the request's read-only transaction."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TypeVar

from askproof.engines.remote.dialect import DECODERS
from askproof.engines.remote.engine import Cursor, RemoteEngine
from askproof.engines.sql.raw_sql import Limits, RawSql, invalid_sql, take
from askproof.spec.values import Result, Type, Value

T = TypeVar("T")


class RemoteRawSql(RawSql):
    scope = (
        "The server runs this SQL its own way: the order of rows without a total ORDER BY, the order of text, "
        "and the last digits of floating-point aggregates may differ from run to run and between engines."
    )

    def __init__(self, engine: RemoteEngine) -> None:
        self._engine = engine

    @abstractmethod
    def _describe(self, cursor: Cursor, sql: str) -> list[tuple[str, Type | None]]:
        """Each column's name and type, with nothing read. A type that we lack is None, and is read as text."""

    @abstractmethod
    def _fault(self, error: Exception) -> str | None:
        """What the server says is wrong with the SQL; None if the error has another cause."""

    def check(self, sql: str, deadline: float) -> int | None:
        columns = self._reading(lambda cursor: self._describe(cursor, sql), deadline)
        sortable = all(kind not in (None, "nested") for _, kind in columns)
        return len(columns) if sortable else None

    def run(self, sql: str, limits: Limits) -> Result:
        def read(cursor: Cursor) -> Result:
            columns = self._describe(cursor, sql)
            types: tuple[Type, ...] = tuple(kind or "text" for _, kind in columns)
            rows = (tuple(map(self._plain, row, types)) for row in cursor.execute(sql).rows)
            return Result(tuple(name for name, _ in columns), types, take(rows, limits))

        return self._reading(read, limits.deadline)

    def _reading(self, use: Callable[[Cursor], T], deadline: float) -> T:
        def guarded(cursor: Cursor) -> T:
            try:
                return use(cursor)
            except Exception as error:
                if (fault := self._fault(error)) is None:
                    raise
                raise invalid_sql(self._engine.title, self._engine.reason(fault)) from None

        return self._engine.borrow(guarded, deadline)

    def _plain(self, value: Value, kind: Type) -> Value:
        if value is None:
            return None
        if kind == "text":
            return str(value)
        if kind == "float":
            return float(value)
        return DECODERS[kind](value) if kind in DECODERS else value
