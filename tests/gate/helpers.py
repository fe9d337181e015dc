import sqlite3
from contextlib import closing


def sqlite_file(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    return path


def where(column, op="eq", value=None, **rest):
    return {
        "conditions": [{"column": column, "op": op, **({} if value is None else {"value": value}), **rest}]
    }


def rows(analyst, **request):
    outcome = analyst.run(request)
    assert outcome.status == "ok", outcome.error or outcome.question
    return outcome.rows


def said(outcome):
    return " ".join(outcome.assumptions)
