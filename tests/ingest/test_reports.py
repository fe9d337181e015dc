"""Files that are laid out for reading: outlines, pivot tables, summaries, several tables."""

import bz2
import gzip
from datetime import timedelta

import openpyxl
import pytest
import xlsxwriter
from openpyxl.worksheet.table import Table

import askproof
from askproof.spec.errors import SourceError

HEAD = "zone,item,units\n"
BODY = "East,Pen,1\nEast,Ink,2\nWest,Pen,4\nWest,Ink,8\n"
ROWS = [("East", "Pen", 1), ("East", "Ink", 2), ("West", "Pen", 4), ("West", "Ink", 8)]


@pytest.fixture
def book(tmp_path):
    def book(rows, change=lambda sheet: None, name="book.xlsx"):
        workbook = openpyxl.Workbook()
        workbook.active.title = "Data"
        for row in rows:
            workbook.active.append(row)
        change(workbook.active)
        workbook.save(tmp_path / name)
        return tmp_path / name

    return book


def contents(*paths, **settings):
    with askproof.connect(*paths, **settings) as analyst:
        names = [source.name for source in analyst.sources().sources]
        return {name: analyst.run({"source_name": name, "fields": ["*"]}).to_dict()["rows"] for name in names}


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "East,Pen,1\n,Ink,2\nWest,Pen,4\n,Ink,8\n",
        HEAD + "East,Pen,1\n,Ink,2\nEast Total,,3\nWest,Pen,4\n,Ink,8\nWest Total,,12\nGrand Total,,15\n",
        HEAD + "East,,\n,Pen,1\n,Ink,2\n\nWest,,\n,Pen,4\n,Ink,8\n",
        HEAD + BODY + "\nSummary\nEast,,3\nWest,,12\n",
        HEAD + BODY + ",,\nEast,,3\nWest,,12\n",
        HEAD + BODY + "\nzone,units\nEast,3\nWest,12\nTotal,15\n",
        HEAD + BODY + "\nTotal,,15\nAverage,,3.75\nCount,,4\n",
        HEAD + BODY + "Prepared by,Audit,\n,Checked by,\n",
        HEAD + BODY + "\nFigures are in boxes of ten,,\n",
        HEAD + "East,Pen,1\nEast,Ink,2\n\nWest,Pen,4\n\n" + HEAD + "West,Ink,8\n",
        "zone,item,units,,,\nEast,Pen,1,,Total,15\nEast,Ink,2,,Average,3.75\nWest,Pen,4,,,\nWest,Ink,8,,,\n",
        HEAD + BODY + "Summary,,\nEast,,3\nWest,,12\n",
        "zone,units\nEast,3\nWest,12\n\n" + HEAD + BODY,
        HEAD + BODY + "Min,,1\nMax,,8\n",
        HEAD + BODY + "Figures exclude all returns,,\nSubmitted by,Audit,\nDate,2025-01-03,\n",
    ],
    ids=range(15),
)
def test_a_report_gives_the_plain_table(read, text):
    table = read(text)
    assert (table.rows, table.loaded.problems) == (ROWS, {})
    assert table.notes


def test_headings_among_their_items_become_a_column(read):
    table = read("item,units,cost\nEast,,\nPen,1,5\nInk,2,5\nWest,,\nPen,4,5\nInk,8,5\n")
    assert table.column("section") == ["East", "East", "West", "West"]


def test_gaps_that_may_be_missing_values_are_asked_about_or_kept(read):
    text = "zone,item,units\nEast,a,1\n,b,2\nWest,c,4\n,d,8\n"
    assert "repeat the label above" in read(text).problem("zone")
    assert read(text, fill_down={"zone": True}).column("zone") == ["East", "East", "West", "West"]
    assert read(text, fill_down={"zone": False}).column("zone") == ["East", None, "West", None]
    table = read("zone,item,units\nEast,a,1\n,b,2\nEast,c,4\n,d,8\nWest,e,1\n")
    assert table.column("zone").count(None) == 2 and not table.loaded.problems


def test_a_record_after_an_empty_row_is_no_header(read):
    assert len(read("name,units\nAda,1\nBo,2\n\nCy,tbd\nDi,4\n").rows) == 4


@pytest.mark.parametrize("total", ["Grand Total,15\n", ""])
def test_a_compact_pivot_table_keeps_its_innermost_rows(read, total):
    table = read("Row Labels,Sum of units\nEast,3\nPen,1\nInk,2\nWest,12\nPen,4\nInk,8\n" + total)
    assert [(group, item, units) for item, units, group in table.rows] == ROWS


def test_other_pivot_tables(read):
    text = "Sum of units,Column Labels,,\nRow Labels,Pen,Ink,Grand Total\n"
    text += "East,1,2,3\nWest,4,8,12\nGrand Total,5,10,15\n"
    assert read(text).rows == [("East", 1, 2, 3), ("West", 4, 8, 12)]
    averages = read("Row Labels,Average of units\nEast,1.5\nPen,1\nInk,2\nWest,6\nPen,4\nInk,8\n")
    assert "tabular form" in averages.problem("Average of units")


