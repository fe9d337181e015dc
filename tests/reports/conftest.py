import pytest

import askproof
from askproof import reports

SALES = """day,region,product,amount,status
2025-09-04,West,Lamp,80.25,paid
2025-10-03,West,Lamp,120.50,paid
2025-10-09,East,Desk,300.00,paid
2025-10-21,East,Lamp,79.50,refunded
2025-11-02,West,Desk,410.00,paid
2025-11-12,East,Lamp,90.25,paid
2025-11-17,North,Chair,55.75,paid
2025-11-28,West,Chair,64.00,refunded
"""


@pytest.fixture
def sales(tmp_path):
    (path := tmp_path / "sales.csv").write_text(SALES)
    return path


@pytest.fixture
def build(tmp_path, sales):
    """Builds report.md, after writing it if there is a text."""

    def build(text=None, today="2025-12-01", parameters=None, connect=(), **options):
        if text is not None:
            (tmp_path / "report.md").write_text(text, encoding="utf-8")
        with askproof.connect(sales, today=today, **dict(connect)) as analyst:
            return reports.build_file(analyst, tmp_path / "report.md", parameters, **options)

    return build


@pytest.fixture
def key(tmp_path):
    reports.generate_key(path := tmp_path / "key")
    return path
