import errno

import pytest
import xlsxwriter

import askproof

LISTING = {"fields": ["n"]}


@pytest.mark.parametrize("pattern", ["data/sales_*.csv", "**/sales_*.csv", "d?ta/*", "data/**"])
def test_a_result_is_not_written_where_a_glob_would_read_it(tmp_path, monkeypatch, pattern):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "sales_1.csv").write_text("n\n1\n2\n")
    monkeypatch.chdir(tmp_path / "data")
    with askproof.connect(tmp_path / pattern) as analyst:
        with pytest.raises(askproof.AskproofError, match="would match the source"):
            analyst.run(LISTING).save("sales_all.csv")
        analyst.run(LISTING).save("../all.csv")
        assert analyst.run({"metric": "n", "aggregation": "sum"}).rows == [[3]]


def test_a_workbook_that_cannot_be_written_gives_our_error_and_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(book):
        for sheet in book.worksheets():
            sheet._opt_close()
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "x.xlsx").write_text("old")
    monkeypatch.setattr(xlsxwriter.Workbook, "_store_workbook", full_disk)
    with askproof.connect({"t": [{"n": 1}]}) as analyst, pytest.raises(askproof.AskproofError) as raised:
        analyst.run(LISTING).save(path)
    assert raised.value.message == "Cannot write x.xlsx: No space left on device."
    assert [one.read_text() for one in tmp_path.iterdir()] == ["old"]
