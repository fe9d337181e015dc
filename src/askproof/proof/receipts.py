"""The hashes of a query, and the comparison that replay makes."""

import platform
import sys
from collections.abc import Mapping
from functools import cache
from typing import Any, get_args

from askproof.proof.hashes import digest_strings, tagged
from askproof.spec import requests
from askproof.spec.definitions import Policy
from askproof.spec.outcome import Difference, Receipt, Replay
from askproof.spec.plans import Column, Output, hashed_fields, walk
from askproof.spec.version import __version__

LOCAL_SCOPE = "The same result, bit for bit, on any engine, thread count and row order."
LIVE_SCOPE = "The source is live, so there is no data_hash: a replay reads the data as it is then."
_VOIDING = ("plan", "result", "data")


def plan_hash(plan: object) -> str:
    return digest_strings("plan", _document(plan))


def _document(node: Any) -> Any:
    if isinstance(node, tuple):
        return [_document(item) for item in node]
    if not hasattr(node, "__dataclass_fields__"):
        return tagged(node)
    kind: type = type(node)
    document = {"node": kind.__name__}
    for name, default in hashed_fields(kind):
        value = getattr(node, name)
        if value is not default and value != default:
            document[name] = _document(value)
    return document


def schema_hash(plan: object) -> str:
    """The types of the columns that a plan reads and gives."""
    nodes = list(walk(plan))
    read = sorted({(node.source, node.name, node.type) for node in nodes if isinstance(node, Column)})
    return digest_strings("schema", [read, [node.value.type for node in nodes if isinstance(node, Output)]])


def data_hash(content: Mapping[str, str | None]) -> str | None:
    """A live source has no content hash, and then neither has the whole."""
    return None if None in content.values() else digest_strings("data", sorted(content.items()))


def scope(promise: str, content: Mapping[str, str | None]) -> str:
    return f"{promise} {LIVE_SCOPE}" if None in content.values() else promise


def policy_hash(policy: Policy) -> str:
    return digest_strings("policy", tagged(policy.model_dump(mode="json", exclude_defaults=True)))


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


def receipt_id(fields: Mapping[str, Any]) -> str:
    return "rc_" + digest_strings("receipt", [fields[key] for key in sorted(fields)])[:20]


def compare(then: Receipt, now: Receipt) -> Replay:
    pairs: dict[Difference, tuple[object, object]] = {
        "plan": (then.plan_hash, now.plan_hash),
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
