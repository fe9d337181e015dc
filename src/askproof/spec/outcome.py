"""What every method returns."""

import operator
from functools import lru_cache, partial
from typing import Any, Literal, Self

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from askproof.spec.base import Frozen
from askproof.spec.notes import Note
from askproof.spec.values import Type

Status = Literal["ok", "needs_clarification", "needs_approval", "rejected", "error"]
Trust = Literal["verified", "checked", "unverified"]
Checkpoint = Literal["clarity", "intent", "grounding"]
DecisionPath = Literal["exact_spec", "builtin", "model", "saved"]
NameKind = Literal["source", "field", "metric"]
Closeness = Literal["exact", "spelling", "synonym"]
Difference = Literal["plan", "result", "data", "schema", "policy", "contract", "runtime"]

Derivation = Literal[
    "cell", "question", "assumption", "count", "total", "average", "difference", "share", "change", "ratio",
    "arithmetic",
]  # fmt: skip
_is_none = partial(operator.is_, None)


class ResultColumn(Frozen):
    name: str
    type: Type


@lru_cache(maxsize=1_024)
def result_column(name: str, kind: Type) -> ResultColumn:
    return ResultColumn(name=name, type=kind)


class NameMatch(Frozen):
    """How a request's name was understood. `spelling` differs only in case, spaces and underscores."""

    given: str
    resolved: str
    kind: NameKind
    match: Closeness


class Usage(Frozen):
    """Calls to the model and the reviewer together, and their tokens as the servers counted them."""

    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            requests=self.requests + other.requests,
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
        )


class Review(Frozen):
    """One reviewer's verdict at one checkpoint.

    It is `withdrawn`, and does not count, once its subject is revised. `contest` is the model's reply.
    """

    checkpoint: Checkpoint
    by: str
    verdict: Literal["passed", "flagged", "no_opinion"]
    probability: float | None = None
    findings: tuple[str, ...] = ()
    withdrawn: bool = Field(False, exclude_if=operator.not_)
    contest: str = Field("", exclude_if=operator.not_)

    def contested(self, reason: str) -> Self:
        """With the model's reply, if there is one and this is an objection."""
        return self.model_copy(update={"contest": reason}) if reason and self.verdict == "flagged" else self


class Cell(Frozen):
    """A cell of a result. `result` and `row` count from 0. With no `row`, it is the whole column."""

    result: int
    row: int | None
    column: str


class Figure(Frozen):
    """A number that begins at `start` in the answer. With no `derivation`, the results do not support it."""

    text: str
    start: int
    derivation: Derivation | None
    cells: tuple[Cell, ...] = ()


class Finding(Frozen):
    """One line of a longer answer, with the results that it rests on and their receipts' ids."""

    text: str
    results: tuple[int, ...]
    receipts: tuple[str, ...]


class ChartChoice(Frozen):
    """How a model or the question would have the main result drawn. `columns` are the figures to draw."""

    kind: Literal["bars", "line", "pie", "area", "scatter", "histogram", "heatmap", "none"] | None = None
    columns: tuple[str, ...] = ()


class Meaning(Frozen):
    """Some words of a question, and what the built-in planner took them to mean."""

    words: str
    meaning: str


class Receipt(Frozen):
    """All that replay needs besides the data. It holds no path, clock time or credential."""

    version: Literal["1", "2"] = "1"
    id: str
    kind: Literal["query", "analysis", "computation", "sql"]
    question: str | None = None
    request: dict[str, Any]
    today: str
    definitions: dict[str, Any]
    decision_path: DecisionPath
    deterministic_scope: str
    plan_hash: str
    data_hash: str | None
    result_hash: str
    schema_hash: str
    policy_hash: str
    contract_hash: str
    runtime: dict[str, Any]
    # A computation has these, the first only with bindings. An analysis has the last, over all its tables.
    input_hash: str | None = Field(None, exclude_if=_is_none)
    invocation_hash: str | None = Field(None, exclude_if=_is_none)
    computation_hash: str | None = Field(None, exclude_if=_is_none)


class Supporting(Frozen):
    """A result besides the main one. Figures count those in `supporting` from 1."""

    truncated: bool
    total_rows: int | None
    result_id: str | None
    columns: list[ResultColumn]
    rows: list[list[Any]]
    assumptions: list[str]
    sql: str | None
    receipt: Receipt | None
    # A preview has the hash of its own rows. That of an analysis's table has the whole table's too.
    part_hash: str | None = Field(None, exclude_if=_is_none)
    whole_hash: str | None = Field(None, exclude_if=_is_none)

    @classmethod
    def of(cls, outcome: "OutcomeFields") -> Self:
        return cls(**{key: getattr(outcome, key) for key in cls.model_fields if key != "whole_hash"})


