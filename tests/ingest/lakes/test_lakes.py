"""Partitioned folders, Spark's output, Delta and Iceberg, on disk and in a real MinIO."""

import json
import shutil
from datetime import UTC, date, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from engines.conformance.test_random_queries import disagreements
from engines.conformance.test_where_engines_differ import CASES, ODD
from engines.conformance.worlds import random_world

import askproof

SALES = pa.table(
    {
        "region": ["East", "a/b %20=é", None] * 10,
        "day": [date(2024, 1 + at % 2, 1 + at) for at in range(15)] * 2,
        "units": range(30),
        "weight": [at / 10 for at in range(30)],
    }
)
BY_REGION = {"source_name": "sales", "metric": "units", "aggregation": "sum", "group_by": "region"}
SUMS = {"East": 135, "a/b %20=é": 145, None: 155}


def rows(analyst, request=BY_REGION):
    outcome = analyst.run({"kind": "sql", "sql": request} if isinstance(request, str) else request)
    assert outcome.status == "ok", outcome.error
    return outcome.rows


def sums(source):
    with askproof.connect(source) as analyst:
        return dict(rows(analyst))


def where(column, value, op="eq"):
    condition = {"column": column, "op": op, "value": value}
    return {
        "source_name": "sales",
        "metric": "weight",
        "aggregation": "sum",
        "filter": {"conditions": [condition]},
    }


def test_a_partitioned_folder_is_one_source(place):
    pq.write_to_dataset(SALES, place.folder / "sales", ["region", "day"])
    (place.folder / "sales/_temporary").mkdir()
    pq.write_table(SALES, place.folder / "sales/_temporary/unfinished.parquet")
    with askproof.connect(place.url("sales")) as analyst:
        assert dict(rows(analyst)) == SUMS
        assert analyst.ask("total units in February 2024").rows == [[203]]
        assert rows(analyst, "SELECT count(*) FROM sales WHERE region IS NULL") == [[10]]
        before = analyst.run(BY_REGION)
        pq.write_to_dataset(SALES.slice(3, 1), place.folder / "sales", ["region", "day"])
        place.url("sales")
        assert dict(rows(analyst))["East"] == 138
        assert {"data", "result"} <= set(analyst.replay(before.receipt).replay.differences)


def test_a_partitioned_folder_of_csv_files_is_one_source(place):
    from pyarrow import dataset

    layout = {"partitioning": ["region", "day"], "partitioning_flavor": "hive"}
    dataset.write_dataset(SALES, place.folder / "sales", format="csv", **layout)
    (place.folder / "sales/_SUCCESS").touch()
    with askproof.connect(place.url("sales")) as analyst:
        assert dict(rows(analyst)) == SUMS
        assert analyst.ask("total units in February 2024").rows == [[203]]


def test_a_renamed_partition_of_csv_files_is_other_data(tmp_path):
    (folder := tmp_path / "sales/region=East").mkdir(parents=True)
    (folder / "part-0.csv").write_text("units\n" + "1\n" * 1_100_000)
    with askproof.connect(tmp_path / "sales") as analyst:
        before = analyst.run(BY_REGION)
    folder.rename(tmp_path / "sales/region=West")
    with askproof.connect(tmp_path / "sales") as analyst:
        assert rows(analyst) == [["West", 1_100_000]]
        assert "data" in analyst.replay(before.receipt).replay.differences


@pytest.mark.parametrize("suffix", ["snappy.parquet", "csv"])
def test_sparks_output_is_one_source(place, suffix):
    from pyarrow.csv import write_csv

    (place.folder / "sales").mkdir()
    (place.folder / "sales/_SUCCESS").touch()
    for at in range(3):
        write = write_csv if suffix == "csv" else pq.write_table
        write(SALES.slice(at * 10, 10), place.folder / f"sales/part-0000{at}-5f2c-c000.{suffix}")
    assert sums(place.url("sales")) == SUMS


