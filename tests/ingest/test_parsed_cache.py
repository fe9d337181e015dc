"""Parsed copies of slow files, and the fast paths, give what the plain reader gives."""

import json
import os
import random

import pytest

import askproof
from askproof.engines import open_files
from askproof.engines.read_context import ReadContext
from askproof.ingest import reader
from askproof.ingest.loaded import Extent
from askproof.ingest.reader import FileReader

TEXT = "zone,units,day\nEast,1,01/02/2024\nWest,{},03/04/2024\nTotal,{},\n"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ASKPROOF_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(open_files, "_CACHED_BYTES", 0)
    return tmp_path / "home" / "cache" / "v1"


@pytest.fixture
def parses(monkeypatch):
    calls, load = [], FileReader.load
    monkeypatch.setattr(FileReader, "load", lambda *given: calls.append(given) or load(*given))
    return calls


@pytest.fixture
def path(tmp_path):
    (tmp_path / "sales.csv").write_text(TEXT.format(2, 3))
    return tmp_path / "sales.csv"


def total(path, **settings):
    with askproof.connect(path, **settings) as analyst:
        outcome = analyst.run({"metric": "units", "aggregation": "sum"})
        problems = [field.problem for field in analyst.sources().sources[0].fields]
        return outcome.rows[0][0], outcome.assumptions, outcome.receipt.result_hash, problems


def test_a_copy_is_written_after_the_answer_and_gives_the_same(cache, parses, path):
    with askproof.connect(path) as analyst:
        assert analyst.run({"metric": "units", "aggregation": "sum"}).status == "ok"
        assert not cache.exists()
    assert {one.stat().st_mode & 0o077 for one in (cache, *cache.iterdir())} == {0}
    from_copy = total(path)
    with askproof.connect(path) as analyst:
        assert len(analyst.ask("total units by month").candidates) == 2
    assert len([one for one in parses if not one[4].date_order]) == 1
    for one in cache.iterdir():
        one.unlink()
    assert total(path) == from_copy


def test_a_copy_states_what_a_scan_would_find(cache, tmp_path):
    (path := tmp_path / "sales.csv").write_text(
        "zone,units,price,day,cost\na,3,-0.50,2024-01-31,\nb,,12.00,2023-12-01,\nc,-7,3.25,,\n"
    )
    names, seen = ("units", "price", "day", "cost"), []
    for is_copy in (False, True):
        with askproof.connect(path) as analyst, ReadContext() as reads:
            session = analyst._workspace.session(reads)
            stated = session.runner.snapshot.duck.report("sales").extent("units")
            assert stated == (Extent(3, 1, -7, 3) if is_copy else None)
            profiles = [repr(session.probe.profile("sales", one)) for one in names]
            seen.append((profiles, analyst.run({"metric": "units", "aggregation": "sum"}).to_dict()))
    assert seen[0] == seen[1]


def test_a_plain_file_seen_before_is_not_searched_again(cache, path, monkeypatch):
    first = total(path)
    monkeypatch.setattr(reader, "survey", None)
    with askproof.connect(path) as analyst:
        assert analyst.run({"metric": "units", "aggregation": "sum"}).receipt.result_hash == first[2]


def test_a_copy_is_never_stale(cache, path, tmp_path):
    assert total(path)[0] == 3
    before = path.stat()
    path.write_text(TEXT.format(4, 5))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert total(path)[0] == 5
    (tmp_path / "a.yaml").write_text("sources: {sales: {read: {null_values: ['1']}}}")
    assert total(path, config=tmp_path / "a.yaml")[0] == 4


def test_a_file_that_changes_before_its_copy_is_written_leaves_none(cache, path):
    with askproof.connect(path):
        path.write_text(TEXT.format(4, 5))
    assert not cache.exists()


def test_a_policy_applies_to_a_copy(cache, path):
    total(path)
    east = {"row_filters": {"sales": {"conditions": [{"column": "zone", "op": "eq", "value": "East"}]}}}
    assert total(path, policy=east)[0] == 1


def test_a_damaged_copy_is_passed_over(cache, path):
    total(path)
    (copy,) = cache.glob("*.duckdb")
    copy.write_bytes(copy.read_bytes()[:-9] + b"damaged!!")
    assert total(path)[0] == 3


def test_the_cache_is_bounded_and_can_be_turned_off(cache, path, monkeypatch):
    monkeypatch.setenv("ASKPROOF_CACHE_MB", "0")
    total(path)
    assert not cache.exists()
    monkeypatch.setenv("ASKPROOF_CACHE_MB", "1")
    for units in range(3):
        path.write_text(TEXT.format(units, units + 1))
        total(path)
    assert 0 < sum(one.stat().st_size for one in cache.iterdir()) <= 1_000_000


@pytest.mark.parametrize(
    "late",
    [
        "",
        '{"n": 1.5}',
        '{"paid": 0.125}',
        '{"paid": "tbd"}',
        '{"new": 1}',
        '{"day": "soon"}',
        '{"paid": 9e16}',
    ],
)
def test_json_lines_read_the_same_on_the_fast_path(read, monkeypatch, late):
    dice = random.Random(1)
    records = (
        {
            "n": n,
            "who": {"name": f" a{n % 7}"},
            "paid": dice.randrange(9999) / 100,
            "day": "2024-01-31",
            "ok": n > 9,
        }
        for n in range(600)
    )
    text = "".join(json.dumps(record) + "\n" for record in records) + late
    slow = read(text, name="a.jsonl")
    monkeypatch.setattr(reader, "_LARGE_JSON", 0)
    fast = read(text, name="a.jsonl")
    assert (list(fast.types.items()), fast.rows, fast.loaded) == (
        list(slow.types.items()),
        slow.rows,
        slow.loaded,
    )


@pytest.mark.parametrize("late", ["1,5;1.2.2024", "1.234,567;31.12.2024", "1.5;31.02.2024", "007;1.2.24"])
def test_decimal_commas_and_day_first_dates_read_the_same_on_the_fast_path(read, late):
    text = "paid;day\n" + "12,50;13.01.2024\n" * 600 + late
    fast, slow = read(text), read(text, null_values=["unused"])
    assert (fast.types, fast.rows, fast.loaded) == (slow.types, slow.rows, slow.loaded)
