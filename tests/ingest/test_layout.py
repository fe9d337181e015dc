"""Files as people save them give the clean file's table."""

from datetime import date
from decimal import Decimal

import pytest

from askproof.spec.errors import SourceError

HEADER = "id,day,region,amount\n"
BODY = "1,2024-01-05,north,1234.50\n2,2024-02-15,south,-2.25\n3,2024-03-01,east,0.10\n"
CLEAN = HEADER + BODY
TYPES = {"id": "BIGINT", "day": "DATE", "region": "VARCHAR", "amount": "DECIMAL(18,2)"}
ROWS = [
    (1, date(2024, 1, 5), "north", Decimal("1234.50")),
    (2, date(2024, 2, 15), "south", Decimal("-2.25")),
    (3, date(2024, 3, 1), "east", Decimal("0.10")),
]
SAME = {
    "clean": CLEAN,
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "pipes": CLEAN.replace(",", "|"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "mixed line ends": CLEAN.replace("\n", "\r\n", 2),
    "no last line end": CLEAN.rstrip(),
    "byte order mark": "\ufeff" + CLEAN,
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "spaces": CLEAN.replace(",", " , "),
    "all quoted": "".join('"' + line.replace(",", '","') + '"\n' for line in CLEAN.splitlines()),
    "empty rows": "\n\n" + CLEAN.replace("\n2", "\n\n  \n,,,\n2") + ",,,\n\n",
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "trailing separator on the rows": HEADER + BODY.replace("\n", ",\n"),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
}
NOTED = {
    "title": ("Sales report\n\n" + CLEAN, "Sales report"),
    "padded title": ("Sales, 2024,,\n,,,\n" + CLEAN, "Sales"),
    "export details": ("Report:,Sales\nExported:,2024-04-01\nRows:,3\n" + CLEAN, "3 rows"),
    "group names": ("Order,,Sale,\n" + CLEAN, "Order Sale"),
    "units": (HEADER + ",,,EUR\n" + BODY, "amount: EUR"),
    "no units": (HEADER + "-,,,-\n" + BODY, "row of units"),
    "total": (CLEAN + "Total,,,1232.35\n", "Totals rows are left out"),
    "total in a text column": (CLEAN + ",,Grand Total,1232.35\n", "Totals rows are left out"),
    "total in Chinese": (CLEAN + "合计,,,1232.35\n", "Totals rows are left out"),
    "total without a name": (CLEAN + ",,,1232.35\n", "Totals rows are left out"),
    "total on top": (HEADER + ",,Total,1232.35\n" + BODY, "Totals rows are left out"),
    "stale total": (CLEAN + "Total,,,99.00\n", "does not equal"),
    "subtotals": (
        CLEAN.replace("\n3", "\n,,Winter total,1232.25\n3") + ",,Spring total,0.10\n,,Total,1232.35\n",
        "3 rows",
    ),
    "average": (CLEAN + ",,Average,410.78\n,,Total,1232.35\n", "2 rows"),
    "footnote": (CLEAN + "Total,,,1232.35\n\nSource: the ledger\n", "Source: the ledger"),
    "code fence": ("```csv\n" + CLEAN + "```\n", "Notes below"),
    "repeated header": (CLEAN.replace("\n3", "\n" + HEADER + "3"), "repeat the header"),
}


@pytest.mark.parametrize("case", SAME)
def test_spelling_changes_nothing(read, case):
    table = read(SAME[case])
    assert (table.types, table.rows, table.notes, table.loaded.problems) == (TYPES, ROWS, "", {})


@pytest.mark.parametrize("case", NOTED)
def test_rows_that_are_not_data_are_left_out_and_noted(read, case):
    text, note = NOTED[case]
    table = read(text)
    assert (table.types, table.rows, table.loaded.problems) == (TYPES, ROWS, {})
    assert note in table.notes


@pytest.mark.parametrize(
    "text",
    [
        "company,revenue\nShell,300\nBP,200\nTotal,450\n",
        "company,country,revenue\nShell,UK,300\nTotal,FR,300.5\nBP,UK,200\n",
        "day,company,units,revenue\n2024-01-01,Shell,1,30\n2024-01-02,BP,2,20\n2024-01-03,Total,3,45\n",
        "rating,n\nPoor,3\nGood,7\nAverage,5\n",
        "product,units\nColgate,5\nColgate Total,5\nCrest,7\n",
        "product,colour,units\nPen,red,5\nInk,blue,6\nTotal Care,,7\n",
        "name,score\nAda,1\nBob,2\nCy,\n",
        "name,score\nAda,1\nBob,2\n,4\n",
        "id,name,score\n1,Ada,5\n2,Bob,6\n3,,7\n",
    ],
)
def test_rows_that_only_resemble_totals_stay(read, text):
    assert len(read(text).rows) == 3


def test_totals_row_setting_decides(read):
    assert len(read("name,n\na,1\nb,2\nTotal,3\n", totals_row=False).rows) == 3
    assert len(read("name,n\na,1\nb,2\nAll,4\n", totals_row=True).rows) == 2
    assert "totals_row: true" in read("name,n\na,1\nb,2\nTotal,4\n").notes


def test_total_under_a_large_table(read):
    table = read("name,n\n" + "a,1\n" * 60_000 + "Total,60000\n")
    assert sum(table.column("n")) == 60_000


@pytest.mark.parametrize("label", ["Total East", "Sum of East", "Summe Ost", "Subtotal"])
def test_subtotals_in_a_large_table_with_no_grand_total(read, label):
    section = "a,1\n" * 20_000
    table = read("name,n\n" + f"{section}{label},20000\n" * 2 + section)
    assert sum(table.column("n")) == 60_000


def test_a_shop_called_total_stays_in_a_large_table(read):
    table = read("name,n\n" + "a,3\nTotal Wine,1\n" * 500 + "a,1\n" * 60_000)
    assert sum(table.column("n")) == 62_000


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        (" Unit Price ,金额,Größe\n1,2,3\n", ["Unit Price", "金额", "Größe"], 1),
        ("a,A,,a_2\n1,2,3,4\n", ["a", "A_3", "column_3", "a_2"], 1),
        ("c1,c0,rowid,part\n1,2,3,4\n", ["c1", "c0", "rowid", "part"], 1),
        (",name,city\n0,Ada,Oslo\n1,Bob,Rome\n", ["column_1", "name", "city"], 2),
        (",name\nx,Ada\ny,Bob\n", ["column_1", "name"], 2),
        ("name,city\nAda,Oslo\n\nBob,Rome\n", ["name", "city"], 2),
        ("name,n\nAda,1\n\nBob,oops\nCy,3\n", ["name", "n"], 3),
        ("Sales\nregion,2023,2024\nnorth,5,6\n", ["region", "2023", "2024"], 1),
        ("region,2024-01-01,2024-02-01\nnorth,5,6\n", ["region", "2024-01-01", "2024-02-01"], 1),
        ("Report,Sales\nDate,2024-01-01\n\nname,n\nAda,1\n", ["name", "n"], 1),
        (
            ",2023,,2024,\nregion,H1,H2,H1,H2\nx,1,2,3,4\n",
            ["region", "2023 H1", "2023 H2", "2024 H1", "2024 H2"],
            1,
        ),
        ("north,5\nsouth,6\n", ["column_1", "column_2"], 2),
        ("amount\n1,5\n2,25\n", ["amount"], 2),
        ("name\nAda\nSmith, J\nBob\n", ["name"], 3),
        ('"Unit\nPrice",n\n1,2\n', ["Unit Price", "n"], 1),
        ("a,b\n", ["a", "b"], 0),
        ("name,n,\nA,1,\nB,tbd,check\nC,3,\n", ["name", "n", "column_3"], 3),
        ("name,city,\nA,B,\nC,D,\n\nE,F,G\nH,I,\n", ["name", "city", "column_3"], 4),
        ("name,n\nA,\nB,\n\nC,x\nD,4\n", ["name", "n"], 4),
        ("# made, today\n# by a script\na,b\n1,2\n", ["a", "b"], 1),
        ("who,30 days,60 days\nAda,1,2\n", ["who", "30 days", "60 days"], 1),
    ],
)
def test_header(read, text, names, rows):
    table = read(text)
    assert (list(table.types), len(table.rows)) == (names, rows)


