"""Random small databases and random requests over them."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from random import Random

import pyarrow as pa
from engines.conformance.expressions import random_number

# Each column's SQL type and Arrow type.
COLUMNS = {
    "id": ("INTEGER", pa.int64()),
    "up": ("INTEGER", pa.int64()),
    "label": ("TEXT", pa.string()),
    "n": ("INTEGER", pa.int64()),
    "price": ("DECIMAL(12, 2)", pa.decimal128(12, 2)),
    "x": ("DOUBLE PRECISION", pa.float64()),
    "day": ("DATE", pa.date32()),
    "moment": ("TIMESTAMP", pa.timestamp("us")),
}
LABELS = ["a", "b", "Z", "é", "ß", "日本", "o'k", "😀", "\uffee"]
NUMBERS = ["n", "price", "x"]


@dataclass
class World:
    """`parents` maps each table to the one that its `up` column points at."""

    tables: dict
    parents: dict

    def definitions(self):
        links = [{"from": f"{child}.up", "to": f"{parent}.id"} for child, parent in self.parents.items()]
        return json.dumps({"relationships": links, "policy": {"max_rows": 100_000}})

    def arrow(self):
        schema = pa.schema({name: types[1] for name, types in COLUMNS.items()})
        return {name: pa.Table.from_pylist(rows, schema) for name, rows in self.tables.items()}

    def write_sqlite(self, path):
        def cell(value):
            return (
                float(value)
                if isinstance(value, Decimal)
                else str(value)
                if isinstance(value, date)
                else value
            )

        columns = ", ".join(f"{name} {types[0]}" for name, types in COLUMNS.items())
        with closing(sqlite3.connect(path)) as database, database:
            for name, rows in self.tables.items():
                database.execute(f"CREATE TABLE {name} ({columns})")
                database.executemany(
                    f"INSERT INTO {name} VALUES ({', '.join('?' * len(COLUMNS))})",
                    [[cell(row[column]) for column in COLUMNS] for row in rows],
                )


def random_world(seed):
    """A tree of tables, with nulls, ties, childless parents and orphans."""
    dice = Random(seed)
    names = [f"w{seed}{letter}" for letter in "abcd"[: dice.randint(2, 4)]]
    parents = {name: dice.choice(names[:index]) for index, name in enumerate(names) if index}
    spread = dice.choice([0, 3, 30])

    def row(key):
        cells = {
            "up": dice.randint(1, 9),
            "label": dice.choice(LABELS[: dice.choice([2, 9])]),
            "n": dice.randint(-3, 6),
            "price": Decimal(dice.choice([10, 20, 30, -115, dice.randint(0, 99_999)])).scaleb(-2),
            "x": dice.choice([0.1, dice.uniform(-1, 1) * 10.0 ** dice.randint(-spread, spread)]),
            "day": date(2023, 11, 20) + timedelta(dice.randint(0, 150)),
            "moment": datetime(2023, 12, 29)
            + timedelta(hours=dice.randint(0, 200), microseconds=-dice.randint(0, 1)),
        }
        return {"id": key} | {
            name: None if key > 1 and dice.random() < 0.15 else cell for name, cell in cells.items()
        }

    tables = {
        name: [row(key) for key in range(1, dice.randint(4, 8 + 6 * index))]
        for index, name in enumerate(names)
    }
    for rows in tables.values():
        dice.shuffle(rows)
    return World(tables, parents)


class Requests:
    def __init__(self, world, seed):
        self.world = world
        self.dice = Random(seed)

    def maybe(self, chance):
        return self.dice.random() < chance

    def table(self, near):
        return near if self.maybe(0.55) else self.dice.choice(list(self.world.tables))

    def number(self, table):
        field = f"{table}.{self.dice.choice(NUMBERS)}"
        if self.maybe(0.5):
            return field
        if self.maybe(0.6):
            test = {"column": f"{table}.n", "op": self.dice.choice(["gt", "neq"]), "value": 2}
            return random_number(self.dice, table, test)
        other = self.dice.choice([f"{table}.{self.dice.choice(NUMBERS)}", 2, 0.25])
        return {
            "op": self.dice.choice(["add", "subtract", "multiply", "divide"]),
            "left": field,
            "right": other,
        }

    def condition(self, table):
        dice, kind = self.dice, self.dice.randrange(6)
        stored = sorted({row["label"] for row in self.world.tables[table]} - {None})
        if kind == 0:
            values = dice.sample(stored, min(2, len(stored)))
            test = {"column": f"{table}.label", "op": dice.choice(["in", "not_in"]), "values": values}
            return test | {"keep_blanks": self.maybe(0.3)}
        if kind == 1:
            return {
                "column": f"{table}.{dice.choice(list(COLUMNS))}",
                "op": dice.choice(["is_null", "is_not_null", "is_blank"]),
            }
        op = dice.choice(["eq", "neq", "gt", "gte", "lt", "lte"])
        if kind == 2:
            day = date(2023, 12, 29) + timedelta(dice.randint(0, 8))
            return {"column": f"{table}.{dice.choice(['day', 'moment'])}", "op": op, "value": str(day)}
        if kind == 3:
            return {
                "column": f"{table}.{dice.choice(NUMBERS)}",
                "op": dice.choice(["gt", "lte"]),
                "aggregate": "avg",
            }
        return {"column": self.number(table), "op": op, "value": dice.choice([0, 0.1, 0.3, 2, 0.35])}

    def filter(self, near, depth=0):
        kind = self.dice.randrange(8 if depth < 2 else 4)
        if kind < 4:
            return {"conditions": [self.condition(self.table(near))]}
        if kind == 4:
            return {"not": self.filter(near, depth + 1)}
        if kind == 5:
            other = self.dice.choice([name for name in self.world.tables if name != near])
            related = {"source": other} | (
                {"filter": {"conditions": [self.condition(other)]}} if self.maybe(0.6) else {}
            )
            return {self.dice.choice(["has", "has_no"]): [related]}
        return {self.dice.choice(["and", "or"]): [self.filter(near, depth + 1) for _ in range(2)]}

    def group(self, near, index):
        table, kind = self.table(near), self.dice.randrange(6)
        group = {
            "name": f"g{index}",
            "column": f"{table}.{self.dice.choice(['label', 'label', 'n', 'price', 'x'])}",
        }
        when = f"{table}.{self.dice.choice(['day', 'moment'])}"
        if kind == 0:
            return group | {
                "column": when,
                "grain": self.dice.choice(["day", "week", "month", "quarter", "year"]),
            }
        if kind == 1 and self.maybe(0.5):
            return group | {"column": when, "part": self.dice.choice(["weekday", "month_of_year"])}
        if kind == 1:
            return group | {"column": f"{table}.price", "bucket_size": self.dice.choice([0.1, 250])}
        if kind == 2:
            return group | {"column": self.number(table)}
        return group

    def metric(self, near, index):
        table = self.table(near)
        functions = [
            "sum",
            "sum",
            "avg",
            "count",
            "count_distinct",
            "min",
            "max",
            "median",
            "percentile",
            "stddev",
        ]
        metric = {
            "name": f"m{index}",
            "metric": self.number(table),
            "aggregation": self.dice.choice(functions),
        }
        if metric["aggregation"] == "percentile":
            metric["percentile"] = self.dice.choice([0, 10, 33.3, 90, 100])
        if metric["aggregation"] == "count" and self.maybe(0.6):
            metric["metric"] = f"{table}.*"
        if self.maybe(0.2):
            metric["filter"] = {"conditions": [self.condition(self.table(table))]}
        return metric

    def request(self):
        dice = self.dice
        root = dice.choice(list(self.world.tables))
        request = {"source_name": root, "fiscal_year_start": dice.choice([1, 1, 2, 12])}
        if self.maybe(0.6):
            request["filter"] = self.filter(root)
        groups = [self.group(root, index) for index in range(dice.randint(0, 2))]
        if groups and self.maybe(0.25):
            request |= {"fields": groups, "distinct": self.maybe(0.3)}
            names = [group["name"] for group in groups]
        else:
            metrics = [self.metric(root, index) for index in range(dice.randint(1, 3))]
            if groups and self.maybe(0.2):
                metrics[0]["window"] = "rank"
            elif len(metrics) > 1 and self.maybe(0.3):
                metrics.append({"name": "ratio", "formula": {"op": "divide", "left": "m0", "right": "m1"}})
            request |= {"group_by": groups, "metrics": metrics}
            if self.maybe(0.2):
                request["having"] = {"conditions": [{"column": "m0", "op": "gt", "value": 1}]}
            names = [one["name"] for one in groups + metrics]
        request["order_by"] = [{"column": dice.choice(names), "direction": dice.choice(["asc", "desc"])}]
        if self.maybe(0.4):
            request["limit"] = dice.randint(1, 3)
            if len(groups) == 2 and self.maybe(0.5):
                request["limit_per"] = ["g0"]
        return request
