import base64
import hashlib
import json
import sys

import pytest

from askproof.compute import contract, runtime
from askproof.compute.pin import CONTRACT_HASH
from askproof.proof.hashes import canonical_json, digest
from askproof.spec.errors import AskproofError
from scripts.contract import build

REGENERATE = "the contract and the code or libraries disagree: run `python -m scripts.contract`"


@pytest.fixture(scope="module")
def generated():
    return {entry["name"]: json.loads(canonical_json(entry)) for entry in build.candidates()[0]}


def test_the_pin_is_the_hash_of_the_canonical_document():
    assert digest("contract", contract.read_contract()) == CONTRACT_HASH


def test_size_of_the_contract():
    entries = contract.entries().values()
    assert len(entries) >= 2500
    assert sum(entry["adapter"] == "core" for entry in entries) >= 200
    assert sum(entry["name"].startswith("simulation.") and entry["seed_required"] for entry in entries) >= 10
    assert len({entry["target"] for entry in entries}) == len(entries)


@pytest.mark.parametrize(
    "name",
    ["numpy.load", "numpy.save", "numpy.fromfunction", "scipy.integrate.quad", "pyarrow.compute.random"],
)
def test_files_code_and_global_state_are_excluded_with_a_reason(name):
    assert contract.exclusions()[name]
    assert name not in {entry["target"].replace(":", ".") for entry in contract.entries().values()}


def test_installed_libraries_have_each_parameter_with_its_default(generated):
    """A newer release may add options or reword its docs; it may not drop or change what is pinned."""

    def calls(entry):
        return {(one["name"], one.get("required"), str(one.get("default"))) for one in entry["parameters"]}

    differing = {
        name: calls(entry) - calls(generated.get(name, {"parameters": []}))
        for name, entry in contract.entries().items()
    }
    assert {name: gone for name, gone in differing.items() if gone} == {}, REGENERATE


def test_generating_again_gives_the_same_entries(generated):
    oldest_python = sys.version_info[:2] == (3, 11)
    for name, entry in contract.entries().items():
        if oldest_python or entry["adapter"] == "core":
            assert generated[name] | {"returns": "", "outputs": []} == entry | {
                "returns": "",
                "outputs": [],
            }, REGENERATE
    assert {name for name, entry in generated.items() if entry["adapter"] == "core"} <= set(
        contract.entries()
    )


def test_every_example_gives_the_same_bytes_in_two_processes():
    problems = {}
    for entry, first, second in build.run_examples_twice(list(contract.entries().values())):
        if flaw := build.flaw(first, second):
            problems[entry["name"]] = flaw
        elif build.shape(first.value) != entry["returns"]:
            problems[entry["name"]] = f"returns {build.shape(first.value)}, not {entry['returns']}"
    assert problems == {}


def test_an_edited_contract_is_refused(tmp_path, monkeypatch):
    edited = tmp_path / "contract.json"
    edited.write_bytes(contract.CONTRACT_FILE.read_bytes().replace(b"core.finance:npv", b"core.finance:irr"))
    monkeypatch.setattr(contract, "CONTRACT_FILE", edited)
    monkeypatch.setattr(runtime, "LIBRARIES", ())
    with pytest.raises(AskproofError, match="pinned hash"):
        contract.read_contract()
    assert [(one.check, one.ok) for one in runtime.verify_installation()] == [("contract", False)]


def test_a_changed_library_file_is_found(tmp_path, monkeypatch):
    info = tmp_path / "sums-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: sums\nVersion: 1.0\n")
    recorded = base64.urlsafe_b64encode(hashlib.sha256(b"one").digest()).decode().rstrip("=")
    (info / "RECORD").write_text(f"sums.py,sha256={recorded},3\n")
    (tmp_path / "sums.py").write_bytes(b"one")
    monkeypatch.syspath_prepend(tmp_path)
    assert runtime.verify_library("sums").ok
    (tmp_path / "sums.py").write_bytes(b"two")
    finding = runtime.verify_library("sums")
    assert not finding.ok and "sums.py" in finding.detail