def test_an_export_without_rows_is_typed_by_its_names(read):
    assert list(read("day,region,amount\n").types.values()) == ["DATE", "VARCHAR", "BIGINT"]


def test_header_row_setting(read):
    assert read("a,b\nc,d\ne,f\n", header_row=2).types.keys() == {"c", "d"}
    assert len(read("a,b\nc,d\n", header_row=0).rows) == 2


def test_short_rows_are_kept_and_noted(read):
    table = read("a,b\n1,2\n3\n5,6\n")
    assert table.rows == [(1, 2), (3, None), (5, 6)]
    assert "line 3" in table.notes


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "data.csv is empty"),
        ("a,b\n" + "1,2\n" * 700 + "1,2,3\n", "data.csv, line 702: the row has 3 cells"),
        ("a,b\n" + "1,2,\n" * 700 + "1,2,3\n", "data.csv, line 702: the row has 3 cells"),
        ("name,amount\nAda,5\nBob,1,200\nCy,7\n", "data.csv, line 3: the row has 3 cells"),
        ('a,b\n1,2\n3,"open\n5,6\n', "data.csv, line 3: a cell opens with a quote"),
        (bytes(range(256)) * 4, "data.csv"),
    ],
    ids=range(6),
)
def test_unreadable_file(read, text, message):
    with pytest.raises(SourceError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        *(
            (word, "cp1252")
            for word in ("Köln", "Größe", "São Paulo", "España", "Crème brûlée", "Tromsø", "£ sign")
        ),
        ("Москва и Казань", "cp1251"),
        ("北京市 上海", "gbk"),
        ("東京タワー", "cp932"),
        ("서울 부산", "cp949"),
    ],
)
def test_windows_encodings(read, word, encoding):
    table = read(f"id,city\n1,{word}\n2,Paris\n".encode(encoding))
    assert table.column("city") == [word, "Paris"]
    assert "`encoding`" in table.notes


