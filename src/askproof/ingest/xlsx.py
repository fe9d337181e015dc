"""What calamine does not tell of an xlsx sheet: its extent, formats, hidden rows, formulas and tables.

A sheet's XML is searched in pieces with patterns, which takes a fraction of the time of parsing it.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from askproof.ingest.grid import Area
from askproof.ingest.numbers import currency_of, is_currency

_PIECE = 1 << 22
_NEARBY = 1 << 14
_COLUMN = re.compile(rb' r="([A-Z]{1,3})')
_CELL = rb'<(?:\w+:)?c\b(?=[^>]* r="([A-Z]{1,3})([0-9]+)")'
_FILLED = re.compile(_CELL + rb"[^>]*(?<!/)>(?!</)")
_ROW = re.compile(rb'row\b[^>]*? r="([0-9]+)"')
_HIDDEN = re.compile(rb'<(?:\w+:)?row\b(?=[^>]* hidden="(?:1|true)")[^>]* r="([0-9]+)"')
_FORMULA = re.compile(
    _CELL + rb"([^>]*)>\s*<(?:\w+:)?f\b[^>]*?(?:/>|>([^<]*)</[^>]*>)\s*(?:<(?:\w+:)?v>([^<]*))?"
)
_COLUMN_TOTAL = re.compile(
    rb"(?i)=?(?:SUM\(|AVERAGE\(|SUBTOTAL\([0-9]+,)\$?([A-Z]+)\$?[0-9]+:\$?\1\$?[0-9]+\)"
)
# These formats show the currency of whichever computer opens the workbook.
_LOCAL_CURRENCY = frozenset({"5", "6", "7", "8", "42", "44"})


@dataclass
class SheetDetails:
    """Rows count from 1, and columns from 0. `totals` are rows of sums that were never calculated.

    `span` is an upper bound on the cells that the sheet spans, and `filled` about how many of them are filled.
    """

    span: int = 0
    filled: int = 0
    hidden: set[int] = field(default_factory=set)
    uncalculated: list[tuple[int, int]] = field(default_factory=list)
    totals: set[int] = field(default_factory=set)
    currencies: dict[tuple[int, str], list[int]] = field(default_factory=lambda: defaultdict(list))
    named: dict[str, Area] = field(default_factory=dict)


def position_of(letters: str | bytes) -> int:
    position = 0
    for letter in letters.encode() if isinstance(letters, str) else letters:
        position = position * 26 + letter - ord("A") + 1
    return position - 1


def _last_column(piece: bytes, known: bytes) -> bytes:
    """Looks only for cells beyond the last column known, since listing every cell's is much slower."""
    at = 0
    while True:
        later = [
            b"%b[^\\0-%c][A-Z]{%d}" % (known[:n], known[n], len(known) - n - 1) for n in range(len(known))
        ]
        beyond = b' r="(?:%b|[A-Z]{%d})' % (b"|".join(later), len(known) + 1)
        if not (found := re.compile(beyond).search(piece, at)):
            return known
        at = found.end() + _NEARBY
        known = max(known, *_COLUMN.findall(piece, found.start(), at + 16), key=lambda one: (len(one), one))


