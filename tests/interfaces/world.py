"""The data and tokens that the servers are tested on. As a script, it writes them to a folder."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import duckdb

UUID = "0b7e3c52-9f1d-4a68-8c25-d41e6f70a9b3"
HIDDEN_CELL = "TAX-5521"
CUSTOMERS = [(1, "Ada", "east"), (2, "Bo", "west"), (3, "Cy", "east"), (4, "Dee", "west")]
ORDERS = [(n, n % 4 + 1, n * 3 + 1, f"2025-{n % 12 + 1:02}-15") for n in range(600)]

_TENANT = """
[tenants.{0}]
policy.row_filters.customers.conditions = [{{ column = "region", value = "{0}" }}]
policy.allowed_fields.customers = ["id", "name", "region"]
policy.allowed_sources = ["customers", "orders"]
tokens.agent.secret = "{0}-agent-0123456789"
tokens.person = {{ secret = "{0}-person-0123456789", can_approve = true }}
"""
TOKENS = f"""version = 1
{_TENANT.format("east")}{_TENANT.format("west")}
[tenants.all]
tokens.person = {{ secret = "all-person-0123456789", can_approve = true }}
"""

_ODD = f"""
CREATE TABLE odd (n INTEGER, price DECIMAL(38, 20), ratio DOUBLE, big HUGEINT, id UUID, raw BLOB, label TEXT,
    day DATE, seen TIMESTAMP, sent TIMESTAMPTZ, clock TIME, fine BOOLEAN, parts STRUCT(on_day DATE, xs DOUBLE[]));
INSERT INTO odd VALUES
    (1, 0.10, 'nan', 9007199254740993, '{UUID}', '\\xFF\\xFE'::BLOB, '𝄞 NaN', '2024-02-29', '2024-02-29 00:00:00',
        '2024-02-29 23:30:00.000001-05:00', '01:02:03.5', true, {{'on_day': '2024-02-29', 'xs': [1e21, 'nan']}}),
    (2, 0.20, 'inf', -1, uuid '00000000-0000-0000-0000-000000000002', ''::BLOB, 'NaN', '0001-01-01',
        '2024-03-01 12:00:00.25', '2024-03-01 00:00:00+00:00', '00:00:00', false, {{'on_day': NULL, 'xs': []}}),
    (3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
    (4, 12345678901234567.00000000000000000001, -0.0::DOUBLE, 0, NULL, NULL, '2024-02-29', NULL, NULL, NULL, NULL,
        NULL, NULL);
"""


def total(region):
    ours = {number for number, _, place in CUSTOMERS if place == region}
    return sum(amount for _, customer, amount, _ in ORDERS if customer in ours)


def write(folder):
    data = folder / "data"
    data.mkdir()
    with closing(sqlite3.connect(data / "shop.sqlite")) as shop, shop:
        shop.executescript(
            "CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, region TEXT, tax_number TEXT);"
            "CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, "
            "amount INTEGER, day DATE);"
        )
        shop.executemany(f"INSERT INTO customers VALUES (?, ?, ?, '{HIDDEN_CELL}')", CUSTOMERS)
        shop.executemany("INSERT INTO orders VALUES (?, ?, ?, ?)", ORDERS)
    with duckdb.connect(data / "values.duckdb") as values:
        values.execute(_ODD)
    (folder / "tokens.toml").write_text(TOKENS)
    return folder


if __name__ == "__main__":
    write(Path(sys.argv[1]))
