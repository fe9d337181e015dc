import sqlite3
from contextlib import closing

import pytest

import askproof

SHOP = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, country TEXT, credit INTEGER, referred_by INTEGER);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, placed_at TIMESTAMP,
    status TEXT, amount REAL, is_gift INTEGER);
CREATE TABLE items (order_id INTEGER REFERENCES orders, product TEXT, quantity INTEGER);
CREATE TABLE tickets (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, topic TEXT);
INSERT INTO customers VALUES (1, 'Ada', 'France', 100, NULL), (2, 'Bo', 'France', 250, 1),
    (3, 'Cy', 'Japan', 400, 1), (4, 'Di', 'Brazil', NULL, NULL);
INSERT INTO orders VALUES (1, 1, '2024-12-30 10:00:00', 'paid', 10.5, 0),
    (2, 1, '2025-01-31 18:00:00', 'paid', 20.5, 1),
    (3, 2, '2025-01-05 09:00:00', 'refunded', 40.5, 0), (4, 3, '2025-05-20 12:00:00', 'paid', 80.5, 0),
    (5, 1, '2025-05-21 12:00:00', 'open', 5.5, 0);
INSERT INTO items VALUES (1, 'tea', 1), (1, 'cups', 2), (2, 'tea', 4), (3, 'pots', 1), (4, 'tea', 2), (4, 'pots', 1),
    (5, 'cups', 2);
INSERT INTO tickets VALUES (1, 1, 'delay'), (2, 1, 'damage'), (3, 3, 'delay');
"""
DEFINITIONS = """
metrics:
  revenue: {source: orders, expression: sum(amount), filter: "status = 'paid'", synonyms: [营收]}
"""


@pytest.fixture(scope="session")
def shop_folder(tmp_path_factory):
    """The same shop as one SQLite file, and as CSV files, which DuckDB reads."""
    folder = tmp_path_factory.mktemp("shop")
    (folder / "csv").mkdir()
    (folder / "askproof.yaml").write_text(DEFINITIONS, encoding="utf-8")
    with closing(sqlite3.connect(folder / "shop.sqlite")) as database:
        database.executescript(SHOP)
        for table in ("customers", "orders", "items", "tickets"):
            cursor = database.execute(f"SELECT * FROM {table}")
            rows = [[one[0] for one in cursor.description], *cursor]
            lines = (",".join("" if cell is None else str(cell) for cell in row) for row in rows)
            (folder / "csv" / f"{table}.csv").write_text("\n".join(lines))
    return folder


@pytest.fixture
def connect(shop_folder):
    opened = []

    def connect(source="shop.sqlite", **options):
        config = shop_folder / "askproof.yaml"
        opened.append(askproof.connect(shop_folder / source, config=config, today="2025-06-15", **options))
        return opened[-1]

    yield connect
    for analyst in opened:
        analyst.close()
