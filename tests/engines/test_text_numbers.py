"""Numbers that are stored as text are added, compared and sorted as numbers, and listed as text."""

import json
import sqlite3
from contextlib import closing

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import askproof


@pytest.fixture(params=["sqlite", "duckdb", "parquet"])
def connect(request, tmp_path):
    def connect(cells, name="paid", **settings):
        path = tmp_path / f"items.{request.param}"
        if request.param == "parquet":
            pq.write_table(pa.table({name: cells}), path)
        else:
            with closing((sqlite3 if request.param == "sqlite" else duckdb).connect(path)) as database:
                database.execute(f"CREATE TABLE items ({name} TEXT)")
                database.executemany("INSERT INTO items VALUES (?)", [[cell] for cell in cells])
                database.commit()
        return askproof.connect(path, **settings)

    return connect


def figure(analyst, aggregation, **more):
    return analyst.run({"metric": "paid", "aggregation": aggregation, **more}).rows[0][0]


def test_added_compared_and_sorted(connect):
    with connect(["9.5", "$1,200.25", "(10)", "", None]) as analyst:
        assert (figure(analyst, "sum"), figure(analyst, "max")) == (1199.75, 1200.25)
        over = {"conditions": [{"column": "paid", "op": "gt", "value": 9}]}
        assert figure(analyst, "count", filter=over) == 2
        top = analyst.run({"fields": ["paid"], "order": "desc", "limit": 1})
        assert top.rows == [["$1,200.25"]] and "stored as text" in " ".join(top.assumptions)
        assert analyst.sources().sources[0].fields[0].type == "text"
        assert analyst.replay(top.to_dict()["receipt"]).status == "ok"


@pytest.mark.parametrize(("cells", "total"), [(["1.200,5", "0,25"], 1200.75), (["15%", "2.5%"], 0.175)])
def test_other_spellings(connect, cells, total):
    with connect(cells) as analyst:
        assert figure(analyst, "sum") == total


@pytest.mark.parametrize(
    ("cells", "cause"),
    [(["1,200", "3"], "decimal mark"), (["$1", "€2"], "currencies"), (["1", "2", "3", "tbd"], "'tbd'")],
)
def test_a_doubt_is_named(connect, cells, cause):
    with connect(cells) as analyst:
        assert cause in analyst.run({"metric": "paid", "aggregation": "max"}).error.message


def test_codes_stay_text(connect):
    with connect(["09", "10", "9"]) as analyst:
        assert figure(analyst, "max") == "9"


def test_json_keys_of_hidden_records_are_hidden(tmp_path):
    records = [{"zone": "East", "units": 1}, {"zone": "West", "units": 2, "merger_with": "Acme"}]
    (tmp_path / "deals.json").write_text(json.dumps(records))
    policy = {"row_filters": {"deals": {"conditions": [{"column": "zone", "op": "eq", "value": "East"}]}}}
    for source in (tmp_path / "deals.json", {"deals": records}):
        with askproof.connect(source, policy=policy, approve=lambda _: True) as analyst:
            assert [field.name for field in analyst.sources().sources[0].fields] == ["zone", "units"]
            for request in ({"fields": ["*"]}, {"kind": "sql", "sql": "SELECT * FROM deals"}):
                assert analyst.run(request).rows == [["East", 1]]
            for text in ("SELECT merger FROM deals", "SELECT d FROM deals AS d"):
                assert "merger_with" not in str(analyst.run({"kind": "sql", "sql": text}).to_dict())
            assert analyst.run({"kind": "sql", "sql": "SELECT merger_with FROM deals"}).status != "ok"
