"""Random schemas with damaged keys, a random policy on each, and the rows that it should show."""

import csv
import json
import random
from contextlib import closing
from dataclasses import dataclass, replace
from sqlite3 import connect

NAMES = [
    ("customers", "orders", "lines", "products", "staff"),
    ("dim_accounts", "invoices", "charges", "plans", "offices"),
    ("clients", "visits", "services", "rooms", "suppliers"),
]
SPELLINGS = [lambda n: n, lambda n: f"{n:03}", lambda n: f"K-{n}"]
# Only cells that the tenant may not see hold these.
HIDDEN_WORDS = ("hush", "ours-7", "theirs-7")


@dataclass(frozen=True)
class Link:
    child: str
    field: str
    parent: str


@dataclass(frozen=True)
class World:
    storage: str
    tables: dict
    declared: list
    filtered: list
    unfiltered: list

    def policy(self):
        """`zone` is hidden, although the row filters use it."""
        only_ours = {"conditions": [{"column": "zone", "value": "ours-7"}]}
        return {
            "row_filters": dict.fromkeys(self.filtered, only_ours),
            "allowed_fields": {name: self.fields(name) for name in self.tables},
            "unfiltered_sources": self.unfiltered,
        }

    def fields(self, name):
        return [field for field in self.tables[name][0] if field not in ("zone", "secret")]

    def visible(self):
        """For each source that is not denied, the rows that it shows. Parents come before their children."""
        shown = {}
        for name, rows in self.tables.items():
            links = [one for one in self.declared if one.child == name and one.parent in shown]
            if name in self.filtered or (links and name not in self.unfiltered):
                shown[name] = [
                    row
                    for row in rows
                    if (name not in self.filtered or row["zone"] == "ours-7")
                    and all(any(same(row[one.field], up["id"]) for up in shown[one.parent]) for one in links)
                ]
        others = {name: self.tables[name] for name in self.unfiltered}
        for name in self.tables.keys() - shown.keys() - others.keys():
            if links := [one for one in self.declared if one.parent == name and one.child in shown]:
                keys = [row[one.field] for one in links for row in shown[one.child]]
                others[name] = [row for row in self.tables[name] if any(same(key, row["id"]) for key in keys)]
        return others | shown

    def twin(self, seed):
        """The same for the tenant: hidden rows are deleted, changed or repeated, and hidden values changed."""
        rng, shown, tables = random.Random(seed), self.visible(), {}
        for name, rows in self.tables.items():
            # A table with no row left would have no types.
            copies = rng.choice([(0,), (0, 1, 3)]) if shown.get(name) else (1, 3)
            tables[name] = []
            for row in rows:
                if row in shown.get(name, ()):
                    tables[name].append(row | {"secret": f"hush-{rng.random()}"})
                    continue
                for _ in range(rng.choice(copies)):
                    changed = {"label": rng.choice(["hush", "RED", "Gren", None]), "day": "1999-01-01"}
                    changed |= {"amount": rng.choice([None, -5, 10**9]), "weight": rng.random() * 1e9}
                    tables[name].append(row | changed)
        return replace(self, tables=tables)

    def write(self, folder):
        """Returns the path of its askproof.yaml."""
        sides = [{"from": f"{one.child}.{one.field}", "to": f"{one.parent}.id"} for one in self.declared]
        config = {"policy": self.policy(), "sources": {"data": {"path": "data.sqlite"}}}
        if self.storage == "sqlite":
            self._write_sqlite(folder / "data.sqlite")
        else:
            config["sources"] = {name: {"path": f"{name}.{self.storage}"} for name in self.tables}
            config["relationships"] = sides
            for name, rows in self.tables.items():
                with (folder / f"{name}.{self.storage}").open("w", newline="") as file:
                    if self.storage == "json":
                        json.dump(rows, file)
                    else:
                        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
        (folder / "askproof.yaml").write_text(json.dumps(config))
        return folder / "askproof.yaml"

    def _write_sqlite(self, path):
        path.unlink(missing_ok=True)
        with closing(connect(path)) as database, database:
            for name, rows in self.tables.items():
                keys = [
                    f"FOREIGN KEY ({one.field}) REFERENCES {one.parent} (id)"
                    for one in self.declared
                    if one.child == name
                ]
                database.execute(f"CREATE TABLE {name} ({', '.join([*rows[0], *keys])})")
                marks = ", ".join("?" * len(rows[0]))
                database.executemany(
                    f"INSERT INTO {name} VALUES ({marks})", [[*row.values()] for row in rows]
                )
                database.execute(f"CREATE VIEW all_{name} AS SELECT * FROM {name}")


def same(ours, theirs):
    return ours is not None and str(ours) == str(theirs)


def random_world(seed):
    rng = random.Random(seed)
    hub, child, grandchild, lookup, other = rng.choice(NAMES)
    links = [
        Link(child, rng.choice([f"{hub[:-1]}_id", f"{hub[:4]}_id", "buyer_id"]), hub),
        Link(child, f"{lookup[:-1]}_id", lookup),
        Link(grandchild, f"{child[:-1]}_id", child),
        *[Link(rng.choice([child, other]), "payer_id", hub)] * (rng.random() < 0.4),
    ]
    sizes = {hub: 8, lookup: 6, other: 6, child: 30, grandchild: 40}
    spell = {name: rng.choice(SPELLINGS) for name in sizes}
    tables = {}
    for name, size in sizes.items():
        # A child may spell its parent's keys in another way.
        keys = {
            one: spell[one.parent] if rng.random() < 0.9 else rng.choice(SPELLINGS)
            for one in links
            if one.child == name
        }
        numbers = [*range(1, size + 1), *rng.sample(range(1, size + 1), rng.choice([0, 0, 2]))]
        tables[name] = [
            {
                "id": spell[name](number),
                **{one.field: _key(rng, write, sizes[one.parent]) for one, write in keys.items()},
                "serial": serial,
                "label": rng.choice(["red", "green", "blue"]),
                "amount": rng.randrange(1, 90),
                "weight": rng.random(),
                "day": f"2025-{rng.randint(1, 6):02}-{rng.randint(13, 28)}",
                "zone": rng.choice(["ours-7", "ours-7", "theirs-7"]),
                "secret": f"hush-{serial}",
            }
            for serial, number in enumerate(numbers)
        ]
    filtered = rng.choice([[hub], [hub], [hub], [child], [hub, lookup], [hub, child]])
    unfiltered = [name for name in sizes if name not in filtered and rng.random() < 0.15]
    declared = [one for one in links if rng.random() < 0.85]
    return World(("csv", "sqlite", "json")[seed % 3], tables, declared, filtered, unfiltered)


def _key(rng, write, size):
    """Some keys are null, and some point at nothing."""
    return None if rng.random() < 0.08 else write(rng.randint(1, size + 1))