def test_partitions_keep_codes_and_later_columns(local):
    for code, table in (("01234", {"n": [1]}), ("99999", {"n": [2.5], "more": [7]})):
        (folder := local.folder / f"sales/zip={code}/month=03").mkdir(parents=True)
        pq.write_table(pa.table(table), folder / "data")
    with askproof.connect(local.url("sales")) as analyst:
        found = rows(analyst, "SELECT zip, month, n, more FROM sales WHERE n > 0 ORDER BY 1")
    assert found == [["01234", 3, 1.0, None], ["99999", 3, 2.5, 7]]


@pytest.mark.parametrize(
    ("stray", "table", "words"),
    [
        ("old/x.parquet", SALES, "not partitioned in one way"),
        ("region=X/x.parquet", {"units": ["a"]}, "units"),
    ],
)
def test_files_that_do_not_belong_together_are_refused(local, stray, table, words):
    pq.write_to_dataset(SALES, local.folder / "sales", ["region"])
    (file := local.folder / "sales" / stray).parent.mkdir()
    pq.write_table(pa.table(table), file)
    with pytest.raises(askproof.SourceError, match=words):
        askproof.connect(local.url("sales"))


def test_a_folder_of_tables_gives_each(place, deltalake):
    pq.write_to_dataset(SALES, place.folder / "all/sales", ["region"])
    deltalake.write_deltalake(place.folder / "all/returns", SALES.slice(0, 4))
    with askproof.connect(place.url("all")) as analyst:
        assert dict(rows(analyst)) == SUMS
        assert rows(analyst, {"source_name": "returns", "aggregation": "count"}) == [[4]]


@pytest.mark.parametrize("kind", ["folder", "delta", "iceberg"])
def test_a_query_reads_only_its_partition(kind, local, request):
    table = SALES.set_column(0, "region", pa.array([1, 2, 2] * 10))
    if kind == "folder":
        pq.write_to_dataset(table, local.folder / "sales", ["region"])
    elif kind == "delta":
        request.getfixturevalue("deltalake").write_deltalake(
            local.folder / "sales", table, partition_by="region"
        )
    else:
        written = request.getfixturevalue("iceberg")(table.schema)
        written.update_spec().add_identity("region").commit()
        written.append(table)
    (other,) = (one for one in local.folder.rglob("*.parquet") if "region=2" in str(one))
    # Only the footer is left whole.
    data = other.read_bytes()
    body = len(data) - 8 - int.from_bytes(data[-8:-4], "little")
    other.write_bytes(data[:4] + b"\xff" * (body - 4) + data[body:])
    with askproof.connect(local.url("sales")) as analyst:
        assert rows(analyst, where("region", 1)) == [[13.5]]
        assert analyst.run(BY_REGION).status == "error"


def test_delta_replays_its_version_while_that_exists(place, deltalake):
    folder = place.folder / "sales"
    deltalake.write_deltalake(folder, SALES, partition_by="region")
    with askproof.connect(place.url("sales")) as analyst:
        first = analyst.run(BY_REGION)
        assert dict(first.rows) == SUMS
        assert first.receipt.runtime["versions"]["table sales"] == "0"
        table = deltalake.DeltaTable(folder)
        table.delete("units = 27")
        table.create_checkpoint()
        place.url("sales")
        assert dict(rows(analyst))["East"] == 108
        again = analyst.replay(first.receipt.id)
        assert again.rows == first.rows and again.replay.differences == ()
        assert dict(rows(analyst))["East"] == 108
        table.vacuum(0, dry_run=False, enforce_retention_duration=False)
        place.url("sales")
        assert {"data", "result"} <= set(analyst.replay(first.receipt).replay.differences)


def test_a_glob_cannot_count_the_files_that_delta_removed(place, deltalake):
    deltalake.write_deltalake(place.folder / "sales", SALES, partition_by="region")
    for name in ("sales/**/*.parquet", "sales/region=East"):
        with pytest.raises(askproof.SourceError, match="rows that it has removed"):
            askproof.connect(place.url(name))


