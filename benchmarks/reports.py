"""Reports: building one from its pins, against the same queries on bare DuckDB."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import duckdb

import askproof
from askproof import reports
from benchmarks.analyses import write_sales
from benchmarks.measure import Row, cpu_seconds, in_turns

GROUPS = ("region", "category", "channel")
TEXT = "{{ total amount last month }}\n" + "".join(
    f"```ask\ntotal amount by {group} last month\n```\n" for group in GROUPS
)


def measure(path: Path, folder: Path, rounds: int = 3) -> Row:
    (source := folder / "report.md").write_text(TEXT)
    rows = f"FROM '{path}' WHERE day >= '2025-02-01' AND day < '2025-03-01'"
    queries = [
        f"SELECT sum(amount) {rows}",
        *(f"SELECT {one}, sum(amount) {rows} GROUP BY 1" for one in GROUPS),
    ]
    with askproof.connect(path, today="2025-03-03") as analyst, duckdb.connect() as bare:
        reports.build_file(analyst, source)
        times = in_turns(
            lambda: reports.build_file(analyst, source).to_html(),
            lambda: [bare.execute(one).fetchall() for one in queries],
            rounds,
            cpu_seconds,
        )
    return Row("a report of 4 pinned questions and 3 charts, against their SQL (CPU)", *times, None)


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        write_sales(path := Path(folder) / "sales.parquet", 10_000_000)
        yield measure(path, Path(folder))
