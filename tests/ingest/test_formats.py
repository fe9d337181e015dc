"""Workbooks, JSON, Parquet and tables in memory."""

import json
import os
import subprocess
import sys
from datetime import UTC, date, datetime
from decimal import Decimal

import duckdb
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from askproof.ingest import fast_path, load_memory, memory_digest, xlsx
from askproof.ingest.cells import stored_number, stored_numbers
from askproof.spec.errors import SourceError

RECORDS = [
    {"id": 1, "code": "007", "day": "2024-01-05", "weight": 1.234, "paid": True},
    {"id": 2, "code": "12", "day": "2024-02-15", "weight": None, "paid": False},
]


@pytest.fixture
def workbook(tmp_path):
    def workbook(merge=None, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
            for cells in merge or ():
                sheet.merge_cells(cells)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return workbook


def test_one_table_is_the_same_in_each_format(read, workbook):
    clean = read("id,code,day,weight,paid\n1,007,2024-01-05,1.234,true\n2,12,2024-02-15,,false\n")
    cells = [[date.fromisoformat(v) if k == "day" else v for k, v in record.items()] for record in RECORDS]
    frame = pd.DataFrame(RECORDS)
    for table in (
        read(workbook(s=[list(RECORDS[0]), *cells]), sheet="s"),
        read("\n".join(map(json.dumps, RECORDS)), name="a.jsonl"),
        read(json.dumps(RECORDS, indent=2).encode("utf-16"), name="a.json"),
        read(json.dumps({"count": 2, "data": RECORDS}), name="a.json"),
        read(json.dumps({key: [record[key] for record in RECORDS] for key in RECORDS[0]}), name="a.json"),
        *(read(frame.to_json(orient=orient), name="a.json") for orient in ("columns", "split")),
    ):
        assert (table.types, table.rows, table.loaded.problems) == (clean.types, clean.rows, {})


def test_a_stray_cell_names_its_sheet_and_cell(read, workbook):
    path = workbook(
        a=[["n"], [1]], b=[[], [None, "item", "n"], *[[None, "x", 1.5]] * 2000, [None, "y", "ask Bo"]], c=[]
    )
    table = read(path, sheet="b")
    assert len(table.rows) == 2001 and table.column("n")[0] == "1.5"
    assert "'ask Bo' at sheet 'b' of book.xlsx, cell C2003" in table.problem("n")
    with pytest.raises(SourceError, match=r"sheet 'c' of book\.xlsx is empty"):
        read(path, sheet="c")


def test_spreadsheet_errors_are_not_blanks(read, workbook):
    assert "#DIV/0!" in read(workbook(s=[["n"], [1], ["#DIV/0!"], [2]]), sheet="s").problem("n")


def test_formulas_without_results_are_pointed_out(read, workbook):
    assert "formulas" in read(workbook(s=[["n", "twice"], [1, "=A2*2"]]), sheet="s").notes


def test_stored_numbers_say_nothing_of_typed_ones(read, workbook):
    assert read(workbook(s=[["n"], [1.234], ["2,5"]]), sheet="s").column("n") == [Decimal("1.234"), 2.5]
    assert "decimal" in read(workbook(s=[["n"], [1.5], ["2.500"]]), sheet="s").problem("n")


@pytest.mark.parametrize(
    "last",
    [
        None,
        [7, 0.125, 1e-7, 70],
        ["n/a", "2,5", 1e20, None],
        ["Total", 44_925, None, None],
        [0.5, 2**53, True, 5],
    ],
)
def test_a_long_sheet_is_typed_as_if_each_cell_were_looked_at(read, workbook, monkeypatch, last):
    rows = [
        ["id", "price", "units", "birth year"],
        *([n, n / 4, -n % 7 - 3, 30 + n % 60] for n in range(600)),
    ]
    path = workbook(s=rows + [last] * bool(last))
    guessed = read(path, sheet="s")
    monkeypatch.setattr(fast_path, "_MANY_STORED", 10**9)
    looked_at = read(path, sheet="s")
    assert (guessed.types, guessed.rows) == (looked_at.types, looked_at.rows)
    assert guessed.loaded.problems == looked_at.loaded.problems


def test_numbers_are_spelt_together_as_they_are_alone():
    plain = [0.0, 10.0, -100.0, 0.1 + 0.2, 1.05, 1e-5, 2.5e-5, 9999999999999998.0, 123456.789]
    for odd in ([], [-0.0], [1e16], [1e-7], [1e-13], [float("inf")], [float("nan")]):
        assert list(stored_numbers(plain + odd)) == list(map(stored_number, plain + odd))


@pytest.mark.parametrize(
    "columns", ["A", "A C B", "Z AA", "AZ B BA", "BC AZ BD", "ZZ A AAA", "ABC ABD ACA XFD"]
)
def test_the_last_column_is_found_wherever_it_stands(columns):
    cells = (f'<row r="1"><c r="{one}1"/></row>' + " " * 20_000 for one in columns.split())
    last = max(columns.split(), key=xlsx.position_of)
    assert xlsx._last_column("".join(cells).encode(), b"A") == last.encode()


def test_a_report_sheet(read, workbook):
    rows = [["Sales"], [], ["region", "item", "n"], ["north", "a", 1], [None, "b", 2], ["Total", None, 3]]
    table = read(workbook(merge=["A1:C1", "A4:A5"], s=rows), sheet="s")
    assert table.rows == [("north", "a", 1), ("north", "b", 2)]


def test_json_keeps_digits_keys_and_records(read):
    text = '[{"a": 12345678901234567.89, "b": null}, {"b": {"c": 1}, "tags": [1, "é"]}, {}]'
    table = read(text, name="a.json")
    assert list(table.types) == ["a", "b_c", "tags"]
    assert table.rows == [
        (Decimal("12345678901234567.89"), None, None),
        (None, 1, '[1, "é"]'),
        (None, None, None),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", '[{"a": 1},\n]', "a.json, line"),
        ("a.jsonl", '{"a": 1}\n{"a": \n', "a.jsonl, line 3"),
        ("a.json", "[1, 2]", "record 1 is not an object"),
        ("a.json", '[{"a": 1, "a": 2}]', "'a' twice"),
        ("a.json", '{"a": [{"x": 1}], "b": [{"y": 1}]}', "several tables"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", "[]", "is empty"),
        ("a.xlsx", "a,b\n", "not a workbook"),
        ("a.parquet", "a,b\n", "not a Parquet file"),
    ],
    ids=range(9),
)
def test_unreadable(read, name, content, message):
    with pytest.raises(SourceError, match=message):
        read(content, name=name)


def test_parquet_files_match_by_name(read, tmp_path):
    paths = [tmp_path / name for name in ("a[1].parquet", "b.parquet", "c.parquet")]
    pq.write_table(pa.table({"n": [1], "day": ["2024-01-05"]}), paths[0])
    pq.write_table(pa.table({"Day": ["2024-01-06"], "N": [2]}), paths[1])
    pq.write_table(pa.table({"n": ["x"], "day": ["2024-01-07"]}), paths[2])
    assert read(*paths[:2]).rows == [(1, date(2024, 1, 5)), (2, date(2024, 1, 6))]
    with pytest.raises(SourceError, match="'n' is BIGINT in one and VARCHAR in the other"):
        read(*paths)


@pytest.mark.parametrize(
    "make", [list, pd.DataFrame, pa.Table.from_pylist, lambda r: pd.DataFrame(r).to_dict("series")]
)
def test_memory_tables(read_memory, make):
    table = read_memory(make(RECORDS))
    assert list(table.types.values()) == ["BIGINT", "VARCHAR", "DATE", "DOUBLE", "BOOLEAN"]
    assert table.column("weight") == [1.234, None]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([date(2024, 1, 1), datetime(2024, 1, 1, 9)], [datetime(2024, 1, 1), datetime(2024, 1, 1, 9)]),
        (["2024-01-01T02:00:00+02:00"], [datetime(2024, 1, 1, tzinfo=UTC)]),
        (["2024-01-01", "soon"], ["2024-01-01", "soon"]),
        ([2**70, None], [2**70, None]),
        ([Decimal("0.1"), Decimal("10.25"), 3], [Decimal("0.1"), Decimal("10.25"), 3]),
        ([1, 2.5], [1, 2.5]),
        ([536365, "C536379"], ["536365", "C536379"]),
    ],
)
def test_memory_values_arrive_intact(read_memory, values, expected):
    table = read_memory({"x": values})
    assert (table.column("x"), table.loaded.problems) == (expected, {})


