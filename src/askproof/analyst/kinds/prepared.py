"""The interface of a request that has passed the gate, whatever its kind, and the result of running it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple, Protocol

from askproof.present.phrases import Phrases
from askproof.spec.computation import ComputationPlan
from askproof.spec.display import Scale
from askproof.spec.outcome import DecisionPath, Figure, Receipt, ResultColumn
from askproof.spec.plans import QueryPlan, Wording
from askproof.spec.values import Result


@dataclass(frozen=True, slots=True)
class Origin:
    """Who made a request, for which question, and what they assumed."""

    decision_path: DecisionPath = "exact_spec"
    question: str | None = None
    assumptions: tuple[str, ...] = ()


class Written(NamedTuple):
    """An answer that rests on more `tables` than the main result. Its figures count those from 1."""

    answer: str
    figures: list[Figure]
    tables: list[Result]


class Evidence(NamedTuple):
    """The result of one run, the SQL that gave it, and its receipt. A query has no `value`."""

    result: Result
    sql: str | None
    receipt: Receipt
    value: Any = None
    written: Written | None = None
    # A typed query's words, in the question's language.
    phrases: Phrases | None = None
    # For each column, the word for its scale, such as "thousand", or "".
    scales: tuple[Scale, ...] = ()
    # The same for each of an analysis's further tables.
    part_scales: tuple[tuple[Scale, ...], ...] = ()


class Prepared(Protocol):
    """A checked plan that is ready to run. `definitions` is the part of askproof.yaml that it uses."""

    request: dict[str, Any]
    plan_hash: str
    today: date
    definitions: Mapping[str, Any]
    columns: list[ResultColumn]
    wording: Wording

    @property
    def explanation(self) -> dict[str, Any]:
        """The keys that `explain` adds for this kind of request."""

    def preview_sql(self) -> str | None:
        """What would run, where that is known beforehand."""

    def run(self, origin: Origin, policy_hash: str) -> Evidence: ...

    def sentence(self, result: Result, previewed: int | None) -> str:
        """The answer as code writes it. `previewed` is how many rows the outcome shows, if not all."""


def scans_of(prepared: Prepared) -> tuple[QueryPlan, ...]:
    """The typed queries that read a request's rows. SQL has none."""
    plan = getattr(prepared, "plan", None)
    if isinstance(plan, ComputationPlan):
        return tuple(one.query for one in plan.bindings)
    return (plan,) if isinstance(plan, QueryPlan) else getattr(prepared, "scans", ())


def merge_definitions(definitions: list[Any]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for key, part in (item for one in definitions for item in one.items()):
        if isinstance(part, list):
            part = [*merged.get(key, ()), *(one for one in part if one not in merged.get(key, ()))]
        merged[key] = merge_definitions([merged.get(key) or {}, part]) if isinstance(part, dict) else part
    return merged
