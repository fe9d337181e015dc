import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import openpyxl
import pytest
from gate.helpers import rows, sqlite_file

import askproof

SUM = {"metric": "n", "aggregation": "sum"}


def test_a_glob_is_one_source_and_sees_a_new_file(tmp_path):
    (tmp_path / "sales_1.csv").write_text("g,n\na,1\n")
    with askproof.connect(tmp_path / "sales_*.csv") as analyst:
        assert rows(analyst, source_name="sales", **SUM) == [[1]]
        (tmp_path / "sales_2.csv").write_text("g,n\na,2\n")
        assert rows(analyst, source_name="sales", **SUM) == [[3]]


def test_a_folder_gives_each_file_and_one_bad_file_spoils_no_other(tmp_path):
    (tmp_path / "订单.csv").write_text("金额,Größe\n1.5,2\n2,3\n", encoding="utf-8")
    (tmp_path / "客户.csv").write_text("名,n\n甲,1\n", encoding="utf-8")
    (tmp_path / "broken.parquet").write_text("nothing")
    (tmp_path / "broken_book.xlsx").write_text("nothing")
    with askproof.connect(tmp_path) as analyst:
        assert rows(analyst, metric="金额", aggregation="sum") == [[3.5]]
        problems = {one.name: bool(one.problem) for one in analyst.sources().sources}
    assert problems == {"broken": True, "broken_book": True, "客户": False, "订单": False}


def test_two_files_of_one_name_are_told_apart_by_naming_one(tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "sales.csv").write_text("g,n\na,1\n")
    with pytest.raises(askproof.SourceError, match=r"Two sources are named 'sales'.*askproof\.yaml"):
        askproof.connect(tmp_path / "a", tmp_path / "b")
    with askproof.connect(tmp_path / "a", {"other": tmp_path / "b" / "sales.csv"}) as analyst:
        assert rows(analyst, source_name="other", **SUM) == [[1]]


def test_a_lone_sheet_goes_by_its_own_name_and_its_workbooks(tmp_path):
    book = openpyxl.Workbook()
    for row in (["g", "n"], ["a", 4]):
        book.active.append(row)
    book.save(tmp_path / "sales.xlsx")
    with askproof.connect(tmp_path / "sales.xlsx") as analyst:
        assert rows(analyst, source_name="sales", **SUM) == rows(analyst, source_name="Sheet", **SUM) == [[4]]


def test_nothing_is_written_beside_a_database(tmp_path):
    path = sqlite_file(
        tmp_path / "t #1?.db", "PRAGMA journal_mode = WAL; CREATE TABLE t (n); INSERT INTO t VALUES (1)"
    )
    before = path.read_bytes()
    with askproof.connect(f"sqlite:///{path}".replace("#", "%23").replace("?", "%3F")) as analyst:
        assert rows(analyst, **SUM) == [[1]]
        assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == before


def test_opening_a_database_reads_no_table(tmp_path):
    tables = "".join(f"CREATE TABLE t{number} (n INTEGER);" for number in range(500))
    endless = "CREATE VIEW endless AS WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n FROM up) SELECT n FROM up;"
    with askproof.connect(sqlite_file(tmp_path / "wide.db", f"BEGIN; {tables} {endless} COMMIT")) as analyst:
        assert rows(analyst, source_name="t499", aggregation="count") == [[0]]


def test_a_database_that_is_being_written_gives_whole_transactions(tmp_path):
    path = sqlite_file(
        tmp_path / "live.db", "PRAGMA journal_mode = WAL; CREATE TABLE t (n INT); INSERT INTO t VALUES (0)"
    )
    done = threading.Event()

    def write():
        with closing(sqlite3.connect(path, isolation_level=None)) as writer:
            while not done.wait(0.001):
                writer.execute("INSERT INTO t VALUES (5), (-5)")

    with ThreadPoolExecutor(1) as pool, askproof.connect(path) as analyst:
        pool.submit(write)
        try:
            assert all(rows(analyst, **SUM) == [[0]] for _ in range(5))
        finally:
            done.set()


def test_threads_share_an_analyst(shop):
    def total(floor):
        rule = {"conditions": [{"column": "units", "op": "gt", "value": floor % 4}]}
        return rows(shop, metric="units", aggregation="sum", filter=rule)[0][0]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(total, range(80))) == [7, 6, 4, 4] * 20


@pytest.mark.parametrize("name", ["missing.csv", "notes.docx", "text.sqlite", "text.db", "text.duckdb"])
def test_an_unusable_source_is_a_typed_error(tmp_path, name):
    if name != "missing.csv":
        (tmp_path / name).write_text("just some words " * 20)
    with pytest.raises(askproof.SourceError, match=name):
        askproof.connect(tmp_path / name)


def test_a_table_changed_after_connecting_changes_no_answer():
    table = {"units": [1, 2]}
    with askproof.connect({"sales": table}) as analyst, askproof.connect({"sales": dict(table)}) as twin:
        table["units"].append(4)
        ours, theirs = (one.run({"metric": "units", "aggregation": "sum"}) for one in (analyst, twin))
    assert ours.rows == [[3]]
    assert ours.receipt.data_hash == theirs.receipt.data_hash


def test_unreadable_dates_are_not_replaced_by_a_parents(tmp_path):
    (tmp_path / "customers.csv").write_text("customer_id,joined\n1,2020-05-05\n2,2021-06-06\n")
    (tmp_path / "orders.csv").write_text("customer_id,placed,units\n1,01/02/2024,5\n1,03/04/2024,6\n")
    with askproof.connect(tmp_path) as analyst:
        outcome = analyst.run(
            {"source_name": "orders", "aggregation": "count", "group_by": {"grain": "year"}}
        )
    assert outcome.error.code == "ambiguous_data"
    assert "date_order" in outcome.error.message


def test_a_row_filter_holds_when_the_file_between_is_broken(tmp_path):
    (tmp_path / "customers.csv").write_text("customer_id,region\n1,east\n2,west\n")
    (tmp_path / "orders.xlsx").write_text("not a workbook")
    (tmp_path / "lines.csv").write_text("order_id,units\n1,5\n2,6\n")
    policy = {"row_filters": {"customers": {"conditions": [{"column": "region", "value": "east"}]}}}
    with pytest.raises(askproof.AskproofError), askproof.connect(tmp_path, policy=policy) as analyst:
        analyst.run({"source_name": "lines", "metric": "units", "aggregation": "sum"}).to_arrow()


def test_the_timeout_covers_learning_a_columns_type(tmp_path):
    script = """CREATE TABLE other (n);
    CREATE VIEW endless AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c) SELECT n FROM c"""
    with askproof.connect(sqlite_file(tmp_path / "a.db", script), policy={"timeout_seconds": 0.2}) as analyst:
        outcome = analyst.run({"source_name": "endless", "metric": "n", "aggregation": "max"})
    assert outcome.error.code == "timeout"