@pytest.mark.parametrize(
    "values",
    [[1, 2, "oops"], [1.5, True], [datetime(2024, 1, 1), datetime(2024, 1, 1, tzinfo=UTC)], [0.5, 2**60 + 1]],
)
def test_mixed_memory_column_is_a_problem(read_memory, values):
    assert "mixes values" in read_memory({"x": values}).problem("x")


def test_late_keys_and_named_indexes_are_columns(read_memory):
    assert read_memory([{"a": 1}, {"a": 2, "b": 3}]).rows == [(1, None), (2, 3)]
    frame = pd.DataFrame({"k": pd.Categorical(["x", "y"]), "n": [1, 2]})
    assert read_memory(frame.set_index("k")).rows == [("x", 1), ("y", 2)]
    assert read_memory(frame[frame.n > 1]).rows == [("y", 2)]


@pytest.mark.parametrize("data", [5, "text", [], [(1, 2)], {"a": 1}, {"a": [1], "b": [1, 2]}])
def test_not_a_table(read_memory, data):
    with pytest.raises(SourceError):
        read_memory(data)


def test_categories_become_their_labels(read_memory):
    assert read_memory(pd.DataFrame({"x": pd.cut([1, 5], [0, 2, 6])})).column("x") == ["(0, 2]", "(2, 6]"]
    views = pa.DictionaryArray.from_arrays([0, None], pa.array(["a"], pa.string_view()))
    assert read_memory(pa.table({"x": views})).column("x") == ["a", None]


def test_memory_is_a_snapshot():
    frame = pd.DataFrame({"n": [1, 2]})
    with duckdb.connect() as connection:
        load_memory(connection, "t", frame)
        frame.loc[0, "n"] = 9
        assert connection.execute("FROM t").fetchall() == [(1,), (2,)]


def test_digest_follows_content_only():
    columns = {"n": [1, None, 3], "s": ["a", None, "bc"], "b": [True, False, None], "l": [[1], None, [2, 3]]}
    whole = pa.table(columns)
    padded = pa.concat_tables([whole, whole.slice(0, 1), whole.slice(1)]).slice(3)
    assert memory_digest(columns) == memory_digest(padded) == memory_digest(whole.to_pylist())
    changes = [
        {"n": [1, 3, None]},
        {"s": ["ab", None, "c"]},
        {"b": [True, True, None]},
        {"l": [[1, 2], None, [3]]},
    ]
    assert len({memory_digest(columns | change) for change in [{}, *changes]}) == 5
    code = f"from askproof.ingest import memory_digest; print(memory_digest({columns}))"
    printed = subprocess.check_output(
        [sys.executable, "-c", code], text=True, env=os.environ | {"PYTHONHASHSEED": "1"}
    )
    assert printed.strip() == memory_digest(columns)


def test_importing_loads_no_reader():
    code = (
        "import sys, askproof.ingest.dates; "
        "print({'duckdb', 'pyarrow', 'python_calamine'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