class XlsxPackage:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._names = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        book = next(iter(self._related("", "officeDocument").values()), "xl/workbook.xml")
        self._book, self._book_path = self._xml(book), book
        paths = self._related(book, "worksheet")
        self._sheets = {
            sheet.get("name"): paths.get(next((v for k, v in sheet.items() if k.endswith("}id")), ""), "")
            for sheet in self._book.iterfind(".//{*}sheet")
        }

    def _xml(self, path: str) -> Element:
        name = self._names.get(path.lower())
        return (
            fromstring(self._archive.read(name)) if name and name.endswith((".xml", ".rels")) else Element("")
        )

    def _related(self, path: str, kind: str) -> dict[str, str]:
        folder, name = posixpath.split(path)
        return {
            one.get("Id", ""): posixpath.normpath(posixpath.join("/", folder, one.get("Target", "")))[1:]
            for one in self._xml(posixpath.join(folder, "_rels", f"{name}.rels"))
            if one.get("Type", "").endswith(f"/{kind}")
        }

    def _pieces(self, sheet: str) -> Iterator[bytes]:
        """A sheet's XML, cut between rows."""
        name = self._names.get(self._sheets.get(sheet, "").lower())
        if name is None:
            return
        with self._archive.open(name) as file:
            rest = b""
            while piece := file.read(_PIECE):
                whole, end, rest = (rest + piece).rpartition(b"row>")
                yield whole + end
                rest = rest[-_PIECE:]
            yield rest

    def filled_area(self, sheet: str) -> Area:
        rows, columns = set(), set()
        for piece in self._pieces(sheet):
            for column, row in _FILLED.findall(piece):
                rows.add(int(row))
                columns.add(column)
        positions = [position_of(column) for column in columns] or [0]
        return Area(min(rows, default=1), min(positions), max(rows, default=1), max(positions))

    def details(self, sheet: str) -> SheetDetails:
        found = SheetDetails(named=self._tables(sheet))
        styles = self._currencies
        styled = re.compile(_CELL + rb'[^>]* s="(' + b"|".join(styles) + rb')"[^>]*><(?:\w+:)?[vf]\b')
        formulas, last_row, last_column = [], 0, b"A"
        for piece in self._pieces(sheet):
            last_row = max(last_row, *map(int, _ROW.findall(piece)), 0)
            last_column = _last_column(piece, last_column)
            found.filled += piece.count(b"c>")
            if b' hidden="' in piece:
                found.hidden.update(map(int, _HIDDEN.findall(piece)))
            if b"f>" in piece or b"<f " in piece:
                formulas += _FORMULA.findall(piece)
            for column, row, style in styled.findall(piece) if styles else ():
                found.currencies[position_of(column), styles[style]].append(int(row))
        found.span = last_row * (position_of(last_column) + 1)
        # XlsxWriter stores 0 for each formula, and asks the spreadsheet to calculate them all.
        asks = self._book.find("{*}calcPr[@fullCalcOnLoad]") is not None
        placeholders = asks and all(value in (b"0", b"") for *_, value in formulas)
        for column, row, attributes, formula, value in formulas:
            if placeholders or not (value or b't="str"' in attributes):
                total = _COLUMN_TOTAL.fullmatch(formula)
                if total and total[1].upper() == column:
                    found.totals.add(int(row))
                found.uncalculated.append((int(row), position_of(column)))
        return found

    @cached_property
    def _currencies(self) -> dict[bytes, str]:
        """The currency of each cell style that names one, by its number."""
        styles = self._xml(next(iter(self._related(self._book_path, "styles").values()), ""))
        codes = {one.get("numFmtId"): one.get("formatCode", "") for one in styles.iterfind("{*}numFmts/*")}
        formats = (one.get("numFmtId") for one in styles.iterfind("{*}cellXfs/*"))
        found = {
            str(number).encode(): _currency(codes.get(id_, ""))
            or ("the local currency" if id_ in _LOCAL_CURRENCY else "")
            for number, id_ in enumerate(formats)
        }
        return {number: currency for number, currency in found.items() if currency}

    def _tables(self, sheet: str) -> dict[str, Area]:
        tables = {}
        for path in self._related(self._sheets.get(sheet, ""), "table").values():
            table = self._xml(path)
            corners = re.fullmatch(r"([A-Z]+)([0-9]+):([A-Z]+)([0-9]+)", table.get("ref", ""))
            if not corners or table.get("headerRowCount") == "0":
                return {}
            left, top, right, bottom = corners.groups()
            area = Area(int(top), position_of(left), int(bottom), position_of(right))
            tables[table.get("displayName", "")] = area
        return dict(sorted(tables.items(), key=lambda item: (item[1].top, item[1].left)))


def _currency(code: str) -> str:
    """The currency that a number format shows, as in `[$€-407]`, `"CHF" 0.00` or `$#,##0`."""
    section = code.partition(";")[0]
    if bracketed := re.search(r"\[\$([^]-]+)", section):
        return currency_of(bracketed[1].strip())
    # `_x` and `*x` only make room for x.
    bare = re.sub(r'\[[^]]*\]|[_*].|["\\]', "", section)
    return next((currency_of(word) for word in re.split(r"[-+#0?,.()\s]+", bare) if is_currency(word)), "")
