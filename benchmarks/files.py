"""Opening files, against bare DuckDB or calamine: the first time, and once a parsed copy is kept.

Each run is a new connection that answers one typed request, with its receipt. Times are CPU time.
"""

import os
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import duckdb
import xlsxwriter
from python_calamine import CalamineWorkbook

import askproof
from benchmarks.measure import Case, Row, cpu_seconds, in_folders, in_turns

ROWS = int(os.environ.get("ASKPROOF_BENCH_ROWS", 1_000_000))
_SALES = """
SELECT ['Zürich', 'Köln', 'Málaga', 'Genève'][(hash(i) % 4)::INTEGER + 1] AS region, i AS id,
       (hash(i, 1) % 100)::INTEGER AS units, (hash(i, 2) % 100000 / 100)::DECIMAL(12, 2) AS price,
       DATE '2025-01-01' + (i % 365)::INTEGER AS day
FROM range({}) AS numbers(i)
"""
_REQUEST = {"metric": "price", "aggregation": "sum", "group_by": "region"}
_QUERY = "SELECT region, sum(price) FROM {} GROUP BY region"
_ROUNDS = 7


def _copy(path: Path, options: str = "", columns: str = "*", rows: int = ROWS) -> Path:
    duckdb.connect().execute(f"COPY (SELECT {columns} FROM ({_SALES.format(rows)})) TO '{path}' {options}")
    return path


def _execute(sql: str) -> object:
    return duckdb.connect().execute(sql).fetchall()


def _bare(rows: str, *, load: bool = True) -> Callable[[], object]:
    sql = f"CREATE TABLE sales AS FROM {rows}; {_QUERY.format('sales')}" if load else _QUERY.format(rows)
    return partial(_execute, sql)


def _answer(path: Path) -> askproof.Analyst:
    analyst = askproof.connect(path)
    outcome = analyst.run(_REQUEST)
    assert outcome.receipt is not None, outcome.error
    return analyst


def _answer_and_close(path: Path) -> None:
    _answer(path).close()


def _first(path: Path, baseline: Callable[[], object]) -> tuple[float, float]:
    """The time to the answer, with an empty cache. The copy is written after it."""
    home, pairs = os.environ["ASKPROOF_HOME"], []
    for _ in range(_ROUNDS + 1):
        for copy in Path(home).glob("cache/*/*"):
            copy.unlink()
        start = time.process_time()
        analyst = _answer(path)
        ours = time.process_time() - start
        analyst.close()
        pairs.append((ours, cpu_seconds(baseline)))
    return statistics.median(one for one, _ in pairs[1:]), statistics.median(one for _, one in pairs[1:])


def _again(path: Path, baseline: Callable[[], object]) -> tuple[float, float]:
    return in_turns(partial(_answer_and_close, path), baseline, _ROUNDS, cpu_seconds)


def _text_files(folder: Path, rows: int) -> Iterator[tuple[str, Path, Callable[[], object], float | None]]:
    plain = _copy(folder / "sales.csv", rows=rows)
    # Its bar is on wall time, which benchmarks/queries.py takes.
    yield "a CSV", plain, _bare(f"'{plain}'"), None
    lines = _copy(folder / "sales.jsonl", rows=rows)
    yield "JSON Lines", lines, _bare(f"'{lines}'"), 2
    german = "* REPLACE (replace(price::VARCHAR, '.', ',') AS price, strftime(day, '%d.%m.%Y') AS day)"
    semicolons = _copy(folder / "semicolons.csv", "(DELIMITER ';')", german, rows)
    bare = _bare(f"read_csv('{semicolons}', delim = ';', decimal_separator = ',', dateformat = '%d.%m.%Y')")
    yield "a CSV with semicolons, decimal commas and day-first dates", semicolons, bare, 2
    windows = folder / "windows.csv"
    windows.write_bytes(plain.read_text("utf-8").encode("cp1252"))
    yield "a Windows-1252 CSV", windows, _bare(f"read_csv('{windows}', encoding = 'latin-1')"), 2


def _text(folder: Path) -> Iterator[Row]:
    for name, path, bare, bar in _text_files(folder, ROWS):
        yield Row(f"first load of {name}, against loading a table", *_first(path, bare), bar)


def _seen(folder: Path) -> Iterator[Row]:
    plain = _copy(folder / "sales.csv")
    yield Row("a CSV seen before, against one scan", *_again(plain, _bare(f"'{plain}'", load=False)), 0.5)


def _write_parts(folder: Path, rows: int) -> Path:
    content = _copy(folder / "one.parquet", rows=rows // 100).read_bytes()
    for number in range(200):
        (folder / f"sales_{number:03}.parquet").write_bytes(content)
    return folder / "sales_*.parquet"


def _glob(folder: Path) -> Iterator[Row]:
    pattern = _write_parts(folder, ROWS)
    yield Row("a glob of 200 Parquet files", *_again(pattern, _bare(f"'{pattern}'", load=False)), 2)


def _workbook(folder: Path) -> Iterator[Row]:
    path, rows = folder / "sales.xlsx", duckdb.connect().execute(_SALES.format(ROWS // 20))
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([[one[0] for one in rows.description], *rows.fetchall()]):
            sheet.write_row(number, 0, row)

    def bare() -> object:
        return CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()

    yield Row("first load of a workbook, against calamine's rows", *_first(path, bare), None)
    yield Row("the same workbook seen before", *_again(path, bare), 0.5)


def cases(folder: Path, share: float = 1) -> Iterator[Case]:
    """On this share of the usual rows."""
    for name, path, bare, bar in _text_files(folder, int(ROWS * share)):
        yield Case(f"first load of {name}", partial(_answer_and_close, path), bare, bar)
    pattern = _write_parts(folder, int(ROWS * share))
    yield Case(
        "a glob of 200 Parquet files",
        partial(_answer_and_close, pattern),
        _bare(f"'{pattern}'", load=False),
        2,
    )


def run() -> Iterator[Row]:
    return in_folders(_text, _seen, _glob, _workbook)
