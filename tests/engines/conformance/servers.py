"""Real servers for tests: `.ci/servers` starts them, and sets the variables that say where they are."""

import itertools
import os
from decimal import Decimal
from urllib.parse import urlsplit

import pyarrow as pa
import pytest

_numbers = itertools.count()


def address_of(variable, title):
    if variable in os.environ:
        return os.environ[variable]
    if os.environ.get("ASKPROOF_TEST_REQUIRE_SERVERS"):
        pytest.fail(f"{variable} is not set, and tests on {title} may not be skipped here")
    pytest.skip(f"no {title} server; `.ci/servers run make test` starts one")


def _declared(kind):
    if pa.types.is_decimal(kind):
        return f"DECIMAL({kind.precision}, {kind.scale})"
    if pa.types.is_timestamp(kind):
        return "TIMESTAMP(6) WITH TIME ZONE" if kind.tz else "TIMESTAMP(6)"
    names = {"int64": "BIGINT", "int32": "INTEGER", "double": "DOUBLE PRECISION", "float": "REAL"}
    return (names | {"string": "VARCHAR", "bool": "BOOLEAN", "date32[day]": "DATE", "time64[us]": "TIME(6)"})[
        str(kind)
    ]


def _literal(value, declared):
    if value is None:
        return f"CAST(NULL AS {declared})"
    if isinstance(value, float | Decimal):
        value = (
            repr(value).replace("inf", "Infinity").replace("nan", "NaN")
            if type(value) is float
            else f"{value:f}"
        )
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return "CAST('{}' AS {})".format(text.replace("'", "''"), declared)


class Schema:
    """A schema of its own on a server, which a test may write to. `url` is what a user would connect to."""

    def __init__(self):
        self.name = f"t{os.getpid()}_{next(_numbers)}"
        self.open()
        self.execute(f"CREATE SCHEMA {self.name}")

    def load(self, tables):
        for name, table in tables.items():
            types = [_declared(field.type) for field in table.schema]
            rows = (", ".join(map(_literal, row.values(), types)) for row in table.to_pylist())
            columns = ", ".join(f'"{column}"' for column in table.column_names)
            values = ", ".join(f"({row})" for row in rows)
            self.execute(f'CREATE TABLE "{name}" AS SELECT * FROM (VALUES {values}) AS t({columns})')
        return self.url


class Postgres(Schema):
    def open(self):
        self.address = address_of("ASKPROOF_TEST_POSTGRES", "PostgreSQL")
        self.url = f"{self.address}?schema={self.name}"

    def connection(self):
        import psycopg

        return psycopg.connect(self.address, autocommit=True, options=f"-c search_path={self.name}")

    def execute(self, sql):
        with self.connection() as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def running(self):
        """The statements that askproof has running on the server."""
        sql = "SELECT query FROM pg_stat_activity WHERE application_name = 'askproof' AND state = 'active'"
        return [row[0] for row in self.execute(sql) if self.name in row[0]]

    def drop(self):
        self.execute(f"DROP SCHEMA {self.name} CASCADE")


class Mysql(Schema):
    """Its tables have MySQL's usual collation, which ignores case and accents."""

    def open(self):
        self.address = address_of("ASKPROOF_TEST_MYSQL", "MySQL")
        self.url = f"{self.address}/{self.name}"

    def connection(self):
        import pymysql

        url = urlsplit(self.address)
        login = {"host": url.hostname, "port": url.port, "user": url.username, "password": url.password}
        return pymysql.connect(
            **login, autocommit=True, sql_mode="ANSI_QUOTES", init_command="SET time_zone = '+00:00'"
        )

    def execute(self, *statements, rows=None):
        with self.connection() as connection, connection.cursor() as cursor:
            if "SCHEMA" not in statements[0]:
                cursor.execute(f"USE {self.name}")
            for sql in statements:
                if sql.startswith("CREATE SCHEMA"):  # MariaDB's default may be Latin-1.
                    sql += " CHARACTER SET utf8mb4"
                cursor.executemany(sql, rows) if rows else cursor.execute(sql)
            return list(cursor.fetchall())

    def load(self, tables):
        spelled = {"TIMESTAMP(6)": "DATETIME(6)", "TIMESTAMP(6) WITH TIME ZONE": "TIMESTAMP(6) NULL"}
        spelled |= {"VARCHAR": "VARCHAR(200)", "REAL": "FLOAT"}
        for name, table in tables.items():
            types = (_declared(field.type) for field in table.schema)
            columns = (
                f'"{one}" {spelled.get(kind, kind)}'
                for one, kind in zip(table.column_names, types, strict=True)
            )
            self.execute(f'CREATE TABLE "{name}" ({", ".join(columns)})')
            marks = ", ".join(["%s"] * table.num_columns)
            self.execute(
                f'INSERT INTO "{name}" VALUES ({marks})',
                rows=[tuple(row.values()) for row in table.to_pylist()],
            )
        return self.url

    def running(self):
        sql = (
            "SELECT info FROM information_schema.processlist WHERE db = DATABASE() AND id <> CONNECTION_ID()"
        )
        return [row[0] for row in self.execute(sql) if row[0]]

    def drop(self):
        self.execute(f"DROP SCHEMA {self.name}")


class Trino(Schema):
    def open(self):
        self.address = address_of("ASKPROOF_TEST_TRINO", "Trino")
        self.url = f"{self.address}/memory/{self.name}"

    def execute(self, sql):
        import trino

        url = urlsplit(self.address)
        with trino.dbapi.connect(
            url.hostname, url.port, url.username, catalog="memory", schema=self.name
        ) as server:
            return server.cursor().execute(sql).fetchall()

    def running(self):
        sql = "SELECT query FROM system.runtime.queries WHERE source = 'askproof' AND state = 'RUNNING'"
        return [row[0] for row in self.execute(sql) if self.name in row[0]]

    def drop(self):
        self.execute(f"DROP SCHEMA IF EXISTS {self.name} CASCADE")


SERVERS = {"postgres": Postgres, "mysql": Mysql, "trino": Trino}
