"""What a planner hands to the gate."""

from dataclasses import dataclass

from askproof.spec.computation import ComputationRequest
from askproof.spec.requests import QueryRequest


@dataclass(frozen=True, slots=True)
class Proposal:
    """`assumptions` are the planner's own choices, such as a word read as a synonym or a typing slip."""

    request: QueryRequest | ComputationRequest
    assumptions: tuple[str, ...] = ()
