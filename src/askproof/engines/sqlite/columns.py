"""Infers a SQLite column's type from its cells. Its declared type is only a hint: any cell may be of any type."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, time

from askproof.catalog.names import looks_like_key
from askproof.engines.sqlite.extents import Extent
from askproof.ingest.dates import date_parser
from askproof.ingest.quote import identifier
from askproof.spec.schema import ColumnInfo, Remark
from askproof.spec.values import NUMERIC, Row, Type
from askproof.text.words import words

# Decimals are held as the nearest float, which is safe while their digits number no more than this.
MAX_DECIMAL_UNITS = 1e14
BLANKS = ("", "null", "none", "na", "n/a", "#n/a", "nan", "-")

_NUMBER = re.compile(r"[-+]?(0|[1-9]\d{0,17})(\.\d+)?([eE][-+]?\d+)?")
_DATE_LIKE = re.compile(r"\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}.*|.*\b[A-Za-z]{3,9}\b.*\d{2}.*")
_ISO = re.compile(r"\d{4}-\d\d-\d\d([T ][\d:.]+(Z|[-+][\d:]+)?)?")
_LABELS = frozenset(
    {"zip", "zipcode", "postal", "postcode", "phone", "fax", "mobile", "extension", "version"}
)
_SAMPLE = 100
_PLAIN_BY_LENGTH: dict[int, Type] = {10: "date", 19: "timestamp"}


@dataclass(frozen=True, slots=True)
class SqliteColumn:
    """`cast`, `blanks` and `parse` say how a cell becomes a value of the logical type."""

    info: ColumnInfo
    scale: int = 0
    bound: float = 0
    cast: str | None = None
    blanks: bool = False
    parse: Callable[[str], datetime] | None = None
    is_iso: bool = False
    # Known where each cell is a number of the logical type, or null.
    extent: Extent | None = None


class ColumnProfiler:
    def __init__(
        self,
        fetch: Callable[[str], list[Row]],
        source: str,
        name: str,
        declared: str,
        extent: Callable[[], Extent | None],
        *,
        is_table: bool,
    ) -> None:
        self._extent = extent
        self._is_table = is_table
        self._fetch = fetch
        self._name = name
        self._label = f"{source}.{name}"
        self._cell = identifier(name)
        self._table = identifier(source)
        self._declared = declared.upper()
        self._is_blank = f"lower(trim({self._cell})) IN {BLANKS}"

    def _ask(self, columns: str, condition: str = "1") -> Row:
        return self._fetch(f"SELECT {columns} FROM {self._table} WHERE {condition}")[0]

    def _texts(self, limit: int = -1) -> list[str]:
        condition = f"typeof({self._cell}) = 'text' AND NOT {self._is_blank}"
        cells = f"SELECT {self._cell} AS cell FROM {self._table} WHERE {condition} LIMIT {limit}"
        return [row[0].strip() for row in self._fetch(f"SELECT DISTINCT cell FROM ({cells})")]

    @property
    def _affinity_is_real(self) -> bool:
        """SQLite then turns every stored number into a float. A view or a virtual table promises nothing."""
        declared = self._declared
        return (
            self._is_table
            and bool(re.search("REAL|FLOA|DOUB", declared))
            and not re.search("INT|CHAR|CLOB|TEXT|BLOB", declared)
        )

    def _plain_dates(self) -> SqliteColumn | None:
        """Dates or times as SQLite writes them, proven in one scan. Days repeat, so each is checked once."""
        first = f"SELECT {self._cell} AS cell FROM {self._table} WHERE {self._cell} IS NOT NULL LIMIT 1"
        lengths = self._fetch(f"SELECT length(cell) FROM ({first}) WHERE typeof(cell) = 'text'")
        if not lengths or (kind := _PLAIN_BY_LENGTH.get(lengths[0][0])) is None:
            return None
        cells = f"{self._cell} COLLATE BINARY AS cell FROM {self._table}"
        cells = f"SELECT DISTINCT {cells} LIMIT -1" if kind == "date" else f"SELECT {cells}"
        found = self._fetch(f"SELECT 1 FROM ({cells}) WHERE {_is_not_plain('cell', kind)} LIMIT 1")
        return None if found else SqliteColumn(ColumnInfo(kind))

    def run(self) -> SqliteColumn:
        declared, cell = self._declared, self._cell
        declared_text = "INT" not in declared and any(hint in declared for hint in ("CHAR", "CLOB", "TEXT"))
        # Most text shows itself in its first cells, and needs no scan.
        if declared_text and not any(map(_is_number_or_date, self._texts(_SAMPLE))):
            return SqliteColumn(ColumnInfo("text"))
        if dates := self._plain_dates():
            return dates
        extent = self._extent()
        if extent and extent.high is not None and (self._affinity_is_real or not extent.has_floats):
            numbers = self._numbers(False, False, False, not extent.has_floats, (extent.low, extent.high))
            return replace(numbers, extent=extent)
        integers, reals, texts, blobs = self._ask(
            ", ".join(f"total(typeof({cell}) = '{kind}')" for kind in ("integer", "real", "text", "blob"))
        )
        if blobs:
            return SqliteColumn(ColumnInfo("binary"), cast="BLOB")
        if not (integers or reals or texts):
            return SqliteColumn(ColumnInfo(_declared_type(declared)))
        if not texts:
            return self._numbers(
                from_text=False, blanks=False, mixed=bool(integers and reals), whole=not reals
            )
        blanks = self._ask("count(*)", f"typeof({cell}) = 'text' AND {self._is_blank}")[0]
        as_text = SqliteColumn(ColumnInfo("text"), cast=None if declared_text else "TEXT")
        if blanks == texts:
            numbers = integers or reals
            return self._numbers(False, True, bool(integers and reals), not reals) if numbers else as_text
        if not (integers or reals) and (dates := self._dates(bool(blanks))):
            return dates
        return self._written_numbers(integers + reals, bool(reals), bool(blanks), texts - blanks) or as_text

    def _blank_notes(self, blanks: bool) -> tuple[Remark, ...]:
        return (Remark(f"Cells of {self._label} that are empty or say N/A count as missing."),) * blanks

    def _written_numbers(self, numbers: int, reals: bool, blanks: bool, texts: int) -> SqliteColumn | None:
        if looks_like_key(self._name) or _LABELS & set(words(self._name)):
            return None
        if not numbers and not any(map(_NUMBER.fullmatch, self._texts(_SAMPLE))):
            return None
        written = self._texts()
        strays = [text for text in written if not _NUMBER.fullmatch(text)]
        if not strays:
            whole = not reals and all(text.lstrip("+-").isdigit() for text in written)
            return self._numbers(True, blanks, True, whole)
        if numbers > texts and _declared_type(self._declared) in NUMERIC:
            problem = Remark(
                f"{self._label} holds text among its numbers. Correct those cells, or make them NULL.",
                f"One is '{strays[0][:40]}'.",
                of_numbers=True,
            )
            return SqliteColumn(ColumnInfo("text", problem=problem), cast="TEXT")
        return None

    def _numbers(
        self, from_text: bool, blanks: bool, mixed: bool, whole: bool, ends: Row | None = None
    ) -> SqliteColumn:
        usable = f"NOT {self._is_blank}" if blanks else "1"
        value = f"CAST({self._cell} AS {'INTEGER' if whole else 'REAL'})"
        low, high = ends or self._ask(f"min({value}), max({value})", usable)
        bound, notes = float(max(abs(low), abs(high))), self._blank_notes(blanks)
        if whole:
            kind: Type = "boolean" if "BOOL" in self._declared and {low, high} <= {0, 1} else "integer"
            return SqliteColumn(ColumnInfo(kind, notes), 0, bound, "INTEGER" if from_text else None, blanks)
        cast = "REAL" if from_text or mixed else None
        if from_text or _declared_type(self._declared) == "decimal":
            for scale in range(10):
                if bound * 10**scale >= MAX_DECIMAL_UNITS:
                    break
                # SQLite may parse a decimal one bit off its nearest float.
                error = f"abs({value} - round({value} * 1e{scale}) / 1e{scale}) > abs({value}) * 2.3e-16"
                if not self._fetch(f"SELECT 1 FROM {self._table} WHERE {usable} AND {error} LIMIT 1"):
                    return SqliteColumn(
                        ColumnInfo("decimal", notes), scale, bound, cast if from_text else None, blanks
                    )
        return SqliteColumn(ColumnInfo("float", notes), cast=cast, blanks=blanks)

    def _dates(self, blanks: bool) -> SqliteColumn | None:
        cell, notes = self._cell, self._blank_notes(blanks)
        if not all(map(_DATE_LIKE.fullmatch, self._texts(_SAMPLE))):
            return None
        usable = f"{cell} IS NOT NULL" + f" AND NOT {self._is_blank}" * blanks
        for kind in _PLAIN_BY_LENGTH.values():
            odd = _is_not_plain(cell, kind)
            if not self._fetch(f"SELECT 1 FROM {self._table} WHERE {usable} AND ({odd}) LIMIT 1"):
                return SqliteColumn(ColumnInfo(kind, notes), blanks=blanks)
        written = self._texts()
        parse = date_parser(written, None, self._name)
        if parse is None:
            return None
        if isinstance(parse, Remark):
            text = f"The dates in {self._label} can be read in more than one way. Store them as YYYY-MM-DD."
            return SqliteColumn(ColumnInfo("text", problem=Remark(text, parse.cells, True)), cast="TEXT")
        moments = [parse(text) for text in written]
        found: Type = "timestamp" if any(one.time() != time() for one in moments) else "date"
        if any(one.tzinfo for one in moments):
            found = "timestamptz"
        return SqliteColumn(
            ColumnInfo(found, notes), blanks=blanks, parse=parse, is_iso=all(map(_ISO.fullmatch, written))
        )


def _is_not_plain(cell: str, kind: Type) -> str:
    """Holds for a number or a blob too, since neither equals the text that is made of it."""
    function = "date" if kind == "date" else "datetime"
    return f"{cell} IS NOT {function}({cell}, '+0 days') OR {cell} < '0001-'"


def _is_number_or_date(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text) or (len(text) < 50 and _DATE_LIKE.fullmatch(text)))


def _declared_type(declared: str) -> Type:
    hints: tuple[tuple[Type, str], ...] = (
        ("integer", "INT"),
        ("boolean", "BOOL"),
        ("timestamp", "DATETIME|TIMESTAMP"),
        ("date", "DATE"),
        ("decimal", "DEC|NUM|MONEY|CURRENCY"),
        ("float", "REAL|FLOA|DOUB"),
        ("binary", "BLOB"),
    )
    return next((kind for kind, hint in hints if re.search(hint, declared)), "text")
