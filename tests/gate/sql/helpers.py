import sqlite3
from contextlib import closing

import duckdb

SHOP = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, region TEXT, secret TEXT, last_update TEXT);
CREATE TABLE invoices (
    id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers (id), total INTEGER, day DATE
);
CREATE TABLE lines (id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoices (id), kind TEXT, units INTEGER);
CREATE TABLE payroll (id INTEGER PRIMARY KEY, note TEXT);
CREATE VIEW everything AS SELECT * FROM customers;
INSERT INTO customers VALUES
    (1, 'Ann', 'east', 'MARK-1', 'drop off'), (2, 'MARK-west', 'west', 'MARK-2', NULL), (3, '33', 'east', NULL, NULL);
INSERT INTO invoices VALUES (1, 1, 40, '2024-01-31'), (2, 2, 15, '2024-03-09');
INSERT INTO lines VALUES (1, 1, 'a', 1), (2, 1, 'a', 2), (3, 2, 'MARK-line', 4);
INSERT INTO payroll VALUES (1, 'MARK-pay');
"""


def own_connection(path):
    return closing(sqlite3.connect(path) if path.suffix == ".sqlite" else duckdb.connect(path))


def make_database(path, script):
    with own_connection(path) as connection:
        (connection.executescript if path.suffix == ".sqlite" else connection.execute)(script)
    return path


def run(analyst, sql):
    return analyst.run({"kind": "sql", "version": "1", "sql": sql})


def rows(analyst, sql):
    outcome = run(analyst, sql)
    assert outcome.status == "ok", (sql, outcome.error or outcome.approval)
    return outcome.rows


def code(outcome):
    return outcome.error.code if outcome.error else outcome.status


def always(approval):
    return True
