"""Finds the numbers that a database or a Parquet file stores as text, from the shapes of a column's cells."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from askproof.catalog.names import looks_like_key
from askproof.ingest.cells import CODE_NAME, NO_VALUE, kind_of
from askproof.ingest.loaded import name_words, quoted
from askproof.ingest.numbers import ParsedNumber, parse_number
from askproof.spec.plans import (
    Aggregate,
    AggregateRef,
    Apply,
    Column,
    Constant,
    Expr,
    Key,
    Leg,
    Output,
    QueryPlan,
    Rows,
)
from askproof.spec.schema import Remark, TextNumbers
from askproof.spec.values import Result, Value

_SAMPLE_ROWS = 200
_MOST_SHAPES = 2000
_LABEL_NAME = re.compile(
    r"\b(zipcode|fax|mobile|tel|telephone|extension|pin|ssn|iban|isbn|ean|upc|barcode)\b"
)
_PLAIN = re.compile(r" *\+?-?(?:[0-9]{1,18}(?:\.([0-9]{0,18}))?|\.([0-9]{1,18})) *")
_EXPONENT = re.compile(r" *\+?-?[0-9]{1,30}(?:\.[0-9]{0,30})?(?:[eE][-+]?[0-9]{1,2})? *")


def find_text_numbers(
    run: Callable[[QueryPlan], Result], column: Column, seen: Sequence[Value]
) -> TextNumbers | None:
    """None if the column is text in earnest. Most text shows that in its first rows, and needs no scan.

    `seen` are the column's first cells, in any order, if they have been read already.
    """
    words = name_words(column.name)
    if looks_like_key(column.name) or CODE_NAME.search(words) or _LABEL_NAME.search(words):
        return None
    if _starts_with_labels(seen):
        return None
    first = run(_groups(column, column, _SAMPLE_ROWS)).rows
    kinds = [kind_of(cell.strip()) for cell, *_ in first if cell]
    if kinds.count("label") > kinds.count("number"):
        return None
    shape: Expr = column
    for digit in "012345678":
        shape = Apply("replace", (shape, Constant(digit, "text"), Constant("9", "text")), type="text")
    groups = [row[1:] for row in run(_groups(column, shape, None)).rows if row[0]]
    groups = [group for group in groups if group[0].strip().lower() not in {*NO_VALUE, "", "nan"}]
    parsed = {cell: parse_number(cell.strip()) for low, high, _ in groups for cell in (low, high)}
    numbers = {cell: number for cell, number in parsed.items() if number}
    strays = [group for group in groups if group[0] not in numbers or group[1] not in numbers]
    if not numbers or len(groups) >= _MOST_SHAPES - 1 or any(one.is_padded for one in numbers.values()):
        return None
    if sum(group[2] for group in strays) * 4 > sum(group[2] for group in groups):
        return None
    if strays:
        return _unusable(column, "holds text among its numbers", strays[0][0])
    return _conversion(column, numbers)


def _starts_with_labels(seen: Sequence[Value]) -> bool:
    """Whether any sample of these cells must hold a label, and no number."""
    counts = Counter(seen)
    if len(seen) < _SAMPLE_ROWS or len(counts) > 2 * _SAMPLE_ROWS:
        return False
    kinds = {cell: kind_of(cell.strip()) if cell else "empty" for cell in counts}
    others = sum(count for cell, count in counts.items() if kinds[cell] != "label")
    return others < _SAMPLE_ROWS and "number" not in kinds.values()


def _groups(column: Column, key: Expr, first: int | None) -> QueryPlan:
    figures = (Aggregate("min", column), Aggregate("max", column), Aggregate("count", column))
    outputs = (
        Output("key", Key(0, "text")),
        Output("low", AggregateRef(0, 0, type="text")),
        Output("high", AggregateRef(0, 1, type="text")),
        Output("cells", AggregateRef(0, 2, type="integer")),
    )
    return QueryPlan(
        outputs, (Leg(Rows(column.source, first=first), (key,), (0,), figures),), limit=_MOST_SHAPES
    )


def _conversion(column: Column, numbers: dict[str, ParsedNumber]) -> TextNumbers:
    units = {number.unit: cell for cell, number in numbers.items() if number.unit}
    if len(units) > 1 or ("%" in units and not all(one.unit for one in numbers.values())):
        return _unusable(column, "mixes currencies or units", *units.values())
    marks = {".", ","}.intersection(*(number.digits for number in numbers.values()))
    doubtful = [cell for cell, number in numbers.items() if number.is_ambiguous and "," in cell]
    if not marks or (len(marks) > 1 and doubtful and not units.keys() & set("$£¥₹")):
        return _unusable(column, "does not show which is its decimal mark", *(doubtful or numbers))
    mark = "." if "." in marks else ","
    has_exponents = any(number.exponent for number in numbers.values())
    signs = {piece for cell in numbers for piece in re.findall(r"[^-+0-9.,(eE]+|(?<![0-9])[eE]", cell)}
    dropped = [*sorted(signs, key=lambda piece: (-len(piece), piece)), "," if mark == "." else "."]
    replacements = [*((piece, "") for piece in dropped), (",", "."), ("(", "-")]
    if any("−" in piece for piece in signs):
        return _unusable(column, "holds numbers in a form that cannot be read", *numbers)
    used, cells = [], list(numbers)
    for old, new in replacements:
        if any(old in cell for cell in cells):
            used.append((old, new))
            cells = [cell.replace(old, new) for cell in cells]
    pattern = _EXPONENT if has_exponents else _PLAIN
    if odd := [written for written, cell in zip(numbers, cells, strict=True) if not pattern.fullmatch(cell)]:
        return _unusable(column, "holds numbers in a form that cannot be read", *odd)
    return TextNumbers(tuple(used), None if has_exponents else _scale(cells), is_percent="%" in units)


def _scale(cells: Sequence[str]) -> int:
    return max(len(cell.strip().partition(".")[2]) for cell in cells)


def _unusable(column: Column, cause: str, *cells: str) -> TextNumbers:
    text = f"{column.source}.{column.name} is stored as text and {cause}, so it cannot be used as a number."
    found = f"Found {' and '.join(map(quoted, cells[:2]))}." if cells else ""
    return TextNumbers(problem=Remark(f"{text} Correct those cells.", found))
