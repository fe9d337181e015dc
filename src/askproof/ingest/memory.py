"""Loads and hashes DataFrames, Arrow tables and Python rows."""

import hashlib
import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.compute as pc

from askproof.ingest.cells import MEASURE_NAME, tidy
from askproof.ingest.decimals import exact_type, too_wide
from askproof.ingest.layout import unique_names
from askproof.ingest.loaded import LoadReport, quoted
from askproof.ingest.quote import private_name
from askproof.ingest.typed import publish_typed
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark

_ACCEPTED = "a pandas or polars DataFrame, an Arrow table, a list of dicts or a dict of lists"
_DIGEST_ROWS = 1 << 17


def load(connection: duckdb.DuckDBPyConnection, table: str, data: object) -> LoadReport:
    arrow, mixed = _to_arrow(data)
    view, names = private_name(), arrow.column_names
    try:
        connection.register(view, arrow.rename_columns([f"c{n}" for n in range(len(names))]))
        loaded = publish_typed(connection, "TABLE", table, view, names, ReadOptions.model_construct())
    except duckdb.Error as error:
        raise SourceError(f"The table '{table}' cannot be read: {str(error).splitlines()[0]}") from None
    finally:
        connection.unregister(view)
    final, _ = unique_names([tidy(name) or None for name in names])
    problems = {final[position]: problem for position, problem in mixed.items()}
    return LoadReport((), loaded.column_notes, problems, names_from_rows=isinstance(data, Sequence))


def digest(data: object) -> str:
    """Hashes names and values only: not chunking, offsets or the bytes under nulls."""
    arrow, mixed = _to_arrow(data)
    content = hashlib.sha256(repr((arrow.column_names, arrow.num_rows, sorted(mixed))).encode())
    for column in arrow.columns:
        for start in range(0, len(column), _DIGEST_ROWS):
            _feed(content, column.slice(start, _DIGEST_ROWS).combine_chunks())
    return content.hexdigest()


def _feed(content: "hashlib._Hash", array: Any) -> None:
    kind, types = array.type, pa.types
    if types.is_dictionary(kind):
        return _feed(content, array.dictionary_decode())
    if isinstance(kind, pa.BaseExtensionType):
        return _feed(content, array.storage)
    if types.is_string(kind) or types.is_string_view(kind) or types.is_large_string(kind):
        content.update(b"text")
        return _feed(content, array.cast(pa.large_string()).cast(pa.large_binary()))
    if types.is_binary(kind) or types.is_binary_view(kind):
        return _feed(content, array.cast(pa.large_binary()))
    if types.is_map(kind):
        return _feed(content, array.cast(pa.list_(pa.struct([kind.key_field, kind.item_field]))))
    content.update(_bytes(array.is_valid().cast(pa.uint8())))
    values = array.drop_null()
    if types.is_struct(kind):
        for field, child in zip(kind, values.flatten(), strict=True):
            content.update(repr(field.name).encode())
            _feed(content, child)
    elif types.is_nested(kind):
        content.update(_bytes(values.value_lengths().cast(pa.int64())))
        _feed(content, values.flatten())
    elif types.is_large_binary(kind):
        offsets = pa.Array.from_buffers(
            pa.int64(), len(values) + 1, [None, values.buffers()[1]], offset=values.offset
        )
        content.update(_bytes(pc.binary_length(values)))
        if len(values) and offsets[-1].as_py() > offsets[0].as_py():
            content.update(memoryview(values.buffers()[2])[offsets[0].as_py() : offsets[-1].as_py()])
    elif len(values):
        content.update(str(kind).encode())
        content.update(_bytes(values.cast(pa.uint8()) if types.is_boolean(kind) else values))
    return None


def _bytes(array: Any) -> memoryview:
    """The values of a fixed-width array, without what lies around them in its buffer."""
    width = array.type.byte_width
    return memoryview(array.buffers()[1] or b"")[array.offset * width : (array.offset + len(array)) * width]


def _to_arrow(data: Any) -> tuple[Any, dict[int, Remark]]:
    """The table, and by position the problem of each column that had to become text."""
    if isinstance(data, pa.RecordBatchReader):
        raise SourceError("An Arrow stream can be read only once. Pass `reader.read_all()` instead.")
    if hasattr(data, "iloc") and hasattr(data, "columns"):
        columns = _pandas_columns(data)
    elif hasattr(data, "__arrow_c_stream__") or hasattr(data, "__arrow_c_array__"):
        try:
            arrow = pa.table(data)
        except (pa.ArrowException, TypeError):
            raise SourceError(f"A {type(data).__name__} is not a table. Pass {_ACCEPTED}.") from None
        columns = list(zip(arrow.column_names, arrow.columns, strict=True))
    else:
        columns = _python_columns(data)
    if not columns:
        raise SourceError(
            "A table in memory has no columns. Pass at least one row, or a dict of empty lists."
        )
    if len({len(values) for _, values in columns}) > 1:
        lengths = ", ".join(f"'{name}' has {len(values)}" for name, values in columns)
        raise SourceError(f"The columns of a table in memory differ in length: {lengths}.")
    arrays, mixed = [], {}
    for position, (name, values) in enumerate(columns):
        array, problem = _array(name, values)
        arrays.append(array)
        if problem:
            mixed[position] = problem
    return pa.table(arrays, names=[name for name, _ in columns]), mixed


