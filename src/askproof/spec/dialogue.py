"""What planners and reviewers are told of a conversation."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Exchange:
    """An earlier question. It was answered by `request`, or met with the question `asked_back`."""

    question: str
    request: dict[str, Any] | None = None
    answer: str | None = None
    asked_back: str | None = None
    candidates: tuple[str, ...] = ()
