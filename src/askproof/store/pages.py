"""The pages of a stored result: JSON for Python rows, and Arrow streams for rows that are held as Arrow."""

import json
import zlib
from collections.abc import Iterator, Sequence

from askproof.spec.values import ArrowRows, Result, Row, Type, from_json, to_json

JSON, ARROW = "json/1", "arrow/1"
ROWS_PER_PAGE = {JSON: 2_000, ARROW: 32_768}


def format_of(result: Result) -> str:
    return ARROW if isinstance(result.rows, ArrowRows) else JSON


def write_pages(result: Result) -> Iterator[bytes]:
    rows, size = result.rows, ROWS_PER_PAGE[format_of(result)]
    if isinstance(rows, ArrowRows):
        yield from _arrow_pages(rows, size)
    else:
        for start in range(0, len(rows), size):
            yield zlib.compress(json.dumps(to_json(rows[start : start + size])).encode(), 1)


def _arrow_pages(rows: ArrowRows, size: int) -> Iterator[bytes]:
    import pyarrow as pa

    compression: str | None = "zstd"
    for start in range(0, len(rows), size):
        page, sink = rows.table.slice(start, size).combine_chunks(), pa.BufferOutputStream()
        with pa.ipc.new_stream(
            sink, page.schema, options=pa.ipc.IpcWriteOptions(compression=compression)
        ) as stream:
            stream.write_table(page)
        written = sink.getvalue().to_pybytes()
        if start == 0 and len(written) > page.nbytes * 2 / 3:
            compression = None  # As with computed floats, it costs more than writing what it saves.
        yield written


def read_pages(
    pages: Sequence[bytes], form: str, types: Sequence[Type], start: int, count: int
) -> Sequence[Row]:
    """`count` rows, from row `start` of the first page."""
    if form == ARROW and pages:
        import pyarrow as pa

        return ArrowRows(
            pa.concat_tables(pa.ipc.open_stream(one).read_all() for one in pages).slice(start, count)
        )
    rows = [tuple(map(from_json, row, types)) for one in pages for row in json.loads(zlib.decompress(one))]
    return rows[start : start + count]
