from contextlib import closing

import duckdb
import pytest
from queries.helpers import sqlite_file

import askproof

SHOP = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, region TEXT, secret TEXT);
CREATE TABLE invoices (
    id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers (id), total DECIMAL(10, 2), status TEXT, day DATE
);
CREATE TABLE lines (id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoices (id), category TEXT, units INTEGER);
CREATE TABLE refunds (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers (id), amount INTEGER, day DATE);
CREATE VIEW everything AS SELECT * FROM customers;
INSERT INTO customers VALUES (1, 'Ann', 'east', 'MARK-1'), (2, 'Wolfgang', 'west', 'MARK-2'), (3, 'Cy', 'east', NULL);
INSERT INTO invoices VALUES
    (1, 1, 40, 'Paid', '2024-01-31'), (2, 2, 15, 'PAID', '2024-02-29'),
    (3, NULL, 0.10, 'paid', '2024-03-01'), (4, 1, 0.20, 'open', '2024-05-02');
INSERT INTO lines VALUES (1, 1, 'Home & Garden', 1), (2, 1, 'Home & Garden', 2), (3, 2, 'West Wing', 4);
INSERT INTO refunds VALUES (1, 1, 5, '2024-02-10'), (2, 1, 2, '2024-03-10');
"""


@pytest.fixture(params=["sqlite", "duckdb"])
def database(request, tmp_path):
    """Makes a database from a script, on each engine."""

    def make(script):
        if request.param == "sqlite":
            return sqlite_file(tmp_path / "data.sqlite", script)
        with closing(duckdb.connect(tmp_path / "data.duckdb")) as connection:
            connection.execute(script)
        return tmp_path / "data.duckdb"

    return make


@pytest.fixture
def shop_file(database):
    return database(SHOP)


@pytest.fixture
def shop(shop_file):
    with askproof.connect(shop_file, today="2024-03-10") as analyst:
        yield analyst
