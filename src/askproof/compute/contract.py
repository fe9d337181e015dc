"""The pinned list of operations: what each takes, and which library function does the work."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import orjson

from askproof.compute.pin import CONTRACT_HASH
from askproof.spec.errors import AskproofError

CONTRACT_FILE = Path(__file__).with_name("contract.json")

# How a parameter reads the rows bound to it. All but a sample are paired with each other, row by row.
#   sample: in no order, independent of the other parameters    paired: in no order
#   rows: in a defined order                                    series: in order, one row a period
Rows = Literal["sample", "paired", "rows", "series"]


@dataclass(frozen=True, slots=True)
class Parameter:
    name: str
    type: str
    required: bool = False
    default: Any = None
    choices: tuple[str, ...] = ()
    rows: Rows | None = None

    def __str__(self) -> str:
        kind = " | ".join(map(json.dumps, self.choices)) or self.type
        return f"{self.name}: {kind}" + ("" if self.required else f" = {json.dumps(self.default)}")


@dataclass(frozen=True, slots=True, eq=False)
class Operation:
    """One function of the contract. `target` is `module:attribute`; `adapter` says how the worker calls it."""

    name: str
    summary: str
    parameters: tuple[Parameter, ...]
    returns: str
    example: dict[str, Any]
    target: str
    adapter: str
    read_only: bool
    deterministic: bool
    seed_required: bool
    synonyms: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    positional: int = 0

    @classmethod
    def of(cls, entry: dict[str, Any]) -> "Operation":
        parameters: Any = tuple(Parameter(**one) for one in entry["parameters"])
        return cls(**entry | {"parameters": parameters})

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(map(str, self.parameters))}) -> {self.returns}"

    def example_request(self) -> dict[str, Any]:
        module, function = self.name.split(".")
        request = {"kind": "computation", "version": "1", "module": module, "function": function}
        return request | {"kwargs": dict(self.example)} | ({"seed": 1} if self.seed_required else {})


def hash_of(text: bytes) -> str:
    """The contract's hash. The file is canonical JSON plus line breaks, so this is `digest("contract", ...)`."""
    return hashlib.sha256(b"askproof/contract/1\n" + text.translate(None, b"\r\n")).hexdigest()


def read_contract() -> dict[str, Any]:
    text = CONTRACT_FILE.read_bytes()
    if hash_of(text) != CONTRACT_HASH:
        raise AskproofError(
            "The computation contract differs from its pinned hash. Reinstall askproof.",
            code="contract_mismatch",
        )
    document: dict[str, Any] = orjson.loads(text)
    return document


_document = cache(read_contract)


@cache
def entries() -> dict[str, dict[str, Any]]:
    """Every exposed operation as the file has it, by `module.function`."""
    return {entry["name"]: entry for entry in _document()["operations"]}


def exclusions() -> dict[str, str]:
    """The reason for each library function that the contract leaves out."""
    return {one["name"]: one["reason"] for one in _document()["excluded"]}


@cache
def operation(name: str) -> Operation:
    return Operation.of(entries()[name])