@pytest.mark.parametrize("last", [b"7,K\xf6ln\n", b"\xb5,Paris\n"])
def test_a_large_file_that_only_starts_as_utf8_says_so(read, last):
    with pytest.raises(SourceError, match="not text in an encoding that is known"):
        read(("id,city\n" + "1,Köln\n" * 40_000).encode() + last)


def test_a_large_file_may_show_its_encoding_only_at_its_end(read):
    table = read(("id,city\n" + "1,Paris\n" * 40_000 + "2,Zürich Straße\n3,Köln\n").encode("cp1252"))
    assert table.column("city")[-2:] == ["Zürich Straße", "Köln"]
    assert "`encoding`" in table.notes


def test_encoding_setting(read):
    assert read("city\nŁódź\n".encode("cp1250"), encoding="cp1250").rows == [("Łódź",)]
    with pytest.raises(SourceError, match="encoding"):
        read("city\nŁódź\n".encode("cp1250"), encoding="utf-8")


@pytest.mark.parametrize("name", ["a[1].csv", "it's *.csv", "订单.CSV", "year=1.csv"])
def test_file_names(read, tmp_path, name):
    (tmp_path / "a1.csv").write_text("other\n1\n")
    assert read(CLEAN, name=name).rows == ROWS


def test_like_files_keep_their_own_dialects(read):
    table = read(
        "day,amount,code\n01/02/2024,1.50,7\nTotal,1.50,\n",
        "Report\nCode;AMOUNT;Day\n007;1.234,5;13/02/2024\n".encode("utf-16"),
    )
    assert table.rows == [
        (date(2024, 2, 1), Decimal("1.5"), "7"),
        (date(2024, 2, 13), Decimal("1234.5"), "007"),
    ]


def test_unlike_files(read):
    with pytest.raises(SourceError, match=r"1_data.csv has 'b' and 2_data.csv does not"):
        read("a,b\n1,2\n", "a,c\n1,2\n")


def test_months_as_six_digits_head_their_columns(read):
    table = read("site,202411,202412,202501\na,1,2,3\nb,4,5,6\n")
    assert list(table.types) == ["site", "202411", "202412", "202501"]
