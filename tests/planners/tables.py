"""Small files made by SQL, and the rows that plain SQL gives on them."""

from decimal import Decimal

import askproof

MACROS = """
CREATE MACRO num(seed, i, low, high) AS (low + md5_number_lower(seed || i) % (high - low + 1)::UBIGINT)::BIGINT;
CREATE MACRO pick(seed, i, items) AS items[num(seed, i, 1, len(items))];
"""


def connected(tables, database, folder):
    """`tables` are the columns of 240 rows numbered `i`. `pick` and `num` are seeded by their first argument."""
    database.execute(MACROS)
    for table, columns in tables.items():
        database.execute(f"CREATE TABLE {table} AS SELECT {columns} FROM range(1, 241) t(i)")
        database.table(table).write_csv(str(folder / f"{table}.csv"))
    return askproof.connect(*sorted(folder.glob("*.csv")), today="2024-12-31")


def expected(database, sql):
    return plain(database.execute(f"SELECT {sql}").fetchall())


def plain(rows):
    def text(cell):
        return f"{float(cell):.9g}" if isinstance(cell, int | float | Decimal) else str(cell)

    return sorted([text(cell) for cell in row] for row in rows or ())