def test_delta_with_deletion_vectors_is_read_by_deltalake(place, deltalake):
    settings = {"delta.enableDeletionVectors": "true"}
    deltalake.write_deltalake(place.folder / "sales", SALES, configuration=settings)
    deltalake.DeltaTable(place.folder / "sales").delete("units = 27")
    assert sums(place.url("sales")) == SUMS | {"East": 108}


def test_a_log_cannot_lead_outside_its_folder(local, deltalake):
    deltalake.write_deltalake(local.folder / "sales", SALES)
    pq.write_table(SALES, local.folder / "private.parquet")
    added = {
        "path": "../private.parquet",
        "size": 1,
        "partitionValues": {},
        "modificationTime": 0,
        "dataChange": True,
    }
    (local.folder / f"sales/_delta_log/{1:020}.json").write_text(json.dumps({"add": added}))
    with pytest.raises(askproof.SourceError, match="outside its own folder"):
        askproof.connect(local.url("sales"))


def test_iceberg_replays_its_version_and_follows_renames(place, iceberg):
    table = iceberg(SALES.schema)
    table.update_spec().add_identity("region").add_field("day", "month").commit()
    table.append(SALES)
    with askproof.connect(place.url("sales")) as analyst:
        first = analyst.run(BY_REGION)
        assert dict(first.rows) == SUMS
        assert analyst.ask("total units in February 2024").rows == [[203]]
        table.delete("units = 27")
        table.update_schema().rename_column("units", "count").commit()
        table.update_schema().rename_column("weight", "units").commit()
        place.url("sales")
        assert dict(rows(analyst))["East"] == 10.8
        again = analyst.replay(first.receipt)
        assert again.rows == first.rows and again.replay.differences == ()


def test_iceberg_asks_which_metadata_file_is_current(local, iceberg):
    iceberg(SALES.schema).append(SALES)
    (newest,) = local.folder.glob("sales/metadata/00001-*")
    shutil.copy(newest, newest.with_name("00001-failed.metadata.json"))
    with pytest.raises(askproof.SourceError, match="Name that file"):
        askproof.connect(local.url("sales"))
    assert sums(newest) == SUMS


@pytest.mark.parametrize("seed", range(3))
def test_random_requests_agree_with_the_oracle(seed, local, deltalake):
    world = random_world(seed)
    for at, (name, table) in enumerate(world.arrow().items()):
        if at % 2:
            deltalake.write_deltalake(local.folder / name, table, partition_by="label")
        else:
            pq.write_to_dataset(table, local.folder / name, ["n"])
    (config := local.folder.parent / "askproof.yaml").write_text(world.definitions())
    with askproof.connect(local.folder, config=config) as analyst:
        assert next(disagreements(world, seed, {"lake": analyst}), None) is None


def test_arrow_filters_mean_what_duckdbs_do(local):
    (local.folder / "odd").mkdir()
    pq.write_table(ODD, local.folder / "odd/part-00000.parquet")
    with askproof.connect({"odd": ODD}) as memory, askproof.connect(local.url("odd")) as lake:
        for request in (one for topic in CASES.values() for one in topic if "source_query" not in one):
            there, here = (one.run({"source_name": "odd", **request}) for one in (memory, lake))
            assert here.receipt.result_hash == there.receipt.result_hash, request


def test_sparks_int96_times_are_instants(local):
    (local.folder / "sales").mkdir()
    table = pa.table({"at": [datetime(2024, 1, 1, 23, tzinfo=UTC)]})
    file = local.folder / "sales/part-00000.parquet"
    pq.write_table(table, file, use_deprecated_int96_timestamps=True, store_schema=False)
    request = {"source_name": "sales", "aggregation": "count", "group_by": {"column": "at", "part": "hour"}}
    with askproof.connect(local.url("sales")) as analyst:
        assert rows(analyst, request | {"time_zone": "Asia/Tokyo"}) == [[8, 1]]