class Approval(Frozen):
    """A query that waits for a person, and why. SQL on its `tables` can be approved for a whole conversation."""

    id: str
    sql: str
    reason: str
    tables: tuple[str, ...] = Field((), exclude_if=operator.not_)


class Replay(Frozen):
    matches: bool
    differences: tuple[Difference, ...] = ()


class FieldListing(Frozen):
    name: str
    type: Type
    description: str = ""
    synonyms: tuple[str, ...] = ()
    problem: str | None = None
    # These are left out of JSON unless they are defined.
    role: str | None = Field(None, exclude_if=operator.not_)
    expression: str | None = Field(None, exclude_if=operator.not_)
    label: str = Field("", exclude_if=operator.not_)
    unit: str = Field("", exclude_if=operator.not_)
    format: str | None = Field(None, exclude_if=operator.not_)


class RelationshipListing(Frozen):
    """From this source's `fields` to one row of `parent`."""

    id: str
    fields: tuple[str, ...]
    parent: str
    parent_fields: tuple[str, ...]
    origin: Literal["database", "definitions", "inferred", "suggested", "request"]


class MetricListing(Frozen):
    """A named metric, or a segment."""

    name: str
    definition: str
    description: str = ""
    synonyms: tuple[str, ...] = ()


class FactListing(Frozen):
    """Something true of a field, which a request can break."""

    field: str
    standing: Literal["declared", "proven", "suggested"]
    text: str


class SourceListing(Frozen):
    """A source that cannot be read has a `problem`, and no fields."""

    name: str
    kind: Literal["table", "view", "file"]
    description: str = ""
    synonyms: tuple[str, ...] = ()
    fields: tuple[FieldListing, ...] = ()
    primary_key: tuple[str, ...] = ()
    date_field: str | None = None
    relationships: tuple[RelationshipListing, ...] = ()
    metrics: tuple[MetricListing, ...] = ()
    facts: tuple[FactListing, ...] = Field((), exclude_if=operator.not_)
    segments: tuple[MetricListing, ...] = Field((), exclude_if=operator.not_)
    notes: tuple[str, ...] = ()
    problem: str | None = None


class Capability(Frozen):
    """A function of the contract. `example` is a request that runs as it stands."""

    name: str
    module: str
    function: str
    signature: str
    summary: str
    core: bool
    read_only: bool
    deterministic: bool
    seed_required: bool
    example: dict[str, Any]


class ErrorInfo(Frozen):
    code: str
    message: str
    retryable: bool = False
    nearest_matches: tuple[str, ...] = ()


class OutcomeFields(Frozen):
    """The keys of an outcome, in the order printed: a preview says so before its rows."""

    status: Status
    truncated: bool = False
    total_rows: int | None = None
    result_id: str | None = None
    answer: str | None = None
    question: str | None = None
    candidates: list[str] = Field(default_factory=list)
    approval: Approval | None = None
    columns: list[ResultColumn] = Field(default_factory=list)
    rows: list[list[Any]] = Field(default_factory=list)
    value: Any = None
    assumptions: list[str] = Field(default_factory=list)
    reading: list[Meaning] = Field(default_factory=list, exclude_if=operator.not_)
    names: list[NameMatch] = Field(default_factory=list)
    request: dict[str, Any] | None = None
    sql: str | None = None
    plan_hash: str | None = None
    signature: str | None = None
    preview_hash: str | None = None
    trust: Trust | None = None
    trust_reason: str | None = None
    reviews: list[Review] = Field(default_factory=list)
    usage: Usage | None = None
    figures: list[Figure] = Field(default_factory=list)
    supporting: list[Supporting] = Field(default_factory=list, exclude_if=operator.not_)
    findings: list[Finding] = Field(default_factory=list, exclude_if=operator.not_)
    chart_choice: ChartChoice | None = Field(None, exclude_if=_is_none)
    second_reading: Supporting | None = Field(None, exclude_if=_is_none)
    receipt: Receipt | None = None
    # The hash of `rows`, if they are a preview; and a signature of all the other keys.
    part_hash: str | None = Field(None, exclude_if=_is_none)
    envelope: dict[str, Any] | None = Field(None, exclude_if=_is_none)
    replay: Replay | None = None
    sources: list[SourceListing] | None = None
    capabilities: list[Capability] | None = None
    error: ErrorInfo | None = None
    # The typed form of `assumptions`. It is never serialized.
    notes: SkipJsonSchema[tuple[Note, ...]] = Field((), exclude=True, repr=False)

    def with_notes(self, *notes: Note) -> Self:
        """A copy with these added to both `notes` and `assumptions`."""
        lines = [*self.assumptions, *map(str, notes)]
        return self.model_copy(update={"notes": (*self.notes, *notes), "assumptions": lines})
