"""Measuring a table from a sample and its unusual rows gives what aggregating every row does."""

import random
import sqlite3

import pytest

from askproof.engines.sqlite import extents

USUAL = [lambda dice: dice.randint(-9, 9), lambda dice: dice.uniform(-9, 9), lambda _: 0.0, lambda _: None]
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
