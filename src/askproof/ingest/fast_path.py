"""The fast path: types guessed from the first rows, and proved on every cell while the file loads.

DuckDB's casts round extra decimals and accept leading zeros, so a cell passes only if the value
that it was cast to is written the same way.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from askproof.ingest.cells import STORED_NUMBER

_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,11})(?:\.([0-9]{1,6}))?")
_COMMA_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,11}|[1-9][0-9]{0,2}(?:\.[0-9]{3}){1,3})(?:,[0-9]{1,6})?")
_DAY_MONTH_YEAR = re.compile(r"[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{4}")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_TIMESTAMP = re.compile(_DATE.pattern + r"([T ])[0-9]{2}:[0-9]{2}:[0-9]{2}")
_MANY_STORED = 400
_DISPROVED = re.compile(r"askproof: column ([0-9]+) is not plain")


@dataclass(frozen=True)
class TypeGuess:
    """A column's likely type. `proof` is SQL that checks one cell: {cell} is its text and {value} its cast.

    `mark` is the decimal mark that the column uses, `order` the order of its day and month, and `text` SQL
    that prepares {cell} for the cast. The proof knows its result as {prepared}.
    """

    type: str
    proof: str
    mark: str | None = None
    text: str = "{cell}"
    order: str | None = None

    @property
    def is_number(self) -> bool:
        return self.type not in ("DATE", "TIMESTAMP")


def proved_sql(value: str, guesses: Mapping[int, TypeGuess]) -> str:
    """`value`, or an error unless each guessed column's text tN, prepared as pN, stands for its cast cN."""
    proofs = {
        n: f"({guess.proof.format(cell=f't{n}', prepared=f'p{n}', value=f'c{n}')} OR t{n} IS NULL)"
        for n, guess in guesses.items()
    }
    failed = " ".join(f"WHEN {proof} IS NOT TRUE THEN {n}" for n, proof in proofs.items())
    error = f"error('askproof: column ' || CASE {failed} END || ' is not plain')"
    return f"CASE WHEN {' AND '.join(proofs.values())} THEN {value} ELSE {error} END"


def disproved_column(error: Exception) -> int | None:
    found = _DISPROVED.search(str(error))
    return int(found[1]) if found else None


def guess_type(cells: Sequence[str], point_is_usual: bool, date_order: str | None) -> TypeGuess | None:
    cells = [cell for cell in cells if cell]
    if not cells:
        return None
    if all(cell[0] == STORED_NUMBER for cell in cells):
        return _guess_stored([cell[1:] for cell in cells])
    if all(map(_INTEGER.fullmatch, cells)):
        return TypeGuess("BIGINT", "{value}::VARCHAR = {cell}")
    if all(map(_DECIMAL.fullmatch, cells)):
        return _guess_decimal(cells, point_is_usual)
    if all(map(_DATE.fullmatch, cells)):
        return TypeGuess("DATE", "strlen({cell}) = 10 AND {value} BETWEEN '1000-01-01' AND '9999-12-31'")
    if all(map(_TIMESTAMP.fullmatch, cells)):
        return TypeGuess("TIMESTAMP", "{cell} LIKE '____-__-_____:__:__' AND {value} IS NOT NULL")
    if all(map(_COMMA_DECIMAL.fullmatch, cells)):
        return _guess_comma_decimal(cells)
    if all(map(_DAY_MONTH_YEAR.fullmatch, cells)):
        return _guess_date(cells, date_order)
    return None


def _guess_stored(numbers: Sequence[str]) -> TypeGuess | None:
    """Stored numbers show no decimal mark. A few of them are not worth a guess, which may cost a second load."""
    if len(numbers) < _MANY_STORED or not all(map(_DECIMAL.fullmatch, numbers)):
        return None
    fractions = {one.partition(".")[2] for one in numbers} - {""}
    scale = max(map(len, fractions), default=0)
    if fractions == {"0"}:
        return None
    proof = "starts_with({value}::VARCHAR, {prepared})" if scale else "{value}::VARCHAR = {prepared}"
    text = f"CASE WHEN starts_with({{cell}}, '{STORED_NUMBER}') THEN {{cell}}[2:] END"
    return TypeGuess(f"DECIMAL(18,{scale})" if scale else "BIGINT", proof, text=text)


def _guess_comma_decimal(cells: Sequence[str]) -> TypeGuess | None:
    scales = {len(cell.partition(",")[2]) for cell in cells} - {0}
    if not scales - {3}:
        return None
    type_ = f"DECIMAL(18,{max(scales)})"
    if not any("." in cell for cell in cells):
        # A cell that passes has one mark at most, so one that was changed had no point.
        proof = "starts_with({value}::VARCHAR, {prepared}) AND ({prepared} <> {cell} OR NOT contains({cell}, '.'))"
        return TypeGuess(type_, proof, ",", "replace({cell}, ',', '.')")
    pattern = _COMMA_DECIMAL.pattern.replace("{1,6}", f"{{1,{max(scales)}}}")
    proof = "regexp_full_match({cell}, '" + pattern.replace("{", "{{").replace("}", "}}") + "')"
    return TypeGuess(type_, proof, ",", "replace(replace({cell}, '.', ''), ',', '.')")


def _guess_date(cells: Sequence[str], date_order: str | None) -> TypeGuess | None:
    mark = "." if "." in cells[0] else "/"
    first, second = (max(int(re.split("[./]", cell)[at]) for cell in cells) for at in (0, 1))
    order = date_order or ("dmy" if mark == "." or first > 12 else "mdy" if second > 12 else None)
    if order not in ("dmy", "mdy") or not all(cell.count(mark) == 2 for cell in cells):
        return None
    spelling = mark.join(f"%{part}" for part in order.replace("y", "Y"))
    proof = "{value} >= '1000-01-01'"
    return TypeGuess("DATE", proof, text=f"try_strptime({{cell}}, '{spelling}')", order=order)


def _guess_decimal(cells: Sequence[str], point_is_usual: bool) -> TypeGuess | None:
    fractions = {cell.partition(".")[2] for cell in cells} - {""}
    if fractions == {"0"}:
        return TypeGuess("BIGINT", "{value}::VARCHAR || '.0' IN ({cell}, {cell} || '.0')", ".")
    scales = set(map(len, fractions))
    if scales == {3} and not point_is_usual:
        return None
    proof = "starts_with({value}::VARCHAR, {cell})"
    if len(scales) == 1 and all("." in cell for cell in cells):
        proof = f"{{value}}::VARCHAR = {{cell}} OR {proof}"  # The first test is the quicker.
    return TypeGuess(f"DECIMAL(18,{max(scales)})", proof, None if scales == {3} else ".")
