"""Collects candidates, and exposes those whose example gives the same bytes in two processes."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from askproof.compute.arguments import check_arguments
from askproof.compute.contract import Operation
from askproof.compute.runner import Worker
from askproof.proof.hashes import canonical_json
from askproof.spec.errors import AskproofError
from scripts.contract import core, distributions, libraries
from scripts.contract.families import FAMILIES

_SECONDS = 120


def candidates():
    """Every entry, less what its example will show, and the reasons for leaving functions out."""
    entries, excluded = list(core.entries()), {}
    for family in FAMILIES:
        entries += libraries.entries(family, excluded)
    entries += distributions.entries(excluded)
    names = [entry["name"] for entry in entries]
    assert len(set(names)) == len(names), sorted({name for name in names if names.count(name) > 1})
    return sorted(entries, key=lambda entry: entry["name"]), excluded


def run_examples(entries):
    """What each example gives in one new process: a result, or an error."""
    results, worker = [], Worker()
    for entry in entries:
        if not worker.alive:
            worker = Worker()
        operation = Operation.of(entry)
        try:
            arguments = check_arguments(operation, (), operation.example)
            results.append(worker.call(entry, arguments, 1 if operation.seed_required else None, _SECONDS))
        except AskproofError as error:
            results.append(error)
    with closing(worker):
        return results


def run_examples_twice(entries):
    """The second process goes in reverse, which shows up any state that one call leaves for another."""
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(run_examples, [entries, entries[::-1]])
    return zip(entries, first, second[::-1], strict=True)


def flaw(first, second):
    for result in (first, second):
        if isinstance(result, AskproofError):
            return f"its example fails: {result.message}"
    if first.deprecated:
        return "deprecated by its library"
    if json.dumps(first.value) != json.dumps(second.value):
        return "its example differs between two processes"
    return None


def shape(value):
    if isinstance(value, dict):
        return "{" + ", ".join(value) + "}"
    if isinstance(value, list):
        return "list"
    return "boolean" if isinstance(value, bool) else "text" if isinstance(value, str) else "number"


def build():
    entries, excluded = candidates()
    operations = []
    for entry, first, second in run_examples_twice(entries):
        if reason := flaw(first, second):
            assert entry["adapter"] != "core", f"{entry['name']}: {reason}"
            excluded[entry["target"].replace(":", ".")] = reason
            continue
        if not (isinstance(first.value, dict) and list(first.value) == entry.get("outputs")):
            entry.pop("outputs", None)
        operations.append(entry | {"returns": shape(first.value)})
    reasons = [{"name": name, "reason": reason} for name, reason in sorted(excluded.items()) if reason]
    return {"version": "1", "operations": operations, "excluded": reasons}


def written(document):
    """Canonical JSON, broken into one line for each entry so that a change reads well in a diff."""

    def lines(key):
        return ",\n".join(canonical_json(entry).decode() for entry in document[key])

    return (
        f'{{"excluded":[\n{lines("excluded")}\n],"operations":[\n{lines("operations")}\n],'
        f'"version":"{document["version"]}"}}\n'
    )
