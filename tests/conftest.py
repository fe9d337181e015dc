from contextlib import closing
from pathlib import Path

import duckdb
import pytest
from gate.helpers import sqlite_file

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


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test gets its own store."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ASKPROOF_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared_data():
    """Public reference data, which is kept beside the project and not in it."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("no public reference data in ../shared/data")
    return folder


def _schema_on(kind):
    from engines.conformance.servers import SERVERS

    schema = SERVERS[kind]()
    yield schema
    schema.drop()


@pytest.fixture
def postgres():
    yield from _schema_on("postgres")


@pytest.fixture
def mysql():
    yield from _schema_on("mysql")


@pytest.fixture
def trino():
    yield from _schema_on("trino")


@pytest.fixture(params=["postgres", "trino"])
def remote(request):
    """An empty schema on each real server in turn."""
    return request.getfixturevalue(request.param)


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
