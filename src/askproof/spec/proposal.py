"""What a planner hands to the gate."""

from dataclasses import dataclass

from askproof.spec.computation import ComputationRequest
from askproof.spec.requests import QueryRequest


@dataclass(frozen=True, slots=True)
class Proposal:
    """A planner's request.

    `assumptions` are its own choices, such as reading a word as a synonym or a typo.
    """

    request: QueryRequest | ComputationRequest
    assumptions: tuple[str, ...] = ()
