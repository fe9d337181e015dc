import json
import sqlite3
from contextlib import closing
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

import pytest
from gate.helpers import rows, sqlite_file

import askproof
from askproof.proof import receipts
from askproof.proof.hashes import canonical_json, canonical_strings, digest, result_hash, tagged

SUM = {"source_name": "sales", "metric": "n", "aggregation": "sum"}


@pytest.fixture
def sales(tmp_path):
    (path := tmp_path / "sales.csv").write_text("note,n\na,1\nb,2\n")
    return path


def test_the_quick_canonical_form_is_the_same_for_any_text_and_depth():
    document = {"b": "".join(map(chr, range(0x2100))) + "\uffff😀", "a": (None, True, 7)}
    for _ in range(2):
        assert canonical_strings(document) == canonical_json(document)
        for _ in range(300):
            document = [document]


def test_canonical_json_passes_the_published_vectors(shared_data):
    inputs = sorted((shared_data / "rfc8785" / "input").iterdir())
    assert inputs
    for path in inputs:
        assert (
            canonical_json(json.loads(path.read_bytes()))
            == (path.parents[1] / "output" / path.name).read_bytes()
        )


def test_the_fast_result_hash_is_the_canonical_one():
    table = [('\x00\x1f\x7f"\\\u2028😀', None, 1e21, -0.0, {"é": [1]})] * 10_001
    assert result_hash(table) == digest("result", [[tagged(cell) for cell in row] for row in table])


def test_a_value_has_one_form_and_types_do_not_collide():
    assert tagged(Decimal("10.30")) == tagged(10.3)
    assert tagged(5) == tagged(5.0) == tagged(Decimal("5.00"))
    assert tagged(datetime(2024, 1, 2)) == tagged(date(2024, 1, 2))
    distinct = [1, "1", True, None, "2024-01-02", date(2024, 1, 2), float("nan"), float("inf"), 100, b"1"]
    assert len({tagged(value) for value in distinct}) == len(distinct)


def test_a_changed_file_is_read_again_and_replay_names_the_difference(sales):
    with askproof.connect(sales) as analyst:
        first = analyst.run(SUM)
        assert analyst.replay(first.receipt.id).receipt == first.receipt
        sales.write_text("note,n\nz,1\nb,2\n")
        assert analyst.replay(first.to_dict()).to_dict()["replay"] == {
            "matches": False,
            "differences": ["data"],
        }
        sales.write_text("note,n\na,1\nb,3\n")
        assert analyst.replay(first.receipt).replay.differences == ("result", "data")
        assert rows(analyst, **SUM) == [[4]]


def test_a_write_that_is_only_in_the_log_shows_as_data(tmp_path):
    path = sqlite_file(
        tmp_path / "live.db", "PRAGMA journal_mode = WAL; CREATE TABLE sales (n INT, note TEXT);"
    )
    with closing(sqlite3.connect(path, isolation_level=None)) as writer, askproof.connect(path) as analyst:
        writer.execute("INSERT INTO sales VALUES (1, 'a')")
        first = analyst.run(SUM)
        writer.execute("UPDATE sales SET note = 'b'")
        assert (first.rows, analyst.replay(first.receipt).replay.differences) == ([[1]], ("data",))


def test_another_policy_or_runtime_is_reported_and_voids_nothing(sales):
    with askproof.connect(sales) as analyst, askproof.connect(sales, policy={"max_rows": 5}) as other:
        receipt = analyst.run(SUM).to_dict()["receipt"] | {"runtime": {"versions": {}}}
        assert other.replay(receipt).to_dict()["replay"] == {
            "matches": True,
            "differences": ["policy", "runtime"],
        }


def test_a_receipt_carries_its_definitions_and_notices_a_changed_one(sales, tmp_path):
    def connect(expression):
        (config := tmp_path / "askproof.yaml").write_text(
            f"metrics: {{m: {{source: sales, expression: {expression}}}}}"
        )
        return askproof.connect(sales, config=config)

    with connect("sum(n)") as first, connect("max(n)") as changed, askproof.connect(sales) as bare:
        receipt = first.run({"metric": "m"}).receipt
        assert bare.replay(receipt).replay.matches
        assert changed.replay(receipt).replay.differences == ("plan", "result")
        assert (
            bare.narrowed({"allowed_fields": {"sales": ["note"]}}, caller="x").replay(receipt).status
            == "rejected"
        )


def test_what_is_no_receipt_is_rejected(sales):
    with askproof.connect(sales) as analyst:
        receipt = analyst.run(SUM).to_dict()["receipt"]
        for given in (
            None,
            "rc_0",
            "{",
            {},
            receipt | {"today": "x"},
            receipt | {"version": "3"},
            Path("none"),
        ):
            assert analyst.replay(given).status == "rejected"


@pytest.mark.parametrize("content", [None, {"t": None}, {"t": "a1"}])
@pytest.mark.parametrize("definitions", [{}, {"b": ["é"], "a": 1e-7}])
def test_a_receipt_has_its_id_from_sorted_json_and_is_stored_whole(content, definitions):
    template = receipts.ReceiptTemplate(
        kind="query",
        request={"z": '"数"', "a": 2**70 if definitions else 1.5},
        today=date(2025, 1, 2),
        definitions=definitions,
        promise='A "promise".',
        content=content,
        runtime=receipts.runtime(),
        **dict.fromkeys(("plan_hash", "schema_hash", "contract_hash"), "0f"),
    )
    assert template._text == json.dumps(template._fields, sort_keys=True)
    receipt = template.fill(None, "exact_spec", policy_hash="1", result_hash="2")
    assert type(receipt).model_validate_json(receipts.stored_text(receipt)) == receipt
