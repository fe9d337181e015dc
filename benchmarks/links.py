"""`python -m benchmarks.links DATA [tune|test]` finds the links of Spider's databases with their keys removed.

The databases are split by a hash of their names. The rules were written while looking at `tune` only.
"""

import os
import sqlite3
import sys
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import askproof

End = tuple[str, str]
Link = tuple[End, End]


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def without_keys(database: Path, copy: Path) -> set[Link]:
    """Copies the tables with no primary or foreign key, and gives each pair of columns that the keys linked."""
    links = set()
    with closing(sqlite3.connect(copy.as_uri(), uri=True)) as new:
        new.execute("ATTACH ? AS old", [f"{database.resolve().as_uri()}?immutable=1"])
        names = "SELECT name FROM old.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        for (table,) in new.execute(names).fetchall():
            new.execute(f"CREATE TABLE main.{_quoted(table)} AS SELECT * FROM old.{_quoted(table)}")
            keys = new.execute(
                'SELECT "from", "table", "to" FROM pragma_foreign_key_list(?, ?)', [table, "old"]
            )
            for column, parent, key in keys.fetchall():
                primary = "SELECT name FROM pragma_table_info(?, 'old') WHERE pk"
                key = key or next(iter(new.execute(primary, [parent]).fetchall()), [""])[0]
                links.add(((table.lower(), column.lower()), (parent.lower(), key.lower())))
        new.commit()
    return links


def found_links(copy: Path) -> dict[Link, str]:
    """Each pair of columns that `sources` lists, with its origin."""
    with askproof.connect(copy) as analyst:
        return {
            ((source.name.lower(), ours.lower()), (link.parent.lower(), theirs.lower())): link.origin
            for source in analyst.sources().sources or ()
            for link in reversed(source.relationships)
            for ours, theirs in zip(link.fields, link.parent_fields, strict=True)
        }


def _roots(end: End, declared: set[Link]) -> set[End]:
    """A column, and all that it points at through declared keys."""
    reached = [end]
    for one in reached:
        reached += [parent for child, parent in declared if child == one and parent not in reached]
    return set(reached)


def verdicts(database: Path) -> Iterator[tuple[str, Link]]:
    """Of the applied links that are not declared, `implied` ones follow from those that are.

    A `contradicted` one leaves a column whose declared key points elsewhere. The keys say nothing of the rest.
    """
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy.sqlite")
        declared = without_keys(database, copy)
        found = found_links(copy)
    for link in sorted(declared):
        yield {"inferred": "applied", "suggested": "offered", None: "missed"}[found.get(link)], link
    for link, origin in found.items():
        if link not in declared and origin == "suggested":
            yield "offered in vain", link
        elif link not in declared and _roots(link[0], declared) & _roots(link[1], declared):
            yield "implied", link
        elif link not in declared:
            yield "contradicted" if any(child == link[0] for child, _ in declared) else "undeclared", link


def main(data: Path, half: str, *shown: str) -> None:
    counts: Counter[str] = Counter()
    for database in sorted(data.glob("spider/db/*.sqlite")):
        if ("tune", "test")[zlib.crc32(database.stem.encode()) % 2] == half:
            for verdict, (child, parent) in verdicts(database):
                counts[verdict] += 1
                if verdict in shown:
                    print(verdict, database.stem, ".".join(child), "→", ".".join(parent))
    declared = counts["applied"] + counts["offered"] + counts["missed"]
    applied = counts["applied"] + counts["implied"] + counts["undeclared"] + counts["contradicted"]
    print(dict(counts))
    print(f"Of {declared} declared links, {1 - counts['missed'] / declared:.1%} were found or offered.")
    for verdict in ("contradicted", "undeclared"):
        print(f"Of {applied} applied, {counts[verdict] / applied:.1%} are {verdict}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ASKPROOF_HOME"] = home
        main(Path(sys.argv[1]), *(sys.argv[2:] or ["test"]))
