"""Assembles receipts, and compares a stored one with its replay."""

import json
import platform
import sys
from collections.abc import Mapping
from datetime import date
from functools import cache, lru_cache
from typing import Any, get_args

import orjson

from askproof.proof.hashes import digest_strings, tagged
from askproof.spec import requests
from askproof.spec.definitions import Policy
from askproof.spec.outcome import DecisionPath, Difference, Receipt, Replay
from askproof.spec.plans import Column, Output, walk
from askproof.spec.version import __version__

LOCAL_SCOPE = "The same result, bit for bit, on any engine, thread count and row order."
LIVE_SCOPE = "The source is live, so there is no data_hash: a replay reads the data as it is then."
_VOIDING = ("plan", "result", "data")
_sorted_text = json.JSONEncoder(sort_keys=True, check_circular=False).encode
_quoted = lru_cache(maxsize=64)(_sorted_text)
_runtime_texts: dict[str, tuple[Mapping[str, Any], str]] = {}


class ReceiptTemplate:
    """The part of a receipt that is the same on every run of a plan.

    `promise` says what will be the same next time. `content` is each source's content hash, or None for
    a live source. It is None itself for a computation that reads no data.
    """

    def __init__(
        self,
        *,
        kind: str,
        request: Mapping[str, Any],
        today: date,
        definitions: Mapping[str, Any],
        promise: str,
        content: Mapping[str, str | None] | None,
        plan_hash: str,
        schema_hash: str,
        contract_hash: str,
        runtime: Mapping[str, Any],
    ) -> None:
        live = content is not None and None in content.values()
        self._fields: dict[str, Any] = {
            "version": "2",
            "kind": kind,
            "request": request,
            "today": today.isoformat(),
            "definitions": definitions,
            "deterministic_scope": f"{promise} {LIVE_SCOPE}" if live else promise,
            "plan_hash": plan_hash,
            "data_hash": None if live or content is None else digest_strings("data", sorted(content.items())),
            "schema_hash": schema_hash,
            "contract_hash": contract_hash,
            "runtime": runtime,
        }
        self._text = _text_of(self._fields)

    def fill(self, question: str | None, decision_path: DecisionPath, **hashes: str | None) -> Receipt:
        """The receipt of one run. `hashes` are `policy_hash`, `result_hash` and a computation's own."""
        run: dict[str, Any] = {"question": question, "decision_path": decision_path, **hashes}
        run["id"] = "rc_" + digest_strings("receipt", [self._text, run])[:20]
        return Receipt.model_validate(self._fields | run)


def _text_of(fields: Mapping[str, Any]) -> str:
    """`_sorted_text(fields)`, which a receipt's id is made from. Most of it is hashes, or was written before."""
    runtime, data, definitions = fields["runtime"], fields["data_hash"], fields["definitions"]
    known = _runtime_texts.get(runtime["digest"])
    if known is None or known[0] is not runtime:
        known = _runtime_texts[runtime["digest"]] = runtime, _sorted_text(runtime)
    return (
        f'{{"contract_hash": "{fields["contract_hash"]}", "data_hash": {_quoted(data) if data else "null"}, '
        f'"definitions": {_sorted_text(definitions) if definitions else "{}"}, '
        f'"deterministic_scope": {_quoted(fields["deterministic_scope"])}, "kind": "{fields["kind"]}", '
        f'"plan_hash": "{fields["plan_hash"]}", "request": {_sorted_text(fields["request"])}, '
        f'"runtime": {known[1]}, "schema_hash": "{fields["schema_hash"]}", "today": "{fields["today"]}", '
        f'"version": "{fields["version"]}"}}'
    )


def stored_text(receipt: Receipt) -> str:
    """JSON that reads back as the receipt."""
    try:
        return orjson.dumps(vars(receipt)).decode()
    except orjson.JSONEncodeError:  # It refuses a vast integer.
        return receipt.model_dump_json()


def schema_hash(plan: object) -> str:
    """The types of the columns that a plan reads and gives."""
    nodes = list(walk(plan))
    read = sorted({(node.source, node.name, node.type) for node in nodes if isinstance(node, Column)})
    return digest_strings("schema", [read, [node.value.type for node in nodes if isinstance(node, Output)]])


def policy_hash(policy: Policy) -> str:
    # Most policies set nothing, and then need no serializer to be built.
    given = policy.model_dump(mode="json", exclude_defaults=True) if policy.model_fields_set else {}
    return digest_strings("policy", tagged(given))


@cache
def language_hash() -> str:
    """The contract of typed queries: the operations that the language has."""
    parts = (requests.Aggregation, requests.Operator, requests.Grain, requests.DatePart, requests.Window)
    return digest_strings("contract", [list(get_args(part)) for part in parts])


@cache
def runtime(
    *libraries: tuple[str, str], precision: str = "exact sums; float64 rounded once"
) -> dict[str, Any]:
    """`libraries` are the names and versions of what did the work."""
    facts = {
        "versions": {"askproof": __version__, "python": platform.python_version(), **dict(libraries)},
        "platform": f"{sys.platform}-{platform.machine()}",
        "precision": precision,
        "threads": "any",
    }
    return facts | {"digest": digest_strings("runtime", facts)}


def compare(then: Receipt, now: Receipt) -> Replay:
    """A `plan_hash` of an older format cannot be made again, so such a receipt is judged on data and result."""
    same_format = then.version == now.version
    pairs: dict[Difference, tuple[object, object]] = {
        "plan": (then.plan_hash, now.plan_hash) if same_format else (None, None),
        "result": (then.result_hash, now.result_hash),
        "data": (then.data_hash or now.data_hash, now.data_hash or then.data_hash),
        "schema": (then.schema_hash, now.schema_hash),
        "policy": (then.policy_hash, now.policy_hash),
        "contract": (then.contract_hash, now.contract_hash),
        "runtime": (then.runtime, now.runtime),
    }
    if then.input_hash != now.input_hash:
        pairs["data"] = (then.input_hash, now.input_hash)
    elif (then.plan_hash, then.contract_hash) == (now.plan_hash, now.contract_hash):
        pairs["plan"] = (then.invocation_hash, now.invocation_hash)
        pairs["result"] = ((then.result_hash, then.computation_hash), (now.result_hash, now.computation_hash))
    differences = tuple(name for name, (before, after) in pairs.items() if before != after)
    return Replay(matches=not any(name in _VOIDING for name in differences), differences=differences)
