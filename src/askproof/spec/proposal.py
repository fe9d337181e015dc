"""What a planner hands to the gate."""

from dataclasses import dataclass
from typing import TypeVar

from askproof.spec.analysis import AnalysisRequest
from askproof.spec.computation import ComputationRequest
from askproof.spec.requests import QueryRequest

R = TypeVar("R")
Request = QueryRequest | ComputationRequest | AnalysisRequest


@dataclass(frozen=True, slots=True)
class Proposal:
    """A planner's request.

    `assumptions` are its own choices, such as reading a word as a synonym or a typo. `reading` pairs the question's
    words with what they were taken to mean, and `chart` is the kind of chart that it asks for.
    """

    request: Request
    assumptions: tuple[str, ...] = ()
    reading: tuple[tuple[str, str], ...] = ()
    chart: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "request", with_facts(self.request))


def with_facts(request: R) -> R:
    """The request, marked so that the gate corrects it by the facts about its data instead of asking back."""
    if isinstance(request, QueryRequest):
        return request.model_copy(update={"apply_facts": True})
    if isinstance(request, ComputationRequest) and any(one.query for one in request.bindings):
        bindings = (one.model_copy(update={"query": with_facts(one.query)}) for one in request.bindings)
        return request.model_copy(update={"bindings": tuple(bindings)})
    return request
