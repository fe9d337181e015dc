"""Faithful answers, and the same with one figure, entity or comparison altered."""

import random
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import yaml

from askproof.catalog.names import looks_like_key
from askproof.review.rules import ground
from askproof.spec.values import Result

WRITTEN = Path(__file__).resolve().parents[1] / "tests" / "review" / "answers"
_MARK = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
_MARKS = frozenset("{|}«»\n")


@dataclass(frozen=True)
class Answer:
    """`change` is the mark that was altered, if one was."""

    question: str
    result: Result
    text: str
    change: str | None
    sql: str = ""


def is_flagged(answer: Answer) -> bool:
    return bool(
        ground(answer.text, answer.question, [answer.result], requests=[{"sql": answer.sql}]).problems
    )


def variants(question: str, result: Result, marked: str, sql: str = "") -> Iterator[Answer]:
    """`{right|wrong}` gives the faithful text, and one altered text for each mark."""
    yield Answer(question, result, _MARK.sub(r"\1", marked), None, sql)
    for mark in _MARK.finditer(marked):
        altered = marked[: mark.start()] + mark[2] + marked[mark.end() :]
        yield Answer(question, result, _MARK.sub(r"\1", altered), mark[0], sql)


def written(name: str) -> Iterator[Answer]:
    for case in yaml.safe_load((WRITTEN / f"{name}.yaml").read_text(encoding="utf-8")):
        names = tuple(case["columns"])
        result = Result(names, ("text",) * len(names), [tuple(row) for row in case["rows"]])
        for marked in case["answers"]:
            yield from variants(case["question"], result, marked, case.get("sql", ""))


_FORMS = (
    "«top» has the {highest|lowest} «measure», at «top_figure».",
    "«name» has «figure», and «other» has «other_figure».",
    "The {lowest|highest} «measure» is «low_figure», for «low».",
    "«top» («top_figure») is {higher|lower} than «low_name» («low_figure»).",
    "**«top»** leads with «top_figure», which is «share» of the total of «total».",
    "Here are the results:\n\n«bullets»",
    "| Name | «measure» |\n|---|---|\n«table»",
    "«top_name» has {more|less} than «low_name», by «gap».",
    "«measure»最高的是«top»，为«top_figure»；{最低|最高}的是«low_name»。",
    "With «figure», «name» is one of «count» in the result. In total they come to «total».",
)


def generated(folder: Path, seed: int = 0) -> Iterator[Answer]:
    """Sentences of fixed forms over real names and figures: a sum by a text column of each table."""
    chance = random.Random(seed)
    for file in sorted(folder.glob("*.sqlite")):
        for result in _summaries(file):
            question = f"What is the {result.names[1]} for each {result.names[0]}?"
            for form in chance.sample(_FORMS, 3):
                parts = _parts(result, chance)
                marked = re.sub("«(.*?)»", lambda found, parts=parts: parts[found[1]], form)
                yield from variants(question, result, marked)


def _summaries(file: Path) -> Iterator[Result]:
    with closing(sqlite3.connect(f"{file.resolve().as_uri()}?immutable=1", uri=True)) as database:
        database.text_factory = lambda raw: raw.decode(errors="replace")
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            cursor = database.execute(f'SELECT * FROM "{table}" LIMIT 1')
            first = dict(zip((one[0] for one in cursor.description), cursor.fetchone() or (), strict=False))
            plain = {name: value for name, value in first.items() if not looks_like_key(name)}
            labels = [name for name, value in plain.items() if isinstance(value, str) and value[:1].isalpha()]
            amounts = [name for name, value in plain.items() if isinstance(value, int | float)]
            for label, amount in zip(labels[:1], amounts[-1:], strict=False):
                sums = (
                    f'SELECT "{label}", round(total("{amount}"), 2) FROM "{table}" GROUP BY 1 ORDER BY 2 DESC'
                )
                rows = database.execute(f"{sums} LIMIT 8").fetchall()
                names = [str(name).strip().lower() for name, _ in rows]
                fit = all(
                    name and 1 < len(name) < 60 and value > 0 for name, value in rows if isinstance(name, str)
                )
                distinct = len({value for _, value in rows}) == len(set(names)) == len(rows) > 2
                if (
                    fit
                    and distinct
                    and all(isinstance(name, str) and not _MARKS & set(name) for name, _ in rows)
                ):
                    yield Result((label, f"total {amount}"), ("text", "float"), rows)


def _parts(result: Result, chance: random.Random) -> dict[str, str]:
    rows, total = result.rows, sum(row[1] for row in result.rows)
    one, other = chance.sample(rows, 2)
    style = chance.choice((",.2f", ".2f", ",.0f" if rows[-1][1] > 100 else ",.2f"))

    def figure(value: float, style: str = style) -> str:
        return f"{{{value:{style}}|{value * chance.choice((0.7, 0.9, 1.1, 1.3, 10)):{style}}}}"

    def name(row: tuple) -> str:
        return f"{{{row[0]}|{chance.choice([each for each in rows if each is not row])[0]}}}"

    return {
        "measure": result.names[1].replace("_", " ").lower(),
        "top": name(rows[0]),
        "top_name": rows[0][0],
        "top_figure": figure(rows[0][1]),
        "low": name(rows[-1]),
        "low_name": rows[-1][0],
        "low_figure": figure(rows[-1][1]),
        "name": name(one),
        "figure": figure(one[1]),
        "other": name(other),
        "other_figure": figure(other[1]),
        "share": figure(rows[0][1] / total, ".1%"),
        "total": figure(total),
        "gap": figure(rows[0][1] - rows[-1][1], ",.2f"),
        "count": str(len(rows)),
        "bullets": "\n".join(f"- {name(row)}: {figure(row[1])}" for row in rows[:3]),
        "table": "\n".join(f"| {name(row)} | {figure(row[1])} |" for row in rows[:3]),
    }
