"""Reads CSV, TSV and other delimited text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from askproof.ingest.cells import kind_of, tidy
from askproof.ingest.encoding import UTF8, find_encoding
from askproof.ingest.layout import HEAD_ROWS, find_layout
from askproof.ingest.loaded import setting
from askproof.ingest.part import CsvFile, Part, Row
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError

LONGEST_ROW = 2_000_000
_DELIMITERS = "\t;|,"
# Stands in as the delimiter of a file with one column, whose commas are then part of its cells.
_NO_DELIMITER = "\x1f"


def read_delimited(path: Path, options: ReadOptions) -> Part:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_ROW))
    encoding, notes = find_encoding(path, options.encoding)
    head_rows = HEAD_ROWS + (options.header_row or 0)
    with path.open(encoding=encoding, newline="") as file:
        lines = list(islice(file, head_rows))
    declared = re.fullmatch(r'"?sep=(.)"?[\r\n]*', lines[0], re.IGNORECASE) if lines else None
    delimiter = _given(path, options.delimiter) or (declared[1] if declared else _find_delimiter(lines))
    rows = partial(_rows, path, encoding, delimiter)
    first = 1 if declared else 0
    head = list(islice(rows(strict=False), first, head_rows))
    layout = find_layout(path.name, head, options.header_row)
    start = first + layout.start
    part = Part(
        path.name,
        layout.names,
        lambda: islice(rows(strict=True), start, None),
        lambda line, _: f"{path.name}, line {line}",
        notes + layout.notes,
        usual_mark="." if _is_comma_style(lines, delimiter) else None,
    )
    # DuckDB and Python agree on where the data starts when each row before it is one line.
    if encoding == UTF8 and layout.start < len(head) and head[layout.start][0] == start + 1:
        width = len(head[layout.start][1])
        spaced_quotes = any(f'{delimiter}  "' in line for line in lines)
        if (
            width >= len(layout.names)
            and not spaced_quotes
            and len({line[-2:] == "\r\n" for line in lines[:-1]}) < 2
        ):
            part.direct = CsvFile(path, delimiter, start, width)
    return part


def _is_comma_style(lines: list[str], delimiter: str) -> bool:
    """Whether commas delimit the file. A CSV writer would have quoted commas inside a single column."""
    if delimiter == _NO_DELIMITER:
        return not any("," in line and '"' not in line for line in lines)
    return delimiter == ","


def _given(path: Path, delimiter: str | None) -> str | None:
    delimiter = "\t" if delimiter in ("tab", "\\t") else delimiter
    if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n'):
        raise SourceError(f"The `delimiter` for {path.name} must be one character, such as ';', or `tab`.")
    return delimiter


def _find_delimiter(lines: list[str]) -> str:
    """The delimiter that splits the most lines into equally many cells. Commas lose a tie: `a;1,5`."""
    fits = {delimiter: _fit(lines, delimiter) for delimiter in _DELIMITERS}
    best = max(fits, key=lambda delimiter: fits[delimiter])
    return best if fits[best] else _NO_DELIMITER


def _fit(lines: list[str], delimiter: str) -> int:
    try:
        rows = [
            row
            for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
            if any(map(tidy, row))
        ]
    except csv.Error:
        return 0
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0
    if len(rows[0]) == 1:
        # Either a title stands over a table, or this is one column with commas in some of its cells.
        at = next(at for at, row in enumerate(rows) if len(row) > 1)
        if all(kind_of(tidy(delimiter.join(row))) != "label" for row in rows[at:]):
            return 0
        if widths.total() * 2 <= len(rows) - at or len(rows) - at == 1:
            return 0
    return max(widths.values())


def _rows(path: Path, encoding: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
    with path.open(encoding=encoding, newline="") as file:
        reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict)
        line = 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            cause = (
                f"a cell is longer than {LONGEST_ROW:,} characters, or its quote is never closed"
                if "limit" in str(error)
                else 'a cell opens with a quote (") that is not closed at its end'
            )
            raise SourceError(
                f'{path.name}, line {line}: {cause}. Close the quote, and write a quote inside a cell as "". '
                f"If the separator was mistaken, {setting('delimiter')}."
            ) from None
