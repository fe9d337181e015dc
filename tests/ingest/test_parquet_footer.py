"""Parquet files are told apart by their schemas, and by nothing else."""

from datetime import datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from askproof.ingest.parquet_footer import first_of_each_schema, read_footer
from askproof.spec.errors import SourceError

WIDE = {f"column {at}": [at] for at in range(200)}
NESTED = {"tags": [["a"]], "place": [{"x": 1.5, "at": datetime(2024, 1, 1)}]}


def written(folder, *tables):
    paths = [folder / f"{at}.parquet" for at in range(len(tables))]
    for path, table in zip(paths, tables, strict=True):
        pq.write_table(pa.table(table), path)
    return paths


@pytest.mark.parametrize("rest", [{}, WIDE, NESTED], ids=["alone", "wide", "nested"])
@pytest.mark.parametrize(
    ("usual", "other"),
    [
        (pa.array([1], pa.int32()), pa.array([1], pa.uint32())),
        (pa.array([Decimal(1)], pa.decimal128(9, 2)), pa.array([Decimal(1)], pa.decimal128(9, 3))),
        (pa.array([1], pa.timestamp("ns")), pa.array([1], pa.timestamp("ns", "UTC"))),
    ],
)
def test_only_the_last_column_s_type_need_differ(tmp_path, rest, usual, other):
    one = pa.table(rest | {"last": usual})
    paths = written(tmp_path, one, pa.concat_tables([one] * 3), rest | {"last": other}, one)
    assert first_of_each_schema([*map(read_footer, paths)]) == [0, 2]


@pytest.mark.parametrize("kept", [0, 5, -1, -30])
def test_a_file_that_is_cut_short_is_named(read, tmp_path, kept):
    paths = written(tmp_path, *[{"n": [1]}] * 3)
    paths[2].write_bytes(paths[2].read_bytes()[:kept])
    with pytest.raises(SourceError, match=r"2\.parquet is cut short"):
        read(*paths)
