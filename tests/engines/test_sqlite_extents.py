"""Measuring a table from a sample and its unusual rows gives what aggregating every row does."""

import random
import sqlite3
from contextlib import closing

import pytest

import askproof
from askproof.engines.read_context import ReadContext
from askproof.engines.sqlite import extents
from askproof.engines.sqlite.engine import SqliteEngine
from askproof.spec.probe import Profile

USUAL = [
    lambda dice: dice.randint(-9, 9),
    lambda dice: dice.uniform(-9, 9),
    lambda dice: dice.choice([0, 1, dice.uniform(3, 9)]),
    lambda dice: dice.choice([2, dice.uniform(3, 9)]),
    lambda _: 0.0,
    lambda _: None,
]
RARE = [None, "", "7", b"x", 2.0, 1e-300, -1e300, float("inf"), 2**63 - 1, -(2**63), 0]


@pytest.mark.parametrize("seed", range(40))
def test_a_rare_cell_is_never_missed(seed, monkeypatch):
    monkeypatch.setattr(extents, "_SAMPLE_ROWS", 5)
    monkeypatch.setattr(extents, "_COLUMNS_PER_SCAN", 3)
    dice, names = random.Random(seed), list("abcdefgh")
    columns = ", ".join(f"{name} {dice.choice(['', 'INT', 'REAL', 'NUMERIC', 'TEXT'])}" for name in names)
    connection = sqlite3.connect(":memory:")
    connection.execute(f"CREATE TABLE t (id INTEGER PRIMARY KEY, {columns}) {'WITHOUT ROWID' * (seed % 2)}")
    connection.execute("CREATE INDEX some ON t (a, b)")
    makers = [dice.choice(USUAL) for _ in names]
    rows = [[at, *(make(dice) for make in makers)] for at in range(60)]
    for _ in range(10):
        dice.choice(rows)[dice.randint(1, len(names))] = dice.choice(RARE)
    connection.executemany(f"INSERT INTO t VALUES (?{', ?' * len(names)})", rows)
    assert extents.measure_table(connection, "t", names) == extents.measure(connection, "t", names)
    connection.close()


def database(path, script):
    with closing(sqlite3.connect(path / "t.sqlite")) as connection:
        connection.executescript(script)
    return path / "t.sqlite"


@pytest.mark.parametrize(
    ("table", "cell", "kind"),
    [
        ("(id INTEGER PRIMARY KEY)", 2, "integer"),
        ("(id INTEGER PRIMARY KEY DESC)", 2.5, "float"),
        ("(id INT PRIMARY KEY)", 2.5, "float"),
        ("(id INTEGER PRIMARY KEY) WITHOUT ROWID", 2.5, "float"),
    ],
)
def test_only_a_rowid_is_taken_for_an_integer_unread(table, cell, kind, tmp_path):
    path = database(tmp_path, f"CREATE TABLE t {table}; INSERT INTO t VALUES (1), ({cell}), (3)")
    with closing(SqliteEngine(path)) as engine:
        assert engine.column("t", "id").type == kind


def test_a_profile_needs_no_second_scan_and_keeps_to_the_policy(tmp_path, monkeypatch):
    script = "CREATE TABLE t (n INT, x REAL); INSERT INTO t VALUES (4, 0.5), (-2, NULL), (9, 7), (1, 1)"
    path, ran, fetch = database(tmp_path, script), [], SqliteEngine.fetch
    monkeypatch.setattr(
        SqliteEngine, "fetch", lambda *given, **more: ran.append(given[1]) or fetch(*given, **more)
    )

    def profile(field, **options):
        with askproof.connect(path, **options) as analyst, ReadContext() as reads:
            return analyst._workspace.session(reads).probe.profile("t", field)

    assert profile("n") == Profile(4, 0, -2, 9)
    assert not [sql for sql in ran if "MAX(" in sql]
    assert profile("x") == Profile(4, 1, 0.5, 7.0)
    below = {"row_filters": {"t": {"conditions": [{"column": "n", "op": "lt", "value": 5}]}}}
    assert profile("n", policy=below) == Profile(3, 0, -2, 4)


@pytest.mark.parametrize("declared", ["TEXT", "DATETIME", ""])
@pytest.mark.parametrize(("usual", "kind"), [("2025-01-31", "date"), ("2025-01-31 10:30:00", "timestamp")])
@pytest.mark.parametrize(
    "odd", ["NULL", "2460000", "2460000.5", "CAST('{}' AS BLOB)", "replace('{}', '-01', '-02')"]
)
def test_one_cell_that_is_no_plain_date_is_seen(declared, usual, kind, odd, tmp_path):
    cells = f"('{usual}'), ({odd.format(usual)}), ('{usual}')"
    path = database(tmp_path, f"CREATE TABLE t (day {declared}); INSERT INTO t VALUES {cells}")
    with closing(SqliteEngine(path)) as engine:
        assert (engine.column("t", "day").type == kind) == (odd == "NULL")