def _pandas_columns(frame: Any) -> list[tuple[str, Any]]:
    """A DataFrame's columns, with its index if that has a name or is more than row numbers."""
    index = frame.index
    is_data = any(name is not None for name in index.names) or (len(index) and index.dtype.kind not in "iu")
    if is_data and not all(name in frame.columns for name in index.names):
        frame = frame.reset_index(allow_duplicates=True)
    names = [
        "_".join(filter(None, map(str, name))) if isinstance(name, tuple) else str(name)
        for name in frame.columns
    ]
    return [(name, frame.iloc[:, position]) for position, name in enumerate(names)]


def _python_columns(data: object) -> list[tuple[str, Any]]:
    if isinstance(data, Mapping):
        if all(
            hasattr(values, "__len__") and not isinstance(values, str | bytes | Mapping | set)
            for values in data.values()
        ):
            return [(str(name), values) for name, values in data.items()]
    elif isinstance(data, Sequence) and all(isinstance(row, Mapping) for row in data):
        names = dict.fromkeys(name for row in data for name in row)
        return [(str(name), [row.get(name) for row in data]) for name in names]
    raise SourceError(f"This {type(data).__name__} is not a table. Pass {_ACCEPTED}.")


def _array(name: str, values: Any) -> tuple[Any, Remark | None]:
    from_pandas = hasattr(values, "iloc")
    # DuckDB has no periods or ranges, such as those that pandas.cut makes, so they go by their labels.
    dtype = getattr(values, "dtype", "")
    if str(dtype.categories.dtype if hasattr(dtype, "categories") else dtype).startswith(
        ("period", "interval")
    ):
        values = values.astype(str).where(values.notna())
    try:
        if str(getattr(values, "dtype", "object")) == "object" and not isinstance(
            values, pa.Array | pa.ChunkedArray
        ):
            values = _widened(list(values))
        array = (
            values
            if isinstance(values, pa.Array | pa.ChunkedArray)
            else pa.array(values, from_pandas=from_pandas)
        )
    except (pa.ArrowException, OverflowError, TypeError, ValueError):
        return _as_text(name, [None if from_pandas and _is_nan(value) else value for value in values])
    if pa.types.is_dictionary(array.type):
        plain = array.type.value_type
        plain = pa.large_string() if pa.types.is_string_view(plain) else plain
        array = array.cast(pa.dictionary(array.type.index_type, plain)).cast(plain)
    if pa.types.is_decimal256(array.type):
        array = array.cast(exact_type(array))
        return array, too_wide(name) if pa.types.is_string(array.type) else None
    if pa.types.is_null(array.type):
        return array.cast(pa.string()), None
    return array.cast(pa.float32()) if pa.types.is_float16(array.type) else array, None


def _widened(values: list[Any]) -> list[Any]:
    """Widens mixed values. Arrow types a column by its first value, and would cut later ones to fit."""
    kinds = set(map(type, values))
    numbers = bool(kinds & {int, float}) and any(type(v) in (int, float) and v == v for v in values)
    if numbers and kinds & {date, datetime, bool}:
        raise ValueError("numbers among dates or booleans")
    if any(issubclass(kind, datetime) for kind in kinds):
        values = [datetime.combine(value, time()) if type(value) is date else value for value in values]
        if len({v.tzinfo is None for v in values if isinstance(v, datetime) and v == v}) > 1:
            raise ValueError("times with and without a zone")
    if kinds - {type(None)} == {int} and max(abs(value) for value in values if value is not None) >= 2**63:
        return [None if value is None else Decimal(value) for value in values]
    return values


def _is_nan(value: object) -> bool:
    return (isinstance(value, float) and math.isnan(value)) or type(value).__name__ in ("NAType", "NaTType")


def _as_text(name: str, values: Sequence[Any]) -> tuple[Any, Remark | None]:
    array = pa.array([None if value is None else str(value) for value in values], pa.string())
    kinds = Counter(_kind(value) for value in values if value is not None)
    # Whole numbers among codes, as pandas reads 536365 and C536379 from a sheet, are codes too.
    codes = all(
        re.fullmatch(r"[A-Za-z/-]*[0-9][0-9A-Za-z/-]*", value) for value in values if isinstance(value, str)
    )
    if len(kinds) < 2 or (kinds.keys() == {"int", "str"} and codes and not MEASURE_NAME.search(name.lower())):
        return array, None
    usual, rare = kinds.most_common()[0][0], kinds.most_common()[-1][0]
    row = next(row for row, value in enumerate(values) if value is not None and _kind(value) == rare)
    text = (
        f"'{name}' mixes values of the types {usual} and {rare}. "
        "Convert the column to one type before connecting."
    )
    return array, Remark(text, f"Found {quoted(str(values[row]))} at position {row}.")


def _kind(value: object) -> str:
    return "datetime with a zone" if getattr(value, "tzinfo", None) else type(value).__name__
