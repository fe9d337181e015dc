"""The fast path: types guessed from the first rows, and proved on every cell while the file loads.

DuckDB's casts round extra decimals and accept leading zeros, so a cell passes only if the value
that it was cast to is written the same way.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,11})(?:\.([0-9]{1,6}))?")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_TIMESTAMP = re.compile(_DATE.pattern + r"([T ])[0-9]{2}:[0-9]{2}:[0-9]{2}")
_DISPROVED = re.compile(r"askproof: column ([0-9]+) is not plain")


@dataclass(frozen=True)
class TypeGuess:
    """A column's likely type. `proof` is SQL that checks one cell: {cell} is its text and {value} its cast.

    `mark` is the decimal mark that the column uses.
    """

    type: str
    proof: str
    mark: str | None = None

    @property
    def is_number(self) -> bool:
        return self.type not in ("DATE", "TIMESTAMP")


def proved_sql(value: str, guesses: Mapping[int, TypeGuess]) -> str:
    """`value`, or an error unless each guessed column's text tN stands for its cast cN."""
    proofs = {
        n: f"({guess.proof.format(cell=f't{n}', value=f'c{n}')} OR t{n} IS NULL)"
        for n, guess in guesses.items()
    }
    failed = " ".join(f"WHEN {proof} IS NOT TRUE THEN {n}" for n, proof in proofs.items())
    error = f"error('askproof: column ' || CASE {failed} END || ' is not plain')"
    return f"CASE WHEN {' AND '.join(proofs.values())} THEN {value} ELSE {error} END"


def disproved_column(error: Exception) -> int | None:
    found = _DISPROVED.search(str(error))
    return int(found[1]) if found else None


def guess_type(cells: Sequence[str], point_is_usual: bool) -> TypeGuess | None:
    cells = [cell for cell in cells if cell]
    if not cells:
        return None
    if all(map(_INTEGER.fullmatch, cells)):
        return TypeGuess("BIGINT", "{value}::VARCHAR = {cell}")
    if all(map(_DECIMAL.fullmatch, cells)):
        return _guess_decimal(cells, point_is_usual)
    if all(map(_DATE.fullmatch, cells)):
        return TypeGuess("DATE", "strlen({cell}) = 10 AND {value} BETWEEN '1000-01-01' AND '9999-12-31'")
    if all(map(_TIMESTAMP.fullmatch, cells)):
        return TypeGuess("TIMESTAMP", "{cell} LIKE '____-__-_____:__:__' AND {value} IS NOT NULL")
    return None


def _guess_decimal(cells: Sequence[str], point_is_usual: bool) -> TypeGuess | None:
    fractions = {cell.partition(".")[2] for cell in cells} - {""}
    if fractions == {"0"}:
        return TypeGuess("BIGINT", "{value}::VARCHAR || '.0' IN ({cell}, {cell} || '.0')", ".")
    scales = set(map(len, fractions))
    if scales == {3} and not point_is_usual:
        return None
    proof = "starts_with({value}::VARCHAR, {cell})"
    return TypeGuess(f"DECIMAL(18,{max(scales)})", proof, None if scales == {3} else ".")