def test_each_table_of_a_sheet_is_a_source(book):
    like = [["Sold"], ["zone", "units"], ["East", 1], [], ["Returned"], ["zone", "units"], ["East", 2]]
    assert contents(book(like)) == {"Sold": [["East", 1]], "Returned": [["East", 2]]}
    beside = [["zone", "units", None, "zone", "goal"], ["East", 1, None, "West", 5], ["West", 2]]
    assert contents(book(beside)) == {"Data": [["East", 1], ["West", 2]], "Data_2": [["West", 5]]}
    assert list(contents(book(beside), policy={"allowed_fields": {"Data": ["zone"]}})) == ["Data"]

    def declare(sheet):
        sheet.add_table(Table(displayName="Sold", ref="A1:B2"))
        sheet.add_table(Table(displayName="Returned", ref="A4:B5"))

    declared = book([["zone", "units"], ["East", 1], [], ["zone", "units"], ["East", 2]], declare)
    assert contents(declared) == {"Sold": [["East", 1]], "Returned": [["East", 2]]}


def test_empty_sheets_and_shared_sheet_names(book):
    first = book([["n"], [1]], lambda sheet: sheet.parent.create_sheet("Spare"), "jan.xlsx")
    assert contents(first) == {"Data": [[1]]}
    both = contents(first, book([["n"], [2]], name="feb.xlsx"))
    assert (both["jan"], both["feb"]) == ([[1]], [[2]])


def test_hidden_rows_are_noted_and_can_be_left_out(read, book):
    path = book([["n"], [1], [2]], lambda sheet: setattr(sheet.row_dimensions[2], "hidden", True))
    assert read(path).rows == [(1,), (2,)] and "hidden" in read(path).notes
    assert read(path, hidden_rows=False).rows == [(2,)]


def test_currencies_in_formats_are_never_mixed(read, book):
    def formatted(*codes):
        def change(sheet):
            for row, code in enumerate(codes, 2):
                sheet.cell(row, 1).number_format = code

        return read(book([["paid"], [1], [2]], change))

    assert "several currencies" in formatted('"$"#,##0.00', "#,##0.00\\ [$€-407]").problem("paid")
    same = formatted('0.00 "EUR"', "[$€-2] 0")
    assert not same.loaded.problems and "€" in same.notes


def test_formulas_without_results_block_their_column_only(read, book, tmp_path):
    table = read(book([["n", "twice"], [1, "=A2*2"], [2, 4], ["=SUM(A2:A3)", "=SUM(B2:B3)"]]))
    assert table.column("n") == [1, 2] and list(table.loaded.problems) == ["twice"]
    assert "cell B2" in table.problem("twice")
    with xlsxwriter.Workbook(tmp_path / "zeros.xlsx") as workbook:
        workbook.add_worksheet().write_column(0, 0, ["twice", "=1*2", "=2*2"])
    assert "never calculated" in read(tmp_path / "zeros.xlsx").problem("twice")


def test_durations_and_line_breaks_in_cells(read, book):
    table = read(
        book([["note", "spent"], ["a_x000D_\nb", timedelta(hours=9)], ["c_x000D_d", timedelta(minutes=30)]])
    )
    assert table.rows == [("a\r\nb", 9), ("c\rd", 0.5)]


def test_a_far_stray_cell_is_refused_before_the_sheet_is_built(read, book):
    path = book([["n"], [1]], lambda sheet: sheet.cell(1_048_576, 95, "x"))
    with pytest.raises(SourceError, match="reach to CQ1048576, which makes over 4,000,000"):
        read(path)
    formatted = book([["n"], [1]], lambda sheet: setattr(sheet.cell(1_048_576, 95), "number_format", "0.0"))
    assert read(formatted).rows == [(1,)]


@pytest.mark.parametrize(
    "text",
    [
        (HEAD + BODY).replace(",", "\t"),
        "<html><style>td {}</style><table><tr><th>zone<th>item<th>units<tr><td rowspan=2>East<td>Pen<td>1"
        "<tr><td><b>Ink</b><td>&nbsp;2<tr><td rowspan=2>West<td>Pen<td>4<tr><td>Ink<td>8</table>",
        '<?xml version="1.0"?><Workbook><Table>'
        + "".join(
            "<Row>" + "".join(f"<Cell><Data>{cell}</Data></Cell>" for cell in line.split(",")) + "</Row>"
            for line in (HEAD + BODY).split()
        )
        + "</Table></Workbook>",
    ],
    ids=["tabs", "html", "xml"],
)
def test_text_that_is_named_like_a_workbook(read, text):
    assert read(text, name="export.xls").rows == ROWS


def test_a_glob_reads_compressed_files_once(tmp_path):
    (tmp_path / "s_1.csv").write_text("n\n1\n")
    (tmp_path / "s_1.csv.gz").write_bytes(gzip.compress(b"n\n1\n"))
    (tmp_path / "s_2.csv.gz").write_bytes(gzip.compress(b"n\n2\n"))
    (tmp_path / "s_3.csv.bz2").write_bytes(bz2.compress(b"n\n4\n"))
    assert contents(tmp_path / "s_*") == {"s": [[1], [2], [4]]}
    (tmp_path / "s_2.csv.gz").write_bytes(gzip.compress(b"n\n2\n")[:-6])
    with pytest.raises(SourceError, match="cut short"):
        askproof.connect(tmp_path / "s_*")
    (tmp_path / "s_4.csv.zip").write_bytes(b"PK")
    with pytest.raises(SourceError, match="Unpack it"):
        askproof.connect(tmp_path / "s_*")


def test_subtotals_are_found_in_a_large_table(read):
    table = read(HEAD + "East,Pen,1\n" * 30_000 + "East Total,,30000\n" + "West,Pen,2\n" * 30_000)
    assert sum(table.column("units")) == 90_000
